// Firing and landing, as a teacher shows it; and pictures that can be read.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  downloaded,
  enter,
  handle,
  harness,
  hostPage,
  press,
  resultOf,
  STILL,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
const LAUNCH = '<hangtime-cannon mode="launch" power="50" angle="30" world="earth"></hangtime-cannon>';
const legendOf = (lab) => textOf(lab.locator(".legend").first());

test("earlier shots stay through a change of world, object and angle, each labelled with what differed", async (t) => {
  const { lab } = await show(t, LAUNCH, STILL);
  assert.match(await summaryOf(lab), /lands 220\.9 m away/);
  await press(lab, "Fire");
  await lab.getByLabel("World").selectOption("moon");
  assert.match(await summaryOf(lab), /lands 1336 m away/);
  assert.match(await legendOf(lab), /Earlier: Earth \(range 221 m\)$/m);
  await press(lab, "Fire");
  await lab.getByLabel("World").selectOption("earth");
  await lab.getByLabel("Object").selectOption("baseball");
  await enter(lab.locator("#angle"), "45");
  assert.match(await legendOf(lab), /Earlier: 30°, no object \(.*\nEarlier: 30°, Moon, no object \(range 1336 m/);
  await press(lab, "Clear earlier shots");
  assert.doesNotMatch(await legendOf(lab), /Earlier/);
});

test("a mass, a diameter and a drag coefficient give Downey's baseball", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon mode="launch" power="40" angle="45" gravity="9.8" air-density="1.2"></hangtime-cannon>',
  );
  for (const [label, text] of Object.entries({
    Height: "1",
    Mass: "145 g",
    Diameter: "73 mm",
    "Drag coefficient": "0.33",
  }))
    await enter(lab.getByRole("textbox", { name: new RegExp(`^${label}`) }), text);
  assert.ok(Math.abs((await resultOf(lab)).landing.point[0] - 99.310656) < 1e-4);
  await lab.getByLabel("Arrows").selectOption("forces");
  assert.match(await textOf(lab.locator(".readouts")), /Weight, N\s+\(0, −1\.42\)\s+Air, N\s+\(−0\.93\d, −0\.93\d\)/);
});

test("the graphs move the scrubber, and the CSV has velocities", async (t) => {
  const { page, lab } = await show(t, LAUNCH, STILL);
  await handle(lab, "Time, on the graph of Velocity (m/s)").press("ArrowRight");
  assert.ok((await lab.getByRole("slider", { name: "Time" }).inputValue()) > 0);
  const rows = String((await downloaded(page, () => press(lab, "Save CSV"))).bytes)
    .trim()
    .split("\r\n");
  assert.match(rows[0], /kind,vx_m_per_s,vy_m_per_s,vz_m_per_s$/);
  assert.ok(Math.abs(rows.at(-1).split(",").at(-2) - -25) < 1e-9);
});

test("the motion lab takes a problem as it is set, and crosses a river", async (t) => {
  const { lab } = await show(t, "<hangtime-motion></hangtime-motion>", STILL);
  await press(lab, "How far does it land?");
  assert.match(await summaryOf(lab), /displacement \(220\.9, 0\) m.*time 5\.102 s/);
  assert.match(await lab.locator(".lesson").first().textContent(), /In.y/);
  await press(lab, "River");
  assert.match(await summaryOf(lab), /crosses in 26\.7 s, and lands 40 m downstream.*head 30° upstream/);
  await enter(lab.locator("#heading"), "30");
  assert.match(await summaryOf(lab), /lands straight across/);
});

/** Counts the labels, and those under which a canvas already has a strong line. */
function watchLabels() {
  const { strokeText } = CanvasRenderingContext2D.prototype;
  Object.assign(window, { labels: 0, crossed: [] });
  CanvasRenderingContext2D.prototype.strokeText = function (text, x, y) {
    const { data } = this.getImageData(x + 1, y - 5, this.measureText(text).width - 2, 10);
    // Under a black sky, it is the bright lines that are strong.
    const isStrong = (sum) => (this.strokeStyle === "#ffffff" ? sum < 380 : sum > 385);
    const strong = data.filter((red, at) => at % 4 === 0 && isStrong(red + data[at + 1] + data[at + 2]));
    window.labels++;
    if (strong.length > 0) window.crossed.push(text);
    strokeText.call(this, text, x, y);
  };
}

test("at 360 px, no label is written over a path or another label", async (t) => {
  const options = {
    ...STILL,
    viewport: { width: 360, height: 900 },
    before: (page) => page.addInitScript(watchLabels),
  };
  const labs = [
    "cannon",
    "motion",
    "shot",
    "chain",
    "triangle",
    'triangle mode="shots"',
    'motion mode="river"',
    'motion mode="vectors"',
  ];
  const { page, lab } = await show(
    t,
    labs.map((tag) => `<hangtime-${tag}></hangtime-${tag.split(" ")[0]}>`).join(""),
    options,
  );
  for (const setup of await lab.getByRole("group", { name: "Set-ups" }).getByRole("button").all()) {
    await setup.click();
    await settled(lab);
    await press(lab, "Fire");
  }
  assert.ok((await page.evaluate(() => window.labels)) > 50);
  assert.deepEqual(await page.evaluate(() => [...new Set(window.crossed)]), []);
});

test("an iframe has no scroll bar and no dead space, whether or not its host lets it be resized", async (t) => {
  const { lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  await press(lab, "Copy embed code");
  const snippet = await lab.getByLabel("iframe snippet", { exact: true }).inputValue();
  const cleaned = snippet.replace(/ onload="[^"]*"/, "");
  for (const [html, width] of [
    [snippet, 360],
    [snippet, 1400],
    [cleaned, 1400],
    [cleaned, 760],
  ]) {
    site.pages["/framed"] = hostPage(html, "");
    const page = await visit(t, "/framed", { viewport: { width, height: 900 } });
    await settled(page.frameLocator("iframe").locator("hangtime-cannon"));
    await page.frames()[1].waitForFunction(() => {
      const spare = innerHeight - document.querySelector("main").getBoundingClientRect().height;
      return 0 <= spare && spare < 2;
    });
  }
});
