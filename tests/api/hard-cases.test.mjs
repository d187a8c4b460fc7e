// Requests at the edges of the searches. The crate's seeded tests cover each kind at large.

import assert from "node:assert/strict";
import { test } from "node:test";
import h, { near } from "../support/solver.mjs";

test("the needed speed hits, when it is fed back", () => {
  const engines = ["box2d2", "box2d3", "physx", "godot", "rapier"].map((name) => ({
    to: [60, 0],
    speed: 10,
    engine: { name },
  }));
  const hurried = [{ max_time: 1.38 }, { hit_time: 1.38 }].map((limit) => ({ to: [118, 6.39], speed: 26, ...limit }));
  for (const request of [...engines, ...hurried]) {
    const { shots, needed_speed } = h.aim(request);
    assert.equal(shots.length, 0);
    assert.ok(h.aim({ ...request, speed: needed_speed }).shots[0]?.miss < 1e-6, JSON.stringify(request));
  }
});

test("Newton's method converges to the earlier of two roots", () => {
  const request = { target: [0, 7], robot_velocity: [0, 5], projectile_speed: 3.5, method: "newton" };
  near(h.iterate_shot(request).steps.at(-1).time_of_flight, 7 / (5 + 3.5), 1e-12);
});

test("the gentlest shot waits for a distant target that approaches through thick air", () => {
  const request = { to: [-440, -45], target_velocity: [60, 0], quadratic_drag: 0.066 };
  const [shot] = h.aim({ ...request, least_speed: true }).shots;
  assert.ok(shot.speed <= 30.26 && shot.miss < 1e-6);
  near(shot.time, 7.2, 0.2);
  near(h.aim({ ...request, speed: 0.5 * shot.speed }).needed_speed, shot.speed, 1e-6 * shot.speed);
});

test("an apex is met under spin alone", () => {
  const [shot] = h.aim({ to: [30, 0], apex: 5, magnus: 0.1 }).shots;
  near([shot.speed, shot.time], [16.8326, 2.17737], 1e-4);
});

test("an apex is met in an engine's first falling step", () => {
  const [shot] = h.aim({ to: [3.029295, 1.2246499], apex: 1.2251355, engine: { name: "physx" } }).shots;
  near([...shot.velocity, shot.time], [6, 5, 0.50488], 1e-4);
});

test("the closest miss is the best of several dips", () => {
  const air = { quadratic_drag: 0.0155, magnus: [-0.0355, -0.0169, 0.0946] };
  const { closest } = h.aim({ to: [-80.2, -77.9, -41.8], speed: 27.4, barrel: 1.98, hit_time: 6.9, ...air });
  // From minimising over flights integrated with SciPy's DOP853.
  near([closest.miss, closest.time], [31.432, 5.456], 2e-3);
});

test("a pitch that any speed hits at is undetermined, with a longest flight too", () => {
  const request = { to: [30, 10], gravity: 0, quadratic_drag: 0.01, pitch: Math.atan2(10, 30), max_time: 3 };
  assert.equal(h.aim(request).reason, "undetermined");
});

test("a wind that moves nothing gets a note from every call that takes one", () => {
  const calls = {
    aim: { to: [30, 0], speed: 20 },
    aim_batch: { dimension: 2, to: [30, 0], speed: 20 },
    aim_boundary: { speed: 20 },
    fly: { velocity: [10, 10], duration: 1 },
  };
  for (const [name, request] of Object.entries(calls)) {
    assert.match(h[name]({ ...request, wind: [5, 0] }).notes[0], /wind changes nothing/, name);
    for (const air of [{ wind: [0, 0] }, { wind: [5, 0], linear_drag: 0.1 }, { wind: [5, 0], magnus: 0.1 }])
      assert.deepEqual(h[name]({ ...request, ...air }).notes ?? [], [], name);
  }
});

test("a table past a limit is refused before any row is read", () => {
  const unreadable = (length) =>
    Object.defineProperty(new Array(length), 0, { get: () => assert.fail("It was read.") });
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`c${index}`, unreadable(10_000)]));
  for (const controls of [many, { short: unreadable(10), long: unreadable(10_001) }])
    assert.throws(() => h.check_table({ table: { time_of_flight: [[1, 1]], controls } }), { code: "limit" });
});

test("a table's numbers are read exactly", () => {
  const { table } = h.read_table("distance_in,tof\n50,0.30000000000000004");
  assert.deepEqual(table.time_of_flight, [[1.27, 0.30000000000000004]]);
});

test("a throw that spin holds up for ever has no landing", () => {
  assert.equal(h.fly({ velocity: [31, 0], magnus: 5, ground: -100 }).landing, null);
});
