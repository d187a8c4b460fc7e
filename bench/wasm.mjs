// The package, called from Node on one thread.

import { readFileSync } from "node:fs";
import { getCatenaryCurve } from "catenary-curve";
import * as h from "../lib/index.js";
import { compare, median, race, report, short } from "./timing.mjs";

await h.init();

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

const shot = { to: [30, 2, 8], target_velocity: [2, 0, -3], speed: 25 };
for (const [name, request] of Object.entries({ still: { ...shot, target_velocity: undefined }, moving: shot })) {
  const stepped = { ...request, engine: { name: "godot" } };
  const [withEngine, inVacuum] = race(
    15,
    thousand(() => h.aim(stepped)),
    thousand(() => h.aim(request)),
  );
  compare(`aim with an engine, ${name}, beside a vacuum`, withEngine, inVacuum, "µs");
}

const to = Float64Array.from({ length: 30_000 }, (_, index) => 10 + (index % 37));
const [batch] = race(200, () => h.aim_batch({ dimension: 3, to, speed: 40 })).map(median);
report("aim_batch, 10,000 still targets", `${short(10 / batch)} million a second`);
