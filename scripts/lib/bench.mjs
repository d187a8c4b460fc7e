// `scripts/bench`.

import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "./build-tools.mjs";
import { needDotnet, needGodot } from "./game-tools.mjs";
import { needNpmPackages, needPythonPackages, TO_STDERR } from "./install.mjs";
import { addToPath, run, runParts } from "./shell.mjs";
import { needChromium } from "./test-tools.mjs";

const measure = (/** @type {string} */ name) => run([process.execPath, `bench/${name}.mjs`]);

async function heatmaps() {
  await measure("heatmaps");
}

async function wasm() {
  if (!existsSync("bench/node_modules"))
    await run(["npm", "install", "--ignore-scripts"], { ...TO_STDERR, cwd: "bench" });
  await measure("wasm");
  await measure("gravity");
}

async function growth() {
  await measure("growth");
}

async function limits() {
  await measure("limits");
}

async function native() {
  addToPath(await needPythonPackages("bench/requirements.txt", "bench-python"));
  await measure("native");
}

async function csharp() {
  await needDotnet();
  await run(["dotnet", "run", "--configuration", "Release", "--project", "bench/csharp"]);
}

async function gdscript() {
  await needGodot();
  const project = mkdtempSync(join(tmpdir(), "hangtime-bench-"));
  writeFileSync(join(project, "project.godot"), "config_version=5\n");
  copyFileSync("crates/hangtime-formats/src/game/hangtime.gd", join(project, "hangtime.gd"));
  copyFileSync("bench/godot/turrets.gd", join(project, "turrets.gd"));
  await run([process.env.GODOT ?? "godot", "--headless", "--path", project, "--script", "turrets.gd"]);
  rmSync(project, { recursive: true });
}

async function browser() {
  await needChromium();
  await needNpmPackages("tests");
  await measure("browser");
  await measure("heavy-labs");
}

async function loading() {
  await needChromium();
  await needNpmPackages("tests");
  await measure("loading");
}

await runParts({ heatmaps, wasm, growth, limits, native, csharp, gdscript, browser, loading }, build);
