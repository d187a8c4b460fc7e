// A teacher's own problems: stories, parts, ranges, what a seed may change, and the ready problems.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  answer,
  downloaded,
  enter,
  harness,
  press,
  promptOf,
  STILL,
  settled,
  textOf,
} from "../support/browser.mjs";

const { show, visit, site } = await harness();
const G = 9.8;
const { sqrt, hypot, PI } = Math;
const [sin, cos, tan] = [Math.sin, Math.cos, Math.tan].map((ratio) => (degrees) => ratio((degrees * PI) / 180));
const numbersIn = (text) => text.match(/−?\d+(\.\d+)?/g).map((number) => Number(number.replace("−", "-")));

/** What each of 40 students reads. */
async function versionsOf(t, name, attributes) {
  const { lab } = await show(t, `<hangtime-${name} ${attributes}></hangtime-${name}>`, STILL);
  const prompts = await lab.evaluate(async (element) => {
    const all = [];
    for (let seed = 0; seed < 40; seed++) {
      element.seed = `student ${seed}`;
      await element.updateComplete;
      all.push(element.shadowRoot.querySelector(".prompt").textContent.replace(/\s+/g, " ").trim());
    }
    return all;
  });
  assert.ok(new Set(prompts).size > 5, `${attributes} hardly varies`);
  return prompts;
}

const KINDS = [
  ["cannon", 'ask="peak" power="20" angle="90"', (text) => / 90° above/.test(text)],
  ["cannon", 'ask="flight_time" from="0, 40" power="8" angle="-90"', (text) => / 90° below/.test(text)],
  ["cannon", 'ask="range" from="0, 12" ground="12" power="20" angle="40"', (text) => /on level ground/.test(text)],
  ["cannon", 'ask="range" from="0, 12" ground="10" power="20" angle="40"', (text) => /above the ground/.test(text)],
  ["cannon", 'ask="pitch" from="0, 5" to="30, 5" speed="30"', (text) => /level with the cannon/.test(text)],
  [
    "cannon",
    `ask="range" power="20" angle="45" obstacles='[{"min": [30, 0], "max": [30, 5]}]'`,
    (text) => /A net/.test(text),
  ],
  [
    "motion",
    'ask="acceleration" initial-velocity="25" final-velocity="20" time="4"',
    (text) => numbersIn(text)[0] > numbersIn(text)[1],
  ],
  [
    "motion",
    'ask="time" initial-velocity="12" final-velocity="-12" acceleration="-9.8"',
    (text) => numbersIn(text)[0] === -numbersIn(text)[1],
  ],
  [
    "motion",
    'ask="displacement" initial-velocity="4" acceleration="0" time="1 min 50 s"',
    (text) => /Time: \d min [1-5]?\d s/.test(text),
  ],
  [
    "motion",
    'ask="time" displacement="5 ft 11 in" initial-velocity="2" acceleration="0"',
    (text) => / \d ft (\d(\.\d)?|1[01]) in/.test(text),
  ],
  [
    "motion",
    'ask="time" displacement="2 1/2 mi" initial-velocity="20" acceleration="0"',
    (text) => / \d 1\/2 mi/.test(text),
  ],
  [
    "motion",
    'ask="displacement" initial-velocity="20 m/s at 90°" acceleration="(0, -9.8)" time="2"',
    (text) => /at 90°/.test(text),
  ],
];

test("a seed keeps the kind of problem", async (t) => {
  for (const [name, attributes, isSameKind] of KINDS)
    for (const text of await versionsOf(t, name, attributes)) assert.ok(isSameKind(text), `${attributes}: ${text}`);
});

test("a given can be pinned, or kept in a range", async (t) => {
  const vary = 'vary="power 20 to 22; angle pinned; gravity 9.7 to 9.9"';
  for (const text of await versionsOf(t, "cannon", `ask="range" power="50" angle="30" ${vary}`)) {
    const [speed, angle, gravity] = numbersIn(text);
    assert.ok(speed >= 20 && speed <= 22 && angle === 30 && gravity >= 9.7 && gravity <= 9.9, text);
  }
});

test("a problem states its units and its frame rate, and names its object", async (t) => {
  const sprite = 'ask="displacement" initial-velocity="2 px/frame" acceleration="0" time="3" frame-rate="60"';
  const { page, lab } = await show(
    t,
    `<hangtime-motion ${sprite}></hangtime-motion><hangtime-cannon ask="range" object="pumpkin"></hangtime-cannon>`,
  );
  assert.match(
    await promptOf(lab),
    /2 px\/frame\. Acceleration: 0 px\/s²\. Time: 3 s\. Frame rate: 60 frames a second\./,
  );
  assert.match(await answer(lab, 360), /^Right/);
  assert.match(await promptOf(page.locator("hangtime-cannon")), /^A pumpkin is fired/);
});

test("a story is the whole wording, and what it leaves out is stated and stays as it is", async (t) => {
  const gull = 'ask="range" from="0, 20" power="12" angle="0" story="A <b>gull</b> at {power} lets go of a clam."';
  for (const text of await versionsOf(t, "cannon", gull))
    assert.match(
      text,
      /^A <b>gull<\/b> at [\d.]+ m\/s lets go of a clam\. Height: 20 m\. Take g as 9\.8 m\/s²\. Ignore the air\.$/,
    );
});

test("an exercise that cannot be set says why", async (t) => {
  const { lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  for (const [attributes, message] of [
    [{ ask: "range", story: "{powre}" }, /has \{powre\}, which is not a given here\. They are \{power\}/],
    [{ ask: "cliff_height", from: "0, 9", story: "{from}" }, /has \{from\}/],
    [{ ask: "range pitch" }, /need different givens/],
    [{ ask: "range", vary: "power 30 to 20" }, /lesser first/],
    [{ ask: "range", vary: "colour pinned" }, /names colour/],
    [{ ask: "height_at_time", atTime: 99 }, /the flight is over/],
    [{ ask: "clearance" }, /no wall or net/],
  ]) {
    await lab.evaluate(
      (element, values) => Object.assign(element, { story: undefined, vary: undefined }, values),
      attributes,
    );
    await settled(lab);
    assert.match(await alertOf(lab), message);
  }
});

test("parts share their numbers, and each has its own mark, through a reload", async (t) => {
  const { page, lab } = await show(
    t,
    '<hangtime-cannon ask="low_pitch high_pitch" to="30, 0" speed="20"></hangtime-cannon>',
    STILL,
  );
  assert.match(await answer(lab, 66.3, 0), /^Too high.*it is the other one/);
  assert.match(await answer(lab, 23.7, 0), /^Right: 23\.65°/);
  assert.match(await answer(lab, 66.3, 1), /^Right: 66\.35°/);
  await page.reload();
  await settled(lab);
  assert.deepEqual(await lab.locator(".score").allTextContents(), ["Mark: 0.5 of 1", "Mark: 1 of 1"]);
});

const fallTime = (up, drop) => (up + sqrt(up ** 2 + 2 * G * drop)) / G;
const heightAt = (v, angle, x) => x * tan(angle) - (G * x ** 2) / (2 * (v * cos(angle)) ** 2);
const inDegrees = (radians) => (radians * 180) / PI;
function onSlope(v, angle, slope) {
  const time = (2 * v * sin(angle - slope)) / (G * cos(slope));
  return [time, (v * cos(angle) * time) / cos(slope)];
}

/** Each takes the numbers of its story in the order that they are read, and gives the answer to each part. */
const FORMULAS = {
  "Speeding up from rest": (v, s) => [v ** 2 / (2 * s), (2 * s) / v],
  "Braking to a stop": (u, a) => [-u / a, -(u ** 2) / (2 * a)],
  "A dropped stone": (s, g) => [sqrt((2 * s) / g), sqrt(2 * g * s)],
  "Crossing a current": (width, boat, current) => [width / boat, (current * width) / boat],
  "Straight up": (v) => [v ** 2 / (2 * G), (2 * v) / G],
  "Off a table": (v, h) => [sqrt((2 * h) / G), v * sqrt((2 * h) / G)],
  "A gull and a clam": (v, h) => [v * sqrt((2 * h) / G), sqrt(v ** 2 + 2 * G * h)],
  "A supply drop": (v, h) => [v * sqrt((2 * h) / G)],
  "How high is the cliff?": (v, time) => [(G * time ** 2) / 2, v * time],
  "A kick on level ground": (v, angle) => [
    (2 * v * sin(angle)) / G,
    (v * sin(angle)) ** 2 / (2 * G),
    (v ** 2 * sin(2 * angle)) / G,
  ],
  "Golf on the Moon": (g, v, angle) => [(v ** 2 * sin(2 * angle)) / g, (2 * v * sin(angle)) / g],
  "Position at a time": (v, angle, time) => [v * cos(angle) * time, v * sin(angle) * time - (G * time ** 2) / 2],
  "Velocity at a time"(v, angle, time) {
    const [across, up] = [v * cos(angle), v * sin(angle) - G * time];
    return [up, hypot(across, up), inDegrees(Math.atan(up / across))];
  },
  "Height at a distance": (v, angle, x) => [heightAt(v, angle, x)],
  "Up from a cliff"(h, v, angle) {
    const time = fallTime(v * sin(angle), h);
    return [time, v * cos(angle) * time, inDegrees(Math.acos((v * cos(angle)) / sqrt(v ** 2 + 2 * G * h)))];
  },
  "Down from a cliff": (h, v, angle) => [fallTime(-v * sin(angle), h), sqrt(v ** 2 + 2 * G * h)],
  "Over a net": (h, v, angle, x, top) => [h + heightAt(v, angle, x) - top],
  "Against a wall": (v, angle, x) => [x / (v * cos(angle)), heightAt(v, angle, x)],
  "Onto a roof": (v, angle, top) => [fallTime(v * sin(angle), -top), v * cos(angle) * fallTime(v * sin(angle), -top)],
  "Up a slope": (slope, v, angle) => onSlope(v, angle, slope),
  "A ski jump": (v, fall) => onSlope(v, 0, -fall),
  "Two ways to hit"(v, x) {
    const low = inDegrees(Math.asin((G * x) / v ** 2)) / 2;
    return [low, 90 - low];
  },
  "The speed for a basket": (x, y, angle) => [sqrt((G * x ** 2) / (2 * cos(angle) ** 2 * (x * tan(angle) - y)))],
};

test("every ready problem's answers are the textbook formula's, for the teacher and for a student", async (t) => {
  const teacher = await visit(t, "/teach.html", STILL);
  const menu = teacher.getByRole("combobox", { name: "A ready problem" });
  await menu.waitFor();
  assert.deepEqual((await menu.locator("option").allTextContents()).slice(1), Object.keys(FORMULAS));
  for (const title of Object.keys(FORMULAS)) {
    await menu.selectOption(title);
    await press(teacher, "Add to the set");
  }
  site.pages["/ready"] = String((await downloaded(teacher, () => press(teacher, "Save as one HTML file"))).bytes);
  const page = await visit(t, "/ready", STILL);
  for (const student of ["", "7"]) {
    await enter(page.getByLabel("Your name"), student);
    for (const [index, [title, formula]] of Object.entries(FORMULAS).entries()) {
      const lab = page.locator("[ask]").nth(index);
      await lab.scrollIntoViewIfNeeded();
      await settled(lab);
      const truths = formula(...numbersIn(await promptOf(lab)));
      for (const [part, truth] of truths.entries()) {
        const verdict = await answer(lab, truth, truths.length > 1 ? part : undefined);
        assert.ok(
          /^Right/.test(verdict) && Math.abs(numbersIn(verdict)[0] / truth - 1) < 6e-4,
          `${title}: ${truth}, ${verdict}`,
        );
      }
    }
    assert.equal(await textOf(page.locator("#total")), "Score: 45 of 45.");
  }
});

test("a textbook's own wording gets a textbook's answer", async (t) => {
  const tossed = 'initial-velocity="20" acceleration="-10" displacement="15"';
  for (const [name, attributes, words, right, wrong] of [
    ["motion", 'ask="deceleration" initial-velocity="20" final-velocity="0" time="4"', /deceleration/, "a = 5", "-5"],
    ["motion", `ask="later_time" ${tossed}`, /later/, "3", "1"],
    ["motion", `ask="earlier_time" ${tossed}`, /earlier/, "1", "3"],
    [
      "cannon",
      'ask="speed" from="0, 2" to="6, 3.05" pitch="50" story="From {from} up, a hoop is {to.y} high. How fast?"',
      /From 2\sm up, a hoop is 3.05\sm high/,
      `${(6 * sqrt(G / (2 * (6 * tan(50) - 1.05)))) / cos(50) / 10}×10^1`,
      "7",
    ],
  ]) {
    const { lab } = await show(t, `<hangtime-${name} ${attributes}></hangtime-${name}>`, STILL);
    assert.match(await promptOf(lab), words);
    assert.doesNotMatch(await answer(lab, wrong), /Right/);
    assert.match(await answer(lab, right), /Right/);
  }
});

test("a story's parts may be lettered or numbered, or lie within one sentence", async (t) => {
  for (const [ending, parts] of [
    ["Find (a) the time, and (b) the range.", /flies at 20\sm\/s\..*Find the time.*Find the range\./s],
    ["a) When? b) Where?", /\(a\)\sWhen\?.*\(b\)\sWhere\?/s],
    ["（1）When?（2）Where?", /\(a\)\sWhen\?.*\(b\)\sWhere\?/s],
  ]) {
    const attributes = `ask="flight_time range" power="20" angle="30" story="It flies at {power}. ${ending}"`;
    const { lab } = await show(t, `<hangtime-cannon ${attributes}></hangtime-cannon>`, STILL);
    const text = await lab.evaluate((element) => element.shadowRoot.textContent);
    assert.match(text, parts);
    assert.doesNotMatch(text, /How long is it in the air/);
  }
});
