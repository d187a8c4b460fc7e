// Fires solved velocities in the real engines, with damping on, at moving targets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DT, ENGINES, pathOf } from "../support/engines.mjs";
import { missAt } from "../support/games.mjs";
import h, { distance, near, randomFrom } from "../support/solver.mjs";

const GRAVITY = 9.81;
const IN_3D = ["rapier", "cannon_es", "jolt"];

function missIn(name, { velocity, time }, damping, targetAt, gravity = velocity.map(() => 0).with(1, -GRAVITY)) {
  const engine = ENGINES[name](gravity, damping);
  engine.fire(velocity);
  return missAt(pathOf(engine, time), DT, time, targetAt(time));
}

for (const name of Object.keys(ENGINES)) {
  test(`shots solved for ${name} pass within 1 cm in the real engine, where textbook shots do not`, (t) => {
    const random = randomFrom(7);
    const vector = (size) => Array.from({ length: IN_3D.includes(name) ? 3 : 2 }, () => random(-size, size));
    let worst = 0;
    for (let trial = 0; trial < 20; trial++) {
      const [to, target_velocity] = [vector(8).with(0, random(15, 35)), vector(3)];
      // The first leaves the damping as the engine has it.
      const damping = trial > 0 ? random(0.05, 0.4) : undefined;
      const request = { to, target_velocity, speed: 40, gravity: GRAVITY };
      const targetAt = (time) => to.map((value, axis) => value + target_velocity[axis] * time);
      const { shots } = h.aim({ ...request, engine: { name, damping } });
      assert.equal(shots.length, 2);
      worst = Math.max(worst, ...shots.map((shot) => missIn(name, shot, damping, targetAt)));
      if (damping) assert.ok(missIn(name, h.aim(request).shots[0], damping, targetAt) > 0.1);
    }
    t.diagnostic(`worst miss: ${worst.toExponential(1)} m`);
    assert.ok(worst < 0.01);
  });
}

test("in Matter as it comes, a textbook shot misses by tens of pixels, and ours by under one", (t) => {
  const [to, speed, gravity] = [[500, -50], 1100, [0, 1000]];
  const misses = [{ gravity }, { engine: { name: "matter" } }].map((physics) =>
    missIn("matter", h.aim({ to, speed, ...physics }).shots[0], undefined, () => to, gravity),
  );
  t.diagnostic(`${misses} px`);
  assert.ok(misses[0] > 20 && misses[1] < 1);
});

test("a rocket that is pushed on each step hits in a real engine", () => {
  const thrust = { acceleration: 30, duration: 0.71 };
  const [shot] = h.aim({
    to: [40, 2],
    speed: 6,
    thrust,
    gravity: GRAVITY,
    engine: { name: "box2d2", damping: 0.2 },
  }).shots;
  const engine = ENGINES.box2d2([0, -GRAVITY], 0.2);
  const { body } = engine.names;
  const [x, y] = shot.velocity.map((part) => (part / shot.speed) * thrust.acceleration * body.getMass());
  let steps = 0;
  const step = () => {
    if (steps++ * DT < thrust.duration) body.applyForceToCenter({ x, y });
    engine.step();
  };
  engine.fire(shot.velocity);
  assert.ok(missAt(pathOf({ ...engine, step }, shot.time), DT, shot.time, [40, 2]) < 1e-9);
});

test("a shot past the engine's speed cap is noted, and really is slowed", () => {
  const aim = (speed) => h.aim({ to: [200, 0], speed, gravity: GRAVITY, max_time: 5, engine: { name: "box2d2" } });
  assert.deepEqual(aim(110).notes, []);
  assert.match(aim(130).notes[0], /speed cap of 120/);
  assert.ok(missIn("box2d2", aim(130).shots[0], 0, () => [200, 0]) > 1);
});

test("a Minecraft arrow is in blocks and ticks", () => {
  const { points } = h.fly({ velocity: [3, 0], duration: 2, count: 3, engine: { name: "minecraft" } });
  assert.ok(distance(points, [0, 0, 3, 0, 5.97, -0.05]) < 1e-12);
});

test("a thrown item falls and slows before it moves", () => {
  const { points } = h.fly({ velocity: [1.5, 0], duration: 1, count: 2, engine: { name: "minecraft_thrown" } });
  assert.ok(distance(points, [0, 0, 1.485, -0.0297]) < 1e-12);
});

test("a turret's fields that are wrong, or do not combine, are named", () => {
  const thrust = { acceleration: 1, duration: 1 };
  const refusals = [
    [{ speed: 9, pitch_limits: [1, 0] }, "pitch_limits", /least pitch and then/],
    [{ speed: 9, pitch_limits: [0, 45] }, "pitch_limits", /radians/],
    [{ speed: 9, pitch_limits: [0] }, "pitch_limits", /least, greatest/],
    [{ speed: 9, muzzle_offset: [1, 1] }, "muzzle_offset", /\[up\] in 2D/],
    [{ speed: 9, thrust: { ...thrust, duration: -1 } }, "thrust.duration", /0/],
    [{ speed: 9, thrust, light_speed: 99 }, "thrust", /light_speed/],
    [{ speed: 9, lateral_speed: 9 }, "lateral_speed", /`speed`/],
    [{ lateral_speed: 9, hit_time: 9 }, "hit_time", /lateral_speed/],
    [{ lateral_speed: 9, apex: 9, quadratic_drag: 0.1 }, "quadratic_drag", /lateral_speed.*apex/],
    [{ speed: 9, engine: { name: "cannon_es", damping: 1 } }, "engine.damping", /reaches 1/],
  ];
  for (const [request, field, message] of refusals)
    assert.throws(() => h.aim({ to: [9, 0], ...request }), { field, message });
});

test("every call says when its engine would silently change a shot", () => {
  const engine = { name: "box2d2" };
  const calls = (speed) => [
    h.aim({ to: [50, 0], speed, engine }),
    h.aim_batch({ dimension: 2, to: [50, 0], speed, engine }),
    h.aim_boundary({ speed, engine }),
    h.fly({ velocity: [speed, 0], duration: 0.1, engine }),
  ];
  const isWarned = ({ notes = [] }) => notes.some((note) => /speed cap of 120/.test(note));
  assert.deepEqual([calls(200).map(isWarned), calls(100).map(isWarned)], [Array(4).fill(true), Array(4).fill(false)]);
  assert.ok(isWarned(h.aim({ to: [2000, 0], speed: 100, engine })), "the speed that it needs is over the cap");
  // A rocket is fastest as its burn ends.
  const rocket = { thrust: { acceleration: 200, duration: 0.7 }, engine: { ...engine, damping: 0.2 } };
  assert.ok(isWarned(h.fly({ velocity: [1, 5], duration: 8, ...rocket })));

  const summoned = (speed) => h.aim({ to: [50, 0], speed, engine: { name: "minecraft" } }).notes.join();
  assert.deepEqual([/\/summon/.test(summoned(12)), summoned(9)], [true, ""]);
});

test("a thrown item follows the rule of the version that is given", () => {
  const rule = (version) => ({ engine: { name: "minecraft_thrown", version } });
  const [shot] = h.aim({ to: [20, 0], speed: 1.5, ...rule("1.20.1") }).shots;
  // Before 1.21.2 it moves, and then is slowed and pulled.
  let [position, velocity] = [[0, 0], shot.velocity];
  for (let tick = 0; tick < shot.time; tick++) {
    position = position.map((part, axis) => part + Math.min(1, shot.time - tick) * velocity[axis]);
    velocity = [0.99 * velocity[0], 0.99 * velocity[1] - 0.03];
  }
  near(position, [20, 0], 1e-9);
  const pitchIn = (version) => h.aim({ to: [20, 0], speed: 1.5, ...rule(version) }).shots[0].pitch;
  assert.deepEqual(["1.21.1", "1.21.2", "26.1"].map(pitchIn), [shot.pitch, pitchIn(), pitchIn()]);
  for (const engine of [rule("latest").engine, { name: "godot", version: "4.3" }])
    assert.throws(() => h.aim({ to: [20, 0], speed: 1.5, engine }), { field: "engine.version" });
});
