// What programs rely on. Nothing pinned here may be renamed, removed or given another default.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { harness, LABS, ROOT } from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show } = await harness();
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const declarations = (path) => read(`lib/${path}`).replace(/\/\*.*?\*\//gs, "");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1].replace(/\s+/g, " ").trim());

/** The members of every type that the package's own can lead to. */
function publicTypes() {
  const [text, types] = [declarations("generated/types.d.ts"), {}];
  const gather = (source) => {
    for (const [name] of source.matchAll(/\b[A-Z]\w+/g)) {
      const body = new RegExp(`^export (?:interface ${name}\\b(.*?)^}|type ${name}\\b([^\\n]*))`, "ms")
        .exec(text)
        ?.slice(1)
        .join("");
      if (!body || types[name]) continue;
      types[name] = body
        .split("\n")
        .map((line) => line.trim().replace(/ ?\{$|;$/, ""))
        .filter(Boolean);
      gather(body);
    }
  };
  gather(declarations("src/index.d.ts") + declarations("src/elements.d.ts"));
  return types;
}

/** The workspace denies an unreachable `pub`, so each one in the source is public. */
function rustItems() {
  const files = readdirSync(join(ROOT, "crates/hangtime/src"), { recursive: true }).filter((file) =>
    /\.rs$/.test(file),
  );
  const items = files.flatMap((file) => {
    const text = read(`crates/hangtime/src/${file}`)
      .replace(/^\s*\/\/.*\n/gm, "")
      .replace(/#\[doc\(hidden\)\][^{]*/g, "");
    const module = file.split(/[/\\.]/)[0];
    const item = /^\s*pub (enum .*?^}|fn [^{]*|const \w+: \w+|(?:struct|mod) \w+|(?:use|type) [^;]*|\w+: [^\n]*)/gms;
    return found(text, item).map((each) => `${module}: ${each.replace(/^use \w+::/, "use ")}`);
  });
  return items.sort();
}

function robotNames() {
  const table = { time_of_flight: [[1, 1]], controls: { rpm: [[1, 1]] } };
  const [java, cpp, python] = ["java", "cpp", "python"].map((language) => h.robot_code({ table, language }));
  return [
    ...found(java, /^ *public ([^=;{]*(?:\{ [A-Z_, ]+ \})?)/gm),
    ...found(cpp, /^inline \w+ (Solve[^{]*)/gm),
    ...found(cpp, /^(struct Solution\b.*?^\})/gms),
    ...found(python, /^def (solve[^)]*\))/gm),
    ...found(python, /^(class Solution\b.*?)\n\n\n/gms),
  ];
}

/** A link holds only what was set, so the defaults are part of its meaning. */
function attributesIn(names) {
  const describe = ([name, { default: value, options, group, unit }]) =>
    [
      name.replaceAll("_", "-"),
      value !== undefined && `= ${JSON.stringify(value)}`,
      unit && `(${unit})`,
      options && `of ${Object.keys(options)}`,
      group && `in ${group}`,
    ]
      .filter(Boolean)
      .join(" ");
  return Object.fromEntries(
    names.map((name) => [name, Object.entries(customElements.get(`hangtime-${name}`).parameters).map(describe)]),
  );
}

test("the public surface is the one that is pinned", async (t) => {
  const { page } = await show(t, "<hangtime-chain></hangtime-chain>");
  const surface = {
    exports: Object.keys(h),
    signatures: found(declarations("src/solver/api.d.ts"), /function (.*);/g),
    error: found(declarations("src/solver/error.d.ts"), /readonly (\w+(?::| =) .*);/g),
    exportedTypes: found(declarations("src/index.d.ts"), /type \{(.*?)\}/gs)[0].match(/\w+/g),
    types: publicTypes(),
    attributes: await page.evaluate(attributesIn, LABS),
    customProperties: [...new Set(found(read("dist/hangtime.js"), /(--hangtime-[a-z]+)/g))].sort(),
    parts: await page.locator("[part]").evaluateAll((parts) => parts.map((part) => part.getAttribute("part"))),
    robotCode: robotNames(),
    rust: rustItems(),
  };
  const path = "tests/cases/surface.json";
  if (process.env.PIN) writeFileSync(join(ROOT, path), `${JSON.stringify(surface, null, 2)}\n`);
  assert.deepEqual(surface, JSON.parse(read(path)));
  assert.deepEqual(await page.evaluate(() => Object.keys(globalThis.Hangtime).sort()), surface.exports);
});
