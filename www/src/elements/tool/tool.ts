// A lab as a tool: numbered steps beside a picture that stays in view, under a bar for the whole document.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { adoptStyles } from "../adopt-styles.js";
import { download } from "../files.js";
import { frame, type Layout, stage } from "../layout.js";
import { attributeName } from "../parameter.js";
import { link } from "../snippets.js";
import { setOfPage } from "../teach/set.js";
import { isWorksheet, readWorksheet } from "../teach/worksheet.js";
import { button } from "../widgets.js";
import { readDocument, writeDocument } from "./document-file.js";
import { type AnyLab, labNameOf, openOnPage } from "./host.js";
import type { Job, Step, ToolView, Work } from "./job.js";
import css from "./tool.css";

/** A document may hold a pasted source of 5 MB twice over, and tables that were read from it. */
const MOST_BYTES = 50_000_000;

export class Tool implements ToolView {
  /** Why the last file could not be opened. */
  private refusal: string | undefined;
  /** The lab's, when the steps were last made. */
  private revision = -1;

  constructor(
    private readonly lab: AnyLab,
    private readonly name: string,
    private readonly job: Job,
  ) {
    adoptStyles(lab.shadowRoot, css);
  }

  render(layout: Layout, work: Work): TemplateResult {
    const { job } = this;
    // A step may write a whole file of code, which must not be done again for every frame of an animation.
    const steps = this.revision === this.lab.revision ? undefined : job.steps(work);
    this.revision = this.lab.revision;
    const face = job.face?.(work) ?? work.face;
    const shown = face === work.face ? layout : this.lab.layoutOf(face);
    const picture = job.picture?.(work) ?? stage(shown, face.player?.bar);
    const tabs = job.tabs?.(work);
    const step = ([title, content]: Step, index: number): TemplateResult =>
      html`<li><h2><span>${index + 1}</span>${title}</h2><div class="panel">${content}</div></li>`;
    return frame(
      shown,
      `tool ${this.name}`,
      html`<div class="bar">${layout.history}${this.fileButtons()}</div>
        <div role="alert">${this.refusal ? html`<p class="warning">${this.refusal} Your work is as it was.</p>` : nothing}</div>
        ${this.lab.hasUnkeptWork ? html`<p class="warning">This browser cannot keep your work. Save it as a file before you leave.</p>` : nothing}
        <div class="bench">
          <div class="view">${tabs ? html`<div class="choices">${tabs}</div>` : nothing}${picture}</div>
          <div class="work">${steps ? html`<ol class="steps">${steps.map(step)}</ol>${job.hasLinks ? nothing : this.sharing()}` : noChange}</div>
        </div>`,
    );
  }

  private fileButtons(): TemplateResult {
    const { lab, name } = this;
    const set = name === "teach" ? setOfPage().document : undefined;
    const save = (): void =>
      download(
        `hangtime-${name}.json`,
        writeDocument({ tool: name, lab: labNameOf(lab), ...lab.document, set }),
        "application/json",
      );
    const choose = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      void this.open(picker.files?.[0]);
      // So that the same file can be chosen again.
      picker.value = "";
    };
    return html`<div class="files">${button("Reset", () => lab.reset(), "quiet")}
      <label class="opener">Open a file<input type="file" accept=${name === "teach" ? ".json,.html,.zip" : ".json,application/json"} @change=${choose} /></label>
      ${button("Save as a file", save, "quiet")}</div>`;
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      await this.read(file);
      this.refusal = undefined;
    } catch (error) {
      this.refusal = `${file.name} cannot be opened, because ${(error as Error).message}.`;
    }
    this.lab.requestUpdate();
  }

  private async read(file: File): Promise<void> {
    if (file.size > MOST_BYTES) throw new Error("it is over 50 MB");
    if (this.name === "teach" && isWorksheet(file)) {
      const opened = await readWorksheet(file);
      setOfPage().edit(setOfPage().joinedWith(opened));
      return;
    }
    const { lab, set, texts, drafts, notes } = await readDocument(file, this.name);
    // Either may refuse it, and then nothing has changed.
    const joined = set && setOfPage().joinedWith(set);
    openOnPage(this.lab, lab, { texts, drafts, notes });
    if (joined) setOfPage().edit(joined);
  }

  /** A link to this same page, for a team-mate or a friend. */
  private sharing(): TemplateResult {
    const { lab } = this;
    const { share } = lab;
    const entries = Object.entries(lab.document.texts).map(([name, text]): [string, string] => [
      attributeName(name),
      text,
    ]);
    const address = link({ lab: labNameOf(lab), entries }, share.script(), `${this.name}.html`);
    return html`<div class="share">${share.exports.button("Copy link", () => void share.exports.copy("link", address), "quiet")}
      ${share.saveButtons()}${share.exports.note(() => [address])}</div>${share.reachNote()}`;
  }
}
