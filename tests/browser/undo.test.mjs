// Nobody loses work.

import assert from "node:assert/strict";
import { test } from "node:test";
import minecraftData from "minecraft-data";
import {
  attributesOf,
  drag,
  enter,
  handle,
  harness,
  openPanel,
  press,
  propertyOf,
  resultOf,
  settled,
} from "../support/browser.mjs";

const { show, visit } = await harness();
const CSV = "distance_m,tof_s,rpm\n2,0.8,2000\n4,1,2800\n5,1.1,3000\n8,1.4,3600";
const SHOT = `<hangtime-shot table="${CSV}"></hangtime-shot>`;
const rpmOf = async (lab) => (await propertyOf(lab, "table")).controls.rpm;

test("a drag, a slide and a typed value are one step each, by button or by key", async (t) => {
  const { page, lab } = await show(t, "<hangtime-cannon></hangtime-cannon>");
  const states = [await attributesOf(lab)];
  for (const gesture of [
    () => drag(page, handle(lab, "Target"), -60, 20),
    () => drag(page, lab.getByLabel("Speed slider"), 50, 0),
    () =>
      lab
        .locator("#speed")
        .selectText()
        .then(() => page.keyboard.type("37.5")),
  ]) {
    await gesture();
    states.push(await attributesOf(lab));
  }
  for (const index of [2, 1, 0]) {
    await page.keyboard.press("Control+z");
    assert.deepEqual(await attributesOf(lab), states[index]);
  }
  assert.ok(await lab.getByRole("button", { name: "Undo" }).isDisabled());
  for (const [index, redo] of [
    () => page.keyboard.press("Control+Shift+Z"),
    () => page.keyboard.press("Control+y"),
    () => press(lab, "Redo"),
  ].entries()) {
    await redo();
    assert.deepEqual(await attributesOf(lab), states[index + 1]);
  }
});

test("table: rows never sort under the cursor, and a double click removes one", async (t) => {
  const { page, lab } = await show(t, SHOT);
  await openPanel(lab, "Firing table");
  await lab.getByLabel("Distance (m), row 2").fill("6");
  const typeOn = async (...texts) => {
    for (const text of texts) await page.keyboard.press("Tab").then(() => page.keyboard.type(text));
    await page.keyboard.press("Enter");
  };
  await typeOn("1.2", "3200");
  await press(lab, "Add a row");
  await page.keyboard.type("3");
  await typeOn("0.9", "2400");
  assert.deepEqual(await rpmOf(lab), [
    [2, 2000],
    [3, 2400],
    [5, 3000],
    [6, 3200],
    [8, 3600],
  ]);
  await press(lab, "Sort by distance");
  await lab.getByLabel("Remove row 2").dblclick();
  assert.deepEqual(await rpmOf(lab), [
    [2, 2000],
    [5, 3000],
    [6, 3200],
    [8, 3600],
  ]);
});

test("a table that an example or a constant speed replaces can be had back", async (t) => {
  const page = await visit(t, `/#at=shot&shot.table=${encodeURIComponent(CSV)}`, { reducedMotion: "reduce" });
  const lab = page.locator("[data-lab=shot]");
  await settled(lab);
  await openPanel(lab, "Firing table");
  for (const replace of [() => press(lab, "Fixed apex"), () => press(lab, "Use a constant speed")]) {
    for (const way of ["Undo", "Bring back your table"]) {
      await replace();
      assert.notEqual(await lab.getAttribute("table"), CSV);
      await press(lab, way);
      assert.equal(await lab.getAttribute("table"), CSV);
    }
  }
});

test("a constant speed comes back after an example, with the focus on it", async (t) => {
  const { lab } = await show(t, '<hangtime-shot projectile-speed="12"></hangtime-shot>');
  await openPanel(lab, "Firing table");
  await press(lab, "Fixed angle");
  await press(lab, "Use a constant speed");
  assert.equal(await lab.locator("#projectile_speed:focus").inputValue(), "12");
});

test("importing: a unit menu keeps edits, a placed target stays, and Read table reads the box", async (t) => {
  const { lab } = await show(t, '<hangtime-shot target="1, 2"></hangtime-shot>');
  await openPanel(lab, "Firing table");
  const buffer = Buffer.from("distance,tof,rpm\n5,0.8,2000\n10,1,2800");
  await lab.getByLabel("Open a table file").setInputFiles({ name: "ours.csv", mimeType: "text/csv", buffer });
  await enter(lab.getByLabel("rpm, row 2"), "2900");
  await lab.getByLabel("Distance unit").selectOption("ft");
  assert.deepEqual(await rpmOf(lab), [
    [1.524, 2000],
    [3.048, 2900],
  ]);
  await press(lab, "Undo");
  assert.equal(await lab.getByLabel("Distance unit").inputValue(), "");
  await lab.getByLabel("Distance unit").selectOption("in");
  assert.deepEqual(await rpmOf(lab), [
    [0.127, 2000],
    [0.254, 2900],
  ]);

  await lab.locator("#table-text").fill(CSV);
  await press(lab, "Read table");
  assert.deepEqual([(await rpmOf(lab)).length, await lab.getAttribute("target")], [4, "1, 2"]);
});

test("Back and Forward only move about the article, but a new address sets it up", async (t) => {
  const page = await visit(t, "/#v=1&cannon.speed=41&chain.length=50", { reducedMotion: "reduce" });
  const [cannon, chain] = [page.locator("[data-lab=cannon]"), page.locator("[data-lab=chain]")];
  const addressHas = (...parts) =>
    page.waitForFunction((all) => all.every((part) => location.hash.includes(part)), parts);
  await enter(cannon.locator("#speed"), "50");
  await addressHas("speed=50");
  await page.getByRole("link", { name: "The chain", exact: true }).click();
  await enter(chain.locator("#length"), "60");
  await addressHas("length=60");
  for (const [go, chapter] of [
    ["goBack", "cannon"],
    ["goForward", "chain"],
  ]) {
    await page[go]();
    await addressHas(`at=${chapter}`, "speed=50", "length=60");
    assert.deepEqual([await propertyOf(cannon, "speed"), await propertyOf(chain, "length")], [50, 60]);
  }
  await page.evaluate(() => Object.assign(location, { hash: "v=1&cannon.speed=33" }));
  await page.locator('[data-lab=cannon][speed="33"]').waitFor();
});

for (const [path, hash] of [
  ["/#v=1&cannon.speed=41", "#v=1&cannon.speed=33"],
  ["/embed.html", "#v=1&lab=cannon&speed=33"],
]) {
  test(`${path}: a new address stands, though a change has yet to be written to the old one`, async (t) => {
    const page = await visit(t, path);
    const cannon = page.locator("[data-lab=cannon], #lab > hangtime-cannon");
    await settled(cannon);
    await cannon.evaluate(async (lab, hash) => {
      setTimeout(() => Object.assign(location, { hash }));
      lab.setAttribute("speed", "50");
      lab.dispatchEvent(new Event("change"));
      // A busy page then runs all the timers that are due, before it hears of the new address.
      const until = performance.now() + 300;
      while (performance.now() < until);
      await new Promise((resolve) => setTimeout(resolve, 300));
    }, hash);
    assert.equal(await cannon.getAttribute("speed"), "33");
    assert.match(await page.evaluate(() => location.hash), /speed=33/);
  });
}

test("Reset goes to the author's set-up, in a page and in a link", async (t) => {
  const inPage = (await show(t, '<hangtime-cannon to="60, 5" pitch="50"></hangtime-cannon>')).lab;
  const inLink = (await visit(t, "/embed.html#lab=cannon&to=60,+5&pitch=50")).locator("hangtime-cannon");
  for (const lab of [inPage, inLink]) {
    await press(lab, "Moon");
    await press(lab, "Reset");
    assert.deepEqual(await attributesOf(lab), { to: "60, 5", pitch: "50" });
  }
});

test("cannon: the air comes back after an engine, and the target after waypoints", async (t) => {
  const { lab } = await show(
    t,
    '<hangtime-cannon to="61.25, 5" target-velocity="-3, 0" quadratic-drag="0.004" wind="2, 0"></hangtime-cannon>',
  );
  const before = await attributesOf(lab);
  for (const game of ["godot_3d", "rapier"]) await lab.getByLabel("Made with").selectOption(game);
  await press(lab, "Ground");
  await press(lab, "Add a waypoint");
  assert.deepEqual((await propertyOf(lab, "targetPath"))[0].position, [61.25, 5]);
  await press(lab, "Remove target's path");
  assert.deepEqual(await attributesOf(lab), before);
});

test("chain: slabs keep the material of every block that has one, and leave any other alone", async (t) => {
  const { lab } = await show(t, '<hangtime-chain mode="blocks"></hangtime-chain>');
  const names = Object.keys(minecraftData("1.21.11").blocksByName);
  const likely = names.filter((name) =>
    /(planks|bricks|tiles|stone|ite|tuff|slate|marine|quartz|block|mosaic|cut_copper)$/.test(name),
  );
  const trips = await lab.evaluate(async (element, blocks) => {
    const toggled = async () => {
      await element.updateComplete;
      element.shadowRoot.querySelector("[name=slabs]").click();
      return element.block;
    };
    const found = [];
    for (const block of blocks) found.push([Object.assign(element, { block }).block, await toggled(), await toggled()]);
    return found;
  }, likely);
  assert.deepEqual(
    trips.filter(([block, , back]) => back !== block),
    [],
  );
  const slabs = trips.flatMap(([block, slab]) => (slab === block ? [] : slab));
  assert.deepEqual(
    slabs.sort(),
    names.filter((name) => name.endsWith("_slab") && name !== "petrified_oak_slab").sort(),
  );
  assert.ok(trips.some(([block, slab]) => block === "stone_bricks" && slab === "stone_brick_slab"));
});

test("chain: ends that are pasted after a pull are reached, but a typed length stands", async (t) => {
  const { page, lab } = await show(t, "<hangtime-chain></hangtime-chain>");
  await drag(page, handle(lab, "Sag"), 0, 30);
  await lab.locator("#to").fill("/tp 120 76 20");
  assert.equal((await resultOf(lab)).shape, "hanging");
  await lab.getByLabel("Set by").selectOption("length");
  await enter(lab.locator("#length"), "130");
  await lab.locator("#to").fill("/tp 220 76 20");
  assert.equal((await resultOf(lab)).shape, "too_short");
});
