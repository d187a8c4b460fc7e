// Every kind of heatmap, on one thread. The yardstick is always the plain loop on a frame at a constant speed.

import * as h from "../lib/index.js";
import { plainLoop, standardScene } from "./plain-loop.mjs";
import { compare, race, report } from "./timing.mjs";

await h.init();

const OFF_CENTRE = { ...standardScene, target: [4.2, -5.6], view: { min: [-2.2, -5.4], max: [5.3, 2.1] } };
const withTable = (/** @type {number[]} */ times) => ({
  ...standardScene,
  projectile_speed: undefined,
  target: [1.1, 3.9],
  view: { min: [-4.5, -4], max: [4, 4.5] },
  table: { time_of_flight: times.map((time, row) => [1.5 + 0.5 * row, time]) },
});
const LAUNCHERS = {
  "constant speed": standardScene,
  "off-centre": OFF_CENTRE,
  "smooth table": withTable(Array.from({ length: 12 }, (_, row) => 0.7 + 0.08 * row)),
  "noisy table": withTable([0.8, 0.55, 0.93, 1.08, 1.17, 1.12, 1.28, 1.3, 1.41, 1.39, 1.5, 1.58]),
};
const KINDS = {
  Iterations: {},
  Stability: { mode: "stability" },
  Newton: { method: "newton" },
  "Iterations with drag": { linear_drag: 0.3 },
  "Stability with drag": { mode: "stability", linear_drag: 0.3 },
  "Newton with drag": { method: "newton", linear_drag: 0.3 },
};

const works = Object.entries(KINDS).flatMap(([kind, options]) =>
  Object.entries(LAUNCHERS).map(([launcher, scene]) => ({
    name: `${kind}, ${launcher}`,
    request: { ...scene, ...options },
  })),
);
const scoring = {
  release_height: 0.56,
  goal_height: 1.83,
  goal_radius: 0.53,
  ball_radius: 0.075,
  quadratic_drag: 0.023,
  magnus: 0.1,
  launcher: {
    flywheel: "rpm",
    speed: [
      [0, 0],
      [4000, 11],
    ],
    hood: "pitch",
    pitch: [
      [0, 0],
      [1, 1],
    ],
  },
};
const { table, linear_drag } = h.design_table({
  ...scoring,
  distances: Array.from({ length: 12 }, (_, row) => 1.5 + 0.5 * row),
  hood_limits: [0.8, 1.4],
});
const noisy = { ...table, time_of_flight: LAUNCHERS["noisy table"].table.time_of_flight };
const frame = {
  ...scoring,
  table,
  linear_drag,
  target: [0, 0],
  width: standardScene.width,
  height: standardScene.height,
};
const overField = { ...frame, over: "position", robot_velocity: [2, 1], view: { min: [-7, -7], max: [7, 7] } };
const CHANCES = {
  "over the field": overField,
  "over velocities": { ...frame, over: "velocity", robot: [-4, 0], view: { min: [-3, -3], max: [3, 3] } },
  "over the field, noisy table": { ...overField, table: noisy },
};
works.push(...Object.entries(CHANCES).map(([name, request]) => ({ name: `Chance, ${name}`, request })));
const [yardstick, ...times] = race(
  5,
  () => plainLoop(standardScene),
  ...works.map(
    ({ request }) =>
      () =>
        "over" in request ? h.chance_tile(request) : h.fractal_tile(request),
  ),
);
for (const [index, { name }] of works.entries()) compare(name, times[index], yardstick, "ms");

for (const scene of [standardScene, OFF_CENTRE]) {
  const cells = h.fractal_tile(scene);
  report(
    "Cells that differ from the plain loop's",
    `${plainLoop(scene).filter((cell, index) => !Object.is(cell, cells[index])).length}`,
  );
}
