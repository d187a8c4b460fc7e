// A lab as a small figure: its author's choices, its poster, and what is added to its picture.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  attributesOf,
  drag,
  enter,
  handle,
  harness,
  hostPage,
  isStale,
  LABS,
  openPanel,
  pixelsOf,
  press,
  propertyOf,
  resultOf,
  settled,
  summaryOf,
} from "../support/browser.mjs";
import h, { near } from "../support/solver.mjs";

const { show, visit, site } = await harness();
const PHONE = { viewport: { width: 390, height: 844 } };
const timeOf = (lab) => lab.getByLabel("Time", { exact: true }).inputValue().then(Number);

/** Whether a lab's picture changes in a few frames. */
async function moves(lab) {
  await settled(lab);
  const before = await pixelsOf(lab);
  await lab.page().waitForTimeout(250);
  return before !== (await pixelsOf(lab));
}

test("a figure has the controls that its author names, and no others", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon mode="launch" power="50" gravity="9.8" controls="Angle, fire" hide="legend sentence"></hangtime-cannon>',
    PHONE,
  );
  const names = await lab
    .locator(":is(input, select, summary, button):not(.handle)")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? (each.id || each.textContent)));
  assert.deepEqual(names, ["angle", "Angle slider", "Fire", "Time"]);
  assert.equal(await lab.locator(".legend, .summary").count(), 0);
  await enter(lab.locator("#angle"), "30");
  assert.match(await lab.getByRole("status").textContent(), /220\.9/);
  await press(lab, "Fire");
  assert.ok(await moves(lab));
  await press(lab, "Reset");
  assert.equal(await propertyOf(lab, "angle"), 40);
});

test("a control or a part that does not exist is named, and the figure works on", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon controls="speed sped"></hangtime-cannon>');
  for (const [attribute, text, message] of [
    ["controls", "speed sped", /names sped/],
    ["controls", "speed constructor", /names constructor/],
    ["controls", "speed engine", /names engine/],
    ["hide", "axis", /hide must be any of axes, legend/],
  ]) {
    await lab.evaluate((element, pair) => element.setAttribute(...pair), [attribute, text]);
    assert.match(await alertOf(lab), message);
    assert.equal((await resultOf(lab)).shots.length, 2);
  }
});

test("any four controls of any lab fit a phone's screen, and none asks for JSON", async (t) => {
  const { page } = await show(
    t,
    LABS.map((name) => `<hangtime-${name} controls="fire"></hangtime-${name}>`).join(""),
    PHONE,
  );
  const faults = await page.evaluate(async () => {
    const found = [];
    for (const lab of document.querySelectorAll("[controls]")) {
      const names = lab.constructor.observedAttributes.filter((name) =>
        lab.pickedControl(name.replaceAll("-", "_"), { controls: {} }),
      );
      for (let first = 0; first < names.length; first += 4) {
        lab.controls = names.slice(first, first + 4).join(" ");
        while (!(await lab.updateComplete));
        const hasJson = [...lab.shadowRoot.querySelectorAll("input")].some(({ value }) => /[[{]/.test(value));
        if (lab.offsetHeight > innerHeight || hasJson || lab.shadowRoot.querySelector("#alert").textContent)
          found.push(lab.controls);
      }
    }
    return found;
  });
  assert.deepEqual(faults, []);
});

test("with autoplay a figure loops while on screen, can be paused, and does nothing off screen", async (t) => {
  const countFrames = () => {
    const { requestAnimationFrame } = window;
    window.asked = 0;
    window.requestAnimationFrame = (run) => ++window.asked && requestAnimationFrame(run);
  };
  const { page, lab } = await show(
    t,
    '<hangtime-cannon time="0.8" controls="fire" autoplay></hangtime-cannon><div style="height: 300vh"></div>',
    { before: (each) => each.addInitScript(countFrames) },
  );
  for (const isNear of [(time) => time === 1, (time) => time < 1]) while (!isNear(await timeOf(lab)));
  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForTimeout(300);
  const asked = await page.evaluate(() => window.asked);
  await page.waitForTimeout(900);
  assert.equal(await page.evaluate(() => window.asked), asked);
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction((earlier) => window.asked > earlier + 5, asked);
  await press(lab, "Pause");
  assert.equal(await moves(lab), false);
});

for (const tag of [
  "motion",
  'triangle mode="shots"',
  "shot",
  'shot mode="iterations"',
  'chain view="3d" bridge="rope" sag="2"',
]) {
  test(`<hangtime-${tag}> plays by itself, with a way to stop it, but not for a reader who wants no motion`, async (t) => {
    const html = `<hangtime-${tag} controls="none" autoplay></hangtime-${tag.split(" ")[0]}>`;
    const { lab } = await show(t, html);
    assert.ok(await moves(lab));
    await press(lab, "Pause");
    assert.equal(await moves(lab), false);
    assert.equal(await moves((await show(t, html, { reducedMotion: "reduce" })).lab), false);
  });
}

test("each object and each world looks like no other", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon mode="launch" gravity="9.8" air-density="0" controls="fire" hide="axes"></hangtime-cannon>',
  );
  await lab.getByLabel("Time", { exact: true }).fill("0.5");
  const { object, world } = await lab.evaluate(({ constructor: { parameters } }) => ({
    object: Object.keys(parameters.object.options).slice(1),
    world: Object.keys(parameters.world.options).slice(1),
  }));
  const pictures = [];
  for (const changes of [
    ...object.map((name) => ({ object: name })),
    ...world.map((name) => ({ gravity: undefined, world: name, object: "pumpkin", angle: 41 })),
  ]) {
    await lab.evaluate((element, each) => Object.assign(element, each), changes);
    await settled(lab);
    // For a world, only the soil in the corner is compared, since its shot differs anyway.
    const soil = () =>
      lab
        .locator("canvas")
        .evaluate((canvas) => String(canvas.getContext("2d").getImageData(2, canvas.height - 2, 1, 1).data));
    pictures.push(await (changes.world ? soil() : pixelsOf(lab)));
  }
  assert.equal(new Set(pictures).size, 8 + 7);
});

async function copiedSnippet(t, figure) {
  const page = await visit(t, "/figures.html", { reducedMotion: "reduce" });
  await press(page, `Use this figure: ${figure}`);
  await settled(page.locator(".preview > *").last());
  await press(page, "Copy the script snippet");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens a page with a snippet whose script is held back, and gives where the text under it is before and after. */
async function pasted(t, snippet, width) {
  site.pages["/post"] = hostPage(
    `<div style="max-width: 720px">${snippet}<p id="after">The post goes on.</p></div>`,
    "",
  );
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const page = await visit(t, "about:blank", { viewport: { width, height: 844 } });
  await page.route("**/hangtime.js", (route) => released.then(() => route.continue()));
  await page.goto(`${site.url}/post`, { waitUntil: "commit" });
  const poster = page.getByRole("img");
  await poster.evaluate((image) => image.decode());
  const [{ y: before }, alt] = [await page.locator("#after").boundingBox(), await poster.getAttribute("alt")];
  release();
  await page.waitForLoadState();
  await settled(page.locator("div > :nth-child(2)").first());
  return { alt, shift: (await page.locator("#after").boundingBox()).y - before };
}

for (const [figure, alt] of [
  ["Newton’s cannon", /orbits/],
  ["A rope bridge of blocks", /rope bridge/],
]) {
  test(`${figure}: its snippet is under 20 kB, shows before its script, and moves nothing`, async (t) => {
    const snippet = await copiedSnippet(t, figure);
    assert.ok(snippet.length < 20_000, `${snippet.length}`);
    for (const width of [320, 560, 1100]) {
      const outcome = await pasted(t, snippet, width);
      assert.match(outcome.alt, alt);
      assert.equal(outcome.shift, 0, `${width}`);
    }
  });
}

test("a whole lab's snippet has a poster too, and keeps its room on a phone and in a column", async (t) => {
  const { page, lab } = await show(t, '<hangtime-shot mode="iterations"></hangtime-shot>');
  await openPanel(lab, "Turret and goal");
  await press(lab, "Copy embed code");
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(snippet.length < 20_000, `${snippet.length}`);
  // From loopback the live lab has one more note, on where its links point.
  for (const width of [360, 1100]) assert.ok((await pasted(t, snippet, width)).shift < 50);
});

test("a wall and a boulder are added by buttons, dragged, typed and removed", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  await press(lab, "Add a wall");
  assert.match(await summaryOf(lab), /25\.4° is blocked/);
  await drag(page, handle(lab, "Wall 1, corner"), 0, 70);
  assert.match(await summaryOf(lab), /^2 shots hit/);
  await press(lab, "Add a boulder");
  const [, boulder] = await propertyOf(lab, "obstacles");
  await handle(lab, "Boulder 2").press("ArrowRight");
  await drag(page, handle(lab, "Boulder 2, radius"), -15, 15);
  const obstacles = await propertyOf(lab, "obstacles");
  assert.ok(obstacles[1].center[0] > boulder.center[0] && obstacles[1].radius > boulder.radius);
  assert.deepEqual(await resultOf(lab), h.aim({ to: [100, 10], speed: 40, obstacles }));

  const radius = lab.getByLabel("Boulder 2: radius");
  for (const bad of ["big", "-3"]) {
    await enter(radius, bad);
    assert.deepEqual([await isStale(lab), await radius.getAttribute("aria-invalid")], [true, "true"], bad);
  }
  await enter(radius, "10 ft");
  near((await propertyOf(lab, "obstacles"))[1].radius, 3.048, 1e-12);
  for (const name of ["Remove wall 1", "Remove boulder 1"]) await press(lab, name);
  assert.deepEqual(await attributesOf(lab), {});
});

for (const [button, grip, attribute] of [
  ["Add a waypoint", "Waypoint 2", "target-path"],
  ["Add thrust", "End of the burn", "thrust"],
  ["Add a change of gravity", "Gravity 2", "gravity-path"],
  ["Move to a planet", "Planet, radius", "planet"],
]) {
  test(`“${button}” gives something to drag, and no field of JSON`, async (t) => {
    const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
    await press(lab, button);
    const added = await lab.getAttribute(attribute);
    await drag(page, handle(lab, grip), 25, -10);
    assert.notEqual(await lab.getAttribute(attribute), added);
    assert.equal(await alertOf(lab), "");
    await press(lab, "Undo");
    assert.equal(await lab.getAttribute(attribute), added);
    for (const summary of await lab.locator("summary").all()) await summary.click();
    assert.deepEqual(
      await lab
        .locator("input")
        .evaluateAll((all) => all.map(({ value }) => value).filter((text) => /[[{]/.test(text))),
      [],
    );
  });
}

test("Newton's method goes a step at a time, by the textbook's formula", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-chain from="0, 0" to="40, 0" length="48" newton="a" newton-start="0.7" newton-step="0" controls="newton-step"></hangtime-chain>',
  );
  const error = (a) => 2 * a * Math.sinh(20 / a) - 48;
  const slope = (a) => (error(a + 1e-6) - error(a - 1e-6)) / 2e-6;
  let a = 0.7 * (await resultOf(lab)).a;
  for (let step = 0; step < 4; step++) {
    near(Number(/a = ([\d.]+),/.exec(await summaryOf(lab))[1]), a, 1e-4);
    await press(lab, "Next step");
    a -= error(a) / slope(a);
  }
  await press(lab, "Back");
  assert.match(await summaryOf(lab), /^Step 3/);
});
