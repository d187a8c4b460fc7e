// Time and memory at the usual size and at ten times it.

import { execFileSync } from "node:child_process";
import * as h from "../lib/index.js";
import { instances } from "../tests/support/instance.mjs";
import { standardScene } from "./plain-loop.mjs";
import { median, race, report, short } from "./timing.mjs";

const rows = (/** @type {number} */ count) =>
  Array.from({ length: count }, (_, row) => [1 + (6 * row) / count, 0.7 + row / count]);
const SIZES = {
  cells: (size) => [h.fractal_tile, { ...standardScene, width: 512, height: 200 * size }],
  "table rows, read": (size) => [
    h.read_table,
    rows(1000 * size)
      .map((row) => `tof.put(${row});`)
      .join("\n"),
  ],
  "table rows, checked": (size) => [h.check_table, { table: { time_of_flight: rows(100 * size) } }],
  waypoints: (size) => [
    h.aim,
    { speed: 40, target_path: rows(1000 * size).map(([time, y]) => ({ time, position: [60, y] })) },
  ],
  blocks: (size) => [h.catenary_blocks, { from: [0, 0, 0], to: [2000 * size, 9, 700 * size], slack: 0.1 }],
  "blocks of a bridge": (size) => [
    h.catenary_blocks,
    { from: [0, 0, 0], to: [1000 * size, 9, 350 * size], sag: 20, bridge: { style: "suspension" } },
  ],
};

await h.init();
const { memory } = instances.find(({ exports }) => "aim" in exports).exports;

function calling(/** @type {string} */ name, /** @type {number} */ size) {
  const [call, request] = SIZES[name](size);
  return () => call(request);
}

/** Memory never shrinks, so each measure of it needs a process of its own. */
const kilobytes = (/** @type {string} */ name, /** @type {number} */ size) =>
  Number(execFileSync(process.execPath, [process.argv[1], name, size]));

const [, , only, size] = process.argv;
if (only) {
  const before = memory.buffer.byteLength;
  calling(only, Number(size))();
  process.stdout.write(`${(memory.buffer.byteLength - before) / 1000}`);
} else {
  for (const name of Object.keys(SIZES)) {
    const [usual, large] = race(15, calling(name, 1), calling(name, 10)).map(median);
    const memories = `${short(kilobytes(name, 1))} kB to ${short(kilobytes(name, 10))} kB`;
    report(`Ten times the ${name}`, `${short(large / usual)} times the time (${short(large)} ms); from ${memories}`);
  }
}
