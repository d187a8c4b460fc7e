// What a team does with the generated class at an event, in each language.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CONSOLES, robotConsole, workshop } from "../support/robot.mjs";
import h, { near, randomFrom } from "../support/solver.mjs";

const line = (from, to) => [
  [1.5, from],
  [6, to],
];
const GOAL = {
  time_of_flight: [
    [1.5, 0.85],
    [3, 1],
    [6, 1.4],
  ],
  controls: { rpm: line(2000, 3800), hood: line(70, 55) },
};
const PASS = {
  time_of_flight: [
    [4, 1],
    [9, 1.5],
  ],
  controls: {
    rpm: [
      [4, 2500],
      [9, 4000],
    ],
    hood: [[4, 45]],
  },
  time_source: "assumed",
};
const MOUNT = {
  launcher_offset: [0.2, -0.1],
  latency: 0.05,
  goal_radius: 0.4,
  turret: { mounting_angle: 2.8, min: -1, max: 4 },
};
const REQUEST = { tables: { goal: GOAL, pass: PASS }, class_name: "Aimer", ...MOUNT };
/** x, y, heading, vx, vy, ω, and the target. */
const STATE = [0.5, 0.2, 2.5, 1, -0.8, 0.6, 4.5, 1];
const SOLVE = ["solve", ...STATE];
const [TIME, RPM] = [-1, 0];

function assertAgrees(actual, [x, y, heading, vx, vy, angular_velocity, ...target], changes = {}) {
  const state = { robot: [x, y], heading, robot_velocity: [vx, vy], angular_velocity, target };
  const { solution } = h.iterate_shot({ table: GOAL, ...MOUNT, ...state, ...changes });
  for (const key of ["bearing", "turret_angle", "turret_rate", "bearing_tolerance", "time_of_flight", "distance"])
    near(actual[key], solution[key], 1e-9, key);
  near([actual.rpm, actual.hood], [solution.controls.rpm, solution.controls.hood], 1e-8, "controls");
  assert.equal(actual.turret_reachable, solution.turret_reachable);
  if (!solution.turret_reachable || solution.range !== "ok") assert.equal(actual.verdict, "hold");
}

for (const language of Object.keys(CONSOLES)) {
  test(language, async (t) => {
    const run = robotConsole(t, language, h.robot_code({ ...REQUEST, language }));

    await t.test("aims a limited turret as iterate_shot does", () => {
      const random = randomFrom(3);
      const states = Array.from({ length: 400 }, () => [2, 2, 7, 3, 3, 3, 4, 4].map((size) => random(-size, size)));
      const shots = run(...states.map((state) => ["solve", ...state]));
      for (const [index, shot] of shots.entries()) assertAgrees(shot, states[index]);
      assert.ok(
        shots.some((shot) => !shot.turret_reachable) &&
          shots.some((shot) => shot.turret_angle > 3.2 && shot.turret_reachable),
      );
    });

    await t.test("changes table, rows, trim and latency as it runs", () => {
      const last = (...commands) => run(...commands, SOLVE).at(-1);
      assertAgrees(last(["use", 1]), STATE, { table: PASS });
      assertAgrees(last(["latency", 0.12]), STATE, { latency: 0.12 });
      assertAgrees(last(["trim", 0, RPM, 50], ["trim", 0, TIME, 0.1]), STATE, {
        table: {
          time_of_flight: [
            [1.5, 0.95],
            [3, 1.1],
            [6, 1.5],
          ],
          controls: { ...GOAL.controls, rpm: line(2050, 3850) },
        },
      });
      assertAgrees(
        last(["put", 0, TIME, 4, 1.3], ["put", 0, TIME, 1.5, 0.7], ["remove", 0, TIME, 3], ["put", 1, RPM, 4, 9]),
        STATE,
        {
          table: {
            ...GOAL,
            time_of_flight: [
              [1.5, 0.7],
              [4, 1.3],
              [6, 1.4],
            ],
          },
        },
      );
      const far = ["solve", 0, 0, 2.5, 0, 0, 0, 7, 0];
      const extended = run(far, ...[TIME, 0, 1].map((curve) => ["put", 0, curve, 8, 1.6]), far);
      assert.deepEqual([extended[0].verdict, extended.at(-1).verdict], ["hold", "fire"]);
    });

    await t.test("refuses a change that makes no sense, and is none the worse", () => {
      const bad = [
        ["latency", -1],
        ["latency", NaN],
        ["put", 0, RPM, NaN, 1],
        ["put", 0, RPM, 2, Infinity],
        ["put", 0, RPM, -1, 1],
        ["trim", 0, RPM, NaN],
        ["remove", 0, RPM, 2.2],
        ["remove", 1, 1, 4],
        ["remove", 0, RPM, 6],
        ["trim", 0, TIME, -2],
        ["trim", 0, TIME, -0.85],
        ["put", 0, TIME, 3, -1],
        ["put", 0, TIME, 3, 0],
        ["put", 0, TIME, 3, 950],
        ["put", 0, RPM, 3, 1e308],
        ["latency", 80],
      ];
      const results = run(...bad, SOLVE);
      assertAgrees(results.pop(), STATE);
      assert.deepEqual(
        results,
        bad.map(() => false),
      );
    });

    await t.test("keeps every time positive, in whichever order its row and its trim come", () => {
      const [row, trim] = [
        ["put", 0, TIME, 2, 0.3],
        ["trim", 0, TIME, -0.5],
      ];
      assert.deepEqual([...run(row, trim), ...run(trim, row)], [true, false, true, false]);
    });

    await t.test("gives a result that later calls leave alone", () => {
      const results = run(SOLVE, ["keep"], ["trim", 0, RPM, 99], ["solve", 0, 0, 0, 0, 0, 0, 2, 2], ["kept"]);
      assert.deepEqual(results.at(-1), results[0]);
    });

    await t.test("gives each control's rate, which is that of the solution itself", () => {
      const [x, y, heading, vx, vy, omega, ...target] = STATE;
      const at = (time) => ["solve", x + vx * time, y + vy * time, heading + omega * time, vx, vy, omega, ...target];
      const [before, now, after] = run(at(-1e-6), at(0), at(1e-6));
      assert.ok(Math.abs(now.rpm_rate) > 50);
      near(now.rpm_rate, (after.rpm - before.rpm) / 2e-6, 1e-4);
    });

    await t.test("is ready only when the turret and every control are there", () => {
      const [{ turret_angle: angle, bearing_tolerance: slack, rpm, hood, verdict }] = run(SOLVE);
      const ready = (turn, extra, tilt) => ["ready", angle + turn * slack, rpm + extra, hood + tilt, 50, 1];
      const answers = run(
        SOLVE,
        ready(0.9, 40, -0.9),
        ready(1.1, 0, 0),
        ready(0, -60, 0),
        ready(0, 0, 1.1),
        ready(NaN, 0, 0),
      );
      assert.deepEqual([verdict, ...answers.slice(1)], ["fire", true, false, false, false, false]);
    });

    await t.test("holds still, and is not ready, on a pose that is not a number", () => {
      for (const [index, bad] of STATE.flatMap((_, index) => [
        [index, NaN],
        [index, Infinity],
        [index, 1.5e308],
      ])) {
        const [good, held, ready, again] = run(
          SOLVE,
          ["solve", ...STATE.with(index, bad)],
          ["ready", 0, 0, 0, 1e9, 1e9],
          SOLVE,
        );
        assert.deepEqual(held, { ...good, verdict: "hold", turret_rate: 0, rpm_rate: 0, chance: 0 });
        assert.deepEqual([ready, again], [false, good]);
      }
    });
  });

  test(`${language} in inches gives the same shot`, (t) => {
    const code = h.robot_code({ ...REQUEST, language, distance_unit: "in" });
    const inches = STATE.map((value, index) => ([2, 5].includes(index) ? value : value / 0.0254));
    const [shot] = robotConsole(t, language, code)(["solve", ...inches]);
    assertAgrees({ ...shot, distance: shot.distance * 0.0254 }, STATE);
    assert.equal(shot.verdict, "fire");
    assert.match(code, /Lengths are in inches/);
    assert.match(code, /TABLE_PASS: the time of flight, assumed and not measured/);
  });
}

test("tables that would leave a setting open are refused", () => {
  const write = (more) => () => h.robot_code({ language: "java", ...more });
  const { rpm } = PASS.controls;
  for (const controls of [{ rpm }, { pass_rpm: rpm, hood: rpm }, { ...PASS.controls, kicker: rpm }])
    assert.throws(write({ tables: { goal: GOAL, pass: { ...PASS, controls } } }), { field: "tables" });

  const reordered = { ...PASS, controls: { hood: PASS.controls.hood, rpm } };
  assert.equal(write({ tables: { goal: GOAL, pass: reordered } })(), write({ tables: { goal: GOAL, pass: PASS } })());
});

test("Java's solve allocates nothing", (t) => {
  const sh = workshop(t, { "Aimer.java": h.robot_code({ ...REQUEST, linear_drag: 0.4, language: "java" }) });
  sh("javac Allocations.java");
  assert.equal(sh("java -Xint Allocations"), "0");
});

test("a name that would not compile is refused", () => {
  const write = (more) => () => h.robot_code({ table: GOAL, language: "java", ...more });
  for (const language of Object.keys(CONSOLES))
    for (const class_name of [
      "class",
      "None",
      "lambda",
      "9Lives",
      "My Solver",
      "",
      "Shot",
      "Curve",
      "CONTROL_RPM",
      "A;",
    ])
      assert.throws(write({ language, class_name }), { field: "class_name" }, class_name);
  assert.throws(write({ class_name: "Math" }), { field: "class_name" });
  assert.throws(write({ language: "cpp", class_name: "StaticCast" }), { field: "class_name" });
  for (const name of ["frc.new.robot", "int", "frc.robot.true"]) assert.throws(write({ package: name }), /keyword/);
  assert.throws(write({ tables: { goal: GOAL } }), { field: "tables" });
  assert.throws(write({ table: undefined, tables: { pass: { controls: {} } } }), { field: "tables.pass" });
  assert.throws(write({ distance_unit: "s" }), { field: "distance_unit" });
});

const ADAPTED = { table: GOAL, launcher_offset: [0.2, -0.1], adapter: "wpilib2026" };

test("the Python adapter scores by WPILib's own geometry, in metres and in inches", (t) => {
  for (const distance_unit of ["m", "in"]) {
    const sh = workshop(t, {
      "wpilib/shot_solver.py": h.robot_code({ ...ADAPTED, language: "python", distance_unit }),
    });
    const misses = sh("python3 wpilib/judge.py").split("\n").map(Number);
    assert.equal(misses.length, 48);
    near(Math.max(...misses), 0, 1e-9);
  }
});

test("the C++ adapter compiles against WPILib's headers", (t) => {
  const sh = workshop(t, { "wpilib/ShotSolver.h": h.robot_code({ ...ADAPTED, language: "cpp" }) });
  const native = String(execFileSync("python3", ["-c", "import native; print(native.__path__[0])"])).trim();
  const headers = `-isystem ${native}/wpimath/include -isystem ${native}/wpiutil/include`;
  assert.equal(sh(`g++ -std=c++20 -Wall -Werror -fsyntax-only ${headers} wpilib/judge.cpp`), "");
});

test("the Java adapters compile against stand-ins for WPILib's classes", (t) => {
  for (const [adapter, root, velocity, fields] of [
    [
      "wpilib2026",
      "edu.wpi.first.math",
      "ChassisSpeeds",
      "vxMetersPerSecond, vyMetersPerSecond, omegaRadiansPerSecond",
    ],
    ["wpilib2027", "org.wpilib.math", "ChassisVelocities", "vx, vy, omega"],
  ]) {
    const geometry = (name, members) => `package ${root}.geometry; public interface ${name} { ${members} }`;
    const files = {
      "Aimer.java": h.robot_code({ ...ADAPTED, adapter, language: "java", class_name: "Aimer", package: "frc.robot" }),
      "Pose2d.java": geometry("Pose2d", "double getX(); double getY(); Rotation2d getRotation();"),
      "Rotation2d.java": geometry("Rotation2d", "double getRadians();"),
      "Translation2d.java": geometry("Translation2d", "double getX(); double getY();"),
      [`${velocity}.java`]: `package ${root}.kinematics; public class ${velocity} { public double ${fields}; }`,
    };
    assert.equal(workshop(t, files)(`javac -Xlint:all -Werror -d out ${Object.keys(files).join(" ")}`), "");
  }
});
