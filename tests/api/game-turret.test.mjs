// The first hit, the intercept and the turret of the C# and the GDScript, held to the solver.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gameFile, runCsharp, runGodot, withGodot } from "../support/games.mjs";
import h, { distance, randomFrom } from "../support/solver.mjs";

const LANGUAGES = {
  "C#": [{}, (t, files) => runCsharp(t, { ...files, "Turrets.cs": gameFile("Turrets.cs") })],
  GDScript: [withGodot, (t, files) => runGodot(t, "turrets.gd", files)],
};
const PRIORITIES = ["first", "nearest", "soonest"];

const random = randomFrom(28);
const SCENES = Array.from({ length: 400 }, (_, trial) => {
  const vector = (size) =>
    [1, 0.3, 1].slice(0, 2 + (trial % 2)).map((share) => Math.fround(share * random(-size, size)));
  const target = () => ({
    to: vector(45),
    target_velocity: vector(trial % 10 ? 6 : 40),
    target_acceleration: vector(2),
  });
  const from = vector(3);
  return {
    from,
    gravity: from.map((_, axis) => (axis === 1 ? -9.75 : 0)),
    damping: trial % 3 ? random(0.05, 0.3) : 0,
    targets: [target(), target(), target()],
    speed: random(18, 40),
    barrel: trial % 5 ? 0 : 1,
    delay: random(0, 0.4),
    turn_rate: random(1, 5),
    high: trial % 7 < 2,
    yaw: random(-3, 3),
    pitch: random(0, 1),
    priority: (trial >> 1) % 3,
    pitch_limits: [-0.5, 1.5],
    wall: [9, 4],
  };
});

function solved(scene) {
  const { from, speed, barrel, high, targets, delay, turn_rate, pitch_limits, wall } = scene;
  const gun = {
    from,
    speed,
    gravity: 9.75,
    ...(scene.damping && { engine: { name: "godot", damping: scene.damping } }),
  };
  const listed = (shot) => (shot ? [shot.time, ...shot.velocity, 0].slice(0, 4) : []);
  const { shots } = h.aim({ ...gun, ...targets[0], barrel });
  const inSpace = (corner) => corner.slice(0, from.length);
  const { target, shot } = h.aim_turret({
    ...{ ...gun, barrel, targets, delay, turn_rate, pitch_limits },
    facing: [scene.yaw, scene.pitch],
    priority: PRIORITIES[scene.priority],
    arc: high ? "high" : "low",
    obstacles: [{ min: inSpace([wall[0], -1e4, -1e4]), max: inSpace([wall[0] + 1e-6, wall[1], 1e4]) }],
  });
  return {
    first: listed(h.aim({ ...gun, ...targets[0], target_acceleration: undefined }).shots[0]),
    caught: listed((high && shots[1]) || shots[0]),
    plan: shot ? [target, shot.fire_time, ...listed(shot)] : [],
  };
}
const EXPECTED = SCENES.map(solved);

for (const [language, [options, run]] of Object.entries(LANGUAGES)) {
  test(`the ${language} turret agrees with the solver, and holds still when it is spoilt`, options, (t) => {
    const { answers, loops } = run(t, { "questions.json": JSON.stringify(SCENES) });
    const differing = (call, tolerance) =>
      EXPECTED.flatMap(({ [call]: expected }, index) => {
        const given = answers[index][call];
        const isSame = given.length === expected.length && distance(given, expected) <= tolerance * SCENES[index].speed;
        return isSame ? [] : [{ index, given, expected }];
      });
    assert.deepEqual(differing("first", 2e-5), []);
    assert.deepEqual(differing("caught", 2e-5), []);
    // They part at the edges: the files test an arc for walls as straight pieces, which pass a little under it, and may
    // step over the moment at which a target is only just in range.
    const plans = differing("plan", 2e-4);
    t.diagnostic(`${plans.length} of ${SCENES.length} plans differ`);
    assert.ok(plans.length <= 0.02 * SCENES.length, JSON.stringify(plans));
    assert.ok(EXPECTED.filter(({ plan }) => plan.length > 0).length > 300);
    assert.deepEqual(loops, [[5, true], ...Array(6).fill([0, false])]);
  });
}
