// `aim_turret`, held to a plain scan over fire times; and the angle of arrival and the level throw, held to formulas.

import assert from "node:assert/strict";
import { test } from "node:test";
import h, { near, randomFrom } from "../support/solver.mjs";

const DEGREE = Math.PI / 180;
const turnTo = ([yaw, pitch], shot) =>
  Math.max(Math.abs(Math.atan2(Math.sin(shot.yaw - yaw), Math.cos(shot.yaw - yaw))), Math.abs(shot.pitch - pitch));

test("the fire time is the first at which a scan finds the barrel on aim", () => {
  const random = randomFrom(28);
  let fired = 0;
  for (let trial = 0; trial < 60; trial++) {
    const vector = (size) => [random(-size, size), random(-size, size) / 4, random(-size, size)];
    const target = { to: vector(40), target_velocity: vector(7), target_acceleration: vector(2) };
    const gun = {
      speed: random(20, 35),
      barrel: trial % 2,
      pitch_limits: [-0.3, 1.4],
      obstacles: [{ min: [6, -9, -6], max: [7, 3, 6] }],
      ...(trial % 4 === 0 && { engine: { name: "godot" } }),
    };
    const [facing, turn_rate, delay] = [[random(-3, 3), random(0, 1)], random(0.8, 4), random(0, 0.4)];
    const arc = trial % 3 ? "low" : "high";
    const shotAt = (time) => {
      const { shots } = h.aim({ ...gun, ...target, fire_time: time + delay });
      return (arc === "high" && shots[1]) || shots[0];
    };
    const step = Math.PI / turn_rate / 100;
    const times = Array.from({ length: 101 }, (_, index) => index * step);
    const scanned = times.find((time) => shotAt(time) && turnTo(facing, shotAt(time)) <= turn_rate * time);

    const { shot } = h.aim_turret({ ...gun, targets: [target], facing, turn_rate, delay, arc });
    assert.equal(shot === null, scanned === undefined, `trial ${trial}`);
    if (!shot) continue;
    fired++;
    assert.ok(scanned - step <= shot.fire_time && shot.fire_time <= scanned + 1e-9, `trial ${trial}`);
    assert.ok(turnTo(facing, shot) <= turn_rate * shot.fire_time + 1e-8);
    near(shot.velocity, shotAt(shot.fire_time).velocity, 1e-9);
  }
  assert.ok(fired > 40);
});

test("each priority takes its own target, among those that can be hit", () => {
  const targets = [{ to: [900, 0, 0] }, { to: [0, 0, 30] }, { to: [-10, 0, 0] }, { to: [20, 0, 0] }];
  const chosen = (priority) => h.aim_turret({ speed: 25, turn_rate: 1, targets, priority }).target;
  assert.deepEqual([undefined, "first", "nearest", "soonest"].map(chosen), [1, 1, 2, 3]);
});

test("a blocked arc gives way to the other", () => {
  const [low, high] = h.aim({ to: [30, 0], speed: 25 }).shots;
  const pitch = (arc, min, max) =>
    h.aim_turret({ speed: 25, targets: [{ to: [30, 0] }], arc, obstacles: [{ min, max }] }).shot.pitch;
  near(pitch("low", [14, -1], [15, 8]), high.pitch, 1e-12);
  near(pitch("high", [-5, 20], [40, 21]), low.pitch, 1e-12);
});

test("without gravity there is no lob", () => {
  const gun = { speed: 20, gravity: 0, linear_drag: 0.1, targets: [{ to: [-30, 0], target_velocity: [3, 0] }] };
  assert.deepEqual(h.aim_turret({ ...gun, arc: "high" }), h.aim_turret(gun));
});

test("with no targets or no turning it holds its fire, and a bad request names its field", () => {
  const gun = { speed: 25, targets: [{ to: [30, 0] }] };
  for (const change of [{ targets: [] }, { turn_rate: 0 }, { speed: 1 }])
    assert.deepEqual(h.aim_turret({ ...gun, ...change }), { target: null, shot: null });
  const bad = { turn_rate: -1, delay: -1, facing: [1], priority: "last", targets: Array(257).fill({ to: [1, 0] }) };
  for (const [field, value] of Object.entries(bad))
    assert.throws(() => h.aim_turret({ ...gun, [field]: value }), { field });
});

test("an angle of arrival gives the textbook's launch", () => {
  const [shot] = h.aim({ to: [4.4, 0.9], impact_angle: -48 * DEGREE, gravity: 9.8 }).shots;
  near([shot.speed, shot.pitch / DEGREE], [7.365742, 56.65416], 1e-5);
  // On a parabola, the slope of the chord is the mean of the slopes at its ends.
  const random = randomFrom(7);
  for (let trial = 0; trial < 50; trial++) {
    const [to, impact_angle] = [[random(1, 90), random(-30, 30)], random(-1.5, 1)];
    const { shots, reason } = h.aim({ to, impact_angle });
    if (Math.tan(impact_angle) > to[1] / to[0]) assert.equal(reason, "pitch_cannot_reach");
    else near(shots[0].pitch, Math.atan((2 * to[1]) / to[0] - Math.tan(impact_angle)), 1e-6);
  }
});

test("it holds in air, and in an engine to within a step's change", () => {
  for (const [medium, tolerance] of [
    [{ quadratic_drag: 0.02 }, 1e-6],
    [{ engine: { name: "godot" } }, 0.01],
  ]) {
    const [shot] = h.aim({ to: [20, 2], target_velocity: [1, 0], impact_angle: -0.9, ...medium }).shots;
    near(Math.atan2(shot.impact_velocity[1], shot.impact_velocity[0]), -0.9, tolerance);
    assert.ok(shot.miss < 1e-6);
  }
});

test("an apex of 0 is a level throw, and needs a target below", () => {
  const throwing = { from: [0, 5], to: [20, 0], apex: 0, gravity: 9.8 };
  near(h.aim(throwing).shots[0].velocity, [19.79899, 0], 1e-5);
  const others = [
    { quadratic_drag: 0.02 },
    { engine: { name: "godot" } },
    { barrel: 1 },
    { linear_drag: 0.1, shooter_velocity: [1, 3] },
  ];
  for (const other of others) {
    const [shot] = h.aim({ ...throwing, ...other }).shots;
    near([shot.velocity[1] + (other.shooter_velocity?.[1] ?? 0), shot.miss], [0, 0], 1e-5);
  }
  for (const height of [5, 6]) assert.equal(h.aim({ ...throwing, to: [20, height] }).reason, "apex_too_low");
  assert.throws(() => h.aim({ ...throwing, apex: -1 }), { field: "apex" });
});
