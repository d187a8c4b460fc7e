// A teacher's week: a set is edited, printed, handed out and handed in; and a student does a lab.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  downloaded,
  drag,
  enter,
  field,
  handle,
  harness,
  press,
  promptOf,
  recordingLabels,
  rowsOf,
  STILL,
  settled,
  summaryOf,
  textOf,
  violations,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
const CLASS = "Name\r\n1. Lee, Ann\r\nJosé\tRuiz\r\n=1+1\r\n007\r\n\r\njosé ruiz\r\n";
const listOf = async (page) =>
  (await page.locator(".exercises > li:visible").allInnerTexts()).map((text) => text.slice(0, 8));
const asFile = ({ name, bytes }) => ({ name, mimeType: "application/octet-stream", buffer: bytes });

async function teacherWith(t, ...titles) {
  const page = await visit(t, "/teach.html", STILL);
  for (const title of titles) {
    await field(page, "A ready problem").selectOption(title);
    await press(page, "Add to the set");
  }
  return page;
}

/** Of the supply drop, from its words. */
async function dropRange(lab) {
  const [speed, height] = (await promptOf(lab)).match(/[\d.]*\d/g).map(Number);
  return speed * Math.sqrt((2 * height) / 9.8);
}

test("a set is reordered and edited, with Undo, and its page and its package open again", async (t) => {
  const page = await teacherWith(t, "A supply drop", "Braking to a stop");
  await press(page, "Move up 2");
  assert.deepEqual(await listOf(page), ["A car is", "A plane "]);
  await press(page, "Edit 2");
  await field(page, "How “Speed” varies").selectOption("range");
  await field(page, "Speed: least").fill("55");
  await field(page, "Speed: most").fill("57");
  await field(page, "Your own story").fill("A glider at {power} drops a bag from {from}. How far on does it land?");
  await page.reload();
  const speeds = (await rowsOf(field(page, "Some students' versions"))).map(([, speed]) => Number.parseFloat(speed));
  await press(page, "Replace exercise 2");
  assert.ok(speeds.every((speed) => speed >= 55 && speed <= 57));
  assert.deepEqual(await listOf(page), ["A car is", "A glider"]);
  await press(page, "Undo in the set");
  assert.deepEqual(await listOf(page), ["A car is", "A plane "]);
  await press(page, "Redo in the set");
  await field(page, "The class's language").selectOption("fr");

  for (const save of ["Save as one HTML file", "Save as SCORM 1.2"]) {
    const file = await downloaded(page, () => press(page, save));
    const other = await visit(t, "/teach.html", STILL);
    await other.getByLabel("Open a file").setInputFiles(asFile(file));
    await press(other, "Edit 2");
    assert.deepEqual(await listOf(other), ["A car is", "A glider"]);
    assert.equal(await field(other, "Speed: most").inputValue(), "57");
    assert.equal(await field(other, "The class's language").inputValue(), "fr");
  }
});

test("each student's sheet has the numbers that the key and the file have, and nothing to press", async (t) => {
  const page = await teacherWith(t, "A supply drop", "Up a slope");
  await field(page, "Class list").fill(CLASS);
  await page.context().addInitScript(() => Object.assign(window, { print() {} }));
  const printed = async (name) => {
    const [tab] = await Promise.all([page.waitForEvent("popup"), press(page, name)]);
    await tab.locator("article").first().waitFor();
    assert.equal(await tab.locator("button, input, a").count(), 0);
    return tab;
  };
  const sheets = await printed("Print the sheets");
  assert.deepEqual(await sheets.locator("header b").allTextContents(), ["Lee, Ann", "José Ruiz", "=1+1", "007"]);
  assert.equal(await sheets.locator("img").count(), 8);
  assert.equal(String(await sheets.pdf()).match(/\/Type \/Page\b/g).length, 4);
  const [, row] = await rowsOf((await printed("Print the key")).locator("table").first());

  const file = await downloaded(page, () => press(page, "Save as one HTML file"));
  assert.ok(!file.bytes.includes("Ruiz"), "The class list is not in the students' file.");
  site.pages["/sheet"] = String(file.bytes);
  const student = await visit(t, "/sheet", STILL);
  await enter(student.getByLabel("Your name or"), "josé  ruiz");
  const lab = student.locator("[ask]").first();
  await settled(lab);
  assert.ok((await textOf(sheets.locator("section").nth(1))).includes(await promptOf(lab)));
  assert.ok(Math.abs(Number.parseFloat(row.at(-1)) - (await dropRange(lab))) < 0.06, String(row));
});

test("results are marked again, by student and question, whatever state they come in", async (t) => {
  const page = await teacherWith(t, "A supply drop", "Up a slope");
  await field(page, "Class list").fill(CLASS);
  site.pages["/week"] = String((await downloaded(page, () => press(page, "Save as one HTML file"))).bytes);
  const student = await visit(t, "/week", STILL);
  const lab = student.locator("[ask]").first();
  const copied = async () => {
    await press(student, "Copy my result");
    await student.getByText("Copied.").waitFor();
    return student.evaluate(() => navigator.clipboard.readText());
  };
  /** Each answer is a multiple of the right one. */
  async function workOf(name, ...multiples) {
    await enter(student.getByLabel("Your name or"), name);
    await settled(lab);
    for (const multiple of multiples) await answer(lab, multiple * (await dropRange(lab)));
    return copied();
  }
  await press(student, "Copy my result");
  await student.getByText("Type your name at the top first.").waitFor();
  const [early, ann] = [await workOf("ann lee", -1), await workOf("ann lee", 1)];
  await workOf("Jose Ruiz", 1);
  const jose = await downloaded(student, () => press(student, "Save my result"));
  const [formula, stranger] = [await workOf("=1+1", -1), await workOf("<i>Kim</i>", 1)];
  assert.deepEqual(await violations(student), []);

  // The set has been reordered since, and one result has been through a mail program.
  await press(page, "Move up 2");
  const quoted = ann.replace(/.{1,40}/g, "> $&\r\n");
  await field(page, "Paste results here").fill(
    [quoted, early, formula, formula, stranger.slice(0, -30), stranger].join("\nThanks!\n"),
  );
  assert.match(
    await textOf(field(page, /^Results$/)),
    /4 new results\. 1 had been added already\.\s+The result under “<i>Kim<\/i>.*damaged or cut short/,
  );
  await field(page, "Or choose the files").setInputFiles([
    asFile(jose),
    asFile({ name: "essay.txt", bytes: Buffer.from("Hello") }),
  ]);
  await page.getByText("essay.txt has no result in it.").waitFor();
  await page.reload();
  const { bytes } = await downloaded(page, () => press(page, "Save the marks as CSV"));
  assert.deepEqual(String(bytes).trimEnd().split("\r\n"), [
    "\ufeffStudent,Q1(a),Q1(b),Q2,Total of 3,Remarks",
    '"Lee, Ann",,,0.5,0.5,"Handed in as “ann lee”; Handed in 2 times, and the last try at each question counts"',
    "José Ruiz,,,1,1,Handed in as “Jose Ruiz”",
    "'=1+1,,,0,0,",
    "'007,,,,,Missing",
    "<i>Kim</i>,,,1,1,Not on the class list",
  ]);
  assert.match(
    await textOf(field(page, /^Results$/)),
    /Missing: 007\.[\s\S]*Question 2, 2 students: Check the sign of g[\s\S]*forge/,
  );
  assert.deepEqual(await violations(page), []);
});

test("a student predicts, fires, measures, and saves a table of trials that outlives a reload", async (t) => {
  const page = await visit(t, "/embed.html#v=1&lab=cannon&mode=launch&power=20&angle=30&gravity=10&predict=&tape=", {
    ...STILL,
    before: recordingLabels,
  });
  const lab = page.locator("hangtime-cannon");
  const shown = () =>
    lab.evaluate(
      ({ shadowRoot }) =>
        `${shadowRoot.querySelector(".main").innerHTML.replace(/style="[^"]*"/g, "")} ${window.written.splice(0)}`,
    );
  await settled(lab);
  assert.doesNotMatch(await shown(), /34\.6/);
  await enter(lab.getByRole("textbox", { name: "Your prediction" }), "30");
  await press(lab, "Fire");
  assert.match(await summaryOf(lab), /lands 34\.64 m away, after 2 s\. You predicted 30 m\./);
  assert.match(await textOf(lab.locator(".readouts")), /Position, m\s+\(34\.6, 0\)/);
  await enter(lab.locator("#angle"), "45");
  await shown();
  await drag(page, handle(lab, "End of the tape"), 40, 0);
  assert.match(await summaryOf(lab), /^Where will it land\?/);
  assert.match(await shown(), /,34\.6\sm/, "The kept trace has its range.");
  await enter(lab.locator("#tape_from"), "1, 1");
  await enter(lab.locator("#tape_to"), "4, 5");
  assert.match(await textOf(lab.locator(".readouts")), /Measuring tape\s+5 m/);
  await press(lab, "Fire");
  await enter(lab.locator("#scatter"), "3");
  for (let shot = 0; shot < 3; shot++) await press(lab, "Fire");
  await page.reload();
  const { bytes } = await downloaded(page, () => press(lab, "Save the trials as CSV"));
  const [header, ...rows] = String(bytes)
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  assert.deepEqual(header.slice(1, 6), ["Angle (°)", "Speed (m/s)", "Height (m)", "Predicted (m)", "Range (m)"]);
  const ranges = rows.map((row) => Number(row[5]));
  assert.deepEqual(
    ranges.slice(0, 2).map((range) => range.toFixed(3)),
    ["34.641", "40.000"],
  );
  assert.equal(new Set(ranges).size, 5);
  assert.ok(ranges.slice(2).every((range) => Math.abs(range - 40) < 20));
  assert.deepEqual(await violations(page), []);
});

test("no reading of a launch is a rounding error", async (t) => {
  for (const attributes of [
    'angle="90"',
    'angle="90" object="baseball"',
    'from="0, 300" object="pumpkin"',
    'slope="-20" angle="90" power="900"',
  ]) {
    const { lab } = await show(
      t,
      `<hangtime-cannon mode="launch" controls="basic" ${attributes}></hangtime-cannon>`,
      STILL,
    );
    await press(lab, "Fire");
    assert.doesNotMatch(await textOf(lab.locator(".main")), /\de−/, attributes);
  }
});

test("a class list is read as schools keep them", async (t) => {
  const page = await teacherWith(t, "A supply drop");
  for (const [pasted, names] of [
    ["Last Name\tFirst Name\tStudent ID\tEmail\nGarcía\tJosé\t100234\tjg@example.org", "García José"],
    ["Nom;Prénom;Classe\nDUPONT;Élodie;2nde B\nROUX;Léa;2nde B", "DUPONT Élodie; ROUX Léa"],
    ["Apellidos y nombre\n1.- García López, José\n2.- Ruiz, Ana", "García López, José; Ruiz, Ana"],
    ["序号\t姓名\t性别\n1\t李明\t男\n2\t王芳\t女", "李明; 王芳"],
    ["1、李明\n2、王芳", "李明; 王芳"],
    ["张伟，刘洋、陈静", "张伟; 刘洋; 陈静"],
    ['"Nguyen, Anh" <anh@example.org>; Tom Lee <t@example.org>', "Nguyen, Anh; Tom Lee"],
    ["First name,Last name,Form\nAnn,Lee,9B\nTom,Roy,9B", "Ann Lee; Tom Roy"],
    ["Form 9B\nSurname,First name\nLee,Ann\nRoy,Tom", "Lee Ann; Roy Tom"],
    ["1. Lee, Y\n2. Roy, T", "Lee, Y; Roy, T"],
    ['Student,ID\n"Lee, Ann",1001\n"Lee, Tom",1002', "Lee, Ann; Lee, Tom"],
    ['"Lee, Ann",1001\n"Roy, Kim",1002', "Lee, Ann; Roy, Kim"],
    ["1. Lee, Ann\n2. Moyo, Given\n3. Roy, Tom", "Lee, Ann; Moyo, Given; Roy, Tom"],
    ["Lee\tAnn\nMoyo\tGiven\nRoy\tTom", "Lee Ann; Moyo Given; Roy Tom"],
    ['```\nStudent,Note\n"Diaz, Eva",left; back in May\nTom Roy,\n```', "Diaz, Eva; Tom Roy"],
    ["First,Last\nAnn,Roy\nTom,Lee", "Ann Roy; Tom Lee"],
    ["Ann,Diaz,1001\nTom,Roy,1002", "Ann Diaz; Tom Roy"],
    ["Eva,Diaz,eva@example.org\nTom,Roy,", "Eva Diaz; Tom Roy"],
    ['Name;Form\n"Ann ""Annie"" Lee";9B\nTom Roy;9B', "Ann Annie Lee; Tom Roy"],
    ["Lee\tAnn\t1001\nRoy\tTom\t1002", "Lee Ann; Roy Tom"],
  ]) {
    await field(page, "Class list").fill(pasted);
    await page.getByText(`Read as: ${names}.`).waitFor();
  }
});

test("marks outlast a retyped name and a reworded story", async (t) => {
  const page = await teacherWith(t, "Up a slope");
  await field(page, "Class list").fill("García López, José");
  site.pages["/kept"] = String((await downloaded(page, () => press(page, "Save as one HTML file"))).bytes);
  const student = await visit(t, "/kept", STILL);
  const handIn = async () => {
    const { bytes } = await downloaded(student, () => press(student, "Save my result"));
    await field(page, "Paste results here").fill(String(bytes));
  };
  await enter(student.getByLabel("Your name"), "José García");
  await answer(student.locator("[ask]").first(), "1");
  await handIn();
  await enter(student.getByLabel("Your name"), "Jose Garcia");
  await handIn();
  await press(page, "Edit 1");
  const story = field(page, "Your own story");
  await story.fill(`Well now. ${await story.inputValue()}`);
  await press(page, "Replace exercise 1");
  const [[name, , first], ...others] = await rowsOf(page.getByRole("group", { name: "Marks" }).locator("visible=true"));
  assert.deepEqual([name, first, others], ["García López, José", "0", []]);
});

test("a quantity keeps the unit that the teacher typed", async (t) => {
  const page = await visit(t, "/teach.html", STILL);
  await press(page, "Speeding up and slowing down");
  await enter(page.locator("#initial_velocity").locator("visible=true"), "100 km/h");
  await page.getByText("Initial velocity: 100 km/h.").waitFor();
});

test("a black sky prints white", async (t) => {
  const page = await teacherWith(t, "Golf on the Moon");
  await press(page, "An orbit");
  await press(page, "Add to the set");
  await page.context().addInitScript(() => Object.assign(window, { print() {} }));
  const [tab] = await Promise.all([page.waitForEvent("popup"), press(page, "Print the sheets")]);
  await tab.locator("img").nth(1).waitFor();
  const corners = await tab.locator("img").evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        const context = new OffscreenCanvas(8, 8).getContext("2d");
        await image.decode();
        context.drawImage(image, 0, 0);
        return String(context.getImageData(5, 5, 1, 1).data);
      }),
    ),
  );
  assert.deepEqual(corners, ["255,255,255,255", "255,255,255,255"]);
});
