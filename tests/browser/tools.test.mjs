// Each user's page: its steps, its picture, and its document as a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  downloaded,
  drag,
  enter,
  fileUrl,
  handle,
  harness,
  press,
  propertyOf,
  resultOf,
  settled,
  textOf,
  violations,
} from "../support/browser.mjs";

const { visit, site } = await harness();
const TABLE = "distance,tof,rpm\n1,0.8,2000\n3,0.9,2500\n6,1.2,3400";
const onShow = (page) => page.locator("[data-tool]:not([hidden])");
const textsOf = (page) => onShow(page).evaluate((lab) => lab.document.texts);

async function openTool(t, address, options) {
  const page = await visit(t, address, { reducedMotion: "reduce", ...options });
  await page.locator(".steps").waitFor();
  await settled(onShow(page));
  return page;
}

const openFile = (page, contents) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(contents) });

/** Some work on each page, and a field that shows it. */
const WORK = {
  async robots(page) {
    await page.locator("#table-text").fill(TABLE);
    await press(page, "Read table");
    await enter(page.getByLabel("Class name"), "Aimer");
    return ["Class name", "Aimer"];
  },
  async games(page) {
    await page.getByRole("combobox", { name: "Engine" }).selectOption("unity_3d");
    await enter(page.locator("#speed"), "90 km/h");
    return ["Speed (", "90 km/h"];
  },
  async minecraft(page) {
    await enter(page.locator("#to"), "/tp 150 72 -330");
    await enter(page.getByLabel("Name in the game"), "ours");
    return ["Name in the game", "ours"];
  },
  async teach(page) {
    await press(page, "Crossing a river");
    await press(page, "Add to the set");
    await enter(page.getByLabel("The set's title"), "Week 3");
    return ["The set's title", "Week 3"];
  },
  async figures(page) {
    await press(page, "Use this figure: A chain is not a parabola");
    await enter(page.getByLabel("Caption"), "Ça pend");
    return ["Caption", "Ça pend"];
  },
};

for (const [name, work] of Object.entries(WORK)) {
  test(`${name}: from file://, work outlives a reload, and a saved file opens on another computer`, async (t) => {
    const page = await openTool(t, fileUrl(`${name}.html`));
    assert.equal(await page.locator(".view #alert").textContent(), "");
    const [label, text] = await work(page);
    const expected = await textsOf(page);
    const { bytes } = await downloaded(page, () => press(page, "Save as a file"));
    assert.equal(JSON.parse(bytes).version, 1);
    await page.reload();
    const other = await openTool(t, `/deep/path/${name}.html`);
    // As Notepad saves it.
    await openFile(other, `\ufeff${String(bytes).replaceAll("\n", "\r\n")}`);
    for (const each of [page, other]) {
      await each.waitForFunction(
        (texts) => JSON.stringify(document.querySelector("[data-tool]:not([hidden])").document.texts) === texts,
        JSON.stringify(expected),
      );
      assert.equal(await each.getByLabel(label).first().inputValue(), text);
    }
  });

  test(`${name}: its steps are numbered, its picture stays in view, and axe finds nothing`, async (t) => {
    for (const [width, colorScheme] of [
      [1280, "light"],
      [360, "dark"],
    ]) {
      const page = await openTool(t, `/${name}.html`, { viewport: { width, height: 760 }, colorScheme });
      const numbers = await page.locator(".steps h2 span").allTextContents();
      assert.deepEqual(numbers, ["1", "2", "3", "4", "5", "6"].slice(0, Math.max(3, numbers.length)));
      assert.deepEqual(await violations(page), []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.match(await textOf(page.locator(".work")), /your own computer/);
      await page
        .locator(".steps h2")
        .last()
        .evaluate((heading) => heading.scrollIntoView({ block: "end" }));
      const { y, height } = await page.locator(".view canvas").first().boundingBox();
      // On a phone, a whole figure would leave no room for the steps.
      if (name !== "figures" || width > 360) assert.ok(y >= 0 && y + height < 760, `${width}: ${y}`);
      await page.close();
    }
  });
}

test("a file that cannot be opened says why, and changes nothing", async (t) => {
  const page = await openTool(t, "/teach.html");
  await WORK.teach(page);
  const saved = JSON.parse((await downloaded(page, () => press(page, "Save as a file"))).bytes);
  const before = await textsOf(page);
  const withEntry = (entry) => ({
    ...saved,
    set: { title: "", items: [{ lab: "cannon", title: "", entries: [entry] }] },
  });
  for (const [file, reason] of [
    ["", /not JSON/],
    [JSON.stringify(saved).slice(0, -9), /cut short/],
    [{ time_of_flight: [] }, /not saved with/],
    [{ ...saved, version: 2 }, /newer version/],
    [{ ...saved, tool: "robots" }, /another page, robots/],
    [{ ...saved, lab: "script" }, /no lab called “script”/],
    [{ ...saved, texts: { onclick: "1" } }, /no setting called “onclick”/],
    [{ ...saved, texts: { current: 2 } }, /“current” is not in quotation marks/],
    [{ ...saved, drafts: [null] }, /damaged/],
    [{ ...saved, lab: "cannon", texts: {}, notes: { exercise: { free: 7 } } }, /damaged/],
    [withEntry(["onclick", "1"]), /damaged/],
  ]) {
    await openFile(page, JSON.stringify(saved));
    await page.getByText("cannot be opened").waitFor({ state: "detached" });
    await openFile(page, typeof file === "string" ? file : JSON.stringify(file));
    assert.match(await textOf(page.getByText("cannot be opened")), reason);
    assert.deepEqual([await textsOf(page), await page.getByLabel("The set's title").inputValue()], [before, "Week 3"]);
  }
});

test("a team pastes a table with no times, estimates them, and leaves with code and a link", async (t) => {
  const page = await openTool(t, "/robots.html");
  await page.locator("#table-text").fill("distance,rpm\n1.5,2100\n3,2550\n5,3100");
  await press(page, "Read table");
  await page.getByLabel("Estimate from").selectOption("angle");
  for (const [name, text] of Object.entries({ release_height: "0.5", goal_height: "72 in", launch_angle: "65" }))
    await enter(page.locator(`#${name}`), text);
  await press(page, "Use these times");
  const table = await propertyOf(onShow(page), "table");
  const file = await downloaded(page, () => press(page, "Download ShotSolver.java"));
  assert.ok(String(file.bytes).includes(`{1.5, ${table.time_of_flight[0][1]}},`));
  await press(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${site.url}/robots.html#`));
  assert.deepEqual(await resultOf(onShow(await openTool(t, link))), await resultOf(onShow(page)));
});

test("a blogger has a dozen figures, and what is dragged and ticked is what is copied", async (t) => {
  const page = await openTool(t, "/figures.html");
  const gallery = await page.locator(".gallery [controls]").all();
  assert.equal(gallery.length, 12);
  for (const figure of gallery) assert.equal(await settled(figure).then(() => alertOf(figure)), "");
  await press(page, "Use this figure: Two ways to hit");
  const preview = page.locator(".preview > *");
  await drag(page, handle(preview, "Target"), -60, -20);
  const { to } = await textsOf(page);
  assert.notEqual(to, "120, 15");
  await page.getByRole("group", { name: "Controls" }).getByLabel("Play button").check();
  await page.getByRole("group", { name: "Parts" }).getByLabel("Axes").check();
  await press(page, "Phone");
  assert.equal((await preview.boundingBox()).width, 344);
  await press(page, "Copy the script snippet");
  assert.ok(
    (await page.evaluate(() => navigator.clipboard.readText())).includes(
      `controls="speed fire" autoplay="" hide="legend" to="${to}" speed="39"`,
    ),
  );
  for (let step = 0; step < 3; step++) await press(page, "Undo");
  assert.equal(await preview.getAttribute("to"), "120, 15");
});

test("a teacher can ask something of every kind of problem", async (t) => {
  const page = await openTool(t, "/teach.html");
  const topics = await page.getByRole("group", { name: "Problems" }).getByRole("button").allTextContents();
  for (const topic of topics) {
    await press(page, topic);
    await press(page, "Add to the set");
    assert.equal(await page.locator('.chips [aria-pressed="true"]').textContent(), topic);
  }
  assert.equal(await page.getByRole("group", { name: "The set" }).getByRole("listitem").count(), 8);
});

test("a damaged link to a tool gives a message and its worked example", async (t) => {
  for (const address of ["robots.html#lab=cannon", "robots.html#lab=shot&onclick=1", "robots.html#v=2&lab=shot"]) {
    const page = await openTool(t, `/${address}`);
    assert.match(await textOf(page.locator("#damage")), /damaged/);
    assert.match((await textsOf(page)).table_note, /^Simulated/);
    await page.close();
  }
});

test("Undo and Redo carry on from one kind of problem to another", async (t) => {
  const page = await openTool(t, "/teach.html");
  await enter(page.locator("#angle"), "55");
  await press(page, "Crossing a river");
  await press(page, "A hanging chain");
  await press(page, "Undo");
  assert.equal((await textsOf(page)).mode, "river");
  await page.keyboard.press("Control+z");
  assert.equal((await textsOf(page)).angle, "55");
  await press(page, "Redo");
  assert.equal((await textsOf(page)).mode, "river");
});

test("opening a teacher's file keeps the exercises that are not in it", async (t) => {
  const page = await openTool(t, "/teach.html");
  const items = page.getByRole("group", { name: "The set" }).getByRole("listitem");
  await press(page, "Add to the set");
  const saved = await downloaded(page, () => press(page, "Save as a file"));
  await press(page, "An orbit");
  await press(page, "Add to the set");
  await openFile(page, saved.bytes);
  await page.locator('.chips [aria-pressed="true"]', { hasText: "A launch" }).waitFor();
  assert.equal(await items.count(), 2);
});

test("a table with no times of flight gets no verdict from the table before it", async (t) => {
  const page = await openTool(t, "/robots.html");
  await page.locator("#table-text").fill("distance,rpm\n2,2500\n3,2900\n5,3600");
  await press(page, "Read table");
  assert.match(await textOf(page.locator(".notice")), /Stale.*no times of flight yet/s);
});
