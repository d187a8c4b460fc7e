// A lab in other people's pages.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  alertOf,
  coloursOf,
  fileUrl,
  harness,
  hostPage,
  LABS,
  openPanel,
  ROOT,
  serve,
  settled,
} from "../support/browser.mjs";
import { scratch } from "../support/solver.mjs";

const { visit, show, site } = await harness();
const MAP = '<hangtime-shot mode="iterations"></hangtime-shot>';
const SCRIPT = `<script src="${site.url}/hangtime.js"></script>`;
const STRICT = `default-src 'self'; script-src 'self' ${site.url}`;

function spy() {
  const counts = { workers: [], jobs: 0, instances: 0, strokes: 0, frames: 0, slices: 0 };
  const wrap = (owner, name, count) => {
    const real = owner[name];
    owner[name] = function (...args) {
      counts[count]++;
      return real.apply(this, args);
    };
  };
  wrap(WebAssembly, "instantiate", "instances");
  wrap(Worker.prototype, "postMessage", "jobs");
  wrap(CanvasRenderingContext2D.prototype, "stroke", "strokes");
  wrap(window, "requestAnimationFrame", "frames");
  wrap(CanvasRenderingContext2D.prototype, "putImageData", "slices");
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      counts.workers.push(this);
      this.addEventListener("message", () => Object.assign(window, { hasWorker: true }));
    }
    postMessage(job) {
      if (job.tile) window.tilesSent.push(job.tile);
      super.postMessage(job);
    }
  };
  window.tilesSent = [];
  window.counts = counts;
}
const before = (page) => page.addInitScript(spy);
const counts = (page) => page.evaluate(() => ({ ...window.counts, workers: window.counts.workers.length }));
/** Until then the main thread takes the jobs, and a fast machine may finish a whole heatmap. */
const untilWorkerIsReady = (page) => page.waitForFunction(() => window.hasWorker);

async function elsewhere(t, body, head = SCRIPT, policy = undefined) {
  const other = await serve({
    "/": { body: hostPage(body, head), headers: policy && { "content-security-policy": policy } },
  });
  return visit(t, other.url, { before });
}

/** The heatmap is whole, its handle is in place, and it follows its controls. */
async function assertWorks(page) {
  const lab = page.locator("hangtime-shot").first();
  await settled(lab);
  assert.ok((await coloursOf(lab)) > 500);
  assert.equal(await alertOf(lab), "");
  const [canvas, grip] = [await lab.locator("canvas").boundingBox(), await lab.locator(".handle").boundingBox()];
  assert.ok(
    canvas.height > 280 && grip.x > canvas.x + canvas.width / 2 && grip.width === 28,
    JSON.stringify([canvas, grip]),
  );
  await lab.locator("#projectile_speed").fill("7");
  await settled(lab);
  assert.ok(await lab.evaluate((element) => element.result.solution.time_of_flight < 1.3));
}

/** Every row of a new heatmap goes to a worker. How many tiles that takes depends on the machine's speed. */
async function assertWorkersDraw(page) {
  const lab = page.locator("hangtime-shot");
  await untilWorkerIsReady(page);
  await lab.locator("#projectile_speed").fill("9");
  await settled(lab);
  const sent = await page.evaluate(() => window.tilesSent);
  const tiles = sent.filter((tile) => tile.projectile_speed === 9 && tile.height === sent.at(-1).height);
  const rows = tiles.reduce((sum, tile) => sum + tile.rows, 0);
  assert.ok(tiles.length > 1 && rows > 200);
  assert.equal(rows, tiles[0].height);
}

test("the script is at most 550 kB gzipped, and from another origin it is the only request", async (t) => {
  assert.ok(gzipSync(readFileSync(join(ROOT, "dist/hangtime.js"))).length <= 550_000);
  const page = await elsewhere(t, MAP);
  await assertWorks(page);
  const requests = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    requests.filter((name) => !/favicon|^blob:/.test(name)),
    [`${site.url}/hangtime.js`],
  );
  await assertWorkersDraw(page);
});

test("from file://", async (t) => assertWorks(await visit(t, `${fileUrl("embed.html")}#lab=shot&mode=iterations`)));

test("under a sub-path, which its links keep", async (t) => {
  const page = await visit(t, "/deep/path/embed.html#lab=shot&mode=iterations");
  await assertWorks(page);
  await page.getByRole("button", { name: "Copy link" }).click();
  assert.ok(
    (await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${site.url}/deep/path/embed.html#`),
  );
});

test("in a sandboxed iframe", async (t) => {
  const page = await elsewhere(
    t,
    `<iframe sandbox="allow-scripts" title="Lab" width="900" height="950" src="${site.url}/embed.html#lab=shot&mode=iterations"></iframe>`,
    "",
  );
  await assertWorks(page.frameLocator("iframe"));
});

test("under a strict policy that allows workers", async (t) => {
  const page = await elsewhere(t, MAP, SCRIPT, `${STRICT} 'wasm-unsafe-eval'; worker-src blob:`);
  await assertWorks(page);
  await assertWorkersDraw(page);
});

for (const extra of ["", "; require-trusted-types-for 'script'"]) {
  test(`under a strict policy without workers, in many short slices${extra}`, async (t) => {
    const page = await elsewhere(t, MAP, SCRIPT, `${STRICT} 'wasm-unsafe-eval'${extra}`);
    await assertWorks(page);
    assert.ok((await counts(page)).slices > 10);
  });
}

test("where only tiny modules may be compiled synchronously, as in Chrome 110", async (t) => {
  const forbid = `<script>for (const name of ["Module", "Instance"])
    WebAssembly[name] = new Proxy(WebAssembly[name], { construct() { throw new RangeError("Too large"); } });</script>`;
  await assertWorks(await elsewhere(t, MAP, forbid + SCRIPT));
});

test("a load failure is explained with its fix, beside the fallback content", async (t) => {
  const html = "<hangtime-chain><p>A chain</p></hangtime-chain>";
  for (const [page, explanation] of [
    [await elsewhere(t, html, SCRIPT, STRICT), /'wasm-unsafe-eval' to script-src/],
    [await elsewhere(t, html, `<script>delete window.WebAssembly</script>${SCRIPT}`), /needs WebAssembly/],
  ]) {
    await page.locator("#alert", { hasText: explanation }).waitFor();
    assert.ok(await page.getByText("A chain").isVisible());
    assert.equal(await page.locator("hangtime-chain").getAttribute("aria-busy"), null);
  }
});

test("under hostile CSS", async (t) => {
  const css =
    "* { font: 40px/4 cursive !important; color: red !important; letter-spacing: 9px; text-transform: uppercase; direction: rtl; --paper: red } canvas, button, div, input { display: none !important }";
  const page = await elsewhere(t, MAP, `<style>${css}</style>${SCRIPT}`);
  await assertWorks(page);
  const style = await page
    .locator(".summary")
    .evaluate((summary) =>
      ["fontSize", "color", "letterSpacing", "textTransform"].map((name) => getComputedStyle(summary)[name]),
    );
  assert.deepEqual(style, ["14px", "rgb(27, 34, 48)", "normal", "none"]);
});

test("with the script included twice", async (t) => {
  const page = await elsewhere(t, MAP, SCRIPT + SCRIPT);
  await assertWorks(page);
  assert.equal((await counts(page)).instances, 1);
});

test("added late, moved, removed and put back", async (t) => {
  const page = await elsewhere(t, "<aside></aside>");
  await page.evaluate((html) => document.querySelector("main").insertAdjacentHTML("beforeend", html), MAP);
  const lab = await page.locator("hangtime-shot").elementHandle();
  await untilWorkerIsReady(page);
  for (const move of [
    (element) => document.querySelector("aside").append(element),
    (element) => element.remove(),
    (element) => document.body.prepend(element),
  ]) {
    // Each move comes while the workers have tiles of a new heatmap.
    const { jobs } = await counts(page);
    const isInPage = await lab.evaluate((element) => {
      element.projectileSpeed += 0.1;
      return element.isConnected;
    });
    if (isInPage) await page.waitForFunction((earlier) => window.counts.jobs > earlier, jobs);
    await lab.evaluate(move);
  }
  await assertWorks(page);
});

test("in a hidden container that is shown later", async (t) => {
  const page = await elsewhere(t, `<div hidden>${MAP}</div>`);
  await settled(page.locator("hangtime-shot"));
  assert.equal((await counts(page)).jobs, 0);
  await page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  await assertWorks(page);
});

test("a dead worker is replaced", async (t) => {
  const page = await elsewhere(t, MAP);
  await settled(page.locator("hangtime-shot"));
  const { workers } = await counts(page);
  await page.evaluate(() => {
    for (const worker of [...window.counts.workers]) {
      worker.terminate();
      worker.dispatchEvent(new ErrorEvent("error"));
    }
  });
  await assertWorks(page);
  assert.equal((await counts(page)).workers, 2 * workers);
});

test("a job on which two workers fall silent is given up, with a message", async (t) => {
  const stall = () => {
    const [{ postMessage }, { setTimeout }] = [Worker.prototype, window];
    // Only the long wait for a working worker is cut short.
    window.setTimeout = (run, delay) => setTimeout(run, delay === 20_000 ? 1500 : delay);
    Worker.prototype.postMessage = function (job) {
      if (job.check) this.terminate();
      else postMessage.call(this, job);
    };
  };
  const { lab } = await show(t, `<hangtime-shot table='{"time_of_flight": [[2, 0.8], [9, 1.4]]}'></hangtime-shot>`, {
    before: (page) => Promise.all([before(page), page.addInitScript(stall)]),
  });
  await untilWorkerIsReady(lab.page());
  await lab.locator("summary", { hasText: "Firing table" }).click();
  await lab.getByText("This takes too long").waitFor();
  await settled(lab);
});

test("twenty labs share one module and one pool, and cost nothing off screen", async (t) => {
  const { page } = await show(t, `<div style="height: 200vh"></div>${MAP.repeat(20)}`, { before });
  const allSettled = async () => Promise.all((await page.locator("hangtime-shot").all()).map(settled));
  await allSettled();
  const idle = await counts(page);
  await page.evaluate(() => {
    for (const lab of document.querySelectorAll("hangtime-shot")) lab.projectileSpeed = 5;
  });
  await allSettled();
  assert.deepEqual([await counts(page), idle.jobs], [idle, 0]);
  for (const lab of [page.locator("hangtime-shot").last(), page.locator("hangtime-shot").nth(9)]) {
    await lab.scrollIntoViewIfNeeded();
    await settled(lab);
    assert.ok((await coloursOf(lab)) > 500);
  }
  const busy = await counts(page);
  assert.ok(busy.instances === 1 && busy.workers <= 4);
});

test("500 of each element, made and removed, leave nothing behind", async (t) => {
  const { page, lab: lastLab } = await show(t, MAP);
  const session = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    await page.evaluate(
      async ([names, cycles]) => {
        for (let index = 0; index < cycles * names.length; index++) {
          const lab = Object.assign(document.createElement(`hangtime-${names[index % names.length]}`), { height: 120 });
          if (lab.localName === "hangtime-shot") lab.mode = "iterations";
          document.body.prepend(lab);
          while (!(await lab.updateComplete));
          if (index % 49 === 0) await new Promise(requestAnimationFrame);
          lab.remove();
        }
      },
      [LABS, count],
    );
    // The workers take jobs in turn, so once this heatmap is done they hold nothing of a removed lab's.
    await lastLab.evaluate((lab) => {
      lab.projectileSpeed += 1;
    });
    await settled(lastLab);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    return { ...(await session.send("Memory.getDOMCounters")), ...(await session.send("Runtime.getHeapUsage")) };
  };
  const [warm, later] = [await cycle(40), await cycle(500)];
  t.diagnostic(`heap ${warm.usedSize} → ${later.usedSize} bytes; nodes ${warm.nodes} → ${later.nodes}`);
  assert.ok(
    later.nodes - warm.nodes < 1000 &&
      later.jsEventListeners - warm.jsEventListeners < 100 &&
      later.usedSize - warm.usedSize < 1e6,
  );
});

test("in a real MkDocs site, set up as the manual says", async (t) => {
  const folder = scratch(t);
  const recipe = /## MkDocs.*?```yaml\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/embedding.md"), "utf8"))[1];
  mkdirSync(join(folder, "docs"));
  cpSync(join(ROOT, "dist/hangtime.js"), join(folder, "docs/hangtime.js"));
  writeFileSync(join(folder, "mkdocs.yml"), `site_name: Course\ntheme: {name: mkdocs, highlightjs: false}\n${recipe}`);
  writeFileSync(join(folder, "docs/lesson.md"), `# Lesson\n\n${MAP}\n`);
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: folder });
  await assertWorks(await visit(t, `${(await serve({}, join(folder, "site"))).url}/lesson/`));
});

test("without hangtime-formats.js beside it, all but files works, and those say what is missing", async (t) => {
  const before = (page) => page.route("**/hangtime-formats.js", (route) => route.abort());
  const { page, lab } = await show(t, "<hangtime-shot></hangtime-shot>", { before });
  await openPanel(lab, "Firing table");
  await lab.getByText("hangtime-formats.js is missing").waitFor();
  const outcomes = await page.evaluate(async () => {
    await Hangtime.init();
    const shots = Hangtime.aim({ to: [10, 0], speed: 20 }).shots.length;
    return [shots, await Promise.resolve("1,2").then(Hangtime.read_table).catch(String)];
  });
  assert.equal(outcomes[0], 2);
  assert.match(outcomes[1], /hangtime-formats\.js is missing/);
});
