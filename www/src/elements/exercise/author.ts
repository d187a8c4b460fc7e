// "Set an exercise": a teacher turns the set-up on show into a question, with no attribute to write.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import type { Entries } from "../link.js";
import { message } from "../messages.js";
import { origin } from "../origin.js";
import type { LabTable } from "../parameter.js";
import { attributeName, presentation, type Values } from "../parameter.js";
import type { Settings } from "../settings.js";
import type { Share } from "../share.js";
import { button, check, input, select } from "../widgets.js";
import { BY_NAME } from "./exercise.js";
import { type PatientSetter, pose } from "./posing.js";
import { changeWorksheet, type Item, worksheet, worksheetPackage, worksheetPage } from "./worksheet.js";

interface Host<P extends LabTable> extends ExportHost {
  readonly localName: string;
  readonly settings: Settings<P>;
}

export class Author<P extends LabTable, Model> implements ReactiveController {
  private readonly exports: Exports;
  private draft = { ask: "", question: "", within: "2%", isPersonal: true, isTrying: false, free: [] as string[] };
  private readonly refresh = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: Host<P>,
    private readonly share: Share,
  ) {
    this.exports = new Exports(host);
    host.addController(this);
  }

  hostConnected(): void {
    worksheet.changes.addEventListener("change", this.refresh);
  }

  hostDisconnected(): void {
    worksheet.changes.removeEventListener("change", this.refresh);
  }

  render(setter: PatientSetter<P, Model>, values: Values<P>): TemplateResult {
    const { draft } = this;
    const offered = Object.entries(setter.questions).filter(([, question]) => question.suits(values));
    const [ask, question] = offered.find(([name]) => name === draft.ask) ?? offered[0] ?? [];
    if (!ask || !question)
      return html`<p class="wide">This mode has nothing to ask. Choose another above.</p>${this.set()}`;

    const posed = setter.whenReady(() => attempt(() => pose(setter, { ...values, ask }, undefined)));
    const withinFault = toleranceFault(draft.within);
    const givens = question.givens(question.setUp(values));
    const locked = givens.filter((name) => !draft.free.includes(name));
    const entries = this.entries(
      ask,
      locked.length < givens.length ? locked.map(attributeName).join(" ") || "none" : "",
    );
    const freedom = (name: string): TemplateResult =>
      check(this.host.labelOf(name) ?? name, !draft.free.includes(name), (isLocked) =>
        this.change({ free: isLocked ? draft.free.filter((each) => each !== name) : [...draft.free, name] }),
      );
    const outcome = (): unknown => {
      if (!posed) return html`<p class="wide note" aria-busy="true">Working out the answer…</p>`;
      if (posed instanceof HangtimeError) return html`<p class="wide warning">${message(posed.message)}</p>`;
      return withinFault ? nothing : this.finished(entries, posed.problem.prompt);
    };
    return html`${select("Ask for", Object.fromEntries(offered.map(([name, { label }]) => [name, label])), ask, (chosen) => this.change({ ask: chosen }))}
      ${input("Right to within", draft.within, (within) => this.change({ within }), withinFault)}
      <div role="group" aria-label="Locked controls">Locked controls${givens.map(freedom)}</div>
      ${check("Each student gets their own numbers", draft.isPersonal, (isPersonal) => this.change({ isPersonal }))}
      <div class="wide">${input("Your own words, to go before the question", draft.question, (text) => this.change({ question: text }))}</div>
      ${outcome()}
      ${this.set()}`;
  }

  private change(changes: Partial<typeof this.draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.refresh();
  }

  private entries(ask: string, locked: string): Entries {
    const { question, within, isPersonal } = this.draft;
    const exercise = { ask, locked, within, question, seed: isPersonal ? BY_NAME : "" };
    const setup = this.host.settings.entries().filter(([name]) => name === "theme" || !(name in presentation));
    return [...setup, ...Object.entries(exercise).filter(([, text]) => text.trim() !== "")];
  }

  private finished(entries: Entries, title: string): TemplateResult {
    const { exports, host } = this;
    const { isTrying } = this.draft;
    const item: Item = { lab: host.localName.replace("hangtime-", ""), entries, title };
    const texts = this.share.texts(item);
    const preview = (): Element => {
      const lab = document.createElement(host.localName);
      for (const [name, text] of entries) lab.setAttribute(name, text);
      return lab;
    };
    return html`<div class="wide stack">${isTrying ? guard([JSON.stringify(entries)], preview) : html`<p><b>Students will read:</b> ${title}</p>`}
      <div class="row">${exports.button("Add to the set", () => changeWorksheet({ items: [...worksheet.items, item] }), "primary")}
        ${button(isTrying ? "Stop trying it" : "Try it as a student", () => this.change({ isTrying: !isTrying }))}
        ${exports.copyButton("Copy its link", "link", texts.link)}${exports.copyButton("Copy its script snippet", "snippet", texts.script)}
        ${exports.copyButton("Copy its iframe", "iframe", texts.iframe)}${exports.note(() => Object.values(texts))}</div>
      <p class="note">Answers are checked in the student's browser, where anyone who looks can find them. Use this for practice, and not for marks that count.</p></div>`;
  }

  private set(): unknown {
    const { items, title } = worksheet;
    const { source } = origin;
    if (items.length === 0) return nothing;
    const row = (item: Item, index: number): TemplateResult =>
      html`<li>${item.title} ${button(`Remove ${index + 1}`, () => changeWorksheet({ items: items.filter((each) => each !== item) }), "quiet")}</li>`;
    const saves = source
      ? html`${button("Save as one HTML file", async () => download("exercises.html", worksheetPage(await source()), "text/html"))}
        ${button("Save as SCORM 1.2", async () => download("exercises-scorm.zip", worksheetPackage(await source())))}`
      : html`<span class="note">To save a set, open the lab from hangtime.js, and not from a bundler's build.</span>`;
    return html`<div class="wide stack" role="group" aria-label="The set"><b>The set</b>
      <p class="note">Every lab on this page adds to it. It is gone when the page closes.</p>
      <ol class="list">${items.map(row)}</ol>${input("The set's title", title, (text) => changeWorksheet({ title: text }))}
      <div class="row">${saves}</div></div>`;
  }
}

function toleranceFault(text: string): string | undefined {
  try {
    presentation.within.parse(text);
    return undefined;
  } catch (error) {
    return `It must be ${(error as Error).message}.`;
  }
}
