// Compiles the generated code with real compilers, and runs it against the solver. The drivers are programs as the
// first release allowed them to be written, and must not change.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TABLE } from "../support/requests.mjs";
import h, { near, randomFrom, scratch } from "../support/solver.mjs";

const LANGUAGES = {
  java: { file: "ShotSolver.java", build: ["javac", "-Xlint:all", "-Werror", "Driver.java"], run: ["java", "Driver"] },
  cpp: {
    file: "ShotSolver.h",
    build: ["g++", "-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "driver.cpp"],
    run: ["./a.out"],
  },
  python: {
    file: "shot_solver.py",
    build: ["ruff", "check", "--quiet", "--select=E,F,B,ANN", "--ignore=E501,B905", "shot_solver.py"],
    run: ["python3", "driver.py"],
  },
};
const NAMES = [
  'a"); System.exit(1); //',
  "*/ \\u000a \n \\",
  "??/ $NAMES$ '''",
  "höhe 🙂",
  "class",
  "hood deg",
  "hood-deg",
  "1",
  "",
];
const noise = randomFrom(1);
const SETUPS = {
  "a table that makes the recursion oscillate": { table: TABLE },
  "three roots, and a swinging launcher": {
    table: {
      time_of_flight: [
        [0, 0],
        [1, 1],
        [2, 1.5],
        [2.5, 0.7],
        [3.6, 0.8],
        [5, 1.3],
      ],
    },
    launcher_offset: [0.2, -0.15],
    latency: 0.08,
  },
  "a long noisy table, with drag and hostile names": {
    table: {
      time_of_flight: Array.from({ length: 60 }, (_, row) => [
        1 + row / 10,
        row % 7 ? 0.8 + row / 100 + noise(-0.1, 0.1) : 1,
      ]),
      controls: Object.fromEntries(
        NAMES.map((name, index) => [
          name,
          [
            [1.5, index],
            [3, 1e-7],
            [6.5, -3000],
          ],
        ]),
      ),
    },
    linear_drag: 0.45,
    launcher_offset: [-0.1, 0.2],
    latency: 0.03,
  },
  "one row": { table: { time_of_flight: [[3, 0.9]], controls: { rpm: [[2, 3000]] } } },
};

/** Gives a function from states to results. A state is [in the robot's frame, x, y, heading, vx, vy, ω, target x, target y]. */
function compile(t, language, request) {
  const [cwd, { file, build, run }] = [scratch(t), LANGUAGES[language]];
  cpSync(new URL("robot", import.meta.url), cwd, { recursive: true });
  writeFileSync(join(cwd, file), h.robot_code({ ...request, language }));
  execFileSync(build[0], build.slice(1), { cwd, encoding: "utf8" });
  return (states) => {
    const input = states.map((state) => `${state.join(" ")}\n`).join("");
    const [names, ...lines] = execFileSync(run[0], run.slice(1), { cwd, input, encoding: "utf8" })
      .trimEnd()
      .split("\n");
    assert.deepEqual(
      names
        .split(",")
        .slice(0, -1)
        .map((hex) => String(Buffer.from(hex, "hex"))),
      Object.keys(request.table.controls ?? {}),
    );
    return lines.map((line) => {
      const [
        range,
        verdict,
        bearing,
        bearing_rate,
        turret_angle,
        turret_rate,
        time_of_flight,
        distance,
        x,
        y,
        stability,
        ...controls
      ] = line.split(" ").map(Number);
      const words = {
        range: ["ok", "too_near", "too_far", "bad_input"][range],
        verdict: ["fire", "warn", "hold"][verdict],
      };
      return {
        ...words,
        bearing,
        bearing_rate,
        turret_angle,
        turret_rate,
        time_of_flight,
        distance,
        virtual_target: [x, y],
        stability,
        controls,
      };
    });
  };
}

for (const language of Object.keys(LANGUAGES)) {
  for (const [name, setup] of Object.entries(SETUPS)) {
    test(`${language} agrees with iterate_shot on 1,000 states: ${name}`, (t) => {
      const random = randomFrom(5);
      const states = Array.from({ length: 1000 }, () => [
        0,
        ...[2, 2, 7, 4, 4, 3, 4, 4].map((size) => random(-size, size)),
      ]);
      const results = compile(t, language, setup)(states);
      assert.equal(results.length, 1000);
      for (const [index, [, x, y, heading, vx, vy, angular_velocity, ...target]] of states.entries()) {
        const { solution } = h.iterate_shot({
          ...setup,
          robot: [x, y],
          heading,
          robot_velocity: [vx, vy],
          angular_velocity,
          target,
          max_iterations: 1,
        });
        const [actual, speed] = [results[index], Math.hypot(vx, vy)];
        for (const key of [
          "bearing",
          "turret_angle",
          "turret_rate",
          "time_of_flight",
          "distance",
          "virtual_target",
          "stability",
        ])
          near(actual[key], solution[key], 1e-9, key);
        near(actual.controls, Object.values(solution.controls), 1e-9, "controls");
        const verdict =
          solution.range !== "ok" || speed > 4.5 || solution.stability > 0.8
            ? "hold"
            : speed > 3 || solution.stability > 0.5
              ? "warn"
              : "fire";
        assert.deepEqual([actual.range, actual.verdict], [solution.range, verdict]);
      }
    });
  }

  test(`${language} has none of the faults that teams have shipped`, (t) => {
    const table = {
      time_of_flight: [
        [0, 1],
        [9, 1],
      ],
    };
    const [spinning] = compile(t, language, { table, launcher_offset: [0, 0.15] })([[0, 0, 0, 0, 0, 0, 2, 3, 0]]);
    near(spinning.virtual_target, [3.3, 0], 1e-12, "the launcher moves at (−0.3, 0)");
    const [turned] = compile(t, language, { table, launcher_offset: [0.2, 0] })([[0, 0, 0, Math.PI, 0, 0, 0, 3, 0]]);
    near(turned.distance, 3.2, 1e-12, "the offset turns with the robot");

    const [ownFrame, before, strafing, after, still, onTop, garbled] = compile(t, language, { table })([
      [1, 0, 0, Math.PI / 2, 2, 0, 0, 4, 0],
      ...[-2e-6, 0, 2e-6].map((y) => [0, 0, y, 0, 0, 2, 0, 3, 0]),
      [0, 0, 0, 0, 0, 0, 0, 3, 0],
      [0, 0, 0, 0, 3, 0, 0, 3, 0],
      [0, NaN, 0, 0, 0, 0, 0, 3, 0],
    ]);
    near(
      [(ownFrame.bearing * 180) / Math.PI, ownFrame.distance],
      [-26.57, 4.472],
      0.006,
      "a robot-frame velocity is turned",
    );
    assert.ok(strafing.turret_rate < 0);
    near(
      strafing.turret_rate,
      (after.turret_angle - before.turret_angle) / 2e-6,
      1e-8,
      "the feed-forward is the solution's own rate",
    );
    for (const { range, verdict, ...numbers } of [still, onTop, garbled])
      assert.ok(Object.values(numbers).flat().every(Number.isFinite), `${range} ${verdict}`);
    assert.deepEqual([garbled.range, garbled.verdict], ["bad_input", "hold"]);
  });
}

test("an empty table gets a message, and one row gets a note", () => {
  assert.throws(() => h.robot_code({ table: { time_of_flight: [] }, language: "java" }), /empty/);
  assert.match(h.read_table("distance_m,tof_s\n3,0.9").notes.join(), /used at every distance/);
});

test("the longest table that Java is offered for does compile", (t) => {
  const table = (length) => ({
    time_of_flight: Array.from({ length }, (_, row) => [1.5 + row / 700, 0.7 + row / 9001]),
  });
  assert.equal(compile(t, "java", { table: table(3000) })([[0, 0, 0, 0, 0, 0, 0, 3, 0]])[0].range, "ok");
  assert.throws(() => h.robot_code({ table: table(3001), language: "java" }), { code: "limit" });
});
