// Exercises: as a teacher sets them, as a student answers them, and as a course site hears of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  alertOf,
  answer,
  downloaded,
  enter,
  harness,
  openPanel,
  press,
  promptOf,
  ROOT,
  recordingLabels,
  STILL,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import { EXERCISES, RANGE } from "../support/exercises.mjs";
import { scratch } from "../support/solver.mjs";

const { show, visit, site } = await harness();
const radians = (angle) => (angle * Math.PI) / 180;

/** Worked out from the words alone, as a student would. */
function rangeIn(prompt) {
  const [speed, angle] = /fired at ([\d.]+) m\/s, ([\d.]+)°/.exec(prompt).slice(1).map(Number);
  return (speed ** 2 * Math.sin(2 * radians(angle))) / 9.8;
}

test("every question hides its answer, refuses a wrong one, takes the right one, and has steps that reach it", async (t) => {
  const html = EXERCISES.map(([name, attributes]) => `<hangtime-${name} ${attributes}></hangtime-${name}>`).join("");
  const { page } = await show(t, html, { ...STILL, before: recordingLabels });
  for (const [index, [, attributes, truth]] of EXERCISES.entries()) {
    const lab = page.locator("main > [ask]").nth(index);
    await lab.scrollIntoViewIfNeeded();
    await settled(lab);
    await page.evaluate(() => window.written.splice(0));
    assert.match(await answer(lab, (truth * 1.21).toFixed(2)), /^Too (high|low)\. \w/, attributes);
    const shown = await lab.evaluate(({ shadowRoot }) =>
      [
        shadowRoot.textContent,
        ...[...shadowRoot.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel),
        ...window.written,
      ].join(" "),
    );
    const numbers = shown.match(/\d+(\.\d+)?/g).map(Number);
    assert.ok(!numbers.some((number) => Math.abs(number / Math.abs(truth) - 1) < 0.005), `${attributes}: ${shown}`);
    assert.equal(await lab.getByRole("button", { name: /Save|Copy/ }).count(), 0);
    assert.match(await answer(lab, truth), /^Right/, attributes);
    await press(lab, "Show the steps");
    const steps = await lab.getByLabel("Worked steps").textContent();
    assert.ok(steps.includes(String(Number(Math.abs(truth).toPrecision(4)))), `${attributes}: ${steps}`);
  }
});

test("each common slip has its own hint, units are converted, and the score is told", async (t) => {
  const { page, lab } = await show(t, `<hangtime-cannon ${RANGE} within="1%"></hangtime-cannon>`, STILL);
  await page.evaluate(() => {
    window.scores = [];
    document.addEventListener("score", ({ detail }) =>
      window.scores.push([detail.correct, detail.attempts, detail.score]),
    );
  });
  await answer(lab, "5 kg");
  assert.match(await textOf(lab.locator(".fault")), /mass, but this is a length/);
  assert.match(await answer(lab, ((2500 * Math.sin(60)) / 9.8).toFixed(1)), /radians/);
  assert.match(await answer(lab, "-220.9"), /sign of g/);
  assert.match(await answer(lab, "110.5 m"), /flies over your flag.*way up/);
  assert.match(await answer(lab, "224 m"), /^Too high\. The shot lands short of your flag\.$/);
  assert.match(await answer(lab, "725 ft"), /^Right: 220\.9 m/);
  assert.deepEqual((await page.evaluate(() => window.scores)).slice(-2), [
    [false, 4, 0],
    [true, 5, 0.5],
  ]);
});

test("a seed gives the problem that it has always given, and every seed's can be solved", async (t) => {
  const pinned = JSON.parse(readFileSync(join(ROOT, "tests/cases/seeds.json")));
  const html = EXERCISES.map(
    ([name, attributes]) => `<hangtime-${name} ${attributes} seed="Ada 7"></hangtime-${name}>`,
  ).join("");
  const { page, lab } = await show(t, html, STILL);
  for (const each of await page.locator("main > [ask]").all()) await settled(each);
  const prompts = await page.locator(".prompt b").allTextContents();
  const numbers = prompts.map((prompt) => prompt.match(/\d+(\.\d+)?/g).join(" "));
  assert.deepEqual(numbers, pinned);

  const seen = new Set();
  for (const seed of ["1", "2", "3", "grace", " GRACE "]) {
    await lab.evaluate((element, text) => element.setAttribute("seed", text), seed);
    seen.add(await promptOf(lab));
    assert.match(await answer(lab, rangeIn(await promptOf(lab))), /^Right/);
  }
  assert.equal(seen.size, 4);

  // This target is at the edge of range, so about half of all draws cannot be hit.
  const edge = await show(
    t,
    Array.from(
      { length: 12 },
      (_, seed) => `<hangtime-cannon ask="pitch" to="40, 0" speed="20" seed="${seed}"></hangtime-cannon>`,
    ).join(""),
  );
  await settled(edge.page.locator("[ask]").last());
  const problems = await edge.page.locator(".prompt b").allTextContents();
  assert.ok(new Set(problems).size > 9);
  for (const [, distance, speed] of problems.map((text) => /is ([\d.]+).*fires at ([\d.]+)/.exec(text)))
    assert.ok(speed ** 2 >= 9.8 * distance);
});

test("only the controls that are not locked are shown, and an exercise that cannot be set says why", async (t) => {
  const { lab } = await show(
    t,
    `<hangtime-cannon ${RANGE} locked="power from ground gravity"></hangtime-cannon>`,
    STILL,
  );
  assert.deepEqual(await lab.locator(".side input[type=text]").evaluateAll((fields) => fields.map(({ id }) => id)), [
    "angle",
  ]);
  await enter(lab.locator("#angle"), "45");
  assert.match(await answer(lab, 2500 / 9.8), /^Right/);
  for (const [attributes, message] of [
    ['ask="rnage"', /one of range, /],
    ['ask="pitch" speed="5"', /no shot hits/],
    [`${RANGE} locked="angel"`, /all, none/],
  ])
    assert.match(await alertOf((await show(t, `<hangtime-cannon ${attributes}></hangtime-cannon>`)).lab), message);
});

test("a teacher makes a set in the lab, and it reports its score as a file and as a SCORM package", async (t) => {
  const { page, lab } = await show(t, '<hangtime-cannon mode="launch" power="50" angle="30"></hangtime-cannon>', STILL);
  await openPanel(lab, "Set an exercise");
  const words = '</script><img src=x onerror="throw 1"> & more';
  await press(lab, "Add to the set");
  await enter(lab.locator("#angle").first(), "55");
  await lab.getByLabel("Your own story").fill(`${words} is fired at {power}, {angle}`);
  await press(lab, "Add to the set");
  await lab.getByLabel("The set's title").fill("Силы\u0007& <motion>");
  const file = await downloaded(page, () => press(lab, "Save as one HTML file"));
  const folder = scratch(t);
  writeFileSync(join(folder, "zip"), (await downloaded(page, () => press(lab, "Save as SCORM 1.2"))).bytes);
  execFileSync("python3", ["-m", "zipfile", "--extract", join(folder, "zip"), folder]);
  const readManifest =
    "import sys, xml.etree.ElementTree as x; m = x.parse(sys.argv[1]); print(m.find('.//{*}title').text, m.find('.//{*}resource').get('href'))";
  assert.equal(
    String(execFileSync("python3", ["-c", readManifest, join(folder, "imsmanifest.xml")])),
    "Силы & <motion> index.html\n",
  );

  site.pages["/set"] = String(file.bytes);
  const alone = await visit(t, "/set", STILL);
  const first = alone.locator("[ask]").first();
  await settled(first);
  assert.equal(await promptOf(alone.locator("[ask]").last()), `${words} is fired at 50 m/s, 55°`);
  await enter(alone.getByLabel("Your name"), "Ada");
  assert.doesNotMatch(await promptOf(first), /50 m\/s, 30°/);
  await answer(first, rangeIn(await promptOf(first)));
  assert.equal(await textOf(alone.locator("#total")), "Score: 1 of 2.");

  // A mark is one student's, however their name is typed; and a new tab does not know who was here.
  const second = alone.locator("[ask]").last();
  const total = () => textOf(alone.locator("#total"));
  await answer(second, 1);
  await alone.reload();
  await enter(alone.getByLabel("Your name"), "Bo");
  assert.deepEqual([await total(), await first.locator("#answer-given").inputValue()], ["Score: 0 of 2.", ""]);
  await enter(alone.getByLabel("Your name"), " ADA ");
  await answer(second, rangeIn(await promptOf(second)));
  assert.equal(await total(), "Score: 1.5 of 2.");
  const next = await alone.context().newPage();
  await next.goto(alone.url());
  assert.deepEqual(
    [await next.getByLabel("Your name").inputValue(), await textOf(next.locator("#total"))],
    ["", "Score: 0 of 2."],
  );

  const runtime = readFileSync(join(ROOT, "tests/node_modules/scorm-again/dist/scorm12.js"), "utf8");
  site.pages["/lesson"] = readFileSync(join(folder, "index.html"), "utf8");
  site.pages["/runtime.js"] = runtime;
  site.pages["/course"] = `<script src="/runtime.js"></script><script>
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON({ core: { student_id: "s-17" }, suspend_data: decodeURIComponent(location.search.slice(1)) }, "cmi");
    window.errors = [];
    API.on("LMSSetValue.cmi.*", () => errors.push(API.LMSGetLastError()));
  </script><iframe src="/lesson" width="900" height="1500"></iframe>`;
  const course = await visit(t, "/course", STILL);
  const record = () => course.evaluate(() => [window.API.cmi.core.score.raw, window.API.cmi.core.lesson_status]);
  const labs = [0, 1].map((index) => course.frameLocator("iframe").locator("[ask]").nth(index));
  await settled(labs[1]);
  assert.deepEqual(await record(), ["", "incomplete"]);
  await answer(labs[0], rangeIn(await promptOf(labs[0])));
  assert.deepEqual(await record(), ["50", "incomplete"]);
  await answer(labs[1], 1);
  await answer(labs[1], rangeIn(await promptOf(labs[1])));
  assert.deepEqual(await record(), ["75", "completed"]);
  assert.deepEqual(await course.evaluate(() => [...new Set(window.errors)]), ["0"]);
  await course.locator("iframe").evaluate((frame) => frame.remove());
  assert.ok(await course.evaluate(() => window.API.isTerminated()));

  const saved = await course.evaluate(() => window.API.cmi.suspend_data);
  const comeBack = async (data) => {
    await course.goto(`${site.url}/course?${encodeURIComponent(data)}`);
    await settled(labs[1]);
    return record();
  };
  assert.deepEqual(await comeBack(saved), ["75", "completed"]);
  await labs[1].getByText("Mark: 0.5 of 1").waitFor();
  assert.match(await summaryOf(labs[1]), /^Right/);
  assert.deepEqual(await comeBack(",0.5"), ["25", "incomplete"], "progress of version 1");
  site.pages["/lesson"] = site.pages["/lesson"].replace(/(angle="55".*? data-id=")/, "$1other");
  assert.deepEqual(await comeBack(saved), ["50", "incomplete"], "a replaced package");
});

test("each chapter of the article ends with two exercises, and a link to its lab", async (t) => {
  const page = await visit(t, "/", STILL);
  await settled(page.locator("[ask]").last());
  for (const section of await page.locator("section").all()) {
    assert.equal(await section.locator(":scope > :nth-last-child(2) .prompt b").count(), 2);
    assert.match(await section.locator(":scope > :last-child a").first().getAttribute("href"), /^embed\.html#/);
  }
});
