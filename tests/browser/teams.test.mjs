// The shot lab, tried as a new team would.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  downloaded,
  enter,
  harness,
  openPanel,
  press,
  propertyOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import { CONSOLES, LAUNCHER, robotConsole, throwBall, tunedRows } from "../support/robot.mjs";
import h, { distance } from "../support/solver.mjs";

const { show, visit } = await harness();
const teamFile = (name) => readFileSync(new URL(`../cases/team-code/${name}`, import.meta.url), "utf8");
const ROWS = tunedRows();
const CONSTANTS = `package frc.robot;

public final class Constants {
  public static final class Vision {
    public static final double[] STD_DEVS = {0.5, 0.5, 999};
    static { trustMap.put(1.0, 0.1); trustMap.put(3.0, 0.4); trustMap.put(6.0, 2.0); }
  }
  public static final class Shooter {
    static {
${ROWS.map((row) => `      rpmMap.put(${row.distance}, ${row.rpm}.0); hoodMap.put(${row.distance}, ${row.hood});`).join("\n")}
    }
  }
  public static final List<Pose2d> SHOOTING_SPOTS = List.of(new Pose2d(2, 4, ZERO), new Pose2d(3, 1, ZERO));
}`;

async function paste(lab, text) {
  await lab.locator("#table-text").fill(text);
  await press(lab, "Read table");
}

async function withPasted(t, text) {
  const shown = await show(t, "<hangtime-shot></hangtime-shot>");
  await openPanel(shown.lab, "Firing table");
  await paste(shown.lab, text);
  return shown;
}

async function tickOnly(lab, wanted) {
  const lists = lab.locator(".source-lists");
  for (const box of await lists.getByRole("checkbox", { name: wanted }).all()) await box.check();
  for (const box of await lists.locator("label").filter({ hasNotText: wanted }).getByRole("checkbox").all())
    await box.uncheck();
}

test("from a constants file with no times and two filmed shots, to code that scores on the move", async (t) => {
  const page = await visit(t, "/embed.html#lab=shot");
  const lab = page.locator("hangtime-shot");
  await openPanel(lab, "Firing table");
  await paste(lab, CONSTANTS);
  await press(lab, "Read the ticked lists");
  await enter(lab.getByLabel("Release height"), `${100 * LAUNCHER.release} cm`);
  await enter(lab.getByLabel("Goal height"), `${LAUNCHER.goal}`);
  await enter(lab.getByLabel("Video frames a second"), "60");
  for (const [index, { distance, time }] of [ROWS[0], ROWS.at(-1)].entries()) {
    await enter(lab.getByLabel(`Shot ${index + 1}: distance`), `${distance}`);
    await enter(lab.getByLabel(`Shot ${index + 1}: time`), `${Math.round(60 * time)}`);
  }
  await lab.getByRole("img", { name: /7 arcs into a goal/ }).waitFor();
  await lab.getByText(/Time a shot from [\d.]+.m next/).waitFor();
  await press(lab, "Use these times");
  await settled(lab);
  await lab.getByText(/That sets the safe speed/).waitFor();
  for (const type of ["CSV", "JSON"]) {
    const { bytes } = await downloaded(page, () => press(lab, `Save as ${type}`));
    assert.equal(h.read_table(bytes).table.time_source, "estimated");
  }

  await page.waitForFunction(() => location.hash.includes("estimated"));
  await page.reload();
  await openPanel(lab, "Robot code");
  await lab.getByLabel("Package").fill("");
  await lab.getByLabel("Class name").fill("Aimer");
  // Past the goal at 2 m/s, passing 3.5 m from it.
  const [goal, velocity] = [
    [0, 3.5],
    [2, 0],
  ];
  const places = [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5].map((x) => [x, 0]);
  for (const [language, { file }] of Object.entries(CONSOLES)) {
    await lab.getByLabel("Language").selectOption(language);
    const code = String((await downloaded(page, () => press(lab, `Download ${file}`))).bytes);
    assert.match(code, /estimated and not measured/);
    const shots = robotConsole(t, language, code)(...places.map((at) => ["solve", ...at, 0, ...velocity, 0, ...goal]));
    const misses = shots.map((shot, index) => distance(throwBall(shot, places[index], velocity).landing, goal));
    t.diagnostic(`${language} misses by at most ${Math.max(...misses).toFixed(2)} m`);
    // From the last place, the virtual target is past the table's 6 m.
    assert.deepEqual(
      shots.map(({ verdict }) => verdict),
      ["fire", "fire", "fire", "fire", "fire", "hold"],
    );
    // A goal is about a metre across, and an aim that ignored the motion would miss by two.
    assert.ok(Math.max(...misses) < 0.35, `${misses}`);
  }
});

test("a team chooses between two tables by their rows, and can keep one for passing", async (t) => {
  const { page, lab } = await withPasted(t, teamFile("HubAndPass.java"));
  assert.match(await textOf(lab.getByRole("row", { name: /pass\.rpmMap/ })), /12\s+2\s+\(5,\s2800\) \(8,\s3700\)/);
  await tickOnly(lab, /^pass\./);
  await openPanel(lab, "Robot code");
  await press(lab, "Add a table");
  await press(lab, "goal");
  await tickOnly(lab, /^hub\./);
  const [goal, pass] = ["hub", "pass"].map((table) => h.read_table(teamFile("HubAndPass.java"), { table }).table);
  const { bytes } = await downloaded(page, () => press(lab, "Download ShotSolver.java"));
  assert.equal(String(bytes), h.robot_code({ tables: { goal, pass }, language: "java", package: "frc.robot" }));
  await lab.getByLabel("Class name").fill("class");
  assert.match(await textOf(lab.locator(".fault")), /keyword/);
});

test("tables whose controls differ in name are paired before any code is written", async (t) => {
  const table = (controls) =>
    JSON.stringify({
      time_of_flight: [
        [1, 0.8],
        [5, 1.2],
      ],
      controls,
    });
  const goal = table({ goal_rpm: [[1, 2000]], hood: [[1, 30]] });
  const pass = table({ lob_speed: [[1, 3500]] });
  const { page, lab } = await show(t, `<hangtime-shot table='${goal}' pass-table='${pass}'></hangtime-shot>`);
  await openPanel(lab, "Robot code");
  assert.ok(await lab.getByRole("button", { name: "Pair them" }).isDisabled());
  assert.equal(await lab.getByRole("button", { name: /^Download/ }).count(), 0);
  await lab.getByLabel("In pass, goal_rpm is").selectOption("lob_speed");
  await lab.getByLabel("In pass, hood is").selectOption({ label: "A fixed value" });
  await lab.getByLabel("Fixed value of hood").fill("45");
  await press(lab, "Pair them");
  assert.deepEqual(JSON.parse((await propertyOf(lab, "tables"))[1].texts.table).controls, {
    goal_rpm: [[1, 3500]],
    hood: [[1, 45]],
  });
  const { bytes } = await downloaded(page, () => press(lab, "Download ShotSolver.java"));
  assert.doesNotMatch(String(bytes), /LOB_SPEED/);
});

test("every menu of a column has its effect", async (t) => {
  const { lab } = await withPasted(t, teamFile("delay_ms.csv"));
  const firstRow = async () => {
    const { time_of_flight, controls } = await propertyOf(lab, "table");
    return [...time_of_flight[0], ...Object.keys(controls)];
  };
  await lab.getByLabel("Role of column 3").selectOption("time");
  assert.deepEqual(await firstRow(), [1.5, 0.79, "rpm"]);
  await lab.getByLabel("Time unit").selectOption("s");
  assert.deepEqual(await firstRow(), [1.5, 790, "rpm"]);
  await lab.getByLabel("Unit of column 3").selectOption("frames");
  await lab.getByLabel("The video's frames a second").selectOption("50");
  await lab.getByLabel("Unit of column 1").selectOption("ft");
  assert.deepEqual(await firstRow(), [0.4572, 15.8, "rpm"]);
  await lab.getByLabel("Name of column 2").fill("wheel");
  await lab.getByLabel("Unit of column 2").selectOption("rps");
  assert.deepEqual(await firstRow(), [0.4572, 15.8, "wheel_rps"]);
  await lab.getByLabel("Role of column 2").selectOption("ignored");
  assert.deepEqual(await firstRow(), [0.4572, 15.8]);
});

test("a time may be typed in frames, and an edit leaves estimated times marked", async (t) => {
  const table = JSON.stringify({
    time_of_flight: [
      [2, 0.8],
      [9, 1.4],
    ],
    time_source: "estimated",
  });
  const { lab } = await show(t, `<hangtime-shot table='${table}' frame-rate="30"></hangtime-shot>`);
  await openPanel(lab, "Firing table");
  await enter(lab.getByLabel("Time of flight (s), row 1"), "27 frames");
  const edited = await propertyOf(lab, "table");
  assert.deepEqual([edited.time_of_flight[0], edited.time_source], [[2, 0.9], "estimated"]);
  assert.match(await textOf(lab.locator(".side")), /its time of flight is estimated/);
  await press(lab, "I have measured every time");
  assert.equal((await propertyOf(lab, "table")).time_source, undefined);
});

test("a target in the turret's dead zone holds fire", async (t) => {
  const { lab } = await show(t, '<hangtime-shot turret-limits="-90, 90" goal-radius="0.5"></hangtime-shot>');
  assert.match(await summaryOf(lab), /^Dead zone/);
  assert.match(await textOf(lab.locator(".verdict")), /Hold/);
  await openPanel(lab, "Turret and goal");
  await enter(lab.getByLabel("Turret's zero (°)"), "90");
  assert.match(await summaryOf(lab), /^Converges/);
});
