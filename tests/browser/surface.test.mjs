// What programs and saved links rely on. Nothing pinned here may be renamed or removed.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { alertOf, harness, LABS, ROOT, resultOf, settled } from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show, visit } = await harness();
const declarations = (path) => readFileSync(join(ROOT, "lib", path), "utf8").replace(/\/\*.*?\*\//gs, "");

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
  gather(declarations("src/index.d.ts"));
  return types;
}

test("the exports, fields and attributes are those that are pinned", async (t) => {
  const { page } = await show(t, "<hangtime-chain></hangtime-chain>");
  const attributes = await page.evaluate(
    (names) =>
      Object.fromEntries(names.map((name) => [name, customElements.get(`hangtime-${name}`).observedAttributes])),
    LABS,
  );
  const [surface, path] = [
    { exports: Object.keys(h), types: publicTypes(), attributes },
    join(ROOT, "tests/cases/surface.json"),
  ];
  if (process.env.PIN) writeFileSync(path, `${JSON.stringify(surface, null, 2)}\n`);
  assert.deepEqual(surface, JSON.parse(readFileSync(path)));
  assert.deepEqual(await page.evaluate(() => Object.keys(globalThis.Hangtime).sort()), surface.exports);
});

test("a link and saved tables of version 1 open whole", async (t) => {
  const table = {
    time_of_flight: [
      [2, 0.8],
      [6, 1.4],
    ],
    controls: {
      hood_deg: [
        [1.5, 20],
        [6, 41.5],
      ],
    },
  };
  const json =
    '{\n  "time_of_flight": [[2, 0.8], [6, 1.4]],\n  "controls": {\n    "hood_deg": [[1.5, 20], [6, 41.5]]\n  }\n}\n';
  for (const saved of [json, "distance_m,time_of_flight_s,hood_deg\n1.5,,20\n2,0.8,\n6,1.4,41.5\n"])
    assert.deepEqual(h.read_table(saved).table, table);

  const state =
    "mode=stability&target=0,+4&robot-velocity=1,+-0.5&heading=90&max-iterations=6&table=%7B%22time_of_flight%22%3A%5B%5B2,0.8%5D,%5B6,1.4%5D%5D,%22controls%22%3A%7B%22hood_deg%22%3A%5B%5B1.5,20%5D,%5B6,41.5%5D%5D%7D%7D";
  const expected = h.iterate_shot({
    table,
    target: [0, 4],
    robot_velocity: [1, -0.5],
    heading: Math.PI / 2,
    max_iterations: 6,
  });
  for (const link of [`/embed.html#v=1&lab=shot&${state}`, `/#v=1&at=shot&shot.${state.replaceAll("&", "&shot.")}`]) {
    const lab = (await visit(t, link)).locator("hangtime-shot");
    await settled(lab);
    assert.deepEqual(
      [await resultOf(lab), await lab.getAttribute("mode"), await alertOf(lab)],
      [expected, "stability", ""],
    );
  }
});
