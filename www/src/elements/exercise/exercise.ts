// A lab as a student sees it when it has an `ask`. None of the lab's usual face is shown, so nothing can leak from it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { degreesAllowed, mark } from "../../solver/labs.js";
import type { Work } from "../../tiles/runner.js";
import { figure } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import type { Controls } from "../controls.js";
import { Figure, type FigureHost } from "../figure.js";
import type { Face } from "../layout.js";
import { message } from "../messages.js";
import type { LabTable, Tolerance, Values } from "../parameter.js";
import { Player } from "../player.js";
import { refusal } from "../settings.js";
import { typedNumber } from "../typing.js";
import { button, scroller, typed } from "../widgets.js";
import { type Posed, pose, type Setter } from "./posing.js";
import { type Progress, Records, studentCalled, UNTRIED } from "./progress.js";
import type { Problem } from "./question.js";
import type { Score } from "./score.js";

/** With this as its seed, an exercise asks for the student's name, and uses that. */
export const BY_NAME = "name";
const FLIGHT_SECONDS = 2;
/** The score for a right answer that was not the first. */
const LATER_TRY = 0.5;

interface Host extends FigureHost, Pick<HTMLElement, "dispatchEvent" | "dataset"> {
  invalidate(): void;
}

const withUnit = (value: number, unit: string): string => `${figure(value, 4)}${unit === "°" ? "" : "\u00a0"}${unit}`;
const asText = (value: unknown): string => [value].flat().join(", ");
const toleranceInWords = ({ size, isPercent }: Tolerance, unit: string): string => {
  if (!isPercent) return withUnit(size, unit);
  return unit === "°" ? withUnit(degreesAllowed(size), unit) : `${size}%`;
};

export class Exercise<P extends LabTable, Model> {
  private readonly figure: Figure;
  private readonly player: Player;
  private readonly posed = new WeakMap<Values<P>, Posed<P, Model>>();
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
    if (!posed) return undefined;
    const { problem, free } = posed;
    const key = `${studentCalled(this.seedOf(values) ?? "")} ${problem.prompt}`;
    const state = this.progress(key);
    const picture = problem.picture({ guess: state.guess, progress: this.player.progress });
    return {
      isExercise: true,
      figure: html`<div class="prompt">${values.seed === BY_NAME ? this.nameField() : nothing}
          ${values.question ? html`<p>${values.question}</p>` : nothing}<p><b>${problem.prompt}</b></p></div>
        ${this.figure.show({ ...picture, subject: `${problem.prompt} ${state.guess}` })}${this.form(problem, key, state, values)}`,
      summary: state.verdict,
      side: free.length > 0 ? () => free.map((name) => this.ui.field(name, asText(posed.values[name]))) : undefined,
      lesson: state.showsSteps ? () => steps(problem) : undefined,
    };
  }

  /** In a saved set, the page keeps it, and hands it over in `data-progress`. */
  private progress(key: string): Progress {
    const { progress } = this.host.dataset;
    return progress ? JSON.parse(progress) : (this.records.get<Progress>(key) ?? UNTRIED);
  }

  private get name(): string {
    return this.tabRecords.get<string>("name") ?? "";
  }

  private seedOf({ seed }: Values<P>): string | undefined {
    return seed === BY_NAME ? this.name : (seed as string | undefined);
  }

  private nameField(): TemplateResult {
    const rename = (event: Event): void => {
      this.tabRecords.set("name", typed(event));
      this.host.invalidate();
    };
    return html`<label class="field"><span>Your name or number, for numbers of your own</span><input type="text" autocomplete="off" .value=${this.name} @change=${rename} /></label>`;
  }

  private form(problem: Problem, key: string, state: Progress, values: Values<P>): TemplateResult {
    const isInSet = this.host.dataset.progress !== undefined;
    const update = (changes: Partial<Progress>): void => {
      const detail = { ...this.progress(key), ...changes };
      if (isInSet) this.host.dispatchEvent(new CustomEvent("attempt", { detail }));
      else this.records.set(key, detail);
      this.host.requestUpdate();
    };
    const clear = (): void => {
      this.records.clear();
      this.tabRecords.clear();
      this.host.invalidate();
    };
    // It is not a form, which a sandboxed frame would refuse to submit.
    const check = (): void => update(this.check(problem, this.progress(key), values));
    return html`<div class="answer">
      <label for="answer-given">Your answer <small>(in ${problem.unit === "°" ? "degrees" : problem.unit} or another unit, to within ${toleranceInWords(values.within as Tolerance, problem.unit)})</small></label>
      <div class="row">
        <input type="text" id="answer-given" autocomplete="off" spellcheck="false" aria-invalid=${Boolean(state.fault)} .value=${live(state.text)}
          @input=${(event: Event) => update({ text: typed(event), fault: undefined })} @keydown=${(event: KeyboardEvent) => event.key === "Enter" && check()} />
        ${button("Check", check, "primary")}
        ${button(state.showsSteps ? "Steps are below" : "Show the steps", () => update({ showsSteps: true }), "", state.showsSteps)}
        ${state.attempts > 0 && !isInSet ? button("Clear my answers", clear, "quiet") : nothing}
      </div>
      <div role="alert">${state.fault ? html`<p class="fault">${message(state.fault, () => "Your answer")}</p>` : nothing}</div></div>`;
  }

  /** Text that is not an answer, or is the last one again, does not count as a try. */
  private check(problem: Problem, state: Progress, values: Values<P>): Partial<Progress> {
    const { answers, slips, unit } = problem;
    let guess: number;
    try {
      guess = typedNumber(state.text, unit);
    } catch (error) {
      return { fault: refusal("answer", error).message };
    }
    this.player.seek(0);
    this.player.play(FLIGHT_SECONDS);
    if (guess === state.guess) return {};

    const { size, isPercent } = values.within as Tolerance;
    const known = slips.filter(([answer]) => Number.isFinite(answer));
    const { is_right, is_high, slip } = mark({
      given: guess,
      answers: [...answers],
      slips: known.map(([answer]) => answer),
      tolerance: size,
      is_percent: isPercent,
      is_direction: unit === "°",
      over: problem.over,
    });
    const attempts = state.attempts + 1;
    const earned = state.showsSteps ? 0 : attempts === 1 ? 1 : LATER_TRY;
    const score = state.score ?? (is_right ? earned : undefined);
    const detail: Score = {
      ask: String(values.ask),
      seed: this.seedOf(values),
      answer: guess,
      unit,
      correct: is_right,
      attempts,
      score: score ?? 0,
    };
    this.host.dispatchEvent(new CustomEvent("score", { detail, bubbles: true }));

    const truth = answers.map((answer) => withUnit(answer, unit)).join(" or ");
    const hint = slip === null ? "" : known[slip]?.[1];
    const verdict = is_right
      ? `Right: ${truth}.`
      : `Too ${is_high ? "high" : "low"}. ${problem.outcome(guess)} ${hint}`.trim();
    return { guess, attempts, verdict, ...(score !== undefined && { score }) };
  }
}

function steps(problem: Problem): TemplateResult {
  const step = ([words, ...lines]: Problem["steps"][0], index: number): TemplateResult =>
    html`<li>${words}${lines.length > 0 ? scroller(`Step ${index + 1}`, html`<div class="formulas">${lines.map((line) => formula(line))}</div>`) : nothing}</li>`;
  return html`<ol class="list" aria-label="Worked steps">${problem.steps.map(step)}</ol>`;
}
