// From the file that a team has to times of flight, and a turret's limits.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LAUNCHER, tunedRows } from "../support/robot.mjs";
import h, { cases, near, randomFrom } from "../support/solver.mjs";

const DEGREE = Math.PI / 180;
/** The question that each file raises, and what a team would answer. */
const ANSWERS = {
  "TwoRobots.java": ["table", { table: "CompBot" }],
  "HubAndPass.java": ["table", { table: "hub" }],
  "OddTimeName.java": ["columns", { roles: ["distance", "control", "distance", "time"] }],
  "LeadMap.java": ["columns", { roles: ["distance", "control", "distance", "time"] }],
  "CompAndPass.java": ["table", { lists: ["COMP_TABLE"] }],
  "several_arcs.csv": ["table", { lists: ["hood_deg = 20"] }],
  "delay_ms.csv": ["columns", { roles: ["distance", "control", "time"] }],
  "ParameterIn.java": ["distance_unit", { distance_unit: "m" }],
  "FeetInComment.java": ["distance_unit", { distance_unit: "ft" }],
  "PlusEquals.java": ["constants", { constants: { boost: 150 } }],
  "OtherTrim.java": ["constants", { constants: { "Flywheel.TRIM": 0 } }],
};

for (const { file, kind, curves, time_of_flight, must_not, may_ask } of cases("team-code/expected")) {
  test(`a whole file is read: ${kind}`, () => {
    const bytes = readFileSync(new URL(`../cases/team-code/${file}`, import.meta.url));
    const [field, answer] = ANSWERS[file] ?? [];
    if (field)
      assert.throws(
        () => h.read_table(bytes),
        (error) => may_ask && error.field === field,
      );
    const { table } = h.read_table(bytes, answer);
    const controls = Object.values(table.controls);
    assert.deepEqual(table.time_of_flight, curves[time_of_flight]);
    // Once its constant is given, that file has a second control.
    assert.deepEqual(
      file === "OtherTrim.java" ? controls.slice(0, 1) : controls,
      curves.filter((_, index) => index !== time_of_flight),
    );
    for (const curve of controls) assert.notDeepEqual(curve, must_not);
  });
}

const ROWS = tunedRows();
const curve = (value) => ROWS.map((row) => [row.distance, value(row)]);
const SCENE = {
  table: { controls: { rpm: curve(({ rpm }) => rpm), hood: curve(({ hood }) => hood) } },
  release_height: LAUNCHER.release,
  goal_height: LAUNCHER.goal,
};
const TIMES = curve(({ time }) => time);
const valuesOf = (points) => points.map(([, value]) => value);

test("a known launch angle and drag give the times and speeds of a separate integrator", () => {
  const { table, speeds } = h.estimate_times({
    ...SCENE,
    pitch: curve(({ hood }) => hood * DEGREE),
    quadratic_drag: LAUNCHER.drag,
  });
  near(valuesOf(table.time_of_flight), valuesOf(TIMES), 0.003);
  near(
    valuesOf(speeds),
    ROWS.map(({ rpm }) => LAUNCHER.speed(rpm)),
    0.01,
  );
  assert.deepEqual([table.time_source, table.controls], ["estimated", SCENE.table.controls]);
});

test("in a vacuum, one angle gives t = √(2(d·tan θ − h)/g)", () => {
  const { table, pitches } = h.estimate_times({ ...SCENE, pitch: 1.1, gravity: 9.8 });
  const rise = LAUNCHER.goal - LAUNCHER.release;
  for (const [distance, time] of table.time_of_flight)
    near(time, Math.sqrt((2 * (distance * Math.tan(1.1) - rise)) / 9.8), 1e-12);
  near(
    valuesOf(pitches),
    ROWS.map(() => 1.1),
    1e-12,
  );
});

test("two timed shots give every time to within its stated error, without being told of the drag", () => {
  const timed = [TIMES[0], TIMES.at(-1)];
  const { table, errors, time_next } = h.estimate_times({ ...SCENE, timed, flywheel: "rpm" });
  for (const [row, [distance, time]] of TIMES.entries()) {
    const tolerance = timed.includes(TIMES[row]) ? 1e-9 : Math.min(0.03, errors[row][1]);
    near(table.time_of_flight[row][1], time, tolerance, `${distance} m`);
  }
  assert.equal(new Map(errors).get(time_next), Math.max(...valuesOf(errors)));
});

test("one timed shot is exact for a wheel that does not slip", () => {
  const known = h.estimate_times({ ...SCENE, pitch: 1.1, quadratic_drag: 0.02, magnus: 0.1 });
  const table = { controls: { wheel: known.speeds.map(([distance, speed]) => [distance, 300 * speed]) } };
  const timed = [known.table.time_of_flight[3]];
  const result = h.estimate_times({ ...SCENE, table, timed, flywheel: "wheel", quadratic_drag: 0.02, magnus: 0.1 });
  near(valuesOf(result.table.time_of_flight), valuesOf(known.table.time_of_flight), 1e-5);
  assert.match(result.notes[0], /proportional/);
});

test("timed shots on the low arc give the low arc", () => {
  const pitch = 0.45;
  const flat = { release_height: 1, goal_height: 1.4 };
  const known = h.estimate_times({ ...SCENE, ...flat, pitch });
  const table = { controls: { wheel: known.speeds.map(([distance, speed]) => [distance, -300 * speed]) } };
  const timed = [known.table.time_of_flight[1], known.table.time_of_flight.at(-1)];
  near(
    valuesOf(h.estimate_times({ table, ...flat, timed, flywheel: "wheel" }).pitches),
    ROWS.map(() => pitch),
    1e-7,
  );
});

test("a row that its speed cannot reach is named, and still gets a time, with a wide error", () => {
  const table = { controls: { rpm: [...SCENE.table.controls.rpm, [9.5, ROWS[2].rpm]] } };
  const result = h.estimate_times({ ...SCENE, table, timed: [TIMES[0], TIMES.at(-1)], flywheel: "rpm" });
  assert.deepEqual(
    [result.unreachable, result.time_next, result.table.time_of_flight.length],
    [[], 9.5, ROWS.length + 1],
  );
  assert.match(result.notes[0], /9\.5 m/);
});

test("an estimate that cannot be made names its field", () => {
  for (const [more, field] of [
    [{}, "pitch"],
    [{ pitch: 60 }, "pitch"],
    [{ pitch: 0.1 }, "pitch"],
    [{ pitch: [] }, "pitch"],
    [{ pitch: 1, timed: [TIMES[0]] }, "flywheel"],
    [{ timed: [TIMES[0]] }, "flywheel"],
    [{ timed: [TIMES[0]], flywheel: "rmp" }, "flywheel"],
    [{ timed: [], flywheel: "rpm" }, "timed"],
    [{ timed: [[2, 0]], flywheel: "rpm" }, "timed"],
    [{ timed: [[2, 33]], flywheel: "rpm" }, "timed"],
    [{ pitch: 1, table: {} }, "table"],
  ])
    assert.throws(() => h.estimate_times({ ...SCENE, ...more }), { field }, JSON.stringify(more));
});

test("the turret takes the turn within its limits that is nearest zero", () => {
  const random = randomFrom(8);
  for (let trial = 0; trial < 500; trial++) {
    const [heading, mounting_angle, bearing, min] = [9, 4, 3, 9].map((size) => random(-size, size));
    const turret = { mounting_angle, min, max: min + random(0, 14) };
    const { solution } = h.iterate_shot({
      target: [Math.cos(bearing), Math.sin(bearing)],
      projectile_speed: 5,
      heading,
      turret,
    });
    const turns = Array.from({ length: 21 }, (_, n) => bearing - heading - mounting_angle + (n - 10) * 2 * Math.PI);
    const [best] = turns.filter((turn) => min <= turn && turn <= turret.max).sort((a, b) => Math.abs(a) - Math.abs(b));
    assert.equal(solution.turret_reachable, best !== undefined);
    if (best === undefined) assert.ok([min, turret.max].includes(solution.turret_angle));
    else near(solution.turret_angle, best, 1e-9);
  }
  assert.throws(() => h.iterate_shot({ target: [1, 0], projectile_speed: 5, turret: { min: 1, max: 0 } }), {
    field: "turret.min",
  });
});

test("an aim that is off by the bearing tolerance lands on the goal's rim", () => {
  const request = { target: [4, 1], robot_velocity: [1, -2], projectile_speed: 5 };
  const {
    bearing,
    bearing_tolerance,
    distance,
    time_of_flight: time,
  } = h.iterate_shot({ ...request, goal_radius: 0.5 }).solution;
  const off = bearing + bearing_tolerance;
  near(Math.hypot(distance * Math.cos(off) + time - 4, distance * Math.sin(off) - 2 * time - 1), 0.5, 1e-12);
  assert.equal(h.iterate_shot(request).solution.bearing_tolerance, null);
});

test("a control with one row gets a finding", () => {
  const { findings } = h.check_table({ table: { time_of_flight: TIMES, controls: { hood: [[2, 40]] } } });
  assert.ok(findings.some(({ kind, message }) => kind === "constant" && /“hood” has one row/.test(message)));
});

test("a control that is given another unit than its name has is converted", () => {
  const read = (header, unit) =>
    h.read_table(`distance,tof,${header}\n2,1,90\n3,1.1,180`, { units: ["", "", unit] }).table.controls;
  for (const [header, unit, name, factor] of [
    ["hood_deg", "radians", "hood_radians", Math.PI / 180],
    ["Hood (°)", "rotations", "hood_rotations", 1 / 360],
    ["wheel_rpm", "rps", "wheel_rps", 1 / 60],
    ["hood_deg", "degrees", "hood_deg", 1],
    ["hood", "radians", "hood_radians", 1],
  ])
    near(valuesOf(read(header, unit)[name] ?? []), [90 * factor, 180 * factor], 1e-12, header);
});
