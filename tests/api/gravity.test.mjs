// Gravity that varies, and landings, as JavaScript sees them. The solver itself is judged in Rust.

import assert from "node:assert/strict";
import { test } from "node:test";
import h, { near } from "../support/solver.mjs";

const EARTH = { mu: 398600.4418, radius: 6371 };

test("a flight ends on the ground, with its landing and its peak", () => {
  const velocity = [50 * Math.cos(Math.PI / 6), 25];
  const { landing, peak, times } = h.fly({ velocity, gravity: 9.8, ground: 0 });
  near(landing.point, [(2 * velocity[0] * 25) / 9.8, 0], 1e-10);
  near(landing.velocity, [velocity[0], -25], 1e-10);
  near([peak.time, peak.point[1]], [25 / 9.8, 25 ** 2 / 19.6], 1e-8);
  assert.equal(times.at(-1), landing.time);
  assert.equal(h.fly({ velocity, ground: 0, duration: 1 }).landing, null);
  assert.deepEqual(Object.keys(h.fly({ velocity, duration: 1 })), ["times", "points", "velocities"]);
});

test("a planet's radius is the ground", () => {
  const fire = (speed) => h.fly({ from: [0, 7000], velocity: [speed, 0], planet: EARTH });
  near(Math.hypot(...fire(5).landing.point), 6371, 1e-9);
  assert.equal(fire(8).landing, null);
});

test("a flight that cannot end as asked says why", () => {
  const drop = { from: [0, 100], velocity: [0, 0], planet: { mu: 1 }, duration: 1e6 };
  assert.match(h.fly(drop).notes[0], /centre/);
  assert.match(h.fly({ ...drop, light_speed: 1 }).notes[0], /horizon/);
  assert.match(h.fly({ velocity: [1, 1], ground: 50 }).notes[0], /under the ground/);
});

test("across the centre the plane is open, which matters only in 3D", () => {
  const across = (from, to) => h.aim({ from, to, time: 3000, planet: { mu: EARTH.mu } });
  const { shots, notes } = across([7000, 0, 0], [-8000, 0, 0]);
  assert.match(notes[0], /any plane/);
  assert.deepEqual(
    shots.map(({ velocity }) => Math.abs(velocity[2])),
    [0, 0],
  );
  assert.deepEqual(across([7000, 0], [-8000, 0]).notes, []);
});

test("a gravity path is on the clock of the fire time, in every call", () => {
  const gravity_path = [
    { time: 2, gravity: 30 },
    { time: 3, gravity: 5 },
  ];
  const calls = [
    (world) => h.aim({ to: [50, 5], speed: 30, ...world }).shots.map(({ velocity }) => velocity),
    (world) => h.fly({ velocity: [10, 10], duration: 4, ...world }).points,
  ];
  for (const call of calls)
    near([...call({ gravity_path, fire_time: 3 })].flat(), [...call({ gravity: 5 })].flat(), 1e-9);
  const { points } = h.aim_boundary({ speed: 30, gravity_path, fire_time: 3 });
  near(Math.max(...points.filter((_, index) => index % 2)), 30 ** 2 / 10, 1e-4);
});

test("what does not combine is named", () => {
  const shot = { from: [0, 7000], to: [100, 7000], speed: 1 };
  const path = [{ time: 0, gravity: 1 }];
  for (const [extra, words] of [
    [{ planet: EARTH, gravity: 9.8 }, /`planet`.*`gravity`/],
    [{ gravity_path: path, gravity: 9.8 }, /`gravity_path`.*`gravity`/],
    [{ planet: EARTH, engine: { name: "godot" } }, /`engine`.*`planet`.*uniform gravity/],
    [{ light_speed: 1 }, /`speed`.*`light_speed`/],
    [{ planet: EARTH, light_speed: 5 }, /`from` is inside the horizon/],
    [{ planet: { mu: -1 } }, /mu/],
    [{ planet: { mass: 1 } }, /`planet.mass`/],
    [{ gravity_path: [] }, /`gravity_path`/],
    [{ target_falls: true, target_acceleration: [0, -1] }, /`target_falls`.*`target_acceleration`/],
  ])
    assert.throws(() => h.aim({ ...shot, ...extra }), { name: "HangtimeError", message: words });
  assert.throws(() => h.aim_batch({ dimension: 2, to: [1, 0], speed: 9, planet: EARTH }), { code: "unknown_field" });
});

test("a flight ends on a slope, or at the first obstacle that it meets", () => {
  const [angle, slope] = [55, 15].map((degrees) => (degrees * Math.PI) / 180);
  const throwing = { velocity: [18 * Math.cos(angle), 18 * Math.sin(angle)], gravity: 9.8, ground: 0 };
  const { landing } = h.fly({ ...throwing, slope });
  assert.deepEqual([Math.hypot(...landing.point).toFixed(5), landing.time.toFixed(6)], ["26.12884", "2.444557"]);
  assert.equal(landing.obstacle, null);
  const obstacles = [
    { min: [5, 0], max: [5, 2] },
    { min: [20, 0], max: [21, 30] },
  ];
  const stopped = h.fly({ ...throwing, obstacles }).landing;
  near([stopped.obstacle, stopped.time], [1, 20 / throwing.velocity[0]], 1e-8);
  assert.throws(() => h.fly({ ...throwing, slope: 15 }), { field: "slope" });
});
