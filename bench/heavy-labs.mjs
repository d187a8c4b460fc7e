// The heaviest set-ups that a link can give a lab: how long each holds the page up, and how long it takes in all.

import { hostPage, launch, serve, settled } from "../tests/support/browser.mjs";
import { report, short } from "./timing.mjs";

const list = (/** @type {number} */ count, /** @type {(share: number, noise: number) => unknown} */ make) =>
  Array.from({ length: count }, (_, index) => make(index / count, (index * 0.618) % 1));
const targetPath = list(10_000, (share, noise) => ({ time: 10 * share, position: [60 + 10 * noise, 5 * share] }));
const gravityPath = list(10_000, (share, noise) => ({ time: 10 * share, gravity: 8 + 4 * noise }));
const obstacles = list(10_000, (share, noise) => ({
  min: [100 * noise, 20 + 40 * share],
  max: [100 * noise + 0.1, 20.1 + 40 * share],
}));
const table = { time_of_flight: list(10_000, (share, noise) => [1.5 + 5 * share, 0.7 + share + 0.2 * noise]) };
const star = { planet: { mu: 1e5 }, lightSpeed: 260, from: [0, 100], to: [100, 60] };

const SETUPS = {
  "10,000 waypoints, with drag, by apex": ["cannon", { targetPath, apex: 30, quadraticDrag: 0.005 }],
  "10,000 entries of gravity, with drag": ["cannon", { gravityPath, quadraticDrag: 0.005 }],
  "10,000 boxes in the way": ["cannon", { obstacles }],
  "Spin with no drag, by apex": ["cannon", { magnus: 5, apex: 20 }],
  "Too slow a shot near a dense star": ["cannon", { ...star, speed: 8 }],
  "A heatmap of 10,000 noisy rows, with drag": ["shot", { table, linearDrag: 0.3, mode: "iterations" }],
  "1,000,000 blocks in 3D": [
    "chain",
    { mode: "blocks", view: "3d", from: [0, 70, 0], to: [55_000, 70, 20_000], sag: 20, deckWidth: 13 },
  ],
};

/** The longest wait for a timer, and the time until the lab is no longer busy. */
async function timeSetup(lab, json) {
  const properties = JSON.parse(json);
  const start = performance.now();
  let last = start;
  let longest = 0;
  Object.assign(lab, properties);
  // A few more turns let the last picture be painted.
  for (let idleTurns = 0; idleTurns < 5; idleTurns = lab.hasAttribute("aria-busy") ? 0 : idleTurns + 1) {
    await new Promise((resolve) => setTimeout(resolve, 4));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return [longest, last - start];
}

const [browser, site] = await Promise.all([launch(), serve()]);
for (const [name, [kind, properties]] of Object.entries(SETUPS)) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 900 } });
  site.pages["/"] = hostPage(`<hangtime-${kind}></hangtime-${kind}>`);
  await page.goto(site.url);
  const lab = page.locator(`hangtime-${kind}`);
  await settled(lab);
  const [longest, total] = await lab.evaluate(timeSetup, JSON.stringify(properties));
  report(name, `holds the page for ${short(longest / 1000)} s; done in ${short(total / 1000)} s`);
  await page.close();
}
await browser.close();
