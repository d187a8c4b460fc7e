// The chain lab, as a builder of bridges uses it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  downloaded,
  drag,
  enter,
  handle,
  harness,
  isStale,
  openPanel,
  press,
  propertyOf,
  resultOf,
  settled,
  summaryOf,
  textOf,
  violations,
} from "../support/browser.mjs";
import h from "../support/solver.mjs";

const { show, visit } = await harness();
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

test("a sag that is too deep is kept and eased, and one that is dragged stops at what can be walked", async (t) => {
  const { page, lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="5" bridge="suspension"></hangtime-chain>`);
  await press(lab, "Rope bridge");
  assert.match(await summaryOf(lab), /The deck sags 5\sm/);
  await enter(lab.locator("#to"), "9 71 4");
  const [, used] = /too steep to walk, so it is held to ([\d.]+)\sm/.exec(await summaryOf(lab));
  const eased = { ...ENDS, to: [9, 71, 4], sags: [Number(used)], bridge: { style: "rope", light_every: 8 } };
  assert.ok((await fileOf(page, lab)).equals(h.catenary_file({ ...eased, format: "schem" })));
  await enter(lab.locator("#to"), String(ENDS.to));
  assert.match(await summaryOf(lab), /The deck sags 5\sm/);
  await drag(page, handle(lab, "Sag"), 0, 250);
  const [, greatest] = /walked with a sag of up to ([\d.]+)/.exec(await summaryOf(lab));
  assert.deepEqual([await lab.getAttribute("sag"), await isStale(lab)], [greatest, false]);
});

test("a suspension bridge's sag follows its handle, and its points are those of its cables", async (t) => {
  const { page, lab } = await show(
    t,
    '<hangtime-chain from="0 70 0" to="40 70 0" sag="5" bridge="suspension"></hangtime-chain>',
  );
  assert.ok(Math.abs((await resultOf(lab)).lowest[1] - 73) < 1e-9);
  const ends = await Promise.all(["From", "To"].map((name) => handle(lab, name).boundingBox()));
  await drag(page, handle(lab, "Sag"), 0, (-2 * (ends[1].x - ends[0].x)) / 40);
  assert.ok(Math.abs((await propertyOf(lab, "sag")) - 7) < 0.3);
});

test("ends that are too steep leave the style and the sag as they were chosen, and say why", async (t) => {
  const { lab } = await show(t, '<hangtime-chain from="0 70 0" to="10 90 0" sag="3" mode="blocks"></hangtime-chain>');
  await press(lab, "Rope bridge");
  assert.equal(await lab.getByRole("button", { name: "Rope bridge" }).getAttribute("aria-pressed"), "true");
  assert.match(await textOf(lab.locator(".pictures + .warning")), /too steep to walk.*may differ by 10/);
  await enter(lab.locator("#to"), "40 75 0");
  assert.match(await summaryOf(lab), /The deck sags 3\sm/);
});

test("a pasted position replaces the one in its field", async (t) => {
  const page = await visit(t, "/minecraft.html");
  const paste = async (field, key, text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await field.press(key);
    await field.press("Control+v");
    return field.inputValue();
  };
  const inGame = (x) => `/execute in minecraft:overworld run tp @s ${x}.70 74.00 -322.30 88.5 2.0`;
  assert.equal(await paste(page.locator("#to"), "Home", inGame(150)), "150 74 -323");
  assert.equal(await paste(page.locator("#to"), "End", "160 72 -341\n"), "160 72 -341");
  await press(page, "Add a post");
  assert.equal(await paste(page.locator("#posts"), "End", inGame(190)), "120 71 -341; 160 72 -341; 190 74 -323");
  await page.locator("#posts").press(";");
  assert.match(await paste(page.locator("#posts"), "End", inGame(220)), /190 74 -323; 220 74 -323$/);
});

test("a builder's messages read as English", async (t) => {
  const { lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="5" bridge="suspension"></hangtime-chain>`);
  for (const [label, text, words] of [
    ["Width", "1000", /Width can be at most 256, not 1000\./],
    ["A hanger every", "0", /The spacing of hangers must be at least 1, not 0\./],
    ["Game version", "1.21.50", /is a Bedrock Edition number/],
    ["Game version", "1.20.80", /is a Bedrock Edition number/],
  ]) {
    await enter(lab.getByLabel(label), text);
    assert.match(await textOf(lab.locator(".fault")), words);
    await enter(lab.getByLabel(label), "");
  }
});

test("the picture zooms and pans, and a reload keeps that", async (t) => {
  const page = await visit(t, "/minecraft.html");
  const lab = page.locator("hangtime-chain");
  const gap = async () => (await handle(lab, "Sag").boundingBox()).x;
  await press(page, "Zoom in");
  await press(page, "Pan");
  const before = await gap();
  await drag(page, lab.locator("canvas"), 60, 0);
  assert.ok(Math.abs((await gap()) - before - 60) < 2);
  assert.deepEqual([await lab.getAttribute("zoom"), await lab.getAttribute("turn")], ["2", null]);
  await page.reload();
  await settled(lab);
  assert.ok(Math.abs((await gap()) - before - 60) < 2);
  await press(page, "Show all");
  assert.equal(await lab.getAttribute("pan"), null);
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

test("what to bring counts a double slab twice", async (t) => {
  const { lab } = await show(t, `<hangtime-chain ${ATTRIBUTES} sag="3" bridge="rope"></hangtime-chain>`);
  await openPanel(lab, "Build it by hand");
  await openPanel(lab, "What to bring");
  const { fills, parts, part_names } = h.catenary_blocks({ ...ENDS, sag: 3, bridge: { style: "rope" } });
  const slabs = parts.reduce((sum, part, index) => sum + (part_names[part] === "deck" ? (fills[index] ? 1 : 2) : 0), 0);
  assert.match(
    await textOf(lab.getByLabel("What to bring")),
    new RegExp(`spruce slab\\s+${slabs}: ${slabs >> 6} stacks \\+ ${slabs % 64}`),
  );
});

test("the guide keeps its page through a reload, and its printed steps have every block the right way", async (t) => {
  const page = await visit(t, "/minecraft.html", { viewport: { width: 360, height: 740 } });
  await enter(page.locator("#to"), "134 80 -336");
  await press(page, "Start building");
  for (const name of ["Next", "Next", "Next", "Back"]) await press(page, name);
  await page.reload();
  await page.getByRole("heading", { name: /^Step 2 of/ }).waitFor();
  assert.deepEqual(await violations(page), []);

  await page.context().addInitScript(() => Object.assign(window, { print() {} }));
  const [tab] = await Promise.all([page.waitForEvent("popup"), press(page, "Print")]);
  await tab.getByText("That is every block.").waitFor();
  const told = (await tab.locator("ol > li").allTextContents()).map((line) => {
    const [, at, kind] = /(-?\d+ -?\d+ -?\d+) ([a-z ,]+)\. Click [a-z ]+\.$/.exec(line.replace(/\s+/g, " ").trim());
    return `${at} ${/(double|bottom|top) slab|look \w+/.exec(kind)?.[0]}`;
  });
  const bridge = { style: "suspension", light_every: 9 };
  const { blocks, fills, facings, parts } = h.catenary_blocks({
    from: [120, 71, -341],
    to: [134, 80, -336],
    sag: 6,
    bridge,
  });
  const wanted = Array.from(fills, (fill, index) => {
    const kinds = [
      "double slab",
      "bottom slab",
      "top slab",
      `look ${["north", "east", "south", "west"][facings[index]]}`,
    ];
    return `${blocks.slice(3 * index, 3 * index + 3).join(" ")} ${parts[index] === 0 ? kinds[fill] : undefined}`;
  });
  assert.ok(fills.includes(3));
  assert.deepEqual(told.sort(), wanted.sort());
  assert.equal(await tab.locator("img").count(), await tab.locator("ol").count());

  await press(page, "Close");
  await enter(page.locator("#sag"), "4");
  await page.getByRole("button", { name: "Start building" }).waitFor();
  await enter(page.locator("#sag"), "6");
  await page.getByRole("button", { name: "Go on from step 2" }).waitFor();
});

test("a guide that cannot be made says why, and does not open by itself later", async (t) => {
  const page = await visit(t, "/minecraft.html");
  await enter(page.getByLabel("Game version"), "1.12.2");
  await press(page, "Start building");
  await page.locator(".steps > li:last-child").getByText("must be a release").waitFor();
  await enter(page.getByLabel("Game version"), "1.20.1");
  assert.equal(await page.locator("dialog").count(), 0);
});

test("a builder is told of an end with no height, a bad post, and a tower past the sky", async (t) => {
  const page = await visit(t, "/minecraft.html");
  const from = page.locator("#from");
  await enter(from, "120 -341");
  await page.getByText("must be three numbers: x, y and z").first().waitFor();
  await enter(from, "");
  await from.blur();
  assert.match(await from.inputValue(), /^120\D+71\D+341$/);
  await enter(page.getByLabel("Width"), "-1");
  await page.getByText("Width cannot be negative.").first().waitFor();
  await enter(page.getByLabel("Width"), "3");
  await enter(page.getByLabel("Tower height"), "300");
  await press(page, "Start building");
  await page.locator("dialog").getByText("outside the Overworld's heights").waitFor();
  await press(page, "Close");
  await press(page, "Add a post");
  await enter(page.locator("#posts"), "0 70 0; 20 70 0; foo");
  await page.getByText("post 3 is not").first().waitFor();
});
