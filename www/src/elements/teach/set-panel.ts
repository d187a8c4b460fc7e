// The teacher's list of the exercises in the set, and the files that it is saved as.

import { html, nothing, type TemplateResult } from "lit";
import { LANGUAGE_CODES } from "../../language/catalogues.js";
import { ENGLISH } from "../../language/language.js";
import { download } from "../files.js";
import { historyKey } from "../gestures.js";
import { origin } from "../origin.js";
import { button, input, select } from "../widgets.js";
import type { ExerciseSet, Item } from "./set.js";
import { worksheetPackage, worksheetPage } from "./worksheet.js";

/** All that is typed in the title is one step, until something else changes. */
const RETITLING = {};

/** Within it, Ctrl+Z is for the set, and not for the lab. */
export function ofSet(set: ExerciseSet, label: string, content: unknown): TemplateResult {
  const key = (event: KeyboardEvent): void => {
    const direction = historyKey(event);
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    set.travel(direction);
  };
  return html`<div class="wide stack" role="group" aria-label=${label} @keydown=${key}>${content}</div>`;
}

export function languageMenu(set: ExerciseSet): TemplateResult {
  const { lang = "" } = set.document;
  const nameOf = (code: string): string => new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
  const options = { "": "English", ...Object.fromEntries(LANGUAGE_CODES.map((code) => [code, nameOf(code)])) };
  const note =
    set.language === ENGLISH
      ? `Students get English until hangtime-${lang}.js has loaded from beside hangtime.js.`
      : "It is a machine translation, which no native speaker has checked. Your own words are not translated.";
  return html`${select("The class's language", options, lang, (chosen) => set.edit({ lang: chosen }))}
    ${lang ? html`<p class="wide note">${note}</p>` : nothing}`;
}

/** An exercise can be edited only where there is a lab of every kind to open it in. */
export function setPanel(set: ExerciseSet, edit?: (item: Item, place: number) => void): unknown {
  const { document, history } = set;
  const { items } = document;
  if (items.length === 0 && !history.canUndo && !history.canRedo) return nothing;
  const row = (item: Item, index: number): TemplateResult => {
    const action = (label: string, name: string, press: () => void, isIdle = false): TemplateResult =>
      html`<button type="button" class="quiet" aria-label=${name} aria-disabled=${isIdle || nothing} @click=${isIdle ? nothing : press}>${label}</button>`;
    const others = items.toSpliced(index, 1);
    const moveTo = (place: number) => (): void => set.edit({ items: others.toSpliced(place, 0, item) });
    const number = index + 1;
    return html`<li>${item.title}<div class="row">${edit && action("Edit", `Edit ${number}`, () => edit(item, index))}
      ${action("Move up", `Move up ${number}`, moveTo(index - 1), index === 0)}
      ${action("Move down", `Move down ${number}`, moveTo(index + 1), number === items.length)}
      ${action("Remove", `Remove ${number}`, () => set.edit({ items: others }))}</div></li>`;
  };
  return ofSet(
    set,
    "The set",
    html`<b>The set</b>
    ${
      set.isKept
        ? html`<p class="note">It is kept in this browser.</p>`
        : html`<p class="warning">Every lab on this page adds to it. This page cannot keep it, so save it before you leave.</p>`
    }
    <ol class="list exercises">${items.map(row)}</ol>${input("The set's title", document.title, (title) => set.edit({ title }, RETITLING))}
    <div class="row">${items.length > 0 ? saves(set) : nothing}
      ${button("Undo in the set", () => set.travel("undo"), "quiet", !history.canUndo)}
      ${button("Redo in the set", () => set.travel("redo"), "quiet", !history.canRedo)}</div>`,
  );
}

function saves({ document }: ExerciseSet): TemplateResult {
  const { source } = origin;
  if (!source)
    return html`<span class="note">To save a set, open the lab from hangtime.js, and not from a bundler's build.</span>`;
  const savePage = async (): Promise<void> =>
    download("exercises.html", await worksheetPage(document, await source()), "text/html");
  const savePackage = async (): Promise<void> =>
    download("exercises-scorm.zip", await worksheetPackage(document, await source()));
  return html`${button("Save as one HTML file", savePage)}${button("Save as SCORM 1.2", savePackage)}`;
}
