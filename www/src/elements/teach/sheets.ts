// Pages to print: a sheet for each student, and a key for the teacher.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import { HangtimeError } from "../../solver/error.js";
import { toleranceInWords } from "../exercise/marking.js";
import type { Problem } from "../exercise/question.js";
import { inOneLine, letterOf } from "../exercise/story.js";
import { type Painter, painterFor } from "../printing.js";
import { versionRows } from "./ranges.js";
import { readRoll } from "./roll.js";
import type { ExerciseSet, Item } from "./set.js";
import { type Seat, type Version, versionOf } from "./versions.js";
import { translationNote } from "./worksheet.js";

const BLANK = html`<span class="blank"></span>`;

function exercise(item: Item, seat: Seat, paint: Painter): TemplateResult {
  const version = versionOf(item, seat);
  // A sheet may run over several pages, and each needs the name.
  const heading = html`<h2>${t("Exercise {number}", { number: seat.place + 1 })} <small>${seat.place > 0 ? seat.student : nothing}</small></h2>`;
  if (version instanceof HangtimeError) return html`<article>${heading}<p>${version.message}</p></article>`;
  const { problems, wording } = version;
  const part = ({ unit }: Problem, index: number): TemplateResult =>
    html`${wording.parts[index] ? html`<p>${letterOf(index)} ${wording.parts[index]}</p>` : nothing}
      <p class="work">${t("Answer")}${BLANK}${unit}</p>`;
  return html`<article>${paint((problems[0] as Problem).picture({ guess: undefined, progress: 0 }))}${heading}<p>${wording.prompt} ${wording.rest}</p>${problems.map(part)}</article>`;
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
  const paint = painterFor(root);
  return studentsOf(set).map(
    (student) => () =>
      html`<section><header><h1>${title}</h1><b>${student || html`${t("Name")}${BLANK}`}</b></header>
      ${items.map((item, place) => exercise(item, { student, place }, paint))}<p><small>${translationNote()}</small></p></section>`,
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
