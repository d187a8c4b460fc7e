// A headless Chromium, and servers on loopback for the pages that it opens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LABS = ["motion", "triangle", "cannon", "shot", "chain"];
export const fileUrl = (name) => pathToFileURL(join(ROOT, "dist", name)).href;
const TYPES = { ".js": "text/javascript", ".css": "text/css", ".webp": "image/webp" };
/** Each window would start two more pages, for the menus of an address bar that nobody sees. */
const UNSEEN_PAGES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"];
/** Only the last list of disabled features counts, so those that Playwright depends on are repeated. */
const UNFIT_FOR_PLAYWRIGHT = [
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "MediaRouter",
  "PaintHolding",
  "ThirdPartyStoragePartitioning",
];

export function launch() {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    `--disable-features=${[...UNSEEN_PAGES, ...UNFIT_FOR_PLAYWRIGHT]}`,
    "--js-flags=--expose-gc",
    "--enable-precise-memory-info",
  ];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args });
}

/** Serves `pages` (path → html, or path → {body, headers}), and every other path from `folder`, whatever it is under. */
export async function serve(pages = {}, folder = join(ROOT, "dist")) {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://loopback").pathname;
    try {
      const page = pages[path] ?? {
        body: readFileSync(join(folder, path.replace(/^\/deep\/path/, "").replace(/\/$/, "/index.html"))),
      };
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/html; charset=utf-8", ...page.headers })
        .end(page.body ?? page);
    } catch {
      response.writeHead(path === "/favicon.ico" ? 204 : 404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, pages };
}

export const hostPage = (body, head = '<script src="/hangtime.js" defer></script>') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${head}</head><body><main><h1>Host</h1>${body}</main></body></html>`;

/** For a test file: one browser and one server, closed at the end. */
export async function harness() {
  const [browser, site] = await Promise.all([launch(), serve()]);
  after(() => browser.close());

  /** Opens an address in a fresh profile. The test fails if the page throws. */
  async function visit(t, url, { before, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1100, height: 1000 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack || error.message));
    page.setDefaultTimeout(15_000);
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, []);
    });
    await before?.(page);
    await page.goto(url.startsWith("/") ? site.url + url : url);
    return page;
  }

  /** Opens a page that holds `html`, and waits for its first lab. */
  async function show(t, html, options) {
    const path = `/page-${Object.keys(site.pages).length}`;
    site.pages[path] = hostPage(html);
    const page = await visit(t, path, options);
    const lab = page.locator(LABS.map((name) => `hangtime-${name}`).join()).first();
    await settled(lab);
    return { page, lab };
  }
  return { browser, site, visit, show };
}

/** Runs in the page, until a lab has a result and nothing pending. */
export async function untilSettled(lab) {
  // A timer would never fire in a test that has stopped the clock.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
  // A new observer reports along with the lab's own, which tell it of its size and whether it is in view. They do so in
  // no fixed order, so the task is left to end.
  const observersHaveReported = async () => {
    await new Promise((resolve) => new IntersectionObserver((_, each) => resolve(each.disconnect())).observe(lab));
    await nextTask();
  };
  const deadline = performance.now() + 20_000;
  do {
    if (performance.now() > deadline) throw new Error(`${lab.localName} never settled`);
    await observersHaveReported();
    // `result` comes last, since to read it takes the work away from a worker.
  } while (lab.isUpdatePending || lab.hasAttribute("aria-busy") || !lab.result);
}

export const settled = (lab) => lab.evaluate(untilSettled);
export const resultOf = (lab) => lab.evaluate((element) => element.result);
export const handle = (lab, label) => lab.locator(`.handle[aria-label^="${label}:"]`);
export const press = (lab, name) => lab.getByRole("button", { name, exact: true }).click();
export const openPanel = (lab, title) => lab.locator("summary", { hasText: title }).click();
export const propertyOf = (lab, name) => lab.evaluate((element, key) => element[key], name);
export const textOf = async (locator) => (await locator.innerText()).replaceAll("\u00a0", " ");
export const summaryOf = (lab) => textOf(lab.getByRole("status"));
export const alertOf = (lab) => textOf(lab.locator("#alert"));

export const isStale = async (lab) => (await summaryOf(lab)).startsWith("Stale");
export const attributesOf = (lab) =>
  lab.evaluate((element) =>
    Object.fromEntries(
      [...element.attributes].filter(({ name }) => name !== "aria-busy").map(({ name, value }) => [name, value]),
    ),
  );

/** Replaces a field's text, and presses Enter. */
export async function enter(field, text) {
  await field.fill(text);
  await field.page().keyboard.press("Enter");
}

/** The number of distinct colours on a lab's first canvas: a few if it is blank, and hundreds for a picture. */
export function coloursOf(lab) {
  return lab
    .locator("canvas")
    .first()
    .evaluate(
      (canvas) =>
        new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size,
    );
}

export async function drag(page, locator, across, down, { release = true } = {}) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 4 });
  if (release) await page.mouse.up();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** All that a lab's first canvas shows, as text. */
export const pixelsOf = (lab) =>
  lab
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations: found } = await page.evaluate(() => window.axe.run());
  return found.map(
    ({ id, nodes }) =>
      `${id}: ${nodes.slice(0, 2).map(({ html, failureSummary }) => `${html.slice(0, 120)} ${failureSummary.slice(0, 200)}`)}`,
  );
}

export const promptOf = (lab) => textOf(lab.locator(".prompt b"));

/** Answers an exercise, or one `part` of it, and gives the verdict. */
export async function answer(lab, text, part) {
  await enter(lab.locator(".answer input").nth(part ?? 0), String(text));
  await settled(lab);
  return part === undefined ? summaryOf(lab) : textOf(lab.locator(".answer > p").nth(part));
}

/** Keeps all that is written on any canvas. */
export const recordingLabels = (page) =>
  page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.push(text);
      fillText.call(this, text, ...rest);
    };
  });

/** The options of a page in which nothing plays by itself. */
export const STILL = { reducedMotion: "reduce" };
/** A tool's page has several labs, and only one is on show. */
export const field = (page, label) => page.getByLabel(label).locator("visible=true");
export const rowsOf = (table) =>
  table.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
export const openSet = (page, html) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name: "exercises.html", mimeType: "text/html", buffer: Buffer.from(html) });
