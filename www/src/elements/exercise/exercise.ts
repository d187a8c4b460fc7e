// A lab as a student sees it when it has an `ask`. None of the lab's usual face is shown, so nothing can leak from it.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Language, labelled, languageNow, t } from "../../language/language.js";
import { score as scoreOf } from "../../solver/labs.js";
import type { Work } from "../../tiles/runner.js";
import { figure } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import type { Controls } from "../controls.js";
import type { Texts } from "../document.js";
import { Figure, type FigureHost } from "../figure.js";
import type { Face } from "../layout.js";
import { message } from "../messages.js";
import type { LabTable, Tolerance, Values } from "../parameter.js";
import { Player } from "../player.js";
import { refusal } from "../settings.js";
import type { Speech } from "../speech.js";
import { typedNumber } from "../typing.js";
import { button, scroller, typed } from "../widgets.js";
import { marked, toleranceInWords, verdictOn } from "./marking.js";
import { askedIn, type Posed, pose, problemsOf, type Setter } from "./posing.js";
import { type Progress, Records, studentCalled, UNTRIED } from "./progress.js";
import type { Problem, Step } from "./question.js";
import type { Score } from "./score.js";
import { letterOf, type Wording, wordingOf } from "./story.js";

/** With this as its seed, an exercise asks for the student's name, and uses that. */
export const BY_NAME = "name";
/** The record of whoever is at this tab. */
const NAME = "name";
const FLIGHT_SECONDS = 2;
/** Of a student's answers to one part, a result holds the first so many and the last. */
const MOST_KEPT = 12;

interface Host extends FigureHost, Pick<HTMLElement, "dispatchEvent" | "dataset"> {
  readonly speech: Speech;
  invalidate(): void;
}

/** An exercise as it is shown in one language. */
interface Sheet {
  language: Language;
  problems: Problem[];
  wording: Wording;
  /** The names of its questions, and their labels. */
  asked: string[];
  labels: string[];
  tolerance: Tolerance;
  seed: string | undefined;
  /** What its progress is kept under. It is the same in every language, and starts with the `family`. */
  key: string;
  /** It is the same whatever the student makes of the controls that they may change. */
  family: string;
  /** The texts of the controls that the student may change. */
  chosen: Texts;
}

const asText = (value: unknown): string => [value].flat().join(", ");

/** Through this, the exercises on a page tell each other that the student is `renamed`, or is `clearing` their answers. */
const PAGE = new EventTarget();

export class Exercise<P extends LabTable, Model> implements ReactiveController {
  private readonly figure: Figure;
  private readonly player: Player;
  private readonly posed = new WeakMap<Values<P>, Posed<P, Model>>();
  private readonly sheets = new WeakMap<Posed<P, Model>, Sheet>();
  /** The part that was last checked, which the picture is of. */
  private current = 0;
  private onShow: Sheet | undefined;
  private listening: AbortController | undefined;
  /** They hold the name of whoever is at this tab. */
  private readonly tabRecords = new Records(() => (this.host.dataset.preview === undefined ? "" : undefined));
  /** Each problem has its own, so that going back to one does not give a fresh first try. */
  private readonly records = new Records(() =>
    this.host.dataset.preview === undefined ? studentCalled(this.name) : undefined,
  );

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<P>,
  ) {
    this.figure = new Figure(host);
    this.player = new Player(host, 1);
    host.addController(this);
  }

  hostConnected(): void {
    this.listening = new AbortController();
    const { signal } = this.listening;
    const refresh = (): unknown => this.onShow && this.host.invalidate();
    PAGE.addEventListener("renamed", refresh, { signal });
    PAGE.addEventListener("clearing", () => this.onShow && this.records.clear(this.onShow.family), { signal });
    // Exercises in a page's other frames share the name too.
    addEventListener("storage", ({ key }) => key?.endsWith(NAME) && refresh(), { signal });
    refresh();
  }

  hostDisconnected(): void {
    this.listening?.abort();
  }

  /** The lab's model for this student's numbers. Throws as `pose` does. */
  *solve(setter: Setter<P, Model>, values: Values<P>): Work<Model> {
    const posed = yield* pose(setter, values, this.seedOf(values));
    this.posed.set(values, posed);
    return posed.model;
  }

  /** Undefined unless these values set an exercise. */
  face(values: Values<P>): Face | undefined {
    const posed = this.posed.get(values);
    this.onShow = posed && this.sheetOf(posed);
    const sheet = this.onShow;
    if (!posed || !sheet) return undefined;
    const { problems, wording } = sheet;
    const states = this.progress(sheet);
    const current = Math.min(this.current, problems.length - 1);
    const guess = states[current]?.guess;
    const picture = (problems[current] as Problem).picture({ guess, progress: this.player.progress });
    const verdicts = problems.map((problem, part) => verdictOf(problem, states[part] as Progress, sheet));
    return {
      isExercise: true,
      figure: html`<div class="prompt">${values.seed === BY_NAME ? this.nameField() : nothing}
          ${values.question ? html`<p>${values.question}</p>` : nothing}<p><b>${wording.prompt}</b></p>
          ${wording.rest ? html`<p>${wording.rest}</p>` : nothing}</div>
        ${this.figure.show({ ...picture, subject: `${sheet.key} ${current} ${guess}` })}
        ${problems.map((_, part) => this.form(sheet, part, states, Boolean(values.story), verdicts[part]))}`,
      summary: problems.length > 1 ? "" : (verdicts[0] ?? ""),
      side: posed.free.length > 0 ? () => posed.free.map((name) => this.ui.field(name, sheet.chosen[name])) : undefined,
      lesson: states[0]?.showsSteps ? () => steps(problems) : undefined,
    };
  }

  private sheetOf(posed: Posed<P, Model>): Sheet {
    const known = this.sheets.get(posed);
    if (known?.language === languageNow()) return known;
    const { values, questions, free } = posed;
    const problems = problemsOf(posed);
    const seed = this.seedOf(values);
    const locked = questions[0]?.givens(values).flatMap((name) => (free.includes(name) ? [] : [values[name]]));
    const family = JSON.stringify([studentCalled(seed ?? ""), values.ask, values.story, locked]);
    const chosen = Object.fromEntries(free.map((name) => [name, asText(values[name])]));
    const sheet = {
      language: languageNow(),
      problems,
      wording: wordingOf(problems, values.story as string | undefined),
      asked: askedIn(values),
      labels: questions.map(({ label }) => t(label)),
      tolerance: values.within as Tolerance,
      seed,
      key: family + JSON.stringify([chosen, problems.map(({ answers }) => answers)]),
      family,
      chosen,
    };
    this.sheets.set(posed, sheet);
    return sheet;
  }

  /** Of each part. In a saved set, the page keeps it, and hands it over in `data-progress`. */
  private progress({ key, problems }: Sheet): Progress[] {
    const { progress } = this.host.dataset;
    const kept: Progress[] | undefined = progress ? JSON.parse(progress) : this.records.get(key);
    return problems.map((_, part) => kept?.[part] ?? UNTRIED);
  }

  /** Changes one part, or else all. */
  private update(sheet: Sheet, changes: Partial<Progress>, part?: number): void {
    const detail = this.progress(sheet).map((state, each) =>
      (part ?? each) === each ? { ...state, ...changes } : state,
    );
    if (this.isInSet) this.host.dispatchEvent(new CustomEvent("attempt", { detail }));
    else this.records.set(sheet.key, detail);
    this.host.requestUpdate();
  }

  private get isInSet(): boolean {
    return this.host.dataset.progress !== undefined;
  }

  private get name(): string {
    return this.tabRecords.get<string>(NAME) ?? "";
  }

  private seedOf({ seed }: Values<P>): string | undefined {
    return seed === BY_NAME ? this.name : (seed as string | undefined);
  }

  private nameField(): TemplateResult {
    const rename = (event: Event): void => {
      this.tabRecords.set(NAME, typed(event));
      PAGE.dispatchEvent(new Event("renamed"));
    };
    return html`<label class="field"><span>${t("Your name or number, for numbers of your own")}</span><input type="text" autocomplete="off" .value=${this.name} @change=${rename} /></label>`;
  }

  /** It is not a form, which a sandboxed frame would refuse to submit. */
  private form(sheet: Sheet, part: number, states: Progress[], namesQuestion: boolean, verdict = ""): TemplateResult {
    const { unit } = sheet.problems[part] as Problem;
    const state = states[part] as Progress;
    const asks = sheet.wording.parts[part];
    const id = part === 0 ? "answer-given" : `answer-given-${part + 1}`;
    const label = asks ? t("Your answer to {part}", { part: letterOf(part) }) : t("Your answer");
    const form = t("in {unit} or another unit, to within {tolerance}", {
      unit: unit === "°" ? t("degrees") : unit,
      tolerance: toleranceInWords(sheet.tolerance, unit),
    });
    const check = (): void =>
      this.update(
        sheet,
        this.host.speech.speak(() => this.check(sheet, part)),
        part,
      );
    const type = (event: Event): void => this.update(sheet, { text: typed(event), fault: undefined }, part);
    return html`<div class="answer">${asks ? html`<b>${letterOf(part)} ${asks}</b>` : nothing}
      <label for=${id}>${label} <small>(${namesQuestion && !asks ? labelled(sheet.labels[part] ?? "", form) : form})</small></label>
      <div class="row">
        <input type="text" id=${id} autocomplete="off" spellcheck="false" aria-invalid=${Boolean(state.fault)} .value=${live(state.text)}
          @input=${type} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check()} />
        ${button(t("Check"), check, "primary")}
        ${part === states.length - 1 ? this.helpButtons(sheet, states) : nothing}
        ${state.score === undefined ? nothing : html`<b class="score">${t("Mark: {score} of 1", { score: figure(state.score) })}</b>`}
      </div>
      <div role="alert">${state.fault ? html`<p class="fault">${message(state.fault, () => label)}</p>` : nothing}</div>
      ${asks ? html`<p aria-live="polite">${verdict}</p>` : nothing}</div>`;
  }

  /** The steps of one part give others away, so they are shown for all. */
  private helpButtons(sheet: Sheet, states: Progress[]): TemplateResult {
    const isShown = Boolean(states[0]?.showsSteps);
    const clear = (): void => {
      PAGE.dispatchEvent(new Event("clearing"));
      this.tabRecords.clear(NAME);
      PAGE.dispatchEvent(new Event("renamed"));
    };
    return html`${button(isShown ? t("Steps are below") : t("Show the steps"), () => this.update(sheet, { showsSteps: true }), "", isShown)}
      ${states.some(({ attempts }) => attempts > 0) && !this.isInSet ? button(t("Clear my answers"), clear, "quiet") : nothing}`;
  }

  /** Text that is not an answer, or is the last one again, does not count as a try. */
  private check(sheet: Sheet, part: number): Partial<Progress> {
    const problem = sheet.problems[part] as Problem;
    const state = this.progress(sheet)[part] as Progress;
    const { chosen, seed } = sheet;
    let guess: number;
    try {
      guess = typedNumber(state.text, problem.unit);
    } catch (error) {
      return { fault: refusal("answer", error).message };
    }
    this.current = part;
    this.player.seek(0);
    this.player.play(FLIGHT_SECONDS);
    if (guess === state.guess && isAsChosen(state, sheet)) return {};

    const { isRight } = marked(problem, guess, sheet.tolerance);
    const attempts = state.attempts + 1;
    const score = state.score ?? (isRight ? scoreOf(attempts, state.showsSteps) : undefined);
    const ask = sheet.asked[part] as string;
    const detail: Score = {
      ask,
      seed,
      answer: guess,
      unit: problem.unit,
      correct: isRight,
      attempts,
      score: score ?? 0,
    };
    this.host.dispatchEvent(new CustomEvent("score", { detail, bubbles: true }));
    if (state.score !== undefined) return { guess, attempts };
    return {
      guess,
      attempts,
      answers: [...state.answers.slice(0, MOST_KEPT), guess],
      chosen: [...(state.chosen ?? []).slice(0, MOST_KEPT), chosen],
      ...(isRight && { score }),
    };
  }
}

const isAsChosen = ({ chosen }: Progress, sheet: Sheet): boolean =>
  !chosen || JSON.stringify(chosen.at(-1)) === JSON.stringify(sheet.chosen);

/** An answer says nothing of numbers that the student has changed since. */
const verdictOf = (problem: Problem, state: Progress, sheet: Sheet): string =>
  state.guess !== undefined && (isAsChosen(state, sheet) || state.guess !== state.answers.at(-1))
    ? verdictOn(problem, state.guess, sheet.tolerance)
    : "";

/** A step that an earlier part has taken is not given again. */
function steps(problems: readonly Problem[]): TemplateResult {
  const all = new Map(problems.flatMap((problem) => problem.steps.map((step) => [String(step), step] as const)));
  const step = ([words, ...lines]: Step, index: number): TemplateResult =>
    html`<li>${words}${lines.length > 0 ? scroller(t("Step {step}", { step: index + 1 }), html`<div class="formulas">${lines.map((line) => formula(line))}</div>`) : nothing}</li>`;
  return html`<ol class="list" aria-label=${t("Worked steps")}>${[...all.values()].map(step)}</ol>`;
}
