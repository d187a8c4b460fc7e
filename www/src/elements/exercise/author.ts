// "Set an exercise": a teacher turns the set-up on show into a question, with no attribute to write.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { HangtimeError } from "../../solver/error.js";
import { attempted, Runner } from "../../tiles/runner.js";
import type { Note, Notebook } from "../document.js";
import { type ExportHost, Exports } from "../exports.js";
import type { Entries } from "../link.js";
import { message } from "../messages.js";
import type { LabTable } from "../parameter.js";
import { attributeName, presentation, type Values } from "../parameter.js";
import type { Settings } from "../settings.js";
import type { Share } from "../share.js";
import { button, check, input, select } from "../widgets.js";
import { BY_NAME } from "./exercise.js";
import { type Posed, pose, type Setter } from "./posing.js";
import { type Item, setOfPage } from "./set.js";
import { setPanel } from "./set-panel.js";

interface Host<P extends LabTable> extends ExportHost, Notebook {
  readonly localName: string;
  readonly settings: Settings<P>;
}

/** The exercise that the teacher is setting. */
interface Choices {
  ask: string;
  question: string;
  within: string;
  isPersonal: boolean;
  /** The controls that a student may change. */
  free: readonly string[];
}

export const CHOICES: Note<Choices> = {
  name: "exercise",
  initial: { ask: "", question: "", within: "2%", isPersonal: true, free: [] },
};

export class Author<P extends LabTable, Model> implements ReactiveController {
  private readonly exports: Exports;
  private isTrying = false;
  private readonly refresh = (): void => this.host.requestUpdate();
  private readonly posing = new Runner<Posed<P, Model> | HangtimeError>(this.refresh);

  constructor(
    private readonly host: Host<P>,
    private readonly share: Share,
  ) {
    this.exports = new Exports(host);
    host.addController(this);
  }

  hostConnected(): void {
    setOfPage().addEventListener("change", this.refresh);
  }

  hostDisconnected(): void {
    setOfPage().removeEventListener("change", this.refresh);
  }

  render(setter: Setter<P, Model>, values: Values<P>): TemplateResult {
    return html`${this.question(setter, values)}${setPanel(setOfPage())}`;
  }

  question(setter: Setter<P, Model>, values: Values<P>): TemplateResult {
    const draft = this.host.noted(CHOICES);
    const offered = Object.entries(setter.questions).filter(([, question]) => question.suits(values));
    const [ask, question] = offered.find(([name]) => name === draft.ask) ?? offered[0] ?? [];
    if (!ask || !question) return html`<p class="wide">This mode has nothing to ask. Choose another above.</p>`;

    const posed = this.posing.outcomeFor([values, ask], attempted(pose(setter, { ...values, ask }, undefined)));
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
      ${outcome()}`;
  }

  private change(changes: Partial<Choices>): void {
    this.host.note(CHOICES, { ...this.host.noted(CHOICES), ...changes });
  }

  private entries(ask: string, locked: string): Entries {
    const { question, within, isPersonal } = this.host.noted(CHOICES);
    const exercise = { ask, locked, within, question, seed: isPersonal ? BY_NAME : "" };
    const setup = this.host.settings.entries().filter(([name]) => name === "theme" || !(name in presentation));
    return [...setup, ...Object.entries(exercise).filter(([, text]) => text.trim() !== "")];
  }

  private finished(entries: Entries, title: string): TemplateResult {
    const { exports, host, isTrying } = this;
    const set = setOfPage();
    const toggleTrying = (): void => {
      this.isTrying = !isTrying;
      this.refresh();
    };
    const item: Item = { lab: host.localName.replace("hangtime-", ""), entries, title };
    const texts = this.share.texts(item);
    const preview = (): Element => {
      const lab = document.createElement(host.localName);
      for (const [name, text] of entries) lab.setAttribute(name, text);
      lab.dataset.preview = "";
      return lab;
    };
    return html`<div class="wide stack">${isTrying ? guard([JSON.stringify(entries)], preview) : html`<p><b>Students will read:</b> ${title}</p>`}
      <div class="row">${exports.button("Add to the set", () => set.edit({ items: [...set.document.items, item] }), "primary")}
        ${button(isTrying ? "Stop trying it" : "Try it as a student", toggleTrying)}
        ${exports.copyButton("Copy its link", "link", texts.link)}${exports.copyButton("Copy its script snippet", "snippet", texts.script)}
        ${exports.copyButton("Copy its iframe", "iframe", texts.iframe)}${exports.note(() => Object.values(texts))}</div>${this.share.reachNote()}
      <p class="note">Answers are checked in the student's browser, where anyone who looks can find them. Use this for practice, and not for marks that count.</p></div>`;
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
