// The cannon lab round a planet, under changing gravity, and with no target.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  attributesOf,
  drag,
  enter,
  handle,
  harness,
  press,
  propertyOf,
  resultOf,
  settled,
  summaryOf,
} from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show, visit } = await harness();
const PLANET = `planet='{"mu": 100000, "radius": 100}' from="0, 100"`;

test("Newton's cannonball falls, orbits and escapes", async (t) => {
  const page = await visit(t, "/");
  const lab = page.locator("#newtons-cannon");
  await settled(lab);
  for (const [power, outcome] of [
    ["5000 m/s", /lands/],
    ["7.6", /orbits/],
    ["11", /escapes/],
  ]) {
    await enter(lab.locator("#power"), power);
    assert.match(await summaryOf(lab), outcome);
  }
  await page.getByRole("link", { name: "Open the full cannon lab, round the Earth" }).click();
  await page.waitForURL(/embed\.html/);
  await settled(page.locator("hangtime-cannon"));
  assert.match(await summaryOf(page.locator("hangtime-cannon")), /km\/s the shot lands/);
});

test("in launch mode the result is that of fly", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon mode="launch" angle="30" power="50" gravity="9.8"></hangtime-cannon>',
  );
  assert.equal((await resultOf(lab)).landing.point[0].toFixed(1), "220.9");
  assert.match(await summaryOf(lab), /lands 220\.9 m away/);
});

test("a target that is dragged into the planet rests on its surface, and can be hit there", async (t) => {
  const { page, lab } = await show(t, `<hangtime-cannon ${PLANET} to="110, 20" speed="30"></hangtime-cannon>`);
  await drag(page, handle(lab, "Target"), -70, 0);
  const to = await propertyOf(lab, "to");
  assert.ok(Math.abs(Math.hypot(...to) - 100) < 1e-5, String(to));
  const { shots } = await resultOf(lab);
  assert.deepEqual(shots, h.aim({ planet: { mu: 1e5, radius: 100 }, from: [0, 100], to, speed: 30 }).shots);
  assert.ok(shots.some((shot) => !shot.blocked));
});

test("the aim handle measures its angle from the local horizontal", async (t) => {
  const onTheSide = `planet='{"mu": 100000, "radius": 100}' from="100, 0" mode="launch" angle="0" power="20"`;
  const { page, lab } = await show(t, `<hangtime-cannon ${onTheSide}></hangtime-cannon>`);
  const [aim, cannon] = [await handle(lab, "Aim").boundingBox(), await handle(lab, "Cannon").boundingBox()];
  assert.ok(Math.abs(aim.x - cannon.x) < 1 && aim.y > cannon.y, "it points clockwise");
  await drag(page, handle(lab, "Aim"), aim.y - cannon.y, 0);
  assert.ok(Math.abs((await propertyOf(lab, "angle")) - 45) < 1);
});

test("choosing a planet or a changing gravity sets the old one aside, and going back restores it", async (t) => {
  const { lab } = await show(t, '<hangtime-cannon quadratic-drag="0.002" gravity="9"></hangtime-cannon>');
  const before = await attributesOf(lab);
  const change = () => press(lab, "Add a change of gravity");
  for (const choose of [() => press(lab, "Move to a planet"), () => press(lab, "Ground"), change]) {
    await choose();
    assert.equal(await alertOf(lab), "");
    assert.match(await summaryOf(lab), /hit/);
  }
  await press(lab, "Remove gravity's path");
  assert.deepEqual(await attributesOf(lab), before);
});

test("a launch as fast as light marks its own field", async (t) => {
  for (const mode of ["launch", "try"]) {
    const { lab } = await show(t, `<hangtime-cannon mode="${mode}" light-speed="50"></hangtime-cannon>`);
    await enter(lab.locator("#power"), "60");
    assert.match(await alertOf(lab), /^Speed.*slower than.*Speed of light/i);
    assert.equal(await lab.locator("#power").getAttribute("aria-invalid"), "true");
  }
});
