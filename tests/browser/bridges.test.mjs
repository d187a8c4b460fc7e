// The chain lab, as a builder of bridges uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  alertOf,
  downloaded,
  drag,
  enter,
  handle,
  harness,
  isStale,
  openPanel,
  press,
  propertyOf,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show } = await harness();
const ENDS = { from: [-1, 70, 4], to: [45, 74, -23] };
const ATTRIBUTES = `from="${ENDS.from}" to="${ENDS.to}"`;
const fileOf = async (page, lab) =>
  (await downloaded(page, () => lab.getByRole("button", { name: /^Download/ }).click())).bytes;

test("a builder pastes two positions, picks a picture and a preset, and downloads that bridge", async (t) => {
  const { page, lab } = await show(t, "<hangtime-chain></hangtime-chain>");
  await lab.locator("#from").fill("/execute in minecraft:overworld run tp @s -0.30 70.00 4.50 -91.5 12.0");
  await lab.locator("#to").fill("/execute in minecraft:overworld run tp @s 45.70 74.00 -22.30 88.5 2.0");
  for (const [picture, style] of [
    ["Rope bridge", "rope"],
    ["Suspension bridge", "suspension"],
  ]) {
    await press(lab, picture);
    await enter(lab.getByLabel("Width"), "4");
    const [sag, materials] = [await propertyOf(lab, "sag"), await propertyOf(lab, "materials")];
    const request = {
      ...ENDS,
      sag,
      materials,
      bridge: { style, width: 4, light_every: 8 },
      format: "schem",
      version: "1.21.11",
    };
    assert.ok((await fileOf(page, lab)).equals(h.catenary_file(request)), style);
    await press(lab, "Castle");
  }
});

test("every preset can be built in the oldest version and in Bedrock, and the defaults on show are the solver's", async (t) => {
  const { page, lab } = await show(
    t,
    `<hangtime-chain ${ATTRIBUTES} sag="7" version="1.16.2" bridge='{"style": "suspension", "light_every": 5}'></hangtime-chain>`,
  );
  const usual = await fileOf(page, lab);
  for (const field of await lab.locator('input[id^="materials."]').all())
    await enter(field, await field.getAttribute("placeholder"));
  assert.equal(Object.keys(await propertyOf(lab, "materials")).length, 6);
  assert.ok(usual.equals(await fileOf(page, lab)));
  for (const format of ["schem", "mcpack"]) {
    await lab.getByLabel("File").selectOption(format);
    for (const preset of await lab.getByRole("group", { name: "Materials" }).getByRole("button").all()) {
      await preset.click();
      assert.ok(await lab.getByRole("button", { name: /^Download/ }).isEnabled(), await preset.innerText());
    }
  }
});

test("a sag that is typed too deep is explained, and one that is dragged stops at what can be walked", async (t) => {
  const { page, lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="3" bridge="rope"></hangtime-chain>`);
  await enter(lab.locator("#sag"), "12");
  const [, greatest] = /too steep to walk.* works is ([\d.]+)\./.exec(await alertOf(lab));
  await enter(lab.locator("#sag"), "3");
  await drag(page, handle(lab, "Sag"), 0, 150);
  assert.deepEqual([await lab.getAttribute("sag"), await isStale(lab)], [greatest, false]);
  await enter(lab.locator("#to"), "/tp 25 72 -5");
  assert.ok((await propertyOf(lab, "sag")) < greatest && !(await isStale(lab)));
  assert.match(await summaryOf(lab), /It can be walked with up to/);
});

test("each span has a sag of its own", async (t) => {
  const { page, lab } = await show(
    t,
    '<hangtime-chain posts="0 70 0; 40 70 0; 70 72 25" sag="2" bridge="rope"></hangtime-chain>',
  );
  await lab.getByLabel("Set by").selectOption("sags");
  await drag(page, handle(lab, "Sag 2"), 0, -60);
  assert.deepEqual(await propertyOf(lab, "sags"), [2, 0]);
});

test("a block's field suggests the version's names, and marks a misspelt one", async (t) => {
  const { lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="3" bridge="rope" format="nbt"></hangtime-chain>`);
  const suggests = (name) =>
    lab
      .getByLabel("Deck")
      .evaluate((field, wanted) => [...field.list.options].some(({ value }) => value === wanted), name);
  await enter(lab.getByLabel("Deck"), "spruce_plank");
  assert.match(await textOf(lab.locator(".fault")), /Did you mean spruce_planks\?/);
  await enter(lab.getByLabel("Deck"), "spruce_planks");
  for (const [version, steps, hasCherry] of [
    ["1.18.2", /minecraft\/structures folder.*structure block/s, false],
    ["1.21.4", /minecraft\/structures folder.*\/place template/s, true],
    ["26.1", /minecraft\/structure folder.*\/place template/s, true],
  ]) {
    await enter(lab.locator("#version"), version);
    assert.match(await textOf(lab.locator("ol")), steps);
    assert.equal(await suggests("cherry_fence"), hasCherry);
  }
});

test("the layers of the plan hold every block, and the list of what to bring counts a double slab twice", async (t) => {
  const { lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="3" bridge="rope"></hangtime-chain>`);
  await openPanel(lab, "Build it by hand");
  const { fills, parts, part_names } = h.catenary_blocks({ ...ENDS, sag: 3, bridge: { style: "rope" } });
  const slabs = parts.reduce((sum, part, index) => sum + (part_names[part] === "deck" ? (fills[index] ? 1 : 2) : 0), 0);
  assert.match(
    await textOf(lab.getByLabel("What to bring")),
    new RegExp(`spruce_slab\\s+${slabs}: ${slabs >> 6} stacks \\+ ${slabs % 64}`),
  );
  const slider = lab.getByRole("slider", { name: "Layer" });
  const lines = [];
  for (let y = Number(await slider.getAttribute("min")); y <= (await slider.getAttribute("max")); y++) {
    await slider.fill(String(y));
    await settled(lab);
    lines.push(...(await lab.getByLabel("The layer's blocks").locator("td:first-child").allTextContents()));
  }
  assert.equal(
    lines.reduce((sum, line) => sum + Number.parseInt(line, 10), 0),
    parts.length,
  );
  for (const kind of ["top", "bottom", "double"])
    assert.ok(lines.some((line) => line.includes(`deck: spruce_slab, ${kind}`)));
});
