// The slowest requests that are known, each at one of the limits.

import * as h from "../lib/index.js";
import { standardScene } from "./plain-loop.mjs";
import { report, short } from "./timing.mjs";

await h.init();

const many = (/** @type {number} */ count, /** @type {(index: number) => unknown} */ make) =>
  Array.from({ length: count }, (_, index) => make(index));
const noise = (/** @type {number} */ index) => (index * 0.618) % 1;
const target_path = many(10_000, (index) => ({
  time: index / 1000,
  position: [60 + 10 * noise(index), 5 * noise(3 * index)],
}));
const gravity_path = many(10_000, (index) => ({ time: index / 1000, gravity: 8 + 4 * noise(index) }));
const obstacles = many(10_000, (index) => ({ center: [100 * noise(index), 80 + index], radius: 0.4 }));
const rows = many(10_000, (index) => [1.5 + index / 2000, 0.7 + index / 12_000 + 0.2 * noise(index)]);
const noisy = { target: [1.1, 3.9], table: { time_of_flight: rows } };
const air = { quadratic_drag: 0.005 };
const view = { min: [-4.5, -4], max: [4, 4.5] };
const controls = { rpm: many(1000, (index) => [2 + index / 250, 2000 + index]) };
const heights = { release_height: 0.5, goal_height: 2 };
const long = { from: [0, 70, 0], to: [55_000, 70, 20_000], sag: 20 };

const behind = { from: [0, 100], to: [60, 90], least_speed: true };
const planet = { mu: 1e5, radius: 100 };
const heap = (/** @type {number} */ count) =>
  many(count, (index) => ({ center: [30, 100 + (20 * index) / count], radius: 1 }));
/** Each seam between two of them must be looked through. */
const bricks = many(10_000, (index) => ({ min: [30, 80 + index / 200], max: [30, 80 + (index + 1) / 200] }));

const WORKS = {
  "1,000 obstacles in a heap, round a planet": [h.aim, { ...behind, planet, obstacles: heap(1000) }],
  "10,000 obstacles in a heap, round a planet": [h.aim, { ...behind, planet, obstacles: heap(10_000) }],
  "10,000 obstacles in a heap": [h.aim, { ...behind, obstacles: heap(10_000) }],
  "A wall of 10,000 bricks": [h.aim, { ...behind, obstacles: bricks }],
  "A wall of 10,000 bricks, round a planet": [h.aim, { ...behind, planet, obstacles: bricks }],
  "A wall of 10,000 bricks, with drag": [h.aim, { ...behind, ...air, obstacles: bricks }],
  "10,000 waypoints": [h.aim, { target_path, speed: 40 }],
  "10,000 waypoints, with drag": [h.aim, { target_path, speed: 40, ...air }],
  "10,000 waypoints, with drag, by apex": [h.aim, { target_path, apex: 30, ...air }],
  "10,000 entries of gravity, with drag": [h.aim, { gravity_path, to: [80, 0], speed: 40, ...air }],
  "10,000 obstacles, gentlest clear shot, with drag": [h.aim, { obstacles, to: [80, 0], least_speed: true, ...air }],
  "4,000,000 shooters": [h.aim_batch, { dimension: 2, to: new Float64Array(8e6).fill(20), speed: 40 }],
  "20,000 shooters, with drag": [h.aim_batch, { dimension: 2, to: new Float64Array(4e4).fill(20), speed: 40, ...air }],
  "4,096 directions, with drag": [h.aim_boundary, { speed: 40, count: 4096, ...air }],
  "1,000,000 points of a flight, with drag": [h.fly, { velocity: [30, 30], duration: 9, count: 1e6, ...air }],
  "A 4096² tile": [h.fractal_tile, { ...standardScene, width: 4096, height: 4096, max_iterations: 290 }],
  "A 200² tile of 10,000 noisy rows, with drag": [
    h.fractal_tile,
    { ...noisy, view, width: 200, height: 200, mode: "stability", linear_drag: 0.3 },
  ],
  "Curves of 10,000 noisy rows": [h.shot_curves, noisy],
  "Curves of 5,000 noisy rows, with drag": [
    h.shot_curves,
    { ...noisy, table: { time_of_flight: rows.filter((_, index) => index % 2) }, linear_drag: 0.3 },
  ],
  "A check of 10,000 noisy rows": [h.check_table, { table: noisy.table }],
  "A check of 10,000 noisy rows, with drag": [h.check_table, { table: noisy.table, linear_drag: 0.3 }],
  "1,000 estimated times, with drag": [
    h.estimate_times,
    { table: { controls }, ...heights, pitch: 1.1, quadratic_drag: 0.02 },
  ],
  "A launcher fitted to 1,000 rows, with drag": [
    h.fit_launcher,
    { table: { controls }, ...heights, flywheel: "rpm", quadratic_drag: 0.02 },
  ],
  "A design of 200 rows, with drag": [
    h.design_table,
    {
      ...heights,
      goal_radius: 0.53,
      ball_radius: 0.075,
      quadratic_drag: 0.02,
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
      distances: Array.from({ length: 200 }, (_, row) => 2 + row / 50),
      hood_limits: [0.8, 1.4],
    },
  ],
  "1,000 estimated times, from 100 timed shots": [
    h.estimate_times,
    {
      table: { controls },
      ...heights,
      flywheel: "rpm",
      timed: many(100, (index) => [2 + index / 25, 0.9 + index / 250]),
      quadratic_drag: 0.02,
    },
  ],
  "10,000 rows, read from code": [h.read_table, rows.map((row) => `tof.put(${row});`).join("\n")],
  "1,000,000 blocks of a line": [h.catenary_blocks, { ...long, deck_width: 13 }],
  "The longest suspension bridge": [
    h.catenary_blocks,
    { ...long, to: [30_000, 70, 10_000], bridge: { style: "suspension" } },
  ],
};
for (const [name, [call, request]] of Object.entries(WORKS)) {
  const start = performance.now();
  let outcome = "";
  try {
    call(request);
  } catch (error) {
    outcome = `, and then: ${error.message}`;
  }
  report(name, `${short((performance.now() - start) / 1000)} s${outcome}`);
}
