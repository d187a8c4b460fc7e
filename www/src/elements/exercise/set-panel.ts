// The teacher's list of the exercises in the set, and the files that it is saved as.

import { html, nothing, type TemplateResult } from "lit";
import { download } from "../files.js";
import { historyKey } from "../gestures.js";
import { origin } from "../origin.js";
import { button, input } from "../widgets.js";
import type { ExerciseSet, Item } from "./set.js";
import { worksheetPackage, worksheetPage } from "./worksheet.js";

/** All that is typed in the title is one step, until something else changes. */
const RETITLING = {};

export function setPanel(set: ExerciseSet): unknown {
  const { document, history } = set;
  if (document.items.length === 0 && !history.canUndo && !history.canRedo) return nothing;
  const row = (item: Item, index: number): TemplateResult =>
    html`<li>${item.title} ${button(`Remove ${index + 1}`, () => set.edit({ items: document.items.toSpliced(index, 1) }), "quiet")}</li>`;
  const key = (event: KeyboardEvent): void => {
    const direction = historyKey(event);
    if (!direction) return;
    event.preventDefault();
    event.stopPropagation();
    set.travel(direction);
  };
  return html`<div class="wide stack" role="group" aria-label="The set" @keydown=${key}><b>The set</b>
    ${
      set.isKept
        ? html`<p class="note">It is kept in this browser.</p>`
        : html`<p class="warning">Every lab on this page adds to it. This page cannot keep it, so save it before you leave.</p>`
    }
    <ol class="list">${document.items.map(row)}</ol>${input("The set's title", document.title, (title) => set.edit({ title }, RETITLING))}
    <div class="row">${document.items.length > 0 ? saves(set) : nothing}
      ${button("Undo in the set", () => set.travel("undo"), "quiet", !history.canUndo)}
      ${button("Redo in the set", () => set.travel("redo"), "quiet", !history.canRedo)}</div></div>`;
}

function saves({ document }: ExerciseSet): TemplateResult {
  const { source } = origin;
  if (!source)
    return html`<span class="note">To save a set, open the lab from hangtime.js, and not from a bundler's build.</span>`;
  const savePage = async (): Promise<void> =>
    download("exercises.html", worksheetPage(document, await source()), "text/html");
  const savePackage = async (): Promise<void> =>
    download("exercises-scorm.zip", worksheetPackage(document, await source()));
  return html`${button("Save as one HTML file", savePage)}${button("Save as SCORM 1.2", savePackage)}`;
}
