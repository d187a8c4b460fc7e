// The class: its list, the pages to print for it, and the results that it hands in.

import { html, nothing, type TemplateResult } from "lit";
import { count } from "../../view/format.js";
import { readResults } from "../exercise/result.js";
import { downloadSheet } from "../files.js";
import { NO_TAB, print } from "../printing.js";
import type { AnyLab } from "../tool/host.js";
import { button, dataTable, textArea } from "../widgets.js";
import { cellsOf, type Markbook, markbookOf, slipsIn } from "./markbook.js";
import { MOST_STUDENTS, namesListed, readRoll } from "./roll.js";
import { MOST_RESULTS, setOfPage } from "./set.js";
import { ofSet } from "./set-panel.js";
import { key, sheets } from "./sheets.js";

/** All that is typed in the class list is one step, until something else changes. */
const LISTING = {};
/** A result is a few kilobytes, and a saved thread of emails may hold a class's. */
const MOST_BYTES = 5_000_000;
const MOST_SLIPS = 5;

export class ClassPanels {
  private readonly set = setOfPage();
  /** What came of the last list or printing, and of the last results. */
  private rollFault = "";
  private report: { added: number; again: number; faults: string[] } | undefined;

  constructor(private readonly lab: AnyLab) {}

  roll(): TemplateResult {
    const { set, lab } = this;
    const { students = "", items } = set.document;
    const names = readRoll(students);
    const size = names.length;
    const repeats = namesListed(students).length - size;
    const list = (text: string): void => {
      const isTooLong = text.length > 200 * MOST_STUDENTS || readRoll(text).length > MOST_STUDENTS;
      this.rollFault = isTooLong ? `A class list can have at most ${MOST_STUDENTS} names, so it is as it was.` : "";
      if (isTooLong) lab.requestUpdate();
      else set.edit({ students: text }, LISTING);
    };
    const printing = (pieces: () => Parameters<typeof print>[1]) => async (): Promise<void> => {
      this.rollFault = (await print(set, pieces())) ? "" : NO_TAB;
      lab.requestUpdate();
    };
    return ofSet(
      set,
      "The class",
      html`${textArea("Class list, one name a line", students, list)}
      <p class="note">${size > 0 ? `${count(size, "student")}. Each gets the same numbers on paper as they would by typing that name into the file.` : "Without a list, one sheet is printed, with your own numbers."}
        The list stays in this browser, and is in no file for students.</p>
      ${size > 0 && names.join("\n") !== students.trim() ? html`<p class="note">Read as: ${names.join("; ")}.</p>` : nothing}
      ${repeats > 0 ? html`<p class="warning">A name is listed twice, and gets one sheet. If they are two students, add an initial to one.</p>` : nothing}
      <div class="row">${button(
        "Print the sheets",
        printing(() => sheets(set, lab.renderRoot)),
        "",
        items.length === 0,
      )}
        ${button(
          "Print the key",
          printing(() => key(set)),
          "",
          items.length === 0,
        )}</div>
      <div role="alert">${this.rollFault ? html`<p class="warning">${this.rollFault}</p>` : nothing}</div>`,
    );
  }

  results(): TemplateResult {
    const { set } = this;
    const paste = (event: Event): void => {
      const box = event.target as HTMLTextAreaElement;
      if (box.value.trim() && this.take([["What you pasted", box.value]]) > 0) box.value = "";
    };
    const choose = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      void this.takeFiles([...(picker.files ?? [])]);
      // So that the same files can be chosen again.
      picker.value = "";
    };
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.takeFiles([...event.dataTransfer.files]);
    };
    return ofSet(
      set,
      "Results",
      html`<div class="stack" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
      <p>At the foot of the HTML file, each student saves or copies one result, and sends it to you.</p>
      <label class="field"><span>Paste results here, or drop their files</span><textarea rows="3" @input=${paste}></textarea></label>
      <label class="field"><span>Or choose the files</span><input type="file" multiple @change=${choose} /></label>
      <div aria-live="polite">${this.reported()}</div>
      ${set.document.results?.length ? this.marks(markbookOf(set.document)) : nothing}
      <p class="note">Results are marked again here, from their answers. A student can still look the answers up, or forge a result, so this is for practice.</p></div>`,
    );
  }

  private reported(): unknown {
    if (!this.report) return nothing;
    const { added, again, faults } = this.report;
    return html`<p>${count(added, "new result")}.${again > 0 ? ` ${again} had been added already.` : nothing}</p>
      ${faults.slice(0, MOST_STUDENTS).map((fault) => html`<p class="warning">${fault}</p>`)}`;
  }

  private marks(book: Markbook): TemplateResult {
    const { questions, rows } = book;
    const missing = rows.filter(({ marks }) => !marks).map(({ student }) => student);
    const slips = slipsIn(book).slice(0, MOST_SLIPS);
    const cells = rows.map(({ student, marks, total }) => [
      student,
      total ?? "",
      ...questions.map((_, index) => (marks ? (marks[index]?.score ?? "–") : "")),
    ]);
    const remarked = rows.filter(({ remarks }) => remarks.length > 0 && remarks[0] !== "Missing");
    const save = (): void => downloadSheet("marks.csv", cellsOf(book));
    const clear = (): void => {
      this.report = undefined;
      this.set.edit({ results: [] });
    };
    return html`${dataTable("Marks", ["Student", `Total of ${questions.length}`, ...questions], cells)}
      <p class="note">1 is right at the first try, and 0.5 at a later one. 0 is wrong, or right after the steps were seen. A dash was not tried.</p>
      ${missing.length > 0 ? html`<p><b>Missing:</b> ${missing.join("; ")}.</p>` : nothing}
      ${remarked.length > 0 ? html`<ul class="list">${remarked.map(({ student, remarks }) => html`<li><b>${student}:</b> ${remarks.join(". ")}.</li>`)}</ul>` : nothing}
      ${slips.length > 0 ? html`<b>The commonest slips</b><ul class="list">${slips.map(({ question, hint, students }) => html`<li>Question ${question}, ${count(students, "student")}: ${hint}</li>`)}</ul>` : nothing}
      <div class="row">${button("Save the marks as CSV", save)}${button("Remove the results", clear, "quiet")}</div>`;
  }

  private async takeFiles(files: readonly File[]): Promise<void> {
    const read = async (file: File): Promise<[string, string | undefined]> => [
      file.name,
      file.size > MOST_BYTES ? undefined : await file.text(),
    ];
    this.take(await Promise.all(files.map(read)));
  }

  /** Each text has its name, and is undefined if it is too long. Gives the number of results that were read. */
  private take(texts: readonly (readonly [name: string, text: string | undefined])[]): number {
    const read = texts.map(([name, text]) => {
      if (text === undefined) return { results: [], faults: [`${name} is over 5 MB, and was not read.`] };
      const { results, faults } = readResults(text);
      const isEmpty = results.length + faults.length === 0;
      const none = `${name} has no result in it. A result is plain text in UTF-8, with the line HANGTIME-RESULT-1.`;
      return {
        results,
        faults: isEmpty ? [none] : faults.map((fault) => (texts.length > 1 ? `${name}: ${fault}` : fault)),
      };
    });
    const { results: before = [] } = this.set.document;
    const found = read.flatMap(({ results }) => results);
    const results = [...new Map([...before, ...found].map((result) => [JSON.stringify(result), result])).values()];
    const faults = read.flatMap((each) => each.faults);
    const added = results.length - before.length;
    if (results.length > MOST_RESULTS) {
      this.report = {
        added: 0,
        again: 0,
        faults: [`That would be over ${MOST_RESULTS} results. Save the marks, and remove the earlier ones.`],
      };
    } else {
      this.report = { added, again: found.length - added, faults };
      if (added > 0) this.set.edit({ results });
    }
    this.lab.requestUpdate();
    return results.length > MOST_RESULTS ? 0 : found.length;
  }
}
