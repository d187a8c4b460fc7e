// The names that pages and robot programs rely on. None may be removed, or given another default.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { harness, LABS, ROOT } from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show } = await harness();
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1].replace(/\s+/g, " ").trim());

/** `double a, b` declares `double a` and `double b`. */
function oneByOne(declaration) {
  const [, type, names] = declaration.match(/^(.*?) (\w+(?:, \w+)*)$/) ?? [];
  return names ? names.split(", ").map((name) => `${type} ${name}`) : [declaration];
}

/** Those that the manual shows, in each language's own case, and the fields of a shot. */
function robotNames() {
  const table = { time_of_flight: [[1, 1]], controls: { rpm: [[1, 1]] } };
  const [java, cpp, python] = ["java", "cpp", "python"].map((language) => h.robot_code({ table, language }));
  const plain = (name) => name.replaceAll("_", "").toLowerCase();
  const shown = new Set([...found(read("docs/robots.md"), /\.(\w+)/g), "solveFieldRelative"].map(plain));
  const isShown = (declaration) => shown.has(plain(/(\w+)(?:\(|$)/.exec(declaration)?.[1] ?? ""));
  const [cppShot] = found(cpp.replace(/\/\/.*/g, ""), /^struct Shot \{(.*?)^\}/gms);
  const calls = [
    ...new Set(found(java, /^ *public ([^=;{]*)/gm).flatMap(oneByOne)),
    ...found(cpp, /^ {2}(?:Shot|bool|void|Table&|TunableCurve&) ([A-Z]\w+\([^)]*\))/gm),
    ...found(python, /^ {4}def ([a-z]\w+\([^)]*\))/gm),
  ];
  return [...calls.filter(isShown), ...found(cppShot, /(\w+)(?: = |\{\})/g).map((field) => `Shot.${field}`)];
}

/** A link holds only what was set, so the defaults are part of its meaning. */
function attributesIn(names) {
  const describe = ([parameter, { default: value, options = {}, group, unit }]) => {
    const name = parameter.replaceAll("_", "-");
    const parts = [
      name,
      value !== undefined && `= ${JSON.stringify(value)}`,
      unit && `(${unit})`,
      group && `in ${group}`,
    ];
    return [parts.filter(Boolean).join(" "), ...Object.keys(options).map((option) => `${name} takes ${option}`)];
  };
  const tags = names.map((name) => `hangtime-${name}`);
  return Object.fromEntries(
    tags.map((tag) => [tag, Object.entries(customElements.get(tag).parameters).flatMap(describe)]),
  );
}

test("no pinned name is lost, and every new one is pinned", async (t) => {
  const { page } = await show(t, "<hangtime-chain></hangtime-chain>");
  const names = {
    ...(await page.evaluate(attributesIn, [...LABS, "towers"])),
    customProperties: [...new Set(found(read("dist/hangtime.js"), /(--hangtime-[a-z]+)/g))].sort(),
    parts: await page.locator("[part]").evaluateAll((parts) => parts.map((part) => part.getAttribute("part"))),
    robotCode: robotNames(),
  };
  const path = "tests/surface/names.json";
  for (const [kind, pinned] of Object.entries(JSON.parse(read(path)))) {
    const lost = pinned.filter((name) => !names[kind]?.includes(name));
    assert.deepEqual(lost, [], `lost from ${kind}`);
  }
  if (process.env.PIN) writeFileSync(join(ROOT, path), `${JSON.stringify(names, null, 2)}\n`);
  assert.deepEqual(names, JSON.parse(read(path)), "There are new names. Document them, and run again with PIN=1.");
});

test("the script's global has all that the package exports", async (t) => {
  const { page } = await show(t, "<hangtime-chain></hangtime-chain>");
  assert.deepEqual(await page.evaluate(() => Object.keys(globalThis.Hangtime).sort()), Object.keys(h));
});
