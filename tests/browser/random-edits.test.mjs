// Seeded edits in each lab, good and bad. Undo retraces them, a link or a reload reopens them, and nothing stale passes for current.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attributesOf,
  drag,
  enter,
  harness,
  isStale,
  press,
  resultOf,
  settled,
  summaryOf,
} from "../support/browser.mjs";
import { randomFrom } from "../support/solver.mjs";

const { visit, show } = await harness();
const SEED = Number(process.env.SEED ?? 1);
const EDITS = 24;
const STARTS = {
  motion: "",
  triangle: "",
  cannon: "",
  shot: `&table=${encodeURIComponent("distance_m,tof_s,rpm\n2,0.8,2000\n5,1.1,2900\n9,1.5,3700")}`,
  chain: "&mode=both",
};
const TEXTS = ["3", "12.5", "0.4", "-2", "30, 8", "2, 1", "", "12 ft", "80 ms", "soon", "1 500", "2,850", "1e99"];
/** The controls of the set-up, as against those of a dialog, a player or a tool. */
const FIELDS = "input[data-kept][id], td input[data-kept]";
const MENUS = ".side select";
const BUTTONS =
  ".tabs .segments button, .chips button, [aria-label^=Remove], .check input, button:text-is('Add a row'), button:text-is('Reset')";

/** Everything that Undo must restore. */
async function stateOf(lab) {
  const fields = await lab
    .locator(FIELDS)
    .evaluateAll((all) => all.map(({ id, ariaLabel, value }) => [id || ariaLabel, value]));
  const stale = await isStale(lab);
  // What a stale lab shows depends on the way there, and so do the fields whose defaults derive from that.
  const notes = await lab.evaluate((element) => JSON.stringify(element.document.notes));
  return { attributes: await attributesOf(lab), notes, stale, ...(!stale && { fields, result: await resultOf(lab) }) };
}

/** The fields that show a plain number which is not the one that the lab has. */
function untrueFields(lab) {
  return lab.locator(`input[data-kept][id]`).evaluateAll((fields) => {
    const inForce = (field) => {
      const [name, part] = field.id.split(".");
      const value = field.getRootNode().host[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
      return part === undefined ? value : value?.[part];
    };
    const isUntrue = (field) =>
      /^-?[\d.]+$/.test(field.value) && typeof inForce(field) === "number" && inForce(field) !== Number(field.value);
    return fields.filter(isUntrue).map(({ id }) => id);
  });
}

async function editAtRandom(page, lab, random) {
  const anyOf = (list) => list[Math.floor(random(0, list.length))];
  const any = async (selector) => anyOf(await lab.locator(selector).all());
  const fix = async () => enter((await any('[aria-invalid="true"]')) ?? (await any(FIELDS)), anyOf(["3", "", "30, 8"]));
  const type = async () => enter(await any(FIELDS), anyOf(TEXTS));
  const click = async () => (await any(BUTTONS)).click();
  const pull = async () => {
    const grip = await any(".stage .handle");
    if (grip) await drag(page, grip, random(-40, 40), random(-40, 40));
  };
  const choose = async () => {
    const menu = await any(MENUS);
    await menu?.selectOption({ index: Math.floor(random(0, await menu.locator("option").count())) });
  };
  await ((await isStale(lab)) ? anyOf([fix, fix, fix, type, click, pull]) : anyOf([type, type, click, pull, choose]))();
}

/** Types each of one lab's fields into another, which starts from its attributes. */
function retyped(twin, { attributes, fields }) {
  return twin.evaluate(
    async (element, [texts, typed]) => {
      for (const name of element.constructor.observedAttributes) element.removeAttribute(name);
      for (const [name, text] of Object.entries(texts)) element.setAttribute(name, text);
      await element.updateComplete;
      for (const [id, text] of typed) {
        const field = element.shadowRoot.getElementById(id);
        if (!field || field.value === text) continue;
        field.value = text;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    },
    [attributes, fields],
  );
}

/** Follows a link in a page that has the script loaded already. Its last lab goes first, so as not to pass for the new one. */
async function reopen(page, link) {
  await page.evaluate((address) => {
    document.querySelector("#lab").replaceChildren();
    history.replaceState(null, "", "#");
    location.assign(address);
  }, link);
  const lab = page.locator("#lab > *");
  await settled(lab);
  return lab;
}

for (const [name, start] of Object.entries(STARTS)) {
  test(`${name}: random edits`, async (t) => {
    const random = randomFrom(SEED + name.length + name.charCodeAt(1));
    const page = await visit(t, `/embed.html#lab=${name}${start}`, { reducedMotion: "reduce" });
    const lab = page.locator(`hangtime-${name}`);
    const twin = (await show(t, `<hangtime-${name}></hangtime-${name}>`)).lab;
    const reopened = await visit(t, "/embed.html");
    await settled(lab);
    for (const each of [lab, twin])
      await each.locator("summary").evaluateAll((all) => all.map((summary) => summary.click()));

    const states = [await stateOf(lab)];
    const texts = () => lab.locator(FIELDS).evaluateAll((all) => JSON.stringify(all.map(({ value }) => value)));
    for (let edit = 0; edit < EDITS; edit++) {
      const before = await texts();
      await editAtRandom(page, lab, random);
      const state = await stateOf(lab);
      const gist = ({ attributes, notes }) => JSON.stringify([attributes, notes]);
      const isSame = gist(state) === gist(states.at(-1)) && before === (await texts());
      if (isSame) continue;
      states.push(state);

      const copyLink = lab.getByRole("button", { name: "Copy link" });
      // A bad block or version spoils only the file.
      const isMarked = (await lab.locator('[aria-invalid="true"]:not(#block, #version)').count()) > 0;
      assert.equal(await copyLink.isDisabled(), state.stale);
      if (state.stale) continue;
      assert.ok(!isMarked, "a field is marked, and the results are not called stale");
      assert.deepEqual(await untrueFields(lab), []);
      // The result depends on the document, and not on the way there.
      await retyped(twin, state);
      assert.deepEqual([await summaryOf(twin), await resultOf(twin)], [await summaryOf(lab), state.result]);

      await copyLink.click();
      const copy = await reopen(reopened, await page.evaluate(() => navigator.clipboard.readText()));
      assert.deepEqual(
        [await attributesOf(copy), await summaryOf(copy), await resultOf(copy)],
        [state.attributes, await summaryOf(lab), state.result],
      );
    }
    assert.ok(
      states.some(({ stale }) => stale) && states.filter(({ stale }) => !stale).length > 3,
      "both kinds of edit were made",
    );

    for (const state of states.toReversed().slice(1))
      assert.deepEqual(await press(lab, "Undo").then(() => stateOf(lab)), state);
    assert.ok(await lab.getByRole("button", { name: "Undo" }).isDisabled());
    for (const state of states.slice(1)) assert.deepEqual(await press(lab, "Redo").then(() => stateOf(lab)), state);

    const kept = () => lab.evaluate((element) => JSON.stringify(element.document));
    const before = await kept();
    await page.reload();
    await settled(lab);
    assert.equal(await kept(), before);
    const { stale, result } = states.at(-1);
    assert.deepEqual([await isStale(lab), stale ? undefined : await resultOf(lab)], [stale, result]);
  });
}
