// Running the one-file solvers, with dotnet and in Godot.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import h, { distance, scratch } from "./solver.mjs";

/** The options of a test that needs Godot. */
export const withGodot = { skip: process.env.GODOT ? false : "Godot 4 could not be had." };
export const gameFile = (name) => readFileSync(new URL(`../api/games/${name}`, import.meta.url), "utf8");

/** Runs each command in a new folder of `files`, and gives the last line of JSON that is printed. */
function runAmong(t, files, ...commands) {
  const cwd = scratch(t);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const printed = commands.map(([program, ...words]) => {
    const { status, stdout, stderr } = spawnSync(program, words, {
      cwd,
      encoding: "utf8",
      timeout: 120_000,
      maxBuffer: 1e8,
    });
    assert.ok(status === 0 && !/SCRIPT ERROR/.test(stderr), `${stderr.slice(0, 3000)}${stdout.slice(0, 3000)}`);
    return stdout;
  });
  return JSON.parse(
    printed
      .at(-1)
      .trim()
      .split("\n")
      .findLast((line) => /^[[{]/.test(line)),
  );
}

/** `symbols` say which engine to compile for. */
export function runCsharp(t, files, symbols = "") {
  const project = { "Game.csproj": gameFile("Game.csproj"), "Hangtime.cs": h.game_code({ language: "csharp" }) };
  const build = ["dotnet", "build", "--disable-build-servers", "--output", "out", `-p:DefineConstants="${symbols}"`];
  return runAmong(t, { ...project, ...files }, build, ["dotnet", "out/Game.dll"]);
}

/** `settings` are the lines of the project's physics settings. */
export function runGodot(t, script, files, settings = "") {
  const project = {
    "project.godot": `config_version=5\n[physics]\n${settings}\n`,
    "hangtime.gd": h.game_code({ language: "gdscript" }),
    [script]: gameFile(script),
  };
  const command = [process.env.GODOT, "--headless", "--fixed-fps", "60", "--quit-after", "9000", "--script", script];
  return runAmong(t, { ...project, ...files }, command);
}

/** Unpacks a zip as a project, opens that in the editor, and then runs a `script` in it. */
export function runGodotProject(t, zip, script, files = {}) {
  const godot = [process.env.GODOT, "--headless"];
  return runAmong(
    t,
    { "project.godot": "config_version=5\n", "project.zip": zip, [script]: gameFile(script) },
    ["python3", "-m", "zipfile", "--extract", "project.zip", "."],
    ...Object.entries(files).map(([name, text]) => [
      "node",
      "-e",
      "fs.writeFileSync(...process.argv.slice(1))",
      name,
      text,
    ]),
    [...godot, "--editor", "--quit-after", "60"],
    [...godot, "--fixed-fps", "60", "--quit-after", "9000", "--script", script],
  );
}

/** How far a body is from a `point` at some `time`, given its `path` at each step. */
export function missAt(path, dt, time, point) {
  const steps = Math.floor(time / dt);
  const [before, after] = path.slice(steps, steps + 2);
  const at = before.map((value, axis) => value + (after[axis] - value) * (time / dt - steps));
  return distance(
    at,
    at.map((_, axis) => point[axis] ?? 0),
  );
}
