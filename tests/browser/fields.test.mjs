// What is typed and what is in force are different things, and both are visible.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  downloaded,
  enter,
  harness,
  isStale,
  openPanel,
  press,
  propertyOf,
  resultOf,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show } = await harness();
const TABLE = {
  time_of_flight: [
    [2, 0.8],
    [4, 1],
    [8, 1.4],
  ],
  controls: {
    rpm: [
      [2, 2000],
      [4, 2800],
      [8, 3600],
    ],
  },
};
const SHOT = `<hangtime-shot table='${JSON.stringify(TABLE)}'></hangtime-shot>`;
const PHONE = { viewport: { width: 360, height: 1400 } };
const faultBeside = async (lab, field) => textOf(lab.locator(`[id="${await field.getAttribute("aria-describedby")}"]`));

test("an error stands beside its field without moving it, while other fields work and exports wait", async (t) => {
  const { lab } = await show(t, "<hangtime-cannon></hangtime-cannon>", PHONE);
  const speed = lab.locator("#speed");
  const place = await speed.boundingBox();
  await enter(speed, "-5");
  assert.deepEqual(await speed.boundingBox(), place);
  assert.equal(await faultBeside(lab, speed), "Speed must be more than 0.");
  assert.ok(await isStale(lab));

  await openPanel(lab, "Cannon and target");
  await enter(lab.locator("#to"), "50, 5");
  await enter(lab.locator("#barrel"), "long");
  assert.deepEqual((await resultOf(lab)).shots[0].point.map(Math.round), [50, 5]);
  assert.equal(await lab.locator('[aria-invalid="true"]').count(), 2);
  for (const name of ["Copy link", "Copy embed code", "Save image", "Save CSV"])
    assert.ok(await lab.getByRole("button", { name }).isDisabled(), name);
  assert.match(await textOf(lab.locator(".share")), /Waiting until “Barrel” is fixed/);

  await enter(lab.locator("#barrel"), "");
  await enter(speed, "30");
  assert.deepEqual(
    [await isStale(lab), await lab.getByRole("button", { name: "Copy link" }).isEnabled()],
    [false, true],
  );
});

test("half-typed text is stale at once, but is not called wrong until the reader pauses", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lab.locator("#speed").selectText();
  await page.keyboard.type("60 mp");
  assert.deepEqual([await isStale(lab), await alertOf(lab)], [true, ""]);
  await page.clock.runFor(1000);
  assert.match(await alertOf(lab), /“mp” is not a unit/);
  await page.keyboard.type("h");
  assert.deepEqual([await isStale(lab), await propertyOf(lab, "speed")], [false, 26.8224]);
});

test("motion: a fourth quantity holds back only the equations, and emptying one takes effect at once", async (t) => {
  const { lab } = await show(t, "<hangtime-motion></hangtime-motion>");
  await lab.locator("#displacement").fill("50");
  assert.match(await summaryOf(lab), /^Stale:\s+That gives/);
  await press(lab, "Vectors");
  assert.match(await summaryOf(lab), /^The path is/);
  await press(lab, "Equations");
  await lab.locator("#time").fill("");
  assert.match(await summaryOf(lab), /^No motion fits/);
});

test("motion: emptied fields stay empty", async (t) => {
  const { lab } = await show(t, "<hangtime-motion></hangtime-motion>");
  const texts = () => lab.locator(".side input").evaluateAll((fields) => fields.map(({ value }) => value));
  for (const name of ["initial_velocity", "acceleration", "time"]) await enter(lab.locator(`#${name}`), "");
  assert.deepEqual([await texts(), await isStale(lab)], [["", "", "", "", ""], true]);
  await enter(lab.locator("#displacement"), "50");
  assert.deepEqual([await texts(), await isStale(lab)], [["50", "", "", "", ""], true]);
});

test("motion: a dash, g and a sum are read, and a space that could part thousands is refused", async (t) => {
  const { lab } = await show(t, "<hangtime-motion></hangtime-motion>");
  for (const [name, text] of Object.entries({ initial_velocity: "–50", acceleration: "g", time: "1 min 30 s" }))
    await enter(lab.locator(`#${name}`), text);
  assert.deepEqual(await resultOf(lab), h.solve_motion({ initial_velocity: -50, acceleration: 9.80665, time: 90 }));
  await enter(lab.locator("#time"), "");
  await enter(lab.locator("#displacement"), "1 500 m");
  assert.match(await alertOf(lab), /^Displacement .*ambiguous: “1500” is one number, and “\(1, 500\)” a vector/);
  assert.equal(await lab.getAttribute("displacement"), null);
});

test("every number field takes its own unit, and shows what another comes to", async (t) => {
  for (const html of [
    'motion mode="vectors"',
    'triangle mode="shots"',
    'triangle mode="reticle"',
    'cannon mode="try"',
    'cannon engine="box2d3"',
    "shot",
    'chain mode="both"',
  ]) {
    const { lab } = await show(t, `<hangtime-${html}></hangtime-${html.split(" ")[0]}>`);
    const refused = await lab.evaluate(async (element) => {
      for (const summary of element.shadowRoot.querySelectorAll("summary")) summary.click();
      await element.updateComplete;
      const found = [];
      for (const field of element.shadowRoot.querySelectorAll(".field:is(.number, .vector, .number-or-vector)")) {
        const unit = /^\((.*?)(?:[,;)]| forward)/.exec(field.querySelector("small")?.textContent)?.[1];
        const box = field.querySelector("input");
        if (!unit) continue;
        const number = unit === "blocks" ? "2" : "0.01";
        box.value = `${box.value || (field.matches(".vector") ? "1, 2" : number)} ${unit}`;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        await element.updateComplete;
        // A ball's size is read, and then refused for another reason.
        const isAtOdds = element.faults.some(({ message }) => message.includes("does not combine"));
        if (isAtOdds) element.shadowRoot.querySelector(".history button").click();
        else if (box.getAttribute("aria-invalid") !== "false") found.push(box.value);
      }
      return found;
    });
    assert.deepEqual(refused, [], html);
  }
  const { lab } = await show(t, "<hangtime-triangle></hangtime-triangle>");
  await enter(lab.locator("#to"), "12 ft, 6 in");
  assert.deepEqual(
    [await lab.getAttribute("to"), await lab.locator("#to").inputValue()],
    ["3.6576, 0.1524", "12 ft, 6 in"],
  );
  assert.equal(await textOf(lab.locator('label[for="to"]')), "Target (= 3.6576, 0.1524 m)");
  await enter(lab.locator("#to"), "3 s, 4 s");
  assert.match(await alertOf(lab), /measures a time, but this is a length/);
});

test("shot: the robot's code has the latency as it was meant, and waits for a bad offset, which loses no edit", async (t) => {
  const { page, lab } = await show(t, SHOT);
  for (const title of ["Positions and launcher", "Firing table", "Robot code"]) await openPanel(lab, title);
  await lab.locator("#latency").selectText();
  await page.keyboard.type("80 ms");
  const java = await downloaded(page, () => press(lab, "Download ShotSolver.java"));
  assert.equal(
    String(java.bytes),
    h.robot_code({ table: TABLE, language: "java", package: "frc.robot", latency: 0.08 }),
  );

  await enter(lab.locator("#launcher_offset"), "0.3");
  await enter(lab.getByLabel("rpm, row 1"), "2100");
  await enter(lab.getByLabel("rpm, row 2"), "2900");
  assert.deepEqual((await propertyOf(lab, "table")).controls.rpm, [
    [2, 2100],
    [4, 2900],
    [8, 3600],
  ]);
  assert.ok(await lab.getByRole("button", { name: "Download ShotSolver.java" }).isDisabled());
  assert.equal(await lab.getByLabel("ShotSolver.java", { exact: true }).inputValue(), "");
});

test("table: a refused cell keeps its mark through other edits, and is taken once it fits", async (t) => {
  const { lab } = await show(t, SHOT);
  await openPanel(lab, "Firing table");
  const cell = lab.getByLabel("rpm, row 2");
  await enter(cell, "2,850");
  await enter(lab.getByLabel("rpm, row 3"), "3700");
  assert.deepEqual([await cell.inputValue(), await cell.getAttribute("aria-invalid")], ["2,850", "true"]);
  assert.match(await faultBeside(lab, cell), /decimals or thousands/);
  assert.ok((await isStale(lab)) && (await lab.getByRole("button", { name: "Save as CSV" }).isDisabled()));
  await enter(cell, "2850 rpm");

  await enter(lab.getByLabel("Distance (m), row 1"), "4");
  assert.match(await faultBeside(lab, lab.getByLabel("Distance (m), row 1")), /Row 2 has this distance/);
  await enter(lab.getByLabel("Distance (m), row 2"), "20 ft");
  assert.deepEqual((await propertyOf(lab, "table")).controls.rpm, [
    [4, 2000],
    [6.096, 2850],
    [8, 3700],
  ]);
  assert.equal(await isStale(lab), false);
});

test("messages use the labels and the units on screen", async (t) => {
  const shot = (await show(t, "<hangtime-shot></hangtime-shot>")).lab;
  await openPanel(shot, "Simulate and compare");
  await shot.getByLabel("Fixed angle, °").fill("95");
  await press(shot, "Use as the table");
  assert.equal(await textOf(shot.locator(".fault")), "Fixed angle must be between −90° and 90°.");

  const cannon = (await show(t, '<hangtime-cannon pitch="40" engine="godot"></hangtime-cannon>')).lab;
  await enter(cannon.locator("#pitch"), "95");
  assert.equal(await alertOf(cannon), "Pitch must be between −90° and 90°.");
  await openPanel(cannon, "Gravity and engine");
  await enter(cannon.getByLabel("Time step"), "-1");
  assert.equal(await faultBeside(cannon, cannon.getByLabel("Time step")), "Time step must be more than 0.");
});

test("half-typed text leaves no trace", async (t) => {
  const retype = async ({ page, lab }, name, text) => {
    await lab.locator(`#${name}`).selectText();
    await page.keyboard.type(text);
  };
  const chain = await show(t, "<hangtime-chain></hangtime-chain>");
  const before = await resultOf(chain.lab);
  await retype(chain, "to", "400, 76, 0");
  await retype(chain, "to", "40, 76, 0");
  assert.deepEqual(await resultOf(chain.lab), before);

  const cannon = await show(t, '<hangtime-cannon pitch="40"></hangtime-cannon>');
  await retype(cannon, "pitch", "95");
  assert.deepEqual([await cannon.lab.getAttribute("pitch"), await isStale(cannon.lab)], ["40", true]);
  await press(cannon.lab, "Try it");
  assert.equal(await isStale(cannon.lab), false);
});

test("when a field's unit changes, what was typed in another gives way to the value in force", async (t) => {
  const { lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  await enter(lab.locator("#speed"), "36 km/h");
  await openPanel(lab, "Air and gravity");
  await enter(lab.locator("#gravity"), "980 px/s²");
  await lab.getByLabel("Units").selectOption("pixels");
  assert.equal(await lab.locator("#speed").inputValue(), "10");
  await lab.locator("#gravity").press("Enter");
  assert.deepEqual([await propertyOf(lab, "gravity"), await isStale(lab)], [980, false]);
});

test("a block or version that spoils only the file is marked at once, and holds back only the download", async (t) => {
  const { lab } = await show(t, '<hangtime-chain mode="blocks"></hangtime-chain>');
  const download = lab.getByRole("button", { name: /^Download/ });
  for (const [name, text] of Object.entries({ version: "banana", block: "stone bricks!" })) {
    assert.ok(await download.isEnabled());
    await enter(lab.locator(`#${name}`), text);
    assert.equal(await lab.locator(`#${name}`).getAttribute("aria-invalid"), "true");
    assert.deepEqual([await download.isDisabled(), await isStale(lab)], [true, false]);
    await press(lab, "Undo");
  }
});

test("a fault that could wait is named once the reader chooses a mode that uses its field", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon mode="launch" pitch-limits="30, 8"></hangtime-cannon>');
  assert.equal(await isStale(lab), false);
  await press(lab, "Solve");
  assert.equal(await isStale(lab), true);
  assert.match(await alertOf(lab), /pitch.limits/i);
});
