// Each kind of user's job, from start to finish.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  alertOf,
  coloursOf,
  downloaded,
  drag,
  handle,
  harness,
  openPanel,
  press,
  resultOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show, visit } = await harness();
const readout = (lab, name) => textOf(lab.locator(`dt:text-is("${name}") + dd`).first());
const JAVA = readFileSync(new URL("../cases/typed-tables/Maps.java", import.meta.url), "utf8");

test("a student works through every example in the motion lesson", async (t) => {
  const { lab } = await show(t, "<hangtime-motion></hangtime-motion>");
  for (const [example, expected] of Object.entries({
    "Sprite, 1 s": /displacement 150 px.*2\.5 px\/frame/,
    "Sprite, 2 s": /displacement 300 px/,
    "Sprite, 3 s": /displacement 450 px/,
    "2 px a frame": /final velocity 120 px\/s/,
    "Quarter mile": /\(60 mph\)/,
    Rocket: /152 m\/s² \(340 mph\/s\)/,
    "0 to 60 mph": /10\.12 m\/s²/,
    "Falling rock": /31\.3 m\/s, and time 3\.194 s/,
    "Two answers": /Two answers.*0\.9902 s.*3\.091 s/,
    "A throw in 2D": /\(19\.2, 0\.576\) m/,
    "Across a screen": /\(500, −300\).*583\.1 m/s,
    "Through space": /\(250, 250, −550\).*\(50, 50, −110\)/s,
  })) {
    await press(lab, example);
    assert.match(await textOf(lab.locator(".main")), expected, example);
  }
});

test("a student types a problem, is told what is wrong with it, and scrubs through it by keyboard", async (t) => {
  const { page, lab } = await show(t, "<hangtime-motion></hangtime-motion>");
  await lab.locator("#time").fill("");
  await lab.locator("#time").press("Tab");
  assert.match(await alertOf(lab), /Give three of .* not 2/);
  assert.equal(await lab.locator("#time").inputValue(), "");
  await lab.locator("#displacement").fill("3 m");
  assert.match(await summaryOf(lab), /Two answers/);
  await lab.locator("#acceleration").fill("9,8 m/s");
  assert.match(await alertOf(lab), /measures a velocity, but this is an acceleration/);
  await lab.locator("#acceleration").fill("-30 m/s^2");
  assert.match(await summaryOf(lab), /No motion fits/);
  await press(lab, "Sprite, 2 s");
  assert.deepEqual(
    [await readout(lab, "Moves in this frame"), await readout(lab, "Leaves the screen after")],
    ["2.5 px", "5.33 s"],
  );
  await lab.getByLabel("Time", { exact: true }).press("Home");
  assert.match(await lab.locator("canvas").first().getAttribute("aria-label"), /At 0\ss the body is at 0 px/);
  await drag(page, lab.locator(".handle").first(), 300, 0);
  assert.match(await lab.locator("canvas").first().getAttribute("aria-label"), /At 2\ss the body is at 300 px/);
  await press(lab, "Drop and throw");
  assert.match(await summaryOf(lab), /Both balls land after 2\.02 s/);
});

test("a student drags the triangle through every quadrant, and compares three shots", async (t) => {
  const { page, lab } = await show(t, '<hangtime-triangle to="40, 30"></hangtime-triangle>');
  assert.deepEqual(await Promise.all(["Hypotenuse, h", "sin θ", "atan2(y, x)"].map((name) => readout(lab, name))), [
    "50 m",
    "0.6",
    "36.9°",
  ]);
  for (const [across, down, quadrant] of [
    [-420, 0, 1],
    [0, 330, -2],
    [420, 0, -1],
  ]) {
    await drag(page, handle(lab, "Target"), across, down);
    const { angle, adjacent, opposite } = await resultOf(lab);
    assert.equal(Math.floor(angle / (Math.PI / 2)), quadrant);
    assert.equal(
      await readout(lab, "atan2(y, x)"),
      `${Number(((Math.atan2(opposite, adjacent) * 180) / Math.PI).toFixed(1))}°`.replace("-", "−"),
    );
    assert.equal(/opposite way/.test(await summaryOf(lab)), adjacent < 0);
  }
  await press(lab, "Reticle");
  await lab.locator("#stick").fill("60");
  assert.equal(await readout(lab, "Each frame, px"), "(2, 3.46)");
  await handle(lab, "Stick").press("ArrowLeft");
  assert.ok(Number(await lab.getAttribute("stick")) > 60);
  await press(lab, "Three shots");
  for (const [name, text] of Object.entries({ to: "100, 10", speed: "40", target_velocity: "0, 0" }))
    await lab.locator(`#${name}`).fill(text);
  assert.equal(
    await summaryOf(lab),
    "Straight at it: 30.9 m low. Allowing for drop: hits. Allowing for drop and lead: hits.",
  );
  assert.equal(await readout(lab, "Allowing for drop"), "25.4°");
});

test("a game programmer tries each set-up, and the copied code gives the shots on screen", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  async function* setups() {
    for (const scene of ["Ground", "Planet", "Game"])
      yield* await press(lab, scene).then(() => lab.getByRole("group", { name: "Set-ups" }).getByRole("button").all());
  }
  for await (const setup of setups()) {
    await setup.click();
    await press(lab, "Copy as code");
    const code = await page.evaluate(() => navigator.clipboard.readText());
    const title = await setup.innerText();
    assert.match(await summaryOf(lab), /hits?:|lands/, title);
    // The tests of the games' code run the lines that are in other languages.
    if (await lab.getAttribute("engine")) continue;
    const [, call, fields] = /(aim|fly)\((\{.*\})\);/s.exec(code);
    const result = await resultOf(lab);
    const expected = h[call](new Function(`return ${fields}`)());
    assert.deepEqual(result.landing ?? result, expected.landing ?? expected, title);
  }
  await press(lab, "Textbook aim in Godot");
  assert.match(await summaryOf(lab), /28\.6°.*textbook's 23\.7° misses by 3\.3 m/);
  await lab.locator("#speed").fill("10");
  assert.match(await summaryOf(lab), /^Out of range: needs 18\.\d m\/s/);

  await press(lab, "Ground");
  await press(lab, "Patrolling drone");
  const { fire_time } = (await resultOf(lab)).shots[0];
  await drag(page, handle(lab, "Hit point"), 10, 25);
  assert.ok((await resultOf(lab)).shots[0].fire_time > fire_time);
  await drag(page, lab.locator("canvas"), 60, 0);
  assert.notEqual(await lab.getAttribute("turn"), null);
});

test("a player finds the root by hand", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon mode="try" angle="35"></hangtime-cannon>');
  assert.match(await summaryOf(lab), /above the target/);
  await press(lab, "Fire");
  await lab.locator("#angle").fill("25.4");
  assert.match(await summaryOf(lab), /a hit/);
  assert.match(await lab.locator("canvas").last().getAttribute("aria-label"), /zero at 25\.4° and 70\.3°/);
  assert.ok(await lab.getByRole("button", { name: "Clear earlier shots" }).isEnabled());
});

test("a team steps through the recursion, and explores the heatmap", async (t) => {
  const { page, lab } = await show(t, '<hangtime-shot robot-velocity="2, 0"></hangtime-shot>');
  await lab.getByLabel("Step", { exact: true }).press("Home");
  assert.match(await lab.locator("canvas").getAttribute("aria-label"), /After 1 step it aims at \(−4, 7\)/);
  await press(lab, "Iterations");
  await settled(lab);
  assert.ok((await coloursOf(lab)) > 500);
  await lab.locator("canvas").hover({ position: { x: 70, y: 400 } });
  await lab.locator(".tip", { hasText: "Unreachable" }).waitFor();
  for (let zoom = 0; zoom < 25; zoom++) await lab.getByLabel("Zoom in").dispatchEvent("click");
  await settled(lab);
  const [left, , right] = (await lab.getAttribute("view")).split(" ").map(Number);
  assert.ok(left < 2 && right > 2 && right - left < 1e-6);
  await press(lab, "Show all");
  await drag(page, lab.locator("canvas"), 0, 50);
  await lab.locator("canvas").click({ position: { x: 70, y: 400 } });
  assert.deepEqual(
    [await lab.getAttribute("mode"), (await resultOf(lab)).solution, await textOf(lab.locator(".verdict b"))],
    ["simulation", null, "Hold"],
  );
});

test("a team goes from pasted Java to a downloaded file, and a reload loses nothing", async (t) => {
  const page = await visit(t, "/embed.html#lab=shot");
  const lab = page.locator("hangtime-shot");
  await openPanel(lab, "Firing table");
  const paste = async (text) => {
    await lab.locator("#table-text").fill(text);
    await press(lab, "Read table");
  };
  await paste(JAVA.replace("static final double BOOST = 50;", ""));
  assert.equal(await lab.getAttribute("table"), null);
  await lab.getByLabel("Value of BOOST").fill("50");
  await press(lab, "Use this");
  const { table } = h.read_table(JAVA);
  assert.deepEqual(await lab.evaluate((element) => element.table), table);
  assert.equal(await readout(lab, "Safe speed"), "5.29 m/s");

  await paste("distance,tof\n1,0.8\n2,oops");
  assert.match(await textOf(lab.locator(".warning").first()), /Line 3/);
  const cell = lab.getByLabel("rpm, row 2");
  await cell.fill("2500");
  await cell.press("Enter");
  table.controls.rpm[1][1] = 2500;
  for (const type of ["CSV", "JSON"])
    assert.deepEqual(h.read_table((await downloaded(page, () => press(lab, `Save as ${type}`))).bytes).table, table);
  await drag(page, handle(lab, "Probe on rpm"), 30, 0);
  assert.ok(Number(await lab.getAttribute("probe")) > 3.2);

  await page.waitForFunction(() => location.hash.includes("probe"));
  await page.reload();
  await openPanel(lab, "Robot code");
  const file = await downloaded(page, () => press(lab, "Download ShotSolver.java"));
  assert.equal(String(file.bytes), h.robot_code({ table, language: "java", package: "frc.robot" }));
});

test("a team opens a file with unnamed columns and no times, and compares a strategy with it", async (t) => {
  const { lab } = await show(t, "<hangtime-shot></hangtime-shot>");
  await openPanel(lab, "Firing table");
  await lab
    .getByLabel("Open a table file")
    .setInputFiles({ name: "<b>ours.csv", mimeType: "text/csv", buffer: Buffer.from("60;2100\n200;3500") });
  await lab.getByLabel("Name of column 1").fill("inches");
  await lab.getByLabel("Name of column 2").fill("=rpm");
  await press(lab, "Use this");
  await lab.getByLabel("Assumed time of flight").fill("0,9");
  await press(lab, "Use this");
  assert.deepEqual(await lab.evaluate((element) => element.table), {
    time_of_flight: [[1.524, 0.9]],
    time_source: "assumed",
    controls: {
      rpm: [
        [1.524, 2100],
        [5.08, 3500],
      ],
    },
  });
  assert.match(await textOf(lab.locator(".side")), /From <b>ours\.csv; its time of flight is assumed/);
  await openPanel(lab, "Simulate and compare");
  await press(lab, "Compare its envelope");
  await lab.locator("canvas").first().scrollIntoViewIfNeeded();
  await settled(lab);
  assert.ok(Number.parseFloat(await readout(lab, "Compared table's")) > 1);
  for (const example of await lab.locator(".chips button").all()) {
    await example.click();
    assert.match(await lab.getAttribute("table-note"), new RegExp(`^Simulated: ${await example.innerText()}`, "i"));
  }
});

test("a builder goes from the game's coordinates to a downloaded file", async (t) => {
  const { page, lab } = await show(t, "<hangtime-chain></hangtime-chain>");
  await lab.locator("#to").fill("/execute in minecraft:overworld run tp @s 30.70 75.00 -12.30 -91.5 12.0");
  for (const pasted of ["/tp Steve42 -0.3 70.9 4.5", "Block: -1 70 4 [15 6 4]", "XYZ: -0.300 / 70.90000 / 4.500"]) {
    await lab.locator("#from").fill(pasted);
    assert.deepEqual(
      await lab.evaluate((element) => [element.from, element.to]),
      [
        [-1, 70, 4],
        [30, 75, -13],
      ],
      pasted,
    );
  }
  await lab.locator("#length").fill("20");
  assert.match(await summaryOf(lab), /Too short: the ends are 35\.71 m apart/);
  await drag(page, handle(lab, "Sag"), 0, 60);
  assert.equal((await resultOf(lab)).shape, "hanging");
  await lab.locator("#length").fill("44");
  await press(lab, "Plain line");
  await lab.locator("#block").fill("oak_fence");
  await lab.getByRole("button", { name: /^Download line_[0-9a-z]+\.schem$/ }).waitFor();
  await lab.locator("#name").fill("rope");
  const file = await downloaded(page, () => press(lab, "Download rope.schem"));
  const request = { from: [-1, 70, 4], to: [30, 75, -13], length: 44, connect: "face" };
  assert.ok(file.bytes.equals(h.catenary_file({ ...request, format: "schem", name: "rope", block: "oak_fence" })));
  assert.match(await textOf(lab.locator("ol")), /\/\/paste -a/);
  assert.match(await readout(lab, "Blocks"), new RegExp(`^${h.catenary_blocks(request).axes.length}: 1 stack`));
  await openPanel(lab, "Build it by hand");
  await openPanel(lab, "What to bring");
  assert.match(await textOf(lab.getByLabel("What it is made from")), /oak log\s+\d+/);
  await openPanel(lab, "How it is solved");
  assert.match(await textOf(lab.locator("details", { hasText: "The obvious way" })), /shoots off/);
  await openPanel(lab, "More posts");
  assert.match(String((await downloaded(page, () => press(lab, "Save as SVG"))).bytes), /^<svg .*<path d="M[\d. L]+"/s);
});

test("a builder pastes distant ends, keeps their wood through slabs, and turns the bridge into an arch", async (t) => {
  const { lab } = await show(t, '<hangtime-chain mode="both" block="spruce_planks"></hangtime-chain>');
  await lab.locator("#to").fill("/tp 90 76 20");
  assert.equal((await resultOf(lab)).shape, "hanging");
  await lab.getByLabel("Set by").selectOption("lowest_height");
  const { sag } = await resultOf(lab);
  for (const block of ["spruce_slab", "spruce_planks"]) {
    await lab.getByLabel("Half steps with slabs").click();
    assert.equal(await lab.getAttribute("block"), block);
  }
  await lab.getByLabel("Upside down, as an arch").check();
  const arch = await resultOf(lab);
  assert.ok(Math.abs(arch.sag - sag) < 0.05 && arch.lowest[1] > 76 && (await alertOf(lab)) === "");

  await lab.evaluate((element) => Object.assign(element, { lowestHeight: 60 }));
  assert.match(await alertOf(lab), /An arch has no/);
  assert.ok(await lab.getByRole("button", { name: /^Download/ }).isDisabled());
});

test("a chain with z up is pulled along z", async (t) => {
  const { page, lab } = await show(
    t,
    '<hangtime-chain up="0 0 1" from="0 0 9" to="30 0 9" lowest-height="4"></hangtime-chain>',
  );
  await drag(page, handle(lab, "Sag"), 0, 40);
  const { lowest } = await resultOf(lab);
  assert.ok(lowest[2] < 3.5 && lowest[1] === 0, `${lowest}`);
});

test("a team says which oddly named map is its time of flight, and the check arrives from a worker", async (t) => {
  const { lab } = await show(t, "<hangtime-shot></hangtime-shot>");
  await openPanel(lab, "Firing table");
  await lab.locator("#table-text").fill("timeOffLight.put(2, 0.8); timeOffLight.put(6, 1.6); rpm.put(2, 2100);");
  await press(lab, "Read table");
  await press(lab, "It is time_off_light");
  await settled(lab);
  assert.equal(await readout(lab, "Safe speed"), "5 m/s");
  assert.deepEqual(Object.keys((await resultOf(lab)).solution.controls), ["rpm"]);
});

test("the motion lesson's equations follow the scrubber", async (t) => {
  const { lab } = await show(t, '<hangtime-motion initial-velocity="12" acceleration="-4" time="5"></hangtime-motion>');
  await lab.getByRole("slider", { name: "Time", exact: true }).fill("0.4");
  const lines = await lab.locator(".formulas").allTextContents();
  assert.deepEqual(
    lines.map((line) => line.replace(/\s/g, " ").split("=").at(-1)),
    ["−8 m/s", "10 m", "4 m/s", "16 m"],
  );
});
