// "Set an exercise": a teacher turns the set-up on show into a question, with no attribute to write.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { ENGLISH, inLanguage, t } from "../../language/language.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { attempted, Runner, type Work } from "../../tiles/runner.js";
import type { Controls } from "../controls.js";
import type { Notebook } from "../document.js";
import { MOST_PARTS, type Posed, pose, problemsOf, type Setter } from "../exercise/posing.js";
import type { Fact, Question } from "../exercise/question.js";
import { factsOf, inOneLine, letterOf, piecesOf, toldBy, wordingOf } from "../exercise/story.js";
import { type ExportHost, Exports } from "../exports.js";
import type { Entries } from "../link.js";
import { message } from "../messages.js";
import { attributeName, type LabTable, namesIn, presentation, type Values } from "../parameter.js";
import type { Settings } from "../settings.js";
import type { Share } from "../share.js";
import { button, check, input, select, textArea } from "../widgets.js";
import { CHOICES, type Choices, entriesOf, inFull } from "./choices.js";
import { type Given, numbersIn, rangeFields, versionsTable } from "./ranges.js";
import { readRoll } from "./roll.js";
import { type Item, idOf, MOST_QUESTIONS, questionsIn, setOfPage } from "./set.js";
import { languageMenu, setPanel } from "./set-panel.js";
import { seedFor } from "./versions.js";

interface Host<P extends LabTable> extends ExportHost, Notebook {
  readonly localName: string;
  readonly settings: Settings<P>;
  readonly ui: Controls<P>;
}

/** The exercise as the lab would word it; and with the teacher's words and ranges, for the teacher and then some students. */
interface Tried<P extends LabTable, Model> {
  plain: Posed<P, Model> | HangtimeError;
  versions: Posed<P, Model>[] | HangtimeError;
}

/** Whose versions are shown, until there is a class list. */
const SAMPLE_STUDENTS = ["1", "2", "3", "4", "5"];
const LABELS: Readonly<Record<string, string>> = { vary: "A range", story: "The story", ask: "The exercise" };

export class Author<P extends LabTable, Model> implements ReactiveController {
  private readonly exports: Exports;
  private isTrying = false;
  private readonly refresh = (): void => this.host.requestUpdate();
  private readonly posing = new Runner<Tried<P, Model>>(this.refresh);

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
    return html`${languageMenu(setOfPage())}${this.question(setter, values)}${setPanel(setOfPage())}`;
  }

  question(setter: Setter<P, Model>, values: Values<P>): TemplateResult {
    const offered = Object.entries(setter.questions).filter(([, question]) => question.suits(values));
    const asked = this.asked(offered);
    const lead = asked[0]?.[1];
    if (!lead) return html`<p class="wide">This mode has nothing to ask. Choose another above.</p>`;

    const ask = asked.map(([name]) => name).join(" ");
    const students = readRoll(setOfPage().document.students).slice(0, SAMPLE_STUDENTS.length);
    const samples = this.choices.isPersonal ? (students.length > 1 ? students : SAMPLE_STUDENTS) : [];
    const base = attempt(() => lead.setUp({ ...values, ask }));
    const givens = base instanceof HangtimeError ? [] : lead.givens(base);
    const tunable = base instanceof HangtimeError ? [] : this.tunable(lead, base);
    // A range may be left from a given that has since been taken away.
    const limits = Object.entries(this.choices.limits).filter(([name]) =>
      tunable.some((given) => given.name.startsWith(name)),
    );
    const choices = { ...this.choices, ask, limits: Object.fromEntries(limits) };
    const entries = entriesOf(choices, givens);
    const seeds = samples.map((student) => seedFor({ student, place: this.place }));
    const tried = this.posing.outcomeFor([values, entries, seeds], tryOut(setter, { ...values, ask }, entries, seeds));
    const facts = tried && !(tried.plain instanceof HangtimeError) ? factsOf(problemsOf(tried.plain)) : [];
    const withinFault = toleranceFault(choices.within);
    const needs = new Set(asked.flatMap(([, question]) => question.needs ?? []));
    return html`${this.parts(offered, asked)}
      ${[...needs].map((name) => this.host.ui.field(name, undefined, { isOptional: true, placeholder: facts.find((fact) => fact.name === name)?.text ?? "" }))}
      ${input("Right to within", choices.within, (within) => this.change({ within }), withinFault)}
      ${this.wording(choices, facts, asked.length)}
      <div class="wide stack">${check("Each student gets their own numbers", choices.isPersonal, (isPersonal) => this.change({ isPersonal }))}
        ${choices.isPersonal ? rangeFields(tunable, choices.limits, (changed) => this.change({ limits: changed })) : nothing}</div>
      ${this.host.ui.disclosure("Let students change a given", () => this.freedoms(givens))}
      ${withinFault ? nothing : this.outcome(tried?.versions, samples, entries)}`;
  }

  private get choices(): Choices {
    return inFull(this.host.noted(CHOICES));
  }

  /** The index of the exercise that is being edited, or else of the next one. */
  private get place(): number {
    const { items } = setOfPage().document;
    const { editing, editedPlace } = this.choices;
    const places = items.flatMap((item, index) => (idOf(item) === editing ? index : []));
    return places.includes(editedPlace) ? editedPlace : (places[0] ?? items.length);
  }

  private change(changes: Partial<Choices>): void {
    this.host.note(CHOICES, { ...this.choices, ...changes });
  }

  /** Those of the teacher's choice that can be asked together of this set-up, or else the first that can. */
  private asked<Entry extends [string, Question<P, Model>]>(offered: Entry[]): Entry[] {
    const chosen = namesIn(this.choices.ask).flatMap((name) => offered.filter(([each]) => each === name));
    return chosen.length > 0 ? chosen.filter(([, { kind }]) => kind === chosen[0]?.[1].kind) : offered.slice(0, 1);
  }

  private parts<Entry extends [string, Question<P, Model>]>(offered: Entry[], asked: Entry[]): TemplateResult {
    const names = asked.map(([name]) => name);
    const write = (changed: readonly string[]): void => this.change({ ask: [...new Set(changed)].join(" ") });
    const kindred = offered.filter(([, { kind }]) => kind === asked[0]?.[1].kind);
    const next = kindred.find(([name]) => !names.includes(name))?.[0];
    const part = (name: string, index: number): TemplateResult => {
      const options = Object.fromEntries((index === 0 ? offered : kindred).map(([each, { label }]) => [each, label]));
      return select(index === 0 ? "Ask for" : `Part ${letterOf(index)}`, options, name, (chosen) =>
        write(names.with(index, chosen)),
      );
    };
    return html`${names.map(part)}<div class="wide row">
      ${button("Add a part", () => write([...names, next ?? ""]), "", !next || names.length === MOST_PARTS)}
      ${names.length > 1 ? button("Remove the last part", () => write(names.slice(0, -1)), "quiet") : nothing}</div>`;
  }

  private wording({ story, question }: Choices, facts: readonly Fact[], parts: number): TemplateResult {
    // A ready problem's story is shown in the class's language.
    const shown = inLanguage(setOfPage().language, () => t(story));
    const worded = piecesOf(shown).length - 1;
    const insert =
      (placeholder: string) =>
      (event: Event): void => {
        const box = (event.target as Element).closest(".stack")?.querySelector("textarea") as HTMLTextAreaElement;
        box.setRangeText(placeholder, box.selectionStart, box.selectionEnd, "end");
        this.change({ story: box.value });
        box.focus();
      };
    const chip = ({ name, label, text }: Fact): TemplateResult =>
      html`<button type="button" title=${text} @click=${insert(`{${attributeName(name)}}`)}>${label}</button>`;
    return html`<div class="wide stack">${textArea("Your own story, in place of the lab's words", shown, (text) => this.change({ story: text }))}
      <div class="chips" role="group" aria-label="Put a given into the story"><span>Put in</span>${facts.map(chip)}</div>
      ${story && parts > 1 ? html`<p class="note">To word the parts too, start each with its letter: (a), (b) and so on.</p>` : nothing}
      ${worded > 1 && worded !== parts ? html`<p class="warning">Your story has ${worded} parts, and the exercise has ${parts}. Add or remove a part above, so that each has its answer.</p>` : nothing}
      ${question ? input("Your own words, to go before the question", question, (text) => this.change({ question: text })) : nothing}</div>`;
  }

  private tunable(lead: Question<P, Model>, base: Values<P>): Given[] {
    const { story, free } = this.choices;
    const told = toldBy(story);
    const names = [...new Set([...lead.givens(base), ...lead.varied])].filter((name) => !free.includes(name));
    return names.flatMap((name) =>
      numbersIn(name, this.host.labelOf(name) ?? name, base[name]).map((given) => ({
        ...given,
        varies: lead.varied.includes(name) && (!story || told.includes(name) || told.includes(given.name)),
      })),
    );
  }

  private freedoms(givens: readonly string[]): TemplateResult {
    const { free } = this.choices;
    const freedom = (name: string): TemplateResult =>
      check(this.host.labelOf(name) ?? name, !free.includes(name), (isLocked) =>
        this.change({ free: isLocked ? free.filter((each) => each !== name) : [...free, name] }),
      );
    return html`<div role="group" aria-label="Locked controls">Locked controls${givens.map(freedom)}</div>`;
  }

  private outcome(
    versions: Tried<P, Model>["versions"] | undefined,
    students: readonly string[],
    exercise: Entries,
  ): TemplateResult {
    const { host } = this;
    if (!versions) return html`<p class="wide note" aria-busy="true">Working out the answer…</p>`;
    if (versions instanceof HangtimeError)
      return html`<p class="wide warning" role="alert">${message(versions.message, (name) => LABELS[name] ?? host.labelOf(name))}</p>`;
    const [own, ...theirs] = versions as [Posed<P, Model>];
    const read = (): string => inOneLine(wordingOf(problemsOf(own), this.choices.story));
    const setup = host.settings.entries().filter(([name]) => name === "theme" || !(name in presentation));
    const item: Item = {
      lab: host.localName.replace("hangtime-", ""),
      entries: [...setup, ...exercise],
      title: read(),
    };
    const { language } = setOfPage();
    const alone = {
      ...item,
      entries: language === ENGLISH ? item.entries : [...item.entries, ["lang", language.tag] as Entries[0]],
    };
    const preview = (): Element => {
      const lab = document.createElement(host.localName);
      for (const [name, text] of alone.entries) lab.setAttribute(name, text);
      lab.dataset.preview = "";
      return lab;
    };
    return html`<div class="wide stack">
      ${this.isTrying ? guard([JSON.stringify(alone.entries)], preview) : html`<p><b>Students will read:</b> <span lang=${language.tag}>${inLanguage(language, read)}</span></p>`}
      ${theirs.length > 0 ? versionsTable(students, theirs.map(problemsOf)) : nothing}${this.buttons(item, alone)}
      <p class="note">Answers are checked in the student's browser, where anyone who looks can find them. Use this for practice, and not for marks that count.</p></div>`;
  }

  /** `alone` is the exercise as it goes out by itself, with its language. */
  private buttons(item: Item, alone: Item): TemplateResult {
    const { exports, place } = this;
    const set = setOfPage();
    const { items } = set.document;
    const texts = this.share.texts(alone);
    const isFull = questionsIn([...items, item]) > MOST_QUESTIONS;
    const put = (changed: readonly Item[]) => (): void => {
      set.edit({ items: changed });
      if (this.choices.editing) this.change({ editing: "" });
    };
    const toggleTrying = (): void => {
      this.isTrying = !this.isTrying;
      this.refresh();
    };
    const isEditing = place < items.length;
    const canReplace = isEditing && questionsIn(items.with(place, item)) <= MOST_QUESTIONS;
    const places = items.flatMap((each, index) => (idOf(each) === idOf(item) ? index + 1 : []));
    return html`<div class="row">${canReplace ? exports.button(`Replace exercise ${place + 1}`, put(items.with(place, item)), "primary") : nothing}
        ${isFull ? html`<span class="warning">A set holds at most ${MOST_QUESTIONS} questions.</span>` : exports.button("Add to the set", put([...items, item]), isEditing ? "" : "primary")}
        ${button(this.isTrying ? "Stop trying it" : "Try it as a student", toggleTrying)}
        <span class="note" aria-live="polite">${places.length > 0 ? `It is exercise ${places.join(" and ")} of the set.` : nothing}</span></div>
      <div class="row">${exports.copyButton("Copy its link", "link", texts.link)}${exports.copyButton("Copy its script snippet", "snippet", texts.script)}
        ${exports.copyButton("Copy its iframe", "iframe", texts.iframe)}${exports.note(() => Object.values(texts))}</div>${this.share.reachNote()}`;
  }
}

function* tryOut<P extends LabTable, Model>(
  setter: Setter<P, Model>,
  values: Values<P>,
  entries: Entries,
  seeds: readonly string[],
): Work<Tried<P, Model>> {
  const { story, vary, locked } = Object.fromEntries(entries);
  function* versions(): Work<Posed<P, Model>[]> {
    const all = [];
    for (const seed of [undefined, ...seeds]) all.push(yield* pose(setter, { ...values, story, vary, locked }, seed));
    return all;
  }
  return { plain: yield* attempted(pose(setter, values, undefined)), versions: yield* attempted(versions()) };
}

function toleranceFault(text: string): string | undefined {
  try {
    presentation.within.parse(text);
    return undefined;
  } catch (error) {
    return `It must be ${(error as Error).message}.`;
  }
}
