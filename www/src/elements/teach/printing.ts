// Pages to print: a sheet for each student, and a key for the teacher. Each opens in a tab of its own.

import { html, nothing, render, type TemplateResult } from "lit";
import { inLanguage, t } from "../../language/language.js";
import { HangtimeError } from "../../solver/error.js";
import { plotRect } from "../../view/axes.js";
import { paintScene } from "../../view/painting.js";
import { type Palette, readPalette } from "../../view/palette.js";
import type { Point } from "../../view/vector.js";
import { Viewport } from "../../view/viewport.js";
import { toleranceInWords } from "../exercise/marking.js";
import type { Problem } from "../exercise/question.js";
import { inOneLine, letterOf } from "../exercise/story.js";
import css from "./printing.css";
import { versionRows } from "./ranges.js";
import { readRoll } from "./roll.js";
import type { ExerciseSet, Item } from "./set.js";
import { type Seat, type Version, versionOf } from "./versions.js";
import { translationNote } from "./worksheet.js";

/** In CSS pixels. At twice this, it prints at about 270 dots an inch. */
const PICTURE: Point = [420, 230];
const BLANK = html`<span class="blank"></span>`;

/** The theme's colours by day, and under a black sky. */
function palettesOf(root: ParentNode): [Palette, Palette] {
  const read = (className: string): Palette => {
    const sample = root.appendChild(Object.assign(document.createElement("div"), { className, hidden: true }));
    const palette = readPalette(sample);
    sample.remove();
    return palette;
  };
  return [read("lab"), read("lab dark")];
}

function pictureOf(problem: Problem, [day, night]: [Palette, Palette]): TemplateResult {
  const scene = problem.picture({ guess: undefined, progress: 0 });
  const { content, axes, fit, yDown, isOutdoors, isNight } = scene;
  const viewport = new Viewport(content, plotRect(...PICTURE, axes), { isSquare: fit !== "plot", yDown, isOutdoors });
  const canvas = document.createElement("canvas");
  paintScene({ canvas, size: PICTURE, ratio: 2, palette: isNight ? night : day, hasScale: true }, scene, viewport);
  return html`<img alt=${scene.description} src=${canvas.toDataURL()} />`;
}

function exercise(item: Item, seat: Seat, palettes: [Palette, Palette]): TemplateResult {
  const version = versionOf(item, seat);
  // A sheet may run over several pages, and each needs the name.
  const heading = html`<h2>${t("Exercise {number}", { number: seat.place + 1 })} <small>${seat.place > 0 ? seat.student : nothing}</small></h2>`;
  if (version instanceof HangtimeError) return html`<article>${heading}<p>${version.message}</p></article>`;
  const { problems, wording } = version;
  const part = ({ unit }: Problem, index: number): TemplateResult =>
    html`${wording.parts[index] ? html`<p>${letterOf(index)} ${wording.parts[index]}</p>` : nothing}
      <p class="work">${t("Answer")}${BLANK}${unit}</p>`;
  return html`<article>${pictureOf(problems[0] as Problem, palettes)}${heading}<p>${wording.prompt} ${wording.rest}</p>${problems.map(part)}</article>`;
}

/** With no class list there is one sheet, with the teacher's own numbers. */
const studentsOf = ({ document }: ExerciseSet): string[] => {
  const roll = readRoll(document.students);
  return roll.length > 0 ? roll : [""];
};

/** `root` is that of a lab, which has the theme's colours. */
export function sheets(set: ExerciseSet, root: ParentNode): (() => TemplateResult)[] {
  const { title } = set;
  const { items } = set.document;
  const palettes = palettesOf(root);
  return studentsOf(set).map(
    (student) => () =>
      html`<section><header><h1>${title}</h1><b>${student || html`${t("Name")}${BLANK}`}</b></header>
      ${items.map((item, place) => exercise(item, { student, place }, palettes))}<p><small>${translationNote()}</small></p></section>`,
  );
}

export function key(set: ExerciseSet): (() => TemplateResult)[] {
  const students = studentsOf(set);
  const ofItem = (item: Item, place: number) => (): TemplateResult => {
    const [own, ...theirs] = ["", ...students].map((student) => versionOf(item, { student, place })) as [
      Version | HangtimeError,
    ];
    if (own instanceof HangtimeError) return html`<p>${own.message}</p>`;
    const [headers = [], ...rows] = versionRows(
      theirs.map(({ problems }: Version) => problems),
      t("Answer"),
    );
    const tolerances = new Set(own.problems.map(({ unit }) => toleranceInWords(own.tolerance, unit)));
    return html`<article><h2>${t("Exercise {number}", { number: place + 1 })}</h2>
      <p>${inOneLine(own.wording)} <small>(± ${[...tolerances].join("; ± ")})</small></p>
      <table><thead><tr>${[t("Name"), ...headers].map((header) => html`<th>${header}</th>`)}</tr></thead>
        <tbody>${rows.map((row, index) => html`<tr>${[students[index], ...row].map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table></article>`;
  };
  const heading = (): TemplateResult => html`<header><h1>${set.title}</h1><b>${t("Key")}</b></header>`;
  return [heading, ...set.document.items.map(ofItem)];
}

/** Makes the `pieces` one at a time, so that the page stays alive. Gives false if the browser will not open a tab. */
export async function print(set: ExerciseSet, pieces: readonly (() => TemplateResult)[]): Promise<boolean> {
  const tab = open("");
  if (!tab) return false;
  const { language } = set;
  const page = tab.document;
  page.write("<!doctype html>");
  page.close();
  page.title = set.title;
  page.documentElement.lang = language.tag;
  page.head.append(Object.assign(page.createElement("style"), { textContent: css }));
  const made: TemplateResult[] = [];
  for (const piece of pieces) {
    // The opener is now in the background, where its own timers are slowed.
    await new Promise((resolve) => tab.setTimeout(resolve));
    made.push(inLanguage(language, piece));
  }
  render(made, page.body);
  await Promise.allSettled([...page.images].map((image) => image.decode()));
  tab.print();
  return true;
}
