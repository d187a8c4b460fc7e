// Set-ups that are too heavy for the page's own thread.

import assert from "node:assert/strict";
import { test } from "node:test";
import { harness, openPanel, resultOf, settled, summaryOf } from "../support/browser.mjs";

const { show, visit } = await harness();
const waypoints = (count) =>
  Array.from({ length: count }, (_, index) => ({ time: index / 1000, position: [60 + 10 * ((index * 0.618) % 1), 0] }));
const BRIDGE = { from: [0, 70, 0], to: [12_000, 70, 0], sag: 20 };

/** The lab, its heavy properties, and the same as a call of the package. */
const HEAVY = {
  "a short request that proves slow": {
    tag: "cannon",
    properties: { magnus: 5, apex: 20 },
    call: ["aim", { to: [100, 10], magnus: 5, apex: 20 }],
  },
  "a long list": {
    tag: "cannon",
    properties: { targetPath: waypoints(3000), apex: 30, quadraticDrag: 0.005 },
    call: ["aim", { target_path: waypoints(3000), apex: 30, quadratic_drag: 0.005 }],
  },
  "a huge build": {
    tag: "chain",
    properties: { ...BRIDGE, mode: "blocks", deckWidth: 13 },
    call: ["catenary_points", BRIDGE],
  },
};

const answerTo = (page, call) =>
  page.evaluate(async ([name, request]) => {
    await window.Hangtime.init();
    return window.Hangtime[name](request);
  }, call);

/** Gives a lab its properties, and says whether it was then left waiting for a worker. */
const isLeftBusy = (lab, properties) =>
  lab.evaluate(async (element, each) => {
    await Object.assign(element, each).updateComplete;
    return element.hasAttribute("aria-busy");
  }, properties);

/** A chain's points depend on a count that the lab chooses. */
const gist = (result) => result.shots ?? result.length;

/** Runs before the page does. Its workers start, but are sent no job until `releaseJobs()`. */
function holdJobs() {
  const { postMessage, terminate } = Worker.prototype;
  const held = [];
  Worker.prototype.postMessage = function (message) {
    if (message.model) held.push({ worker: this, message });
    else postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    this.isStopped = true;
    terminate.call(this);
  };
  window.heldJobs = held;
  window.releaseJobs = () => {
    Worker.prototype.postMessage = postMessage;
    for (const { worker, message } of held) worker.postMessage(message);
  };
}
const before = (page) => page.addInitScript(holdJobs);
const untilJobIsHeld = (page) => page.waitForFunction(() => window.heldJobs.length > 0);
const untilJobIsStopped = (page) => page.waitForFunction(() => window.heldJobs[0].worker.isStopped);

for (const [name, { tag, properties, call }] of Object.entries(HEAVY)) {
  const html = `<hangtime-${tag}></hangtime-${tag}>`;

  test(`${name} is finished in a worker, with progress and the earlier picture on show`, async (t) => {
    const { page, lab } = await show(t, html, { before });
    const earlier = await summaryOf(lab);
    assert.ok(await isLeftBusy(lab, properties));
    await lab.getByRole("progressbar").waitFor();
    assert.equal(await summaryOf(lab), earlier);
    await page.evaluate(() => window.releaseJobs());
    await settled(lab);
    assert.notEqual(await summaryOf(lab), earlier);
    assert.deepEqual(gist(await resultOf(lab)), gist(await answerTo(page, call)));
  });

  test(`${name} is solved at once for a script that reads its result, and the worker is stopped`, async (t) => {
    const { page, lab } = await show(t, html, { before });
    const earlier = await summaryOf(lab);
    await isLeftBusy(lab, properties);
    await untilJobIsHeld(page);
    assert.deepEqual(gist(await resultOf(lab)), gist(await answerTo(page, call)));
    await settled(lab);
    assert.notEqual(await summaryOf(lab), earlier);
    await untilJobIsStopped(page);
  });
}

test("work that is no longer wanted is stopped, and the new set-up does not wait for it", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>", { before });
  await isLeftBusy(lab, { targetPath: waypoints(10_000), apex: 30 });
  await untilJobIsHeld(page);
  assert.equal(await isLeftBusy(lab, { targetPath: waypoints(100) }), false);
  assert.deepEqual(await resultOf(lab), await answerTo(page, ["aim", { target_path: waypoints(100), apex: 30 }]));
  await untilJobIsStopped(page);
});

test("a link to the article leaves a heavy set-up to a worker, and then goes to its chapter", async (t) => {
  const page = await visit(t, "/#v=1&at=chain&cannon.magnus=5&cannon.apex=20", { before });
  await untilJobIsHeld(page);
  // The article looks several times in this while for whether its labs are ready.
  await page.waitForTimeout(300);
  assert.equal(await page.locator("[data-lab=cannon] canvas").count(), 0);
  await page.evaluate(() => window.releaseJobs());
  await page.waitForFunction(() => Math.abs(document.querySelector("#chain").getBoundingClientRect().top) < 100);
});

test("an exercise's author waits for the worker too", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon apex="30" quadratic-drag="0.005"></hangtime-cannon>');
  await isLeftBusy(lab, { targetPath: waypoints(1001) });
  await openPanel(lab, "Set an exercise");
  await lab.getByText("Working out the answer…").waitFor();
  await lab.getByText(/cannot be asked here/).waitFor();
});

test("a long list is cut short in the code on show, and is whole in the copy", async (t) => {
  const obstacles = Array.from({ length: 200 }, (_, index) => ({ center: [index, 90], radius: 0.25 }));
  const { page, lab } = await show(t, `<hangtime-cannon obstacles='${JSON.stringify(obstacles)}'></hangtime-cannon>`);
  assert.doesNotMatch(await lab.locator("pre").innerText(), /\[199, 90\]/);
  await lab.getByRole("button", { name: "Copy as code" }).click();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /\[199, 90\]/);
});
