// What a lab says is true, and can be acted on.

import assert from "node:assert/strict";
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
  resultOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import h, { near } from "../support/solver.mjs";

const { show, site } = await harness();
const open = (t, name, attributes = "", options = {}) =>
  show(t, `<hangtime-${name} ${attributes}></hangtime-${name}>`, options);
const wall = (top) => `to="30, 0" obstacles='[{"min": [14, 0], "max": [16, ${top}]}]'`;

test("a hit is the shot coming close to the target, at the same time, and unblocked", async (t) => {
  const crosswind = 'to="70, 8, 0" quadratic-drag="0.006" wind="0, 0, 14" speed="38"';
  for (const [name, attributes, expected] of [
    ["cannon", `mode="try" angle="42" power="34.3" ${crosswind}`, /passes 1[12](\.\d)? m to the side of the target/],
    ["cannon", 'mode="try" angle="90" power="10" shooter-velocity="3, 0" to="4, 0"', /passes 4\.62 m above/],
    ["cannon", `mode="try" angle="14.04" power="25" ${wall(15)}`, /is blocked/],
    ["cannon", `speed="25" ${wall(40)}`, /^Every hit is blocked: needs 28\.6 m\/s\.$/],
    ["triangle", 'mode="shots" to="10, 60" target-velocity="-20, 0"', /drop and lead: hits/],
    ["triangle", 'mode="shots" to="0, 50"', /^Straight at it: hits/],
  ]) {
    const { lab } = await open(t, name, attributes);
    assert.match(await summaryOf(lab), expected);
    if (attributes.includes("10, 60")) near((await resultOf(lab)).shots[2].time, 1.764, 0.0005);
  }
  const { lab } = await open(t, "shot", 'max-iterations="1" robot-velocity="0, -1.7"');
  assert.match(await textOf(lab.locator(".verdict")), /Hold\s+This step misses by 1\.7 m/);
});

test("Try it judges a hit at every scale, at the time of firing and within the pitch limits", async (t) => {
  const { lab } = await open(t, "cannon", 'mode="try"');
  const tried = async (settings) => {
    await lab.evaluate((element, given) => Object.assign(element, given).id, settings);
    await settled(lab);
    return summaryOf(lab);
  };
  for (const range of [0.01, 1, 100, 1e5]) {
    // At 45°, the range is v²/g.
    const power = Math.sqrt(9.80665 * range);
    assert.match(await tried({ to: [range, 0], angle: 45, power }), /a hit/);
    assert.doesNotMatch(await tried({ power: 0.95 * power }), /a hit/);
  }
  assert.doesNotMatch(await tried({ to: [1, 0], angle: 20, power: 3 }), /a hit/);
  const walking = { to: [90, 0], targetVelocity: [2, 0], angle: 45, power: 31.16 };
  assert.match(await tried(walking), /a hit/);
  assert.doesNotMatch(await tried({ fireTime: 5 }), /a hit/);
  assert.doesNotMatch(await tried({ fireTime: 0, pitchLimits: [0, 30] }), /a hit/);
});

test("a wall given in two dimensions still blocks once the scene has a third", async (t) => {
  const { lab } = await open(t, "cannon", `speed="25" ${wall(15).replace("30, 0", "30, 0, 4")}`);
  assert.match(await summaryOf(lab), /^One shot hits: 7\d(\.\d)?°\. 14(\.\d)?° is blocked\.$/);
});

test("the lab's advice, typed in, leads to a clear hit", async (t) => {
  for (const top of [25, 40, 333]) {
    const { lab } = await open(t, "cannon", `speed="20" ${wall(top)}`);
    await enter(lab.locator("#speed"), /needs ([\d.]+) m/.exec(await summaryOf(lab))[1]);
    assert.match(await summaryOf(lab), /^One shot hits/);
  }
});

test("with one arc clear the lab follows it, and copied code gives the shot on show", async (t) => {
  const { page, lab } = await open(t, "cannon", `speed="25" ${wall(15)}`);
  assert.equal(await summaryOf(lab), "One shot hits: 76°. 14° is blocked.");
  const copied = () => press(lab, "Copy as code").then(() => page.evaluate(() => navigator.clipboard.readText()));
  assert.match(await copied(), /shots\[0\]/);
  assert.doesNotMatch(await copied(), /clear/);
  await lab.getByText("Copied the code.").waitFor();
  await lab.getByLabel("Follow").selectOption("1");
  assert.equal(await lab.getByText("Copied").count(), 0);
  assert.match(await copied(), /clear: false.*shots\[0\].*An obstacle blocks this shot/s);
});

test("the speed or length that a lab asks for is enough, and a chain pulled straight is taut", async (t) => {
  const cannon = (await open(t, "cannon")).lab;
  const { page, lab: chain } = await open(t, "chain");
  for (const x of [100, 57.3, 123, 20_000]) {
    await cannon.evaluate((element, to) => Object.assign(element, { to, speed: 20 }).id, [x, 10]);
    await enter(cannon.locator("#speed"), /needs ([\d.]+) m/.exec(await summaryOf(cannon))[1]);
    assert.match(await summaryOf(cannon), /hits?:/);
    await chain.evaluate((element, to) => Object.assign(element, { to, length: 20 }).id, [x, 76, 0]);
    await enter(chain.locator("#length"), /needs ([\d.]+) m/.exec(await summaryOf(chain))[1]);
    assert.equal((await resultOf(chain)).shape, "hanging");
  }
  await press(chain, "Reset");
  await drag(page, handle(chain, "Sag"), 0, -400);
  assert.match(await summaryOf(chain), /^Taut/);
});

test("the guide to a line far from the origin names every block, in full view on a phone", async (t) => {
  const [from, to] = [
    [1_000_000, 70, -2_000_000],
    [999_980, 75, -1_999_985],
  ];
  const { lab } = await open(t, "chain", `mode="blocks" from="${from}" to="${to}" sag="4"`, {
    viewport: { width: 360, height: 900 },
  });
  await openPanel(lab, "Build it by hand");
  await lab.getByRole("button", { name: "Start building" }).click();
  const words = lab.locator(".guide .words");
  const laid = [];
  while (!(await words.textContent()).includes("every block")) {
    laid.push(...(await words.locator("li > code").allTextContents()).flatMap((text) => text.split(/\s/).map(Number)));
    assert.ok(await words.evaluate((box) => box.scrollWidth <= box.clientWidth));
    await lab.getByRole("button", { name: "Next" }).click();
  }
  assert.deepEqual(laid, [...h.catenary_blocks({ from, to, sag: 4 }).blocks]);
});

test("a screen's world is drawn y down in pixels, Minecraft's is in ticks, and a post follows up", async (t) => {
  const godot = (await open(t, "cannon", 'gravity="0, 980" from="0, 300" to="400, 100" speed="900" engine="godot"'))
    .lab;
  const [cannon, target] = [await handle(godot, "Cannon").boundingBox(), await handle(godot, "Target").boundingBox()];
  assert.ok(target.y < cannon.y);
  assert.match(await textOf(godot.locator(".side")), /Speed \(px\/s\).*Apex\s+[\d.]+ px/s);

  const minecraft = (await open(t, "cannon", 'engine="minecraft" to="40, 0" speed="3"')).lab;
  assert.match(await textOf(minecraft.locator(".side")), /3 blocks\/tick\s+Flight time\s+[\d.]+ ticks/);
  await enter(minecraft.locator("#speed"), "50 m/s");
  assert.equal(await propertyOf(minecraft, "speed"), 2.5);

  const chain = (await open(t, "chain", 'up="0 0 1" from="0 0 9" to="20 10 14" sag="3"')).lab;
  await openPanel(chain, "More posts");
  await press(chain, "Add a post");
  assert.deepEqual((await propertyOf(chain, "posts"))[2], [40, 20, 14]);
});

test("earlier shots are those that were fired", async (t) => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const { page, lab } = await open(t, "cannon", 'mode="try"', { reducedMotion });
    await press(lab, "Fire");
    await drag(page, handle(lab, "Aim"), 10, -30);
    assert.match(await lab.locator("canvas").last().getAttribute("aria-label"), /1 earlier shot\b/);
  }
});

test("a comparison names both sides, says why rows were dropped, and comes into view", async (t) => {
  const { page, lab } = await open(t, "shot", "", { viewport: { width: 1100, height: 500 }, reducedMotion: "reduce" });
  await openPanel(lab, "Simulate and compare");
  await press(lab, "Use as the table");
  await lab.getByLabel("Strategy").selectOption("speed");
  await lab.getByLabel("Fixed speed, m/s").fill("7");
  await press(lab, "Compare its envelope");
  await page.waitForFunction(
    (canvas) => canvas.getBoundingClientRect().top >= 0,
    await lab.locator("canvas").elementHandle(),
  );
  await settled(lab);
  const side = await textOf(lab.locator(".side"));
  assert.match(
    side,
    /Blue: Simulated: fixed angle, 68°.*Orange: Simulated: fixed speed, 7 m\/s\. It drops 8 of 12 rows.*out of range/s,
  );
  assert.match(side, /put the target between 2 and 3\.09 m.*behind a hole/s);
});

test("each mode's CSV has that mode's numbers, under a full header with units", async (t) => {
  const headers = {
    motion: { Equations: /^time_s,x_m/, Vectors: /^quantity,unit,size,x,y$/, "Drop and throw": /dropped_y_m/ },
    triangle: { Triangle: /^quantity,value,unit$/, Reticle: /step_x_px/, "Three shots": /closest_m/ },
    cannon: { Solve: /time_s,x_m/, "Try it": /time_s,x_m/ },
    shot: { Simulation: /^step,/, Iterations: /vy_m_per_s,steps/, Stability: /vy_m_per_s,stability/ },
    chain: { Curve: /x_m/, Blocks: /x_m/, Both: /x_m/ },
  };
  for (const [name, modes] of Object.entries(headers)) {
    const { page, lab } = await open(t, name);
    const files = new Set();
    for (const [mode, expected] of Object.entries(modes)) {
      await press(lab, mode);
      const text = String((await downloaded(page, () => press(lab, "Save CSV"))).bytes);
      const [header, ...rows] = text
        .trim()
        .split("\r\n")
        .map((line) => line.split(","));
      assert.match(header.join(), expected);
      assert.ok(rows.length > 2 && rows.every((row) => row.length === header.length), mode);
      files.add(text);
      if (mode !== "Stability") continue;
      const [vx, vy, stability] = rows[1200 + 20].map(Number);
      near(
        h.iterate_shot({ target: [0, 7], projectile_speed: 3.5, robot_velocity: [vx, vy] }).solution.stability,
        stability,
        1e-6,
      );
    }
    assert.equal(files.size, Object.keys(modes).length, name);
  }
});

test("a Base URL that starts with a slash is on this site", async (t) => {
  const { lab } = await open(t, "chain");
  await press(lab, "Copy embed code");
  await lab.getByText("Copied the embed code.").waitFor();
  await lab.getByLabel("Base URL").fill("/physics/");
  assert.equal(
    await lab.getByLabel("link", { exact: true }).inputValue(),
    `${site.url}/physics/embed.html#v=1&lab=chain`,
  );
  assert.equal(await lab.getByText("Copied").count(), 0);
});
