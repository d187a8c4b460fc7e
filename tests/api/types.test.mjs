// The package's types. API Extractor reports them, and TypeScript checks that they keep those of the pinned report.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { scratch } from "../support/solver.mjs";

const inTests = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const PINNED = inTests("surface/hangtime.api.md");

function report(folder) {
  const entry = inTests("surface/entry.d.ts");
  const compilerOptions = { strict: true, module: "nodenext", lib: ["es2022"], types: [] };
  const configObject = {
    projectFolder: inTests(".."),
    mainEntryPointFilePath: entry,
    compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
    apiReport: { enabled: true, includeForgottenExports: true, reportFolder: folder, reportTempFolder: folder },
    newlineKind: "lf",
  };
  const config = ExtractorConfig.prepare({ configObject, packageJsonFullPath: inTests("../package.json") });
  const messageCallback = (message) => Object.assign(message, { handled: true });
  assert.equal(Extractor.invoke(config, { localBuild: true, messageCallback }).errorCount, 0);
  // Its comments only say what has a doc comment.
  return readFileSync(join(folder, "hangtime.api.md"), "utf8").replace(/^ *\/\/.*\n/gm, "");
}

/** What TypeScript finds wrong with using the types of one report in place of another's. */
function breaks(folder, before, after) {
  const code = (text) => `${/```ts\n(.*)```/s.exec(text)[1]}\nexport {};`;
  writeFileSync(join(folder, "old.d.ts"), code(before));
  writeFileSync(join(folder, "new.d.ts"), code(after));
  copyFileSync(inTests("surface/keeps.d.ts"), join(folder, "keeps.d.ts"));
  const types = [...before.matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(([, name]) => name);
  const lines = [
    'import type * as Old from "./old.js";',
    'import * as New from "./new.js";',
    'import type { Lost, None } from "./keeps.js";',
    "export const functions: typeof Old = New;",
    "export type Functions = None<Lost<typeof Old, typeof New>>;",
    "export const triangle = (result: New.TriangleResult): Old.TriangleResult => result;",
    ...types.map((name) => `export type ${name} = None<Lost<Old.${name}, New.${name}>>;`),
  ];
  writeFileSync(join(folder, "check.ts"), lines.join("\n"));
  const tsc = [inTests("../node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--lib", "es2022", "check.ts"];
  const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  return status === 0 ? "" : `tsc failed: ${stdout}${stderr}`;
}

test("the types keep the pinned ones, and every new one is pinned", (t) => {
  const folder = scratch(t);
  const now = report(folder);
  assert.equal(breaks(folder, readFileSync(PINNED, "utf8"), now), "");
  if (process.env.PIN) writeFileSync(PINNED, now);
  assert.equal(now, readFileSync(PINNED, "utf8"), "The types have grown. Document them, and run again with PIN=1.");
});

test("a removal or a narrowing is a break, and an addition is not", (t) => {
  const folder = scratch(t);
  const pinned = readFileSync(PINNED, "utf8");
  const after = (text, replacement) => {
    assert.ok(pinned.includes(text), text);
    return breaks(folder, pinned, pinned.replace(text, replacement));
  };
  assert.match(after("dt?: number;", ""), /dt/);
  assert.match(after("needed_speed?: number;", ""), /needed_speed/);
  assert.match(after("export function fly(", "export function flight("), /fly/);
  assert.match(after("export interface Waypoint", "interface Waypoint"), /Waypoint/);
  assert.match(after('| "godot"', ""), /godot/);
  assert.match(after("dt?: number;", "dt: number;"), /dt/);
  assert.match(after("hypotenuse: number;", "hypotenuse: string;"), /hypotenuse/);
  assert.equal(after("dt?: number;", "dt?: number; cap?: number;"), "");
  assert.equal(after('| "godot"', '| "godot" | "jolt"'), "");
});

test("hangtime/solver has every call of the first module, and no way to load the second", async () => {
  const [whole, solver] = await Promise.all([import("../../lib/index.js"), import("../../lib/solver.js")]);
  await solver.init();
  assert.equal(solver.aim({ to: [100, 10], speed: 40 }).shots.length, 2);
  const lacking = Object.keys(whole).filter((name) => !(name in solver));
  assert.deepEqual(
    lacking,
    "catenary_file chance_tile design_table estimate_times find_lists fit_launcher game_code read_table robot_code score_chance".split(
      " ",
    ),
  );
  const withImports = (name) => {
    const text = readFileSync(inTests(`../lib/${name}`), "utf8");
    return [
      text,
      ...[...text.matchAll(/(?:from|import\(?)"\.\/([\w-]+\.js)"/g)].map(([, other]) => withImports(other)),
    ].join();
  };
  assert.ok(withImports("index.js").includes("read_table") && !withImports("solver.js").includes("read_table"));
});
