// The C# and the GDScript, held to the reference cases and to the solver, and fired in Godot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFile, missAt, runCsharp, runGodot, withGodot } from "../support/games.mjs";
import h, { cases, distance, near, randomFrom } from "../support/solver.mjs";

const LANGUAGES = {
  "C#": [{}, (t, files) => runCsharp(t, { ...files, "Answers.cs": gameFile("Answers.cs") })],
  GDScript: [withGodot, (t, files) => runGodot(t, "answers.gd", files)],
};
const FIXED = ["speed", "pitch", "time", "lateral_speed", "apex", "least_speed"];
const in3d = (vector) => [...vector, 0].slice(0, 3);
const minus = (a, b = []) => a.map((value, axis) => value - (b[axis] ?? 0));

/** A request in the files' terms. In a vacuum, the shooter's velocity and the target's acceleration change only the frame. */
function questionFor(request) {
  const { to, engine, linear_drag, gravity = 9.80665 } = request;
  const zero = to.map(() => 0);
  const names = FIXED.filter((name) => name in request);
  return {
    call: request.least_speed ? "least_speed" : `by_${names.join("_and_")}`,
    values: request.least_speed ? [] : names.map((name) => request[name]),
    world: engine?.name ?? (linear_drag ? "linear_drag" : "vacuum"),
    gravity: minus(typeof gravity === "number" ? zero.with(1, -gravity) : gravity, request.target_acceleration),
    damping: engine?.damping ?? linear_drag ?? 0,
    dt: engine?.dt ?? 0,
    from: request.from ?? zero,
    to,
    target_velocity: minus(request.target_velocity ?? zero, request.shooter_velocity),
  };
}

/** Each check has a `question`, and is given its answer. */
const CHECKS = [];
const ask = (name, request, check) => CHECKS.push({ name, question: questionFor(request), check });
const isShot = (shot, { time, velocity }, tolerance) =>
  Math.abs(shot.time / time - 1) <= tolerance &&
  distance(shot.velocity, in3d(velocity)) <= tolerance * Math.hypot(...velocity);

function askForShots(name, request, expected, tolerance) {
  ask(name, request, ({ shots, preview }) => {
    assert.equal(shots.length, expected.length);
    for (const [index, shot] of expected.entries()) {
      assert.ok(isShot(shots[index], shot, tolerance), JSON.stringify([shots[index], shot]));
      near(
        shots[index].gravity_scale,
        shot.gravity ? shot.gravity / request.gravity : 1,
        tolerance * shots[index].gravity_scale,
      );
    }
    const [first] = expected;
    if (first?.point) near(preview[2], in3d(first.point), tolerance * first.speed * first.time);
  });
}

// The files take single precision, and so agree to about five digits. A double root moves by the square root of that.
const isGraze = (request, shots) =>
  [1 - 1e-6, 1 + 1e-6].some((by) => h.aim({ ...request, speed: request.speed * by }).shots.length !== shots.length);
for (const { name, request, shots } of cases("aim").filter(({ request }) => !request.barrel)) {
  if (!isGraze(request, shots)) askForShots(name, request, shots, 1e-5);
  else if (shots.length > 0) ask(name, request, (answer) => assert.ok(isShot(answer.shots[0], shots[0], 1e-3)));
}
for (const { name, request, includes } of cases("aim-planted").filter(({ request }) => request.engine)) {
  const defaults = request.engine.name === "minecraft" ? { dt: 1, damping: 0.01 } : {};
  const full = { gravity: 0.05, ...request, engine: { ...defaults, ...request.engine } };
  ask(name, full, ({ shots }) => assert.ok(shots.some((shot) => isShot(shot, includes, 1e-5))));
}

const random = randomFrom(16);
const single = (low, high) => Math.fround(random(low, high));
for (let trial = 0; trial < 160; trial++) {
  const vector = (size) => Array.from({ length: 2 + (trial % 2) }, () => single(-size, size));
  const name = ["vacuum", "linear", "physx", "godot", "box2d2", "box2d3", "rapier", "minecraft"][(trial >> 1) % 8];
  const medium = { vacuum: {}, linear: { linear_drag: random(0.01, 0.5) } }[name] ?? {
    engine: { name, dt: random(0.008, 0.03), damping: trial % 3 ? random(0, 0.5) : 0 },
  };
  const scene = { to: vector(25), target_velocity: vector(trial % 5 ? 4 : 25), gravity: single(3, 20), ...medium };
  const fixes = [
    { speed: random(10, 50) },
    { pitch: trial % 7 ? random(-0.5, 1.4) : 0 },
    { time: random(0.3, 5) },
    { lateral_speed: random(8, 40) },
    { lateral_speed: random(8, 40), apex: random(5, 40) },
    { apex: random(5, 40) },
  ];
  for (const fixed of fixes) {
    const request = { ...scene, ...fixed };
    // An apex is taken from the curve through the steps, which is up to g·dt²/8 higher than they are.
    const tolerance = "apex" in fixed && medium.engine ? 2e-3 : 1e-5;
    askForShots(JSON.stringify(request), request, h.aim({ ...request, max_time: 1e6 }).shots, tolerance);
  }
  const gentlest = { ...scene, least_speed: true };
  ask(JSON.stringify(gentlest), gentlest, ({ shots: [shot] }) => {
    const { speed } = h.aim(gentlest).shots[0];
    near(Math.hypot(...shot.velocity), speed, 1e-3 * speed);
    assert.ok(isShot(shot, h.aim({ ...scene, time: shot.time }).shots[0], 1e-5));
  });
  const [speed, height] = [random(10, 50), random(0, 20)];
  CHECKS.push({
    name: `the range in ${JSON.stringify(scene)}`,
    question: { ...questionFor({ ...scene, speed }), call: "greatest_range", values: [speed, height] },
    check({ range }) {
      const hits = (by) => h.aim({ gravity: scene.gravity, ...medium, to: [range * by, -height], speed }).shots.length;
      assert.deepEqual([hits(0.9999) > 0, hits(1.0001)], [true, 0]);
    },
  });
}

for (const engine of [
  undefined,
  { name: "godot", dt: 1 / 60, damping: 0 },
  { name: "godot", dt: 1 / 60, damping: 0.1 },
]) {
  const awkward = [
    { to: [0, 10, 0], speed: 20 },
    { to: [0, -10, 0], speed: 20 },
    { to: [0, 0, 0], speed: 20 },
    ...[-0.5, 0, 0.5].map((pitch) => ({ to: [0, -10, 0], pitch })),
    { to: [0, 10, 0], apex: 20 },
    { to: [20, -5, 0], apex: 0 },
    { to: [0, 10, 0], lateral_speed: 20 },
    { to: [30, 4, 0], speed: 20, gravity: 0 },
    { to: [30, 4, 0], least_speed: true, gravity: 0 },
    { to: [30, 0, 0], target_velocity: [-12, 16, 0], speed: 20, gravity: 0 },
    { to: [30, 0, 0], target_velocity: [20, 0, 0], speed: 20, gravity: 0 },
    { to: [30, 0, 0], target_velocity: [0, 0, 20], speed: 20, gravity: 0 },
    { to: [3000, 0, 0], speed: 20 },
  ];
  for (const request of awkward.map((each) => ({ gravity: 9.75, ...each, engine })))
    askForShots(JSON.stringify(request), request, h.aim(request).shots, 1e-4);
  for (const fixed of [{ speed: 0 }, { speed: -20 }, { time: 0 }, { apex: -1 }, { lateral_speed: 0 }])
    askForShots(JSON.stringify(fixed), { to: [30, 0], ...fixed, engine }, [], 0);
}

for (const [language, [options, run]] of Object.entries(LANGUAGES)) {
  test(`the ${language} gives the reference shots, and the solver's`, options, (t) => {
    const answers = run(t, { "questions.json": JSON.stringify(CHECKS.map(({ question }) => question)) });
    const failures = CHECKS.flatMap(({ name, check }, index) => {
      try {
        check(answers[index]);
        return [];
      } catch (error) {
        return [`${name}: ${error.message}`];
      }
    });
    t.diagnostic(`${CHECKS.length} requests`);
    assert.deepEqual(failures.slice(0, 8), [], `${failures.length} failed`);
    if (language === "C#")
      assert.deepEqual(
        answers.filter(({ allocated }) => allocated > 0),
        [],
      );
  });
}

const PROJECTS = {
  "3D": { dimension: 3, settings: "" },
  "3D with Jolt": { dimension: 3, settings: '3d/physics_engine="Jolt Physics"' },
  "3D with other settings": {
    dimension: 3,
    dt: 1 / 30,
    settings: "common/physics_ticks_per_second=30\n3d/default_gravity=14\n3d/default_linear_damp=0.02",
  },
  "2D": { dimension: 2, settings: "", scale: 100 },
};
for (const [name, { dimension, settings, dt = 1 / 60, scale = 1 }] of Object.entries(PROJECTS)) {
  test(`rigid bodies pass within 1 cm in Godot, in ${name}`, withGodot, (t) => {
    const vector = (size) => Array.from({ length: dimension }, () => scale * random(-size, size));
    const asText = (parts) => `Vector${dimension}(${parts})`;
    const targets = Array.from({ length: 24 }, () => [vector(8).with(0, scale * random(15, 30)), vector(3)]);
    const bodies = targets.map(([to, velocity], index) => ({
      ...(index >= 8 && {
        linear_damp: random(0, 0.2),
        linear_damp_mode: index % 3 ? 0 : 1,
        gravity_scale: random(0.7, 1.3),
      }),
      to: asText(to),
      target_velocity: asText(velocity),
      speed: 40 * scale,
      arc: index % 2,
    }));
    const files = {
      "gunner.gd": gameFile("gunner.gd"),
      "questions.json": JSON.stringify({ dimension, bodies, steps: 15 / dt }),
    };
    const { paths, times } = runGodot(t, "range.gd", files, settings);
    const misses = targets.map(([to, velocity], index) => {
      const time = times[index];
      return (
        missAt(
          paths[index],
          dt,
          time,
          to.map((value, axis) => value + velocity[axis] * time),
        ) / scale
      );
    });
    t.diagnostic(`worst miss: ${Math.max(...misses).toExponential(1)} m`);
    assert.ok(Math.max(...misses) < 0.01, `${misses}`);
  });
}
