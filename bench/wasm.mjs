// The package, called from Node on one thread.

import { readFileSync } from "node:fs";
import { getCatenaryCurve } from "catenary-curve";
import * as h from "../lib/index.js";
import { plainLoop, standardScene } from "./plain-loop.mjs";
import { plainTableLoop } from "./plain-table-loop.mjs";
import { compare, race, report, short } from "./timing.mjs";

await h.init();

const tableScene = (/** @type {number[]} */ times) => ({
  ...standardScene,
  projectile_speed: undefined,
  target: [0, 4],
  view: { min: [-4.5, -4.5], max: [4.5, 4.5] },
  table: { time_of_flight: times.map((time, row) => [1.5 + 0.5 * row, time]) },
});
const SCENES = {
  "the standard scene": standardScene,
  "a turned, off-centre scene": { ...standardScene, target: [4.2, -5.6], view: { min: [-2.2, -5.4], max: [5.3, 2.1] } },
  "a noisy 12-row table": tableScene([0.8, 0.55, 0.93, 1.08, 1.17, 1.12, 1.28, 1.3, 1.41, 1.39, 1.5, 1.58]),
  "a smooth 12-row table": tableScene(Array.from({ length: 12 }, (_, row) => 0.7 + 0.08 * row)),
};
for (const [name, scene] of Object.entries(SCENES)) {
  let [cells, plain] = [];
  const ours = () => {
    cells = h.fractal_tile(scene);
  };
  const [first, theirs, ...again] = race(
    5,
    ours,
    () => {
      plain = (scene.table ? plainTableLoop : plainLoop)(scene);
    },
    ours,
    ours,
  );
  compare(`Heatmap, ${name}`, Math.min(first, ...again), theirs, "ms");
  report(
    "  cells that differ",
    `${plain.filter((cell, index) => cells[index] !== -1 && !Object.is(cell, cells[index])).length} of ${plain.length}`,
  );
}

const theirChain = ({ from, to, length }, segments) =>
  getCatenaryCurve({ x: from[0], y: -from[1] }, { x: to[0], y: -to[1] }, length, { segments, iterationLimit: 100 });
const thousand = (/** @type {() => unknown} */ run) => () => {
  for (let call = 0; call < 1000; call++) run();
};
for (const count of [1001, 26]) {
  const request = { from: [0, 0], to: [40, 10], length: 50, count };
  compare(
    `catenary_points, ${count} points`,
    ...race(
      15,
      thousand(() => h.catenary_points(request)),
      thousand(() => theirChain(request, count - 1)),
    ),
    "µs",
  );
}
const chains = JSON.parse(readFileSync("tests/cases/chain.json", "utf8")).filter(({ shape }) => shape === "hanging");
const errors = chains.map(({ request, lowest_height }) => {
  const { from, to, length } = request;
  const flat = { from: [0, from[1]], to: [Math.hypot(to[0] - from[0], (to[2] ?? 0) - (from[2] ?? 0)), to[1]], length };
  const drawn = theirChain(flat, 20_000);
  const lowest = -[drawn.start, ...(drawn.curves ?? drawn.lines)].reduce(
    (most, point) => Math.max(most, point.at(-1)),
    -Infinity,
  );
  return [h.catenary_points(request).lowest[1], lowest].map((height) => Math.abs(height - lowest_height) / length);
});
const within = (/** @type {number} */ who) => errors.filter((pair) => pair[who] <= 1e-4).length;
report(
  "  lowest point within 1e-4 of the length",
  `${within(0)} of ${chains.length} (worst ${short(Math.max(...errors.map(([ours]) => ours)))}); the peer ${within(1)}`,
);

const to = Float64Array.from({ length: 30_000 }, (_, index) => 10 + (index % 37));
const [batch] = race(200, () => h.aim_batch({ dimension: 3, to, speed: 40 }));
report("aim_batch, 10,000 still targets", `${short(10 / batch)} million a second`);
