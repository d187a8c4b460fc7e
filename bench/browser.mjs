// The labs in Chromium, on loopback.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hostPage, launch, serve, settled } from "../tests/support/browser.mjs";
import { report, short } from "./timing.mjs";

const median = (/** @type {number[]} */ values) => values.sort((a, b) => a - b)[values.length >> 1];
const [browser, site] = await Promise.all([launch(), serve()]);

async function open(/** @type {string} */ body, before = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1394, height: 1400 } });
  await page.addInitScript(before);
  site.pages["/"] = hostPage(body);
  await page.goto(site.url);
  const lab = page.locator("main > :nth-child(2)");
  await settled(lab);
  return { page, lab };
}

function notePaint() {
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function () {
    window.painted ??= performance.now();
    stroke.call(this);
  };
}

async function firstPicture(/** @type {string} */ body) {
  const times = [];
  for (let visit = 0; visit < 7; visit++) {
    const { page } = await open(body, notePaint);
    times.push(await page.evaluate(() => window.painted - performance.getEntriesByType("resource")[0].startTime));
    await page.close();
  }
  return median(times);
}

/** Moves the speed slider once a frame, and watches for pictures and for long tasks. */
async function dragSlider(lab) {
  const frame = () => new Promise(requestAnimationFrame);
  const slider = lab.shadowRoot.querySelector("input[type=range]");
  const { post, long } = { post: Worker.prototype.postMessage, long: [] };
  const [moves, delays, pending] = [new Map(), [], new Map()];
  Worker.prototype.postMessage = function (job) {
    if (!pending.has(this)) {
      pending.set(this, []);
      this.addEventListener("message", () => {
        const tile = pending.get(this).shift()?.tile;
        if (tile?.width < 200 && tile.row + tile.rows === tile.height)
          delays.push(performance.now() - moves.get(tile.projectile_speed));
      });
    }
    pending.get(this).push(job);
    post.call(this, job);
  };
  new PerformanceObserver((list) => long.push(...list.getEntries().map((entry) => entry.duration))).observe({
    type: "longtask",
  });
  const finishes = [];
  for (let sweep = 0; sweep < 5; sweep++) {
    for (let step = 0; step < 12; step++) {
      await frame();
      slider.value = sweep % 2 ? 4.1 - 0.1 * step : 3.1 + 0.1 * step;
      slider.dispatchEvent(new Event("input"));
      moves.set(Number(slider.value), performance.now());
    }
    const last = performance.now();
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (lab.hasAttribute("aria-busy"));
    finishes.push(performance.now() - last);
  }
  Worker.prototype.postMessage = post;
  return { delays, finishes, long };
}

/** Frames a second while an end of the chain moves every frame. */
async function moveChain(lab) {
  const start = performance.now();
  for (let step = 0; step < 120; step++) {
    lab.setAttribute("to", `${500 + (step % 20)} 80 200`);
    await new Promise(requestAnimationFrame);
  }
  return [
    120_000 / (performance.now() - start),
    /Blocks\s*([\d,]+)/.exec(lab.shadowRoot.querySelector(".readouts").textContent)[1],
  ];
}

report("hangtime.js, gzipped", `${short(gzipSync(readFileSync("dist/hangtime.js")).length / 1000)} kB`);
report("Script tag to first picture", `${short(await firstPicture("<hangtime-cannon></hangtime-cannon>"))} ms`);

const map = await open(
  '<hangtime-shot mode="iterations" height="1072" view="-3.75 -2 3.75 5.5" controls="basic"></hangtime-shot>',
);
const { delays, finishes, long } = await map.lab.evaluate(dragSlider);
report(
  "Slider over a 1024² heatmap",
  `coarse after ${short(median(delays))} ms, finished after ${short(median(finishes))} ms, ${long.length} tasks of 50 ms`,
);
await map.page.close();

const chain = await open(
  '<hangtime-chain show="blocks" view="3d" from="0 70 0" to="500 80 200" sag="40" deck-width="4"></hangtime-chain>',
);
const [rate, blocks] = await chain.lab.evaluate(moveChain);
report(`Dragging ${blocks} blocks in 3D`, `${short(rate)} frames a second`);
await chain.page.close();

const [two, twenty] = [
  await firstPicture("<hangtime-shot></hangtime-shot>".repeat(2)),
  await firstPicture("<hangtime-shot></hangtime-shot>".repeat(20)),
];
report("First picture with 2 labs, and with 20", `${short(two)} ms, ${short(twenty)} ms`);
await browser.close();
