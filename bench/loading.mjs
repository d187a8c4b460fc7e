// How soon a page shows on a slow phone, and how smoothly the article scrolls.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { hostPage, launch, press, serve, settled } from "../tests/support/browser.mjs";
import { median, report, short } from "./timing.mjs";

const PHONE = { viewport: { width: 390, height: 844 } };
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const VISITS = 5;

const gzipped = (body) => ({ body: gzipSync(body), headers: { "content-encoding": "gzip" } });
const [browser, site] = await Promise.all([launch(), serve()]);
for (const name of ["index.html", "hangtime.js"]) site.pages[`/${name}`] = gzipped(readFileSync(`dist/${name}`));

/** Runs in the page, before anything else. */
function watch() {
  const seen = { shift: 0, tasks: [] };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });
  observe("layout-shift", ({ value }) => Object.assign(seen, { shift: seen.shift + value }));
  observe("longtask", ({ duration }) => seen.tasks.push(duration));
  observe("largest-contentful-paint", ({ element, startTime }) => {
    if (element?.localName === "img") seen.picture ??= startTime;
  });
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    seen.live ??= performance.now();
    const { top, bottom } = this.canvas.getRootNode().host?.getBoundingClientRect() ?? {};
    if (seen.isAtRest && (bottom < -100 || top > innerHeight + 100)) seen.offScreen++;
    clearRect.apply(this, area);
  };
  window.seen = seen;
}

async function slowVisit(path) {
  const page = await browser.newPage(PHONE);
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(watch);
  await page.waitForTimeout(500);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.goto(site.url + path);
  await page.waitForFunction(() => performance.now() > window.seen.live + 1500, undefined, { polling: 500 });
  const seen = await page.evaluate(() => window.seen);
  await page.close();
  return seen;
}

async function reportLoading(name, path) {
  const visits = [];
  for (let visit = 0; visit < VISITS; visit++) visits.push(await slowVisit(path));
  const [picture, live] = ["picture", "live"].map((event) => short(median(visits.map((seen) => seen[event])) / 1000));
  const shift = Math.max(...visits.map((seen) => seen.shift));
  report(name, `first picture after ${picture} s, live after ${live} s; layout shift at most ${short(shift)}`);
}

async function copiedSnippet() {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  await page.goto(`${site.url}/figures.html`);
  await settled(page.locator(".preview > *"));
  await press(page, "Copy the script snippet");
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  await page.close();
  return snippet;
}

/** Runs in the page. It scrolls to the end at 40 pixels a frame, resting now and then as a reader does. */
async function scrollThrough() {
  const { seen } = window;
  const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  Object.assign(seen, { tasks: [], offScreen: 0 });
  for (let frame = 1; scrollY + innerHeight < document.documentElement.scrollHeight - 1; frame++) {
    scrollBy(0, 40);
    await new Promise(requestAnimationFrame);
    if (frame % 50 > 0) continue;
    await wait(100);
    seen.isAtRest = true;
    await wait(300);
    seen.isAtRest = false;
  }
  return { ...seen, length: document.documentElement.scrollHeight };
}

const snippet = await copiedSnippet();
site.pages["/post.html"] = gzipped(hostPage(`${snippet}${"<p>The post goes on.</p>".repeat(20)}`, ""));
await reportLoading("The article, on a slow phone", "/index.html");
await reportLoading(`A pasted snippet of ${short(snippet.length / 1000)} kB`, "/post.html");

for (const viewport of [{ width: 1280, height: 800 }, PHONE.viewport]) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(watch);
  await page.goto(`${site.url}/index.html`);
  await settled(page.locator("[ask]").last());
  const { tasks, offScreen, length } = await page.evaluate(scrollThrough);
  const longest = tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : "";
  report(
    `Scrolling its ${length} px, ${viewport.width} wide`,
    `${tasks.length} tasks of 50 ms${longest}; ${offScreen} pictures drawn off screen`,
  );
  await page.close();
}
await browser.close();
