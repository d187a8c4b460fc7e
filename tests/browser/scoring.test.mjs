// The robots' page: will it score?

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  downloaded,
  drag,
  enter,
  handle,
  harness,
  openPanel,
  press,
  propertyOf,
  settled,
  textOf,
  violations,
} from "../support/browser.mjs";
import { FRC, filmed, flyBall, simulatedRobot } from "../support/range.mjs";
import { robotConsole } from "../support/robot.mjs";

const { visit } = await harness();
const ROBOT = simulatedRobot(2);
const ROWS = ROBOT.rows(0.005, [24, 38]);
const csvOf = (rows) =>
  `distance,rpm,hood\n${rows.map(({ distance, rpm, hood }) => `${distance.toFixed(1)},${rpm},${hood}`).join("\n")}`;
const sentence = (lab) => textOf(lab.locator(".summary"));

async function open(t) {
  const page = await visit(t, "/robots.html", { viewport: { width: 1360, height: 860 } });
  const lab = page.locator("[data-tool]");
  await page.locator(".steps").waitFor();
  await settled(lab);
  return { page, lab };
}

async function paste(lab, text) {
  await lab.locator("#table-text").fill(text);
  await press(lab, "Read table");
}

async function time(lab, shots) {
  for (const [index, [distance, seconds]] of shots.entries()) {
    await enter(lab.getByLabel(`Shot ${index + 1}: distance`), distance.toFixed(1));
    await enter(lab.getByLabel(`Shot ${index + 1}: time`), seconds.toFixed(3));
  }
}

const chancesIn = async (lab, name) =>
  [...(await textOf(lab.getByRole("group", { name, exact: true }))).matchAll(/(\d+)%/g)].map(([, digits]) =>
    Number(digits),
  );

test("a team mends a bad row, takes a designed table over a reload, and leaves with code that scores", async (t) => {
  const { page, lab } = await open(t);
  await paste(lab, csvOf(ROWS.with(3, { ...ROWS[3], rpm: ROWS[3].rpm + 220 })));
  assert.equal(await lab.locator("#release_height").inputValue(), "", "the example's robot is not the team's");
  await time(lab, filmed(ROWS, ROBOT.random));
  await enter(lab.locator("#release_height"), `${100 * FRC.release_height} cm`);
  await lab.getByText(/Out of line with the rest: 3\.8.m\./).waitFor();
  await lab.getByRole("img", { name: /7 arcs into a goal/ }).waitFor();
  await lab.getByRole("button", { name: /^Use \d{4}$/ }).click();
  await lab.getByText("No row disagrees with the rest.").waitFor();
  await enter(lab.locator("#hood_limits"), "10, 45");
  await press(lab, "Use this table");
  await page.waitForFunction(() => location.hash.includes("fitted-to"));
  await page.reload();
  await lab.getByText("This table is in use.").waitFor();
  assert.match(await sentence(lab), /9\d% of shots score.*The robot fires/);
  assert.deepEqual(await violations(page), []);

  await lab.getByLabel("Language").selectOption("python");
  await lab.getByLabel("Class name").fill("Aimer");
  assert.match(await lab.getByLabel("The lines that call it").inputValue(), /acceleration=acceleration/);
  const run = robotConsole(t, "python", String((await downloaded(page, () => press(lab, "Download aimer.py"))).bytes));
  const [, shot] = run(["latency", 0], ["solve", -3.5, 0, 0, 0.5, 2, 0, 0, 0]);
  const ball = {
    speed: ROBOT.speed(shot.rpm, shot.hood),
    pitch: ROBOT.pitch(shot.hood),
    bearing: shot.bearing,
    from: [-3.5, 0],
    carried: [0.5, 2],
  };
  assert.ok(shot.chance > 0.9 && flyBall(ROBOT.range, ball).scores);

  await press(lab, "Go back to your own table");
  await press(lab, "Use these times");
  assert.deepEqual(
    (await propertyOf(lab, "table")).controls.hood.map(([, hood]) => hood),
    ROWS.map(({ hood }) => hood),
  );
});

test("the map is pointed at and dragged, and says what loses a shot", async (t) => {
  const { page, lab } = await open(t);
  const goal = await handle(lab, "Robot").boundingBox();
  await page.mouse.move(goal.x + 560, goal.y - 40);
  await lab.getByText(/farther than the table has\. The robot holds fire/).waitFor();
  await drag(page, handle(lab, "Robot"), 0, -60);
  assert.ok((await propertyOf(lab, "robot"))[1] > 3);
  await page.mouse.move(0, 0);
  await press(lab, "Velocities");
  await enter(lab.locator("#velocity_scatter"), "0.5");
  await settled(lab);
  assert.match(await sentence(lab), /error in its velocity\. The robot holds fire/);
});

test("every built-in example scores, and so does a table from a wheel alone, for each game", async (t) => {
  const { lab } = await open(t);
  for (const name of [undefined, "Fixed angle", "Fixed speed", "Constant horizontal speed", "Fixed apex"]) {
    if (name) await press(lab, name);
    const chances = await chancesIn(lab, "How each row flies");
    assert.ok(chances.length >= 8 && Math.min(...chances) >= 75, `${name}: ${chances}`);
  }
  await openPanel(lab, "No table yet?");
  await enter(lab.locator("#wheel_diameter"), "4 in");
  await press(lab, "Use this table");
  assert.ok(Math.min(...(await chancesIn(lab, "The designed table"))) >= 85);
  assert.deepEqual(Object.keys((await propertyOf(lab, "table")).controls), ["flywheel_rpm", "pitch_deg"]);
  await press(lab, "FTC 2026–27, BIOBUZZ");
  assert.deepEqual([await propertyOf(lab, "ballRadius"), await propertyOf(lab, "field")], [0.03556, [3.658, 3.658]]);
});

test("each table has its own goal and timed shots, whichever is done first", async (t) => {
  const { page, lab } = await open(t);
  await paste(lab, csvOf(ROWS));
  await enter(lab.locator("#release_height"), "0.56");
  await time(lab, filmed(ROWS, ROBOT.random));
  await press(lab, "Use these times");
  const first = () => Promise.all(["table", "timed", "goalHeight"].map((name) => propertyOf(lab, name)));
  const goal = await first();

  await press(lab, "Add a table");
  await paste(lab, "distance,rpm,hood\n5,2700,40\n7,3200,42\n9,3700,44");
  assert.deepEqual((await first()).slice(1), [undefined, undefined]);
  await enter(lab.locator("#goal_height"), "0");
  await time(lab, [
    [5, 1.1],
    [9, 1.45],
  ]);
  await press(lab, "goal");
  assert.deepEqual(await first(), goal);
  await lab.getByText("The table “pass” has no times of flight yet").waitFor();
  await page.reload();
  await press(lab, "pass");
  await press(lab, "Use these times");
  await press(lab, "Move pass up");
  const code = String((await downloaded(page, () => press(lab, "Download ShotSolver.java"))).bytes);
  assert.match(code, /TABLE_PASS = 0;\s+public static final int TABLE_GOAL = 1;/);
  assert.match(code, /CHANCES = \{\s+\{\},\s+\{\s+\{2\.0,/);
  await press(lab, "Remove pass");
  assert.deepEqual(await first(), goal);
});

test("timed shots stay with the table that they were taken by, and keep their unit", async (t) => {
  const { lab } = await open(t);
  await paste(lab, csvOf(ROWS));
  await time(lab, [
    [2, 0.8],
    [5.6, 1.2],
  ]);
  await enter(lab.locator("#release_height"), "0.56");
  const times = () => textOf(lab.getByRole("group", { name: "The estimated times" }));
  const before = await times();
  await lab.locator("#frame_rate").pressSequentially("60");
  assert.equal(await times(), before);
  await paste(lab, "distance,rpm\n5,2700\n7,3200\n9,3700");
  assert.equal(await propertyOf(lab, "timed"), undefined);
  await paste(lab, csvOf(ROWS));
  assert.equal(await times(), before);

  await press(lab, "Use these times");
  await enter(lab.getByLabel("Time of flight (s), row 3"), "0.99");
  await press(lab, "Use these times");
  assert.equal((await propertyOf(lab, "table")).time_of_flight[2][1], 0.99);
});

test("a log's other arcs count towards the fit", async (t) => {
  const { lab } = await open(t);
  await paste(lab, readFileSync(new URL("../cases/team-code/several_arcs.csv", import.meta.url), "utf8"));
  await lab.getByRole("checkbox", { name: "hood_deg = 20" }).check();
  await press(lab, "Read the ticked lists");
  await openPanel(lab, "Fit to more logged shots");
  await lab.getByLabel("Count hood_deg = 30").check();
  assert.deepEqual((await propertyOf(lab, "shots"))[0], { distance: 1.524, controls: { hood_deg: 30, wheel_rps: 22 } });
});

test("a wheel alone gives a table on a fresh page, and what was typed or tuned is never dropped", async (t) => {
  const { lab } = await open(t);
  await openPanel(lab, "No table yet?");
  await enter(lab.locator("#wheel_diameter"), "4 in");
  assert.ok(Math.min(...(await chancesIn(lab, "The designed table"))) >= 85);
  await press(lab, "Reset");

  await enter(lab.locator("#hold_chance"), "90");
  await press(lab, "FTC 2026–27, BIOBUZZ");
  await press(lab, "FRC 2026, REBUILT");
  assert.equal(await propertyOf(lab, "holdChance"), 90);
  await time(lab, filmed(ROWS, ROBOT.random));
  const timed = await propertyOf(lab, "timed");
  await paste(lab, csvOf(ROWS));
  assert.deepEqual(await propertyOf(lab, "timed"), timed);

  await enter(lab.locator("#release_height"), "0.56");
  await press(lab, "Use these times");
  await press(lab, "Use this table");
  const tuned = await lab.evaluate((element) => {
    const { table } = element;
    table.controls.rpm[2][1] += 30;
    element.table = table;
    return table;
  });
  await press(lab, "Go back to your own table");
  await press(lab, "Go back to your earlier design");
  assert.deepEqual(await propertyOf(lab, "table"), tuned);
});
