// A mark stays with the student who earned it, and none is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  downloaded,
  enter,
  field,
  harness,
  hostPage,
  openSet,
  press,
  promptOf,
  rowsOf,
  STILL,
  settled,
  textOf,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
/** It flies for 2 s, and goes 40 m. */
const level = (more = "") =>
  `<hangtime-cannon mode="launch" from="0, 20" angle="0" power="20" gravity="10" ${more}></hangtime-cannon>`;
const RANGE = level('ask="range"');
const PERSONAL = `${level('ask="range" seed="name"')}${level('ask="flight_time" seed="name"')}`;
const givenIn = (lab) => lab.locator("#answer-given").inputValue();
const marksOn = async (page) =>
  (await rowsOf(page.getByRole("group", { name: "Marks" }).locator("visible=true"))).map((row) => row.join("|"));

/** A teacher whose set holds some exercises, and a way to open it at a student's computer. */
async function classWith(t, exercises, roll = "") {
  const page = await visit(t, "/teach.html", STILL);
  await openSet(page, `<title>Week 1</title>${exercises}`);
  await field(page, "Class list").fill(roll);
  const path = `/set-${Object.keys(site.pages).length}`;
  site.pages[path] = String((await downloaded(page, () => press(page, "Save as one HTML file"))).bytes);
  async function seat(options) {
    const student = await visit(t, path, { ...STILL, ...options });
    const handIn = async () => {
      const { bytes } = await downloaded(student, () => press(student, "Save my result"));
      await field(page, "Paste results here").fill(String(bytes));
    };
    const signIn = (name) => enter(student.getByLabel("Your name"), name);
    return { student, lab: student.locator("[ask]").first(), signIn, handIn };
  }
  return { page, seat };
}

test("a name typed in one exercise is that of all on the page, and in its frames", async (t) => {
  site.pages["/one"] = hostPage(level('ask="range" seed="name"'));
  const framed = '<iframe title="One" src="/one" width="900" height="700"></iframe>'.repeat(2);
  for (const html of [PERSONAL, framed]) {
    site.pages["/both"] = hostPage(html);
    const page = await visit(t, "/both", STILL);
    const [first, second] = [0, 1].map((index) =>
      html === framed ? page.frameLocator("iframe").nth(index).locator("[ask]") : page.locator("[ask]").nth(index),
    );
    await enter(second.getByLabel("Your name"), "Ann");
    await answer(second, "7");
    const hers = await promptOf(second);
    await enter(first.getByLabel("Your name"), "Bob");
    await second.getByText(hers).waitFor({ state: "detached" });
    assert.deepEqual([await second.getByLabel("Your name").inputValue(), await givenIn(second)], ["Bob", ""]);
  }
});

test("clearing one link's answers leaves another's", async (t) => {
  const link = (ask) => `/embed.html?${ask}#v=1&lab=cannon&mode=launch&power=20&angle=30&ask=${ask}`;
  const page = await visit(t, link("range"), STILL);
  const lab = page.locator("[ask]");
  await answer(lab, "7");
  await page.goto(site.url + link("peak"));
  await answer(lab, "8");
  await press(lab, "Clear my answers");
  await page.reload();
  assert.equal(await givenIn(lab), "");
  await page.goto(site.url + link("range"));
  assert.equal(await givenIn(lab), "7");
});

test("when storage fills, the marks in it stay, and the student is asked before leaving", async (t) => {
  const { student, lab, signIn } = await (await classWith(t, RANGE + level('ask="flight_time"'))).seat();
  await signIn("Ann");
  await answer(lab, "40");
  await student.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await answer(student.locator("[ask]").last(), "2");
  await student.getByText("Score: 2 of 2.").waitFor();
  const asked = [];
  student.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await student.reload();
  await student.getByText("Score: 1 of 2.").waitFor();
  assert.deepEqual(asked, ["beforeunload"]);
});

test("a result that is shown for copying goes when the name or an answer changes", async (t) => {
  const before = (page) =>
    page.addInitScript(() => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error()) }));
  const { student, lab, signIn } = await (await classWith(t, RANGE)).seat({ before });
  await signIn("Ann");
  for (const change of [() => answer(lab, "40"), () => signIn("Bob")]) {
    await press(student, "Copy my result");
    await student.locator("#result").waitFor();
    await change();
    assert.equal(await student.locator("#result").inputValue(), "");
  }
});

test("parts that were done at two computers both count", async (t) => {
  const { page, seat } = await classWith(t, level('ask="flight_time range"'));
  for (const [part, right] of ["2", "40"].entries()) {
    const { lab, signIn, handIn } = await seat();
    await signIn("Ann");
    await enter(lab.getByLabel("Your answer").nth(part), right);
    await handIn();
  }
  assert.deepEqual(await marksOn(page), ["Ann|2|1|1"]);
});

test("each answer is marked again on the numbers that the student had chosen for it", async (t) => {
  const { page, seat } = await classWith(t, level('ask="range" locked="from angle gravity ground"'));
  const { student, lab, signIn, handIn } = await seat();
  await signIn("Ann");
  await answer(lab, "60");
  await enter(lab.locator("#power"), "30");
  await settled(lab);
  await press(lab, "Check");
  await student.getByText("Score: 0.5 of 1.").waitFor();
  await handIn();
  assert.deepEqual(await marksOn(page), ["Ann|0.5|0.5"]);
});

test("a name is matched however it is typed, but never takes another student's place", async (t) => {
  const roll = ["Pat O'Brien", "Ana García-López", "Łukasz Nowak", "李明", "Mary Ann Lee"];
  const { page, seat } = await classWith(t, RANGE, roll.join("\n"));
  const { lab, signIn, handIn } = await seat();
  for (const name of ["Pat O’Brien", "garcia lopez, ana", "Lukasz Nowak", "李 明", "Mary Ann Lee", "Ann Lee"]) {
    await signIn(name);
    await answer(lab, name === "Ann Lee" ? "1" : "40");
    await handIn();
  }
  assert.deepEqual(await marksOn(page), [...roll.map((name) => `${name}|1|1`), "Ann Lee|0|0"]);
});

test("marks outlast any edit that leaves the numbers alone", async (t) => {
  const { page, seat } = await classWith(
    t,
    "<hangtime-cannon ask='range' mode='launch' seed='name'></hangtime-cannon>",
  );
  await field(page, "A ready problem").selectOption("A supply drop");
  await press(page, "Add to the set");
  await press(page, "Remove 1");
  site.pages["/drop"] = String((await downloaded(page, () => press(page, "Save as one HTML file"))).bytes);
  const { student, lab, signIn, handIn } = await seat();
  await student.goto(`${site.url}/drop`);
  await signIn("Ann");
  await answer(lab, "1");
  await handIn();
  await press(page, "Edit 1");
  await field(page, "Your own story").fill("A glider at {power} drops a bag from {from}. Use g = {gravity}. How far?");
  await field(page, "Right to within").fill("5%");
  await field(page, "Thrown from").selectOption("bird");
  await press(page, "Replace exercise 1");
  assert.deepEqual(await marksOn(page), ["Ann|0|0"]);
});

test("an opened file goes after the set, within its limit, and a twin is edited in its own place", async (t) => {
  const { page } = await classWith(t, RANGE);
  const listed = page.locator(".exercises > li:visible");
  await openSet(page, `<title>Week 2</title>${level('ask="flight_time"')}${RANGE}${RANGE}`);
  await press(page, "Edit 3");
  await page.getByRole("button", { name: "Replace exercise 3" }).waitFor();
  assert.match(await textOf(listed.nth(1)), /How long/);
  assert.equal(await field(page, "The set's title").inputValue(), "Week 1");
  await openSet(page, level('ask="peak"').repeat(98));
  await page.getByText("the set would have 101 questions, and holds at most 100").waitFor();
  assert.equal(await listed.count(), 3);
});

test("a range replaces the whole of a number, however that was written", async (t) => {
  for (const time of [".5 s", "2,5 s", "1/2 s", "1 1/2 s", "½ s", "5e-1 s"]) {
    const { lab } = await show(
      t,
      `<hangtime-motion ask="displacement" initial-velocity="2" acceleration="1" time="${time}" seed="Ann" vary="time 30 to 30"></hangtime-motion>`,
    );
    assert.match(await promptOf(lab), /[^\d.,]\s30\ss/, time);
  }
});

test("a part keeps a last word that only looks like a conjunction", async (t) => {
  const story = "At {power}, find (a) the time to reach y and (b) x, but not y";
  const { lab } = await show(t, level(`ask="flight_time range" story="${story}"`));
  const parts = await lab.locator(".answer > b").allInnerTexts();
  assert.match(parts.join("|"), /the time to reach y\|.* x, but not y$/);
});
