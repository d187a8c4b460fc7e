// The labs in Chromium, on loopback.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hostPage, launch, serve, settled } from "../tests/support/browser.mjs";
import { median, report, short } from "./timing.mjs";

const [browser, site] = await Promise.all([launch(), serve()]);

async function open(/** @type {string} */ body, before = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1394, height: 1400 } });
  await page.addInitScript(before);
  site.pages["/"] = hostPage(body);
  // Opening this profile, and closing the last, keep both cores busy for a moment.
  await page.waitForTimeout(500);
  await page.goto(site.url);
  // A locator puts a large script of its own into the page, which would hold up the first picture.
  await page.waitForTimeout(1000);
  const lab = page.locator("main > :nth-child(2)");
  await settled(lab);
  return { page, lab };
}

/** Notes when a canvas is first drawn on, and when the frame that holds that has been handed over. */
function notePaint() {
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function () {
    window.painted ??= new Promise((resolve) =>
      queueMicrotask(() => {
        const drawn = performance.now();
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve([drawn, performance.now()]), { priority: "user-blocking" }),
        );
      }),
    );
    stroke.call(this);
  };
}

async function firstPicture(/** @type {string} */ body) {
  const visits = [];
  for (let visit = 0; visit < 11; visit++) {
    const { page } = await open(body, notePaint);
    visits.push(
      await page.evaluate(async () =>
        (await window.painted).map((time) => time - performance.getEntriesByType("resource")[0].startTime),
      ),
    );
    await page.close();
  }
  const [drawn, shown] = [0, 1].map((which) => short(median(visits.map((times) => times[which]))));
  return `drawn after ${drawn} ms, its frame after ${shown} ms`;
}

/** Moves the speed slider once a frame, and watches for pictures and for long tasks. */
async function dragSlider(lab) {
  const frame = () => new Promise(requestAnimationFrame);
  const slider = lab.shadowRoot.querySelector("input[type=range]");
  const { drawImage, putImageData } = CanvasRenderingContext2D.prototype;
  const [delays, finishes, long] = [[], [], []];
  let [frames, moved, hasNewTiles] = [0, undefined, false];
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    hasNewTiles = true;
    putImageData.apply(this, args);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    if (this.canvas.isConnected && moved && hasNewTiles) {
      delays.push([frames - moved.frames, performance.now() - moved.time]);
      moved = undefined;
    }
    drawImage.apply(this, args);
  };
  new PerformanceObserver((list) => long.push(...list.getEntries())).observe({ type: "longtask" });
  for (let sweep = 0; sweep < 11; sweep++) {
    let last;
    for (let step = 0; step < 12; step++) {
      await frame();
      frames++;
      last = performance.now();
      if (!moved) [moved, hasNewTiles] = [{ frames, time: last }, false];
      // Every sweep ends on the standard scene's speed.
      slider.value = 3.5 + (sweep % 2 ? 0.1 : -0.1) * (11 - step);
      slider.dispatchEvent(new Event("input"));
    }
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (lab.hasAttribute("aria-busy"));
    finishes.push(performance.now() - last);
  }
  return { delays, finishes, long: long.length };
}

/** Frames a second while an end of the chain moves every frame. */
async function moveChain(lab) {
  const [x, y, z] = lab.to;
  const start = performance.now();
  for (let step = 0; step < 120; step++) {
    lab.setAttribute("to", `${x + (step % 20)} ${y} ${z}`);
    await new Promise(requestAnimationFrame);
  }
  return [
    120_000 / (performance.now() - start),
    /Blocks\s*([\d,]+)/.exec(lab.shadowRoot.querySelector(".readouts").textContent)[1],
  ];
}

report("hangtime.js, gzipped", `${short(gzipSync(readFileSync("dist/hangtime.js")).length / 1000)} kB`);
report("Script tag to first picture", await firstPicture("<hangtime-cannon></hangtime-cannon>"));

const map = await open(
  '<hangtime-shot mode="iterations" height="1072" view="-3.75 -2 3.75 5.5" controls="basic"></hangtime-shot>',
);
const { delays, finishes, long } = await map.lab.evaluate(dragSlider);
const [late, drawn] = [Math.max(...delays.map(([frames]) => frames)), median(delays.map(([, time]) => time))];
report("Slider over a 1024² heatmap", `coarse after ${short(drawn)} ms, and at worst ${late} frames late`);
report("  after the last move", `finished in ${short(median(finishes))} ms; ${long} tasks of 50 ms`);
await map.page.close();

/** Moves the robot's velocity once a frame, and counts the frames whose picture has new tiles in it. */
async function steer(lab) {
  const { drawImage, putImageData } = CanvasRenderingContext2D.prototype;
  let [hasNewTiles, shown, fresh] = [false, undefined, 0];
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    hasNewTiles = true;
    putImageData.apply(this, args);
  };
  CanvasRenderingContext2D.prototype.drawImage = function (map, ...args) {
    // Coarse maps take turns on two canvases.
    if (this.canvas.isConnected && hasNewTiles && map !== shown) [hasNewTiles, shown] = [false, map];
    drawImage.call(this, map, ...args);
  };
  const start = performance.now();
  for (let step = 0; step < 120; step++) {
    const before = shown;
    lab.edit({ robot_velocity: [0.3, step / 50] });
    await lab.updateComplete;
    fresh += shown !== before;
    await new Promise(requestAnimationFrame);
  }
  return [120_000 / (performance.now() - start), fresh];
}

const robots = await browser.newPage({ viewport: { width: 1360, height: 860 } });
await robots.goto(`${site.url}/robots.html`);
await robots.locator(".steps").waitFor();
await settled(robots.locator("[data-tool]"));
const [steered, fresh] = await robots.locator("[data-tool]").evaluate(steer);
report(
  "Dragging over the map of chances",
  `${short(steered)} frames a second; ${fresh} of 120 have their own coarse map`,
);
await robots.close();

const chain = await open(
  '<hangtime-chain mode="blocks" view="3d" from="0 70 0" to="500 80 200" sag="40" deck-width="4"></hangtime-chain>',
);
const [rate, blocks] = await chain.lab.evaluate(moveChain);
report(`Dragging ${blocks} blocks in 3D`, `${short(rate)} frames a second`);
await chain.page.close();

for (const [name, style] of [
  ["a plain line", ""],
  ["a suspension bridge", `bridge='{"style": "suspension", "light_every": 8}'`],
]) {
  const { page, lab } = await open(
    `<hangtime-chain mode="blocks" view="3d" from="0 70 0" to="90 74 44" sag="14" ${style}></hangtime-chain>`,
  );
  const [frames, laid] = await lab.evaluate(moveChain);
  report(`Dragging ${name}, 100 long`, `${short(frames)} frames a second, with ${laid} blocks`);
  await page.close();
}

for (const count of [2, 20]) {
  const body = "<hangtime-shot></hangtime-shot>".repeat(count);
  report(`First picture with ${count} labs`, await firstPicture(body));
  const { page } = await open(body);
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  report("  JavaScript heap", `${short((await session.send("Runtime.getHeapUsage")).usedSize / 1e6)} MB`);
  await page.close();
}
await browser.close();
