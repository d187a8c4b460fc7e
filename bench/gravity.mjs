// How long `aim` takes under each kind of gravity, over every way of asking. A frame is 16.7 ms.

import * as h from "../lib/index.js";
import { report, short } from "./timing.mjs";

await h.init();

const gravity_path = [
  { time: 1, gravity: [0, -9.8] },
  { time: 3, gravity: [14, -4] },
  { time: 5, gravity: [0, -14] },
];
const WORLDS = {
  "A gravity path": { gravity_path },
  "A gravity path, with drag": { gravity_path, quadratic_drag: 0.003 },
  "A planet": { planet: { mu: 1e5 } },
  "A speed of light": { light_speed: 50 },
  "A dense star": { planet: { mu: 1e5 }, light_speed: 260 },
};
const TARGETS = [{}, { target_velocity: [3, -4] }, { target_velocity: [10, -25], target_falls: true }];
/** The speeds are too slow, ordinary, just under escape, and over it. */
const FIXED = [
  ...[8, 33, 44, 48].map((speed) => ({ speed })),
  { pitch: 0.5 },
  { apex: 30 },
  { time: 4 },
  { least_speed: true },
];

function milliseconds(/** @type {import("../lib/index.js").AimRequest} */ request) {
  const once = () => {
    const start = performance.now();
    h.aim(request);
    return performance.now() - start;
  };
  return Math.min(once(), once(), once());
}

for (const [name, world] of Object.entries(WORLDS)) {
  const requests = TARGETS.flatMap((target) => FIXED.map((fixed) => ({ ...world, ...target, ...fixed })));
  const times = requests.map((request) => milliseconds({ from: [0, 100], to: [100, 60], ...request }));
  times.sort((a, b) => a - b);
  const late = times.filter((time) => time > 1000 / 60).length;
  const spread = `median ${short(times[times.length / 2])} ms, worst ${short(times[times.length - 1])} ms`;
  report(name, `${spread}; ${late} of ${times.length} over a frame`);
}
