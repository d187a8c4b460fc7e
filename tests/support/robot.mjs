// Running generated robot code, and a launcher to try it on that shares nothing with the solver.

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "./solver.mjs";

/** For code whose class is `Aimer`, and whose controls are `rpm` and `hood`. */
export const CONSOLES = {
  java: { file: "Aimer.java", build: "javac -Xlint:all -Werror Console.java", run: "java Console" },
  cpp: { file: "Aimer.h", build: "g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror console.cpp", run: "./a.out" },
  python: {
    file: "aimer.py",
    build: "ruff check --quiet --select=E,F,B,ANN --line-length=120 aimer.py",
    run: "python3 console.py",
  },
};
const FIELDS =
  "verdict turret_reachable bearing turret_angle turret_rate bearing_tolerance time_of_flight distance rpm hood rpm_rate chance".split(
    " ",
  );

/** A folder with the programs that drive the code, and these `files`. Gives a function that runs a command there. */
export function workshop(t, files) {
  const cwd = scratch(t);
  cpSync(new URL("../api/tuning", import.meta.url), cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return (command, input) => {
    const [program, ...words] = command.split(" ");
    return execFileSync(program, words, { cwd, input, encoding: "utf8", maxBuffer: 1e8 }).trimEnd();
  };
}

/** Gives a function from commands, such as `["latency", 0.1]`, to what each gives: a shot, or whether it was accepted. */
export function robotConsole(t, language, code) {
  const { file, build, run } = CONSOLES[language];
  const sh = workshop(t, { [file]: code });
  sh(build);
  const result = (line) => {
    const numbers = line.split(" ").map(Number);
    if (numbers.length === 1) return numbers[0] === 1;
    const shot = Object.fromEntries(FIELDS.map((name, index) => [name, numbers[index] + 0]));
    return { ...shot, verdict: ["fire", "warn", "hold"][shot.verdict], turret_reachable: shot.turret_reachable === 1 };
  };
  return (...commands) =>
    sh(run, commands.map((words) => `${words.join(" ")}\n`).join(""))
      .split("\n")
      .map(result);
}

/** A launcher whose wheel slips more as it speeds up, and a light ball. The solver is told none of this. */
export const LAUNCHER = { release: 0.45, goal: 1.83, drag: 0.02, speed: (rpm) => 0.6 + rpm / 330 - (rpm / 6000) ** 2 };

/** Where and when a ball comes down through the goal's height, by the midpoint rule. `hood` is its pitch in degrees. */
export function throwBall({ rpm, hood, bearing = 0 }, from = [0, 0], carried = [0, 0]) {
  const [speed, pitch, step] = [LAUNCHER.speed(rpm), (hood * Math.PI) / 180, 2e-4];
  const level = speed * Math.cos(pitch);
  const plus = (a, b, scale) => a.map((value, axis) => value + b[axis] * scale);
  const pull = (v) => plus([0, 0, -9.80665], v, -LAUNCHER.drag * Math.hypot(...v));
  let position = [...from, LAUNCHER.release];
  let velocity = plus(
    [...carried, 0],
    [level * Math.cos(bearing), level * Math.sin(bearing), speed * Math.sin(pitch)],
    1,
  );
  let time = 0;
  for (; velocity[2] > 0 || position[2] > LAUNCHER.goal; time += step) {
    const midway = plus(velocity, pull(velocity), step / 2);
    position = plus(position, midway, step);
    velocity = plus(velocity, pull(midway), step);
  }
  return { landing: position.slice(0, 2), time };
}

/** The rows that a team would find by trial, standing still. */
export function tunedRows() {
  return [1.5, 2.25, 3, 3.75, 4.5, 5.25, 6].map((distance) => {
    const hood = 76 - 3.5 * distance;
    let [slow, fast] = [1500, 5000];
    while (fast - slow > 1) {
      const rpm = Math.round((slow + fast) / 2);
      if (throwBall({ rpm, hood }).landing[0] < distance) slow = rpm;
      else fast = rpm;
    }
    return { distance, rpm: fast, hood, time: throwBall({ rpm: fast, hood }).time };
  });
}
