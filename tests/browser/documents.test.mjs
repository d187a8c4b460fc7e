// All that a person has typed, pasted or chosen is kept, and what each field shows is what was used.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  downloaded,
  enter,
  harness,
  hostPage,
  isStale,
  openPanel,
  press,
  propertyOf,
  resultOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
const TABLE = "distance,tof,hood\n1,0.8,10\n2,0.9,20\n4,1.2,40";
const stored = (page) => page.evaluate(() => Object.keys(localStorage));

async function openLab(t, address, options) {
  const page = await visit(t, `/embed.html#${address}`, options);
  const lab = page.locator("#lab > *");
  await settled(lab);
  return { page, lab };
}

async function reload(page, lab, ...panels) {
  await page.reload();
  await settled(lab);
  for (const title of panels) await openPanel(lab, title);
}

async function paste(lab, text) {
  await lab.locator("#table-text").fill(text);
  await press(lab, "Read table");
}

async function editTable(lab) {
  await enter(lab.getByLabel("Time of flight (s), row 1"), "0.85");
  await press(lab, "Add a row");
}

const timesOf = async (lab) => (await propertyOf(lab, "table")).time_of_flight.map(([, time]) => time);

test("edits to a table outlive a new unit, a new name, reading it again, a mended text and a reload", async (t) => {
  const { page, lab } = await openLab(t, "lab=shot");
  await openPanel(lab, "Firing table");
  await paste(lab, TABLE);
  await editTable(lab);
  for (const reread of [
    () => lab.getByLabel("Unit of column 3").selectOption("degrees"),
    () =>
      lab
        .getByLabel("Name of column 3")
        .fill("pivot")
        .then(() => press(lab, "Use this")),
    () => press(lab, "Read table"),
    () => reload(page, lab, "Firing table").then(() => lab.getByLabel("Unit of column 3").selectOption("")),
    () => paste(lab, TABLE.replace("0.9,20", "0.9,22")),
  ]) {
    await reread();
    assert.deepEqual(await timesOf(lab), [0.85, 0.9, 1.2, 1.2]);
  }
  assert.deepEqual(
    (await propertyOf(lab, "table")).controls.pivot.map(([, value]) => value),
    [10, 22, 40, 40],
  );
  await paste(lab, "distance,tof,hood\n1.5,0.5,11\n3,0.7,25");
  assert.deepEqual(await timesOf(lab), [0.5, 0.7]);
  assert.ok(await press(lab, "Undo").then(async () => (await timesOf(lab)).length === 4));
});

test("a cell that is still being typed in outlives a reload", async (t) => {
  const { page, lab } = await openLab(t, "lab=shot");
  await openPanel(lab, "Firing table");
  await paste(lab, TABLE);
  await lab.getByLabel("Time of flight (s), row 1").selectText();
  await page.keyboard.type("0.85");
  await reload(page, lab);
  assert.deepEqual(await timesOf(lab), [0.85, 0.9, 1.2]);
});

test("work outlives a reload at which the browser drops the history's state", async (t) => {
  const { page, lab } = await openLab(t, "lab=shot&latency=0.1");
  await openPanel(lab, "Firing table");
  await lab.locator("#table-text").fill(TABLE);
  await page.addInitScript(() => history.replaceState(null, ""));
  await reload(page, lab, "Firing table");
  assert.equal(await lab.locator("#table-text").inputValue(), TABLE);
});

test("each of a file's tables keeps its own edits", async (t) => {
  const { lab } = await openLab(t, "lab=shot");
  await openPanel(lab, "Firing table");
  await paste(lab, `Hub\n${TABLE}\n\nPass\ndistance,tof,hood\n5,1.4,50\n8,1.9,55`);
  await press(lab, "Read the ticked lists");
  await editTable(lab);
  const switchTo = async (name, from) => {
    await lab.getByRole("checkbox", { name: from }).uncheck();
    await lab.getByRole("checkbox", { name }).check();
  };
  await switchTo("Pass", "Hub");
  assert.deepEqual(await timesOf(lab), [1.4, 1.9]);
  await switchTo("Hub", "Pass");
  assert.deepEqual(await timesOf(lab), [0.85, 0.9, 1.2, 1.2]);
});

test("a table with no times, and the choices for its code, outlive a reload; no earlier table stands in for it", async (t) => {
  const { page, lab } = await openLab(t, "lab=shot");
  await openPanel(lab, "Firing table");
  await paste(lab, TABLE);
  await openPanel(lab, "Robot code");
  await lab.getByLabel("Class name").fill("Aimer");
  await lab.getByLabel("Lengths in the code").selectOption("in");
  await paste(lab, "distance,rpm\n2,2345\n5,3456");
  await reload(page, lab, "Firing table", "Robot code");
  await lab.getByText("Your table has no times of flight yet. Estimate").waitFor();
  assert.equal(await lab.getByRole("button", { name: /^Download/ }).count(), 0);
  await lab.getByLabel("Assumed time of flight, s").fill("1.1");
  await press(lab, "Use this");
  const { bytes } = await downloaded(page, () => press(lab, "Download Aimer.java"));
  assert.match(String(bytes), /METRE = 39\.37.*2345/s);
});

test("on the robots' page, a team's own table comes back after any made-up ones", async (t) => {
  const page = await visit(t, "/robots.html");
  const lab = page.locator("hangtime-shot");
  await paste(lab, TABLE);
  for (const name of ["Fixed apex", "Fixed angle"]) await press(lab, name);
  await press(lab, "Bring back your table");
  assert.deepEqual(await timesOf(lab), [0.8, 0.9, 1.2]);
});

test("Reset goes to the link's or the page's own set-up, after a reload too", async (t) => {
  const { page, lab } = await openLab(t, "lab=cannon&speed=33");
  await enter(lab.locator("#speed"), "50");
  await reload(page, lab);
  assert.equal(await propertyOf(lab, "speed"), 50);
  await press(lab, "Reset");
  assert.equal(await propertyOf(lab, "speed"), 33);

  const article = await visit(t, "/index.html#v=1&gravity.mode=launch&gravity.power=30");
  const inArticle = article.locator("[data-lab=gravity]");
  await settled(inArticle);
  const own = await attributesOf(inArticle);
  await enter(inArticle.locator("#power"), "7");
  await reload(article, inArticle);
  await press(inArticle, "Reset");
  assert.deepEqual(await attributesOf(inArticle), own);
});

test("work is there again after going back two entries in the article", async (t) => {
  const page = await visit(t, "/index.html#v=1&cannon.speed=41");
  const lab = page.locator("[data-lab=cannon]");
  await settled(lab);
  await enter(lab.locator("#speed"), "44");
  for (const chapter of ["#shot", "#chain"]) {
    await page.evaluate((hash) => location.assign(hash), chapter);
    await page.waitForFunction((name) => location.hash.includes(`at=${name}`), chapter.slice(1));
  }
  await reload(page, lab);
  await enter(lab.locator("#speed"), "55");
  await page.evaluate(() => history.go(-2));
  await page.waitForFunction(() => location.hash.includes("at=cannon"));
  await reload(page, lab);
  assert.equal(await propertyOf(lab, "speed"), 55);
});

test("work is there again on a later visit to a tool; a link shows only what it holds", async (t) => {
  const page = await visit(t, "/games.html");
  await enter(page.locator("#speed"), "55");
  await page.waitForFunction(() => location.hash.includes("speed=55"));
  for (const [address, speed] of [
    ["", 55],
    ["#v=1&lab=towers&delay=0", 21],
  ]) {
    const tab = await page.context().newPage();
    await tab.goto(`${site.url}/games.html${address}`);
    assert.equal(await propertyOf(tab.locator("hangtime-towers"), "speed"), speed);
  }
});

test("a set of exercises outlives a reload, and has its own Undo", async (t) => {
  const { page, lab } = await openLab(t, "lab=cannon");
  await openPanel(lab, "Set an exercise");
  await lab.getByLabel("Your own story").fill("A pumpkin is thrown.");
  for (let count = 0; count < 2; count++) await press(lab, "Add to the set");
  await lab.getByLabel("The set's title").fill("Week 3");
  await reload(page, lab, "Set an exercise");
  assert.equal(await lab.getByLabel("Your own story").inputValue(), "A pumpkin is thrown.");
  assert.equal(await lab.getByLabel("The set's title").inputValue(), "Week 3");
  const items = lab.getByRole("group", { name: "The set" }).getByRole("listitem");
  await press(lab, "Remove 1");
  assert.equal(await items.count(), 1);
  await press(lab, "Undo in the set");
  assert.equal(await items.count(), 2);

  site.pages["/week-3.html"] = String((await downloaded(page, () => press(lab, "Save as one HTML file"))).bytes);
  const sheet = await visit(t, "/week-3.html");
  const first = sheet.locator("hangtime-cannon").first();
  await enter(sheet.getByLabel("Your name or number"), "Student 7");
  await settled(first);
  await enter(first.locator("#answer-given"), String(((await resultOf(first)).shots[0].pitch * 180) / Math.PI));
  const answered = [await textOf(first.locator(".prompt")), await summaryOf(first), "Score: 1 of 2."];
  const other = await sheet.context().newPage();
  await other.goto(sheet.url());
  await enter(other.locator("#answer-given").last(), "1");
  await reload(sheet, first);
  assert.equal(await sheet.getByLabel("Your name or number").inputValue(), "Student 7");
  assert.deepEqual(
    [await textOf(first.locator(".prompt")), await summaryOf(first), await textOf(sheet.locator("#total"))],
    answered,
  );
  await Promise.all([sheet.waitForEvent("load"), press(sheet, "Clear my name and answers")]);
  assert.equal(await textOf(sheet.locator("#total")), "Score: 0 of 2.");
});

test("an embedded lab stores only a student's progress, and warns of work that it cannot keep", async (t) => {
  const { page, lab } = await show(
    t,
    '<hangtime-shot></hangtime-shot><hangtime-cannon ask="range" seed="name"></hangtime-cannon>',
  );
  await openPanel(lab, "Firing table");
  await paste(lab, TABLE);
  await lab.getByText("This page cannot keep your work").waitFor();
  assert.deepEqual(await stored(page), []);

  const exercise = page.locator("hangtime-cannon");
  await enter(exercise.getByLabel("Your name or number"), "Student 7");
  await enter(exercise.locator("#answer-given"), "1");
  const verdict = await summaryOf(exercise);
  const warning = page.waitForEvent("dialog").then((dialog) => dialog.accept().then(() => dialog.type()));
  await reload(page, exercise);
  assert.equal(await warning, "beforeunload");
  assert.deepEqual([await exercise.locator("#answer-given").inputValue(), await summaryOf(exercise)], ["1", verdict]);
  await press(exercise, "Clear my answers");
  assert.deepEqual(await stored(page), []);
});

test("in a sandbox the lab works on, and says that it cannot keep work", async (t) => {
  site.pages["/sandbox"] = hostPage(
    '<iframe sandbox="allow-scripts" width="900" height="900" src="/embed.html#lab=shot"></iframe>',
    "",
  );
  const lab = (await visit(t, "/sandbox")).frameLocator("iframe").locator("hangtime-shot");
  await settled(lab);
  await openPanel(lab, "Firing table");
  await paste(lab, TABLE);
  assert.deepEqual(await timesOf(lab), [0.8, 0.9, 1.2]);
  await lab.getByText("This page cannot keep your work").waitFor();
});

test("Ctrl + Z in an exercise that is being tried leaves the teacher's lab alone, and stores nothing", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  await lab.locator("#speed").selectText();
  await page.keyboard.type("50\n");
  await openPanel(lab, "Set an exercise");
  await press(lab, "Try it as a student");
  await lab.locator("#answer-given").pressSequentially("12");
  for (let count = 0; count < 3; count++) await page.keyboard.press("Control+z");
  assert.deepEqual([await propertyOf(lab, "speed"), await lab.locator("#speed").inputValue()], [50, "50"]);
  assert.deepEqual(await stored(page), []);
});

test("a refused part of a bridge stays refused while another is edited, and a hidden material blocks nothing", async (t) => {
  const { page, lab } = await openLab(t, "lab=chain&bridge=suspension&sag=7&to=40+70+0");
  await enter(lab.getByLabel("Tower height"), "6");
  await lab
    .locator(".summary")
    .getByText(/too low for the sag.* so it is held to 5\sm/)
    .waitFor();
  await enter(lab.getByLabel("Tower height"), "0");
  await enter(lab.getByLabel("Width"), "4");
  await reload(page, lab);
  assert.ok(await isStale(lab));
  assert.equal(await lab.getByLabel("Tower height").getAttribute("aria-invalid"), "true");
  await enter(lab.getByLabel("Tower height"), "12");
  assert.deepEqual(await propertyOf(lab, "bridge"), { style: "suspension", tower_height: 12, width: 4 });

  const download = lab.getByRole("button", { name: /^Download/ });
  await enter(lab.getByLabel("Hangers"), "chian");
  assert.ok(await download.isDisabled());
  await press(lab, "Rope bridge");
  assert.ok(await download.isEnabled());
  await press(lab, "Suspension bridge");
  assert.deepEqual([await lab.getByLabel("Tower height").inputValue(), await propertyOf(lab, "sag")], ["12", 7]);
});

test("a chain's styles each keep their own blocks, and its posts come back", async (t) => {
  const { lab } = await show(t, '<hangtime-chain posts="0 70 0; 30 70 0; 50 74 20" sags="3, 4"></hangtime-chain>');
  const blocks = [];
  for (const style of ["Arch", "Plain line", "Arch"])
    blocks.push(await press(lab, style).then(() => propertyOf(lab, "block")));
  assert.deepEqual(blocks, ["stone_bricks", undefined, "stone_bricks"]);
  await openPanel(lab, "More posts");
  const before = await attributesOf(lab);
  await press(lab, "Back to two ends");
  await press(lab, "Bring back the posts");
  assert.deepEqual(await attributesOf(lab), before);
});

test("nothing passes between the cannon's scenes, and each comes back as it was left", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon object="baseball" world="moon" to="60, 5"></hangtime-cannon>');
  const ground = await attributesOf(lab);
  await openPanel(lab, "Air and gravity");
  await enter(lab.locator("#gravity"), "5");
  assert.equal(await lab.getByLabel("World").inputValue(), "other");
  await press(lab, "Undo");

  await lab.getByLabel("Made with").selectOption("unity_3d");
  assert.deepEqual(Object.keys(await attributesOf(lab)).sort(), ["engine", "game", "gravity", "to"]);
  assert.ok(!(await isStale(lab)));
  await lab.getByLabel("Made with").selectOption("godot_2d");
  await openPanel(lab, "Gravity and engine");
  await enter(lab.locator("#gravity"), "1200");
  assert.equal(await lab.getByLabel("Made with").inputValue(), "godot_2d");
  assert.match(await textOf(lab.locator("pre")), /set gravity to 0, 1200.*Vector2/s);
  const game = await attributesOf(lab);

  await press(lab, "Planet");
  await press(lab, "Newton's cannon");
  await press(lab, "Fire");
  await press(lab, "Solve");
  assert.match(await summaryOf(lab), /shots? hits?:/);
  assert.deepEqual(await press(lab, "Ground").then(() => attributesOf(lab)), ground);
  assert.deepEqual(await press(lab, "Game").then(() => attributesOf(lab)), game);
});

test("a fired shot is not carried into the next set-up", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon mode="launch"></hangtime-cannon>');
  await press(lab, "Fire");
  await enter(lab.locator("#angle"), "60");
  await lab.getByText(/^Earlier:/).waitFor();
  await press(lab, "Off a cliff");
  assert.equal(await lab.getByText(/^Earlier:/).count(), 0);
});
