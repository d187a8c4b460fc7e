// Figures and exercises in other languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  alertOf,
  answer,
  downloaded,
  enter,
  harness,
  press,
  promptOf,
  propertyOf,
  ROOT,
  recordingLabels,
  STILL,
  settled,
  summaryOf,
  textOf,
} from "../support/browser.mjs";
import { EXERCISES } from "../support/exercises.mjs";

const { show, visit, site } = await harness();
const LAUNCH = 'mode="launch" power="20.5" angle="30" controls="power from"';
/** The words that are the same in every language. */
const SYMBOLS = /\b(sinh?|cosh?|tan|atan2?|rad|mph|CSV|Godot|Unity|Minecraft)\b/g;

/** All that its labs show, or tell a screen reader, but for code and for the panels that are tools. */
const wordsOf = (page) =>
  page.evaluate(() => {
    const texts = window.written.splice(0);
    const read = (node) => {
      if (node instanceof Text) texts.push(node.data);
      if (node.matches?.('style, pre, slot, [lang="en"]')) return;
      texts.push(
        ...["aria-label", "aria-description", "aria-valuetext", "title", "placeholder"].map(
          (name) => node.getAttribute?.(name) ?? "",
        ),
      );
      node.childNodes.forEach(read);
    };
    for (const lab of document.querySelectorAll("*")) if (lab.localName.startsWith("hangtime-")) read(lab.shadowRoot);
    return texts;
  });

/** Chinese shares no letters with English, so any word that is left has not been through the catalogue. */
async function assertAllChinese(page, use = () => {}) {
  const strays = new Set();
  const labs = await page
    .locator("hangtime-motion, hangtime-triangle, hangtime-towers, hangtime-cannon, hangtime-shot, hangtime-chain")
    .all();
  for (const lab of labs) {
    await lab.scrollIntoViewIfNeeded();
    await settled(lab);
    await use(lab);
  }
  for (const text of await wordsOf(page)) if (/[a-z]{3}/i.test(text.replace(SYMBOLS, ""))) strays.add(text);
  assert.deepEqual([...strays], []);
}

test("no word in the article's figures, or the gallery's, was left out of the catalogue", async (t) => {
  for (const name of ["index.html", "figures.html"]) {
    const source = readFileSync(join(ROOT, "dist", name), "utf8");
    const tags = source.match(/<(hangtime-\w+) [^>]*>/g).filter((tag) => !tag.includes("data-tool"));
    const html = tags
      .map((tag) => `${tag}</${/[\w-]+/.exec(tag)}>`)
      .join("")
      .replace(/ (question|story|caption)="[^"]*"/g, "");
    const { page } = await show(t, `<div lang="zh-CN">${html}</div>`, { ...STILL, before: recordingLabels });
    await assertAllChinese(page);
  }
});

test("nor was any in a whole lab, in any of its modes", async (t) => {
  const labs = {
    motion: [
      "",
      'mode="vectors" view="3d"',
      'mode="falling"',
      'mode="river"',
      'initial-velocity="1" acceleration="-1" displacement="9"',
    ],
    triangle: ['to="-3, 4"', 'mode="reticle"', 'mode="shots"'],
    towers: [""],
    cannon: [
      'speed="9"',
      'mode="try" arrows="forces" object="pumpkin"',
      'mode="launch" predict tape scatter="2" slope="9"',
      `textbook obstacles='[{"min": [40, 0], "max": [44, 25]}]'`,
    ],
    shot: ["", 'mode="stability"', 'robot-velocity="0, -99"'],
    chain: ["parabola", 'length="1"', 'bridge="suspension" from="0 70 0" to="30 70 0" sag="3"'],
  };
  const html = Object.entries(labs).flatMap(([name, all]) =>
    all.map((attributes) => `<hangtime-${name} lang="zh" controls="basic" ${attributes}></hangtime-${name}>`),
  );
  const { page } = await show(t, html.join(""), { ...STILL, before: recordingLabels });
  await assertAllChinese(page, (lab) =>
    lab.evaluate(({ shadowRoot }) => shadowRoot.querySelector(".player .primary")?.click()),
  );
});

test("nor in any exercise, with its verdicts and its steps", async (t) => {
  const html = EXERCISES.map(([name, attributes]) => `<hangtime-${name} lang="zh" ${attributes}></hangtime-${name}>`);
  const { page } = await show(t, html.join(""), { ...STILL, before: recordingLabels });
  await assertAllChinese(page, async (lab) => {
    await answer(lab, 1);
    await press(lab, "显示步骤");
    await answer(lab, "5 kg");
  });
});

test("numbers are shown and typed in the language's own way", async (t) => {
  const { lab } = await show(t, `<div lang="fr"><hangtime-cannon ${LAUNCH} from="0,1.5"></hangtime-cannon></div>`);
  assert.match(await summaryOf(lab), /^À 30° et 20,5 m\/s, le projectile retombe à 39,5\d m/);
  assert.deepEqual(
    [await lab.locator("#power").inputValue(), await lab.locator("#from").inputValue()],
    ["20,5", "0; 1,5"],
  );
  for (const [lang, typed, speed] of [
    ["fr", "1,500", 1.5],
    ["fr", "1 500,5", 1500.5],
    ["fr", "36 kilomètres par heure", 10],
    ["es", "2,25 metros por segundo", 2.25],
    ["es", "1.500", /decimales o miles/],
    ["es-MX", "1.500", 1.5],
    ["zh", "１２。５ 米每秒", 12.5],
    ["zh", "3 千克", /速率必须是/],
  ]) {
    await lab.evaluate((element, tag) => element.parentElement.setAttribute("lang", tag), lang);
    await settled(lab);
    await enter(lab.locator("#power"), typed);
    if (speed instanceof RegExp) assert.match(await alertOf(lab), speed);
    else assert.deepEqual([await propertyOf(lab, "power"), await alertOf(lab)], [speed, ""], `${lang}: ${typed}`);
  }
});

test("a language loads only when it is wanted, and one that is missing is English", async (t) => {
  const html = ["en", "de", "es", "fr"].map((lang) => `<hangtime-cannon lang="${lang}" ${LAUNCH}></hangtime-cannon>`);
  const requests = [];
  const before = async (page) => {
    page.on("request", (request) => requests.push(...(request.url().match(/hangtime-\w+\.js/) ?? [])));
    await page.route("**/hangtime-fr.js", (route) => route.abort());
  };
  const { page } = await show(t, html.join(""), { before });
  const starts = [];
  for (const lab of await page.locator("hangtime-cannon").all()) {
    await settled(lab);
    starts.push((await summaryOf(lab)).slice(0, 15));
  }
  assert.deepEqual(starts, ["At 30° and 20.5", "At 30° and 20.5", "A 30° y 20,5 m/", "At 30° and 20.5"]);
  assert.deepEqual(requests.sort(), ["hangtime-es.js", "hangtime-fr.js"]);
});

test("a language travels in a link, in a saved lab and in a saved set", async (t) => {
  const { page, lab } = await show(t, '<p lang="es"><hangtime-triangle></hangtime-triangle></p>');
  await press(lab, "Copiar el enlace");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  site.pages["/alone"] = String((await downloaded(page, () => press(lab, "Download as one HTML file"))).bytes);
  const offline = { ...STILL, before: (each) => each.route("**/*.js", (route) => route.abort()) };
  for (const other of [await visit(t, link), await visit(t, "/alone", offline)])
    await other.getByText("Apunta a 32,7°").waitFor();

  const teacher = await visit(t, "/teach.html", STILL);
  await teacher.getByLabel("A ready problem").selectOption("A supply drop");
  await press(teacher, "Add to the set");
  await teacher.getByLabel("The class's language").selectOption("es");
  site.pages["/conjunto"] = String((await downloaded(teacher, () => press(teacher, "Save as one HTML file"))).bytes);
  const student = await visit(t, "/conjunto", offline);
  const exercise = student.locator("[ask]");
  await settled(exercise);
  assert.match(await promptOf(exercise), /^Un avión vuela en horizontal a 55 m\/s/);
  await answer(exercise, "1");
  assert.match(await answer(exercise, "333,3 metros"), /^Correcto: 333,4 m/);
  assert.match(await textOf(student.locator("main")), /ningún hablante nativo[\s\S]*Puntuación: 0,5 de 1\./);
});
