// How the chain is solved: Newton's method on a, from a start that the reader drags, beside the method in use.

import { html, type TemplateResult } from "lit";
import { phrase, t } from "../../language/language.js";
import type { Hanging, NewtonRun } from "../../solver/labs.js";
import { figure, roundTo, stepCount } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { DOTTED, type Pen } from "../../view/pen.js";
import { clamp, type Point } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import { Figure, type FigureHost, type Scene } from "../figure.js";
import type { Changes } from "../parameter.js";
import { button, dataTable, scroller } from "../widgets.js";
import type { ChainValues, Parameters } from "./parameters.js";

interface Host extends FigureHost {
  readonly ui: Controls<Parameters>;
  edit(changes: Changes<Parameters>): void;
}

type Unknown = "a" | "z";

export const NOTHING_TO_SOLVE = phrase(
  "A straight or folded chain needs no solving. Give it some slack, and some distance across.",
);

const runOn = (unknown: Unknown, { on_a, on_z }: Hanging): NewtonRun => (unknown === "a" ? on_a : on_z);
const lastStep = ({ iterates }: NewtonRun): number => iterates.length - 1;
/** With no step chosen, all are shown. */
const stepOn = (run: NewtonRun, { newton_step = Infinity }: ChainValues): number =>
  Math.min(newton_step, lastStep(run));

function outcome(run: NewtonRun): string {
  const steps = stepCount(lastStep(run));
  if (run.outcome === "converged") return t("It takes {steps}.", { steps });
  return run.outcome === "crawling"
    ? t("It is still crawling after {steps}.", { steps })
    : t("It shoots off to {value} after {steps}, and a must be positive.", {
        value: figure(run.iterates.at(-1)?.[0] ?? 0),
        steps,
      });
}

/** The step on show, with its values. */
export function stepInWords(unknown: Unknown, hanging: Hanging, values: ChainValues): string {
  const run = runOn(unknown, hanging);
  const step = stepOn(run, values);
  const [[guess = 0, error = 0] = [], [next] = []] = run.iterates.slice(step);
  if (next === undefined && run.outcome === "shot_off") return outcome(run);
  const present = t("{stage}: {unknown} = {guess}, with an error of {error}.", {
    stage: step === 0 ? t("Start") : t("Step {step}", { step }),
    unknown,
    guess: figure(guess, 6),
    error: figure(error),
  });
  return `${present} ${next === undefined ? outcome(run) : t("The tangent there reaches zero at {value}.", { value: figure(next, 6) })}`;
}

function drawRun(pen: Pen, { curve, iterates, root }: NewtonRun, step: number): void {
  const { min, max } = pen.viewport.box;
  pen.line(
    [min[0], max[0]].map((x): Point => [x, 0]),
    "muted",
    { width: 1 },
  );
  pen.line(curve, "teal", { width: 2.5 });
  pen.dot([root, 0], "green", 5);
  iterates.slice(0, step + 1).forEach((at, index) => {
    const next = iterates[index + 1];
    const alpha = index === step ? 1 : 0.4;
    pen.line([[at[0], 0], at], "red", { width: 1.25, dash: DOTTED, alpha });
    if (next) pen.arrow(at, [next[0], 0], "red", { width: 1.75, alpha });
    pen.dot(at, "red", 4, alpha);
    if (index === step) pen.label(figure(at[0], 4), [at[0], 0], "red", [0, at[1] < 0 ? -1 : 1]);
  });
}

export class NewtonPanel {
  private readonly figures: Readonly<Record<Unknown, Figure>>;

  constructor(private readonly host: Host) {
    this.figures = { a: new Figure(host), z: new Figure(host) };
  }

  scene(unknown: Unknown, hanging: Hanging, values: ChainValues): Scene {
    const run = runOn(unknown, hanging);
    const [right, last] = run.curve.at(-1) ?? [1, 1];
    const size = Math.abs(last) || 1;
    const start = run.iterates[0]?.[0] ?? 0;
    const move = ([to]: Point): void => this.host.edit({ newton_start: roundTo(clamp(to / run.root, 0.1, 3), 0.01) });
    return {
      description: `${t("Newton's method on {unknown}.", { unknown })} ${outcome(run)}`,
      subject: unknown,
      content: {
        min: [unknown === "a" ? -0.25 * right : 0, last < 0 ? -1.6 * size : -0.7 * size],
        max: [1.04 * right, last < 0 ? 5 * size : 1.1 * size],
      },
      fit: "plot",
      axes: [unknown === "a" ? "a (m)" : "z", t("Error")],
      legend: [
        [t("Error"), "teal"],
        [t("Newton's steps"), "red"],
        [t("Root"), "green", "dot"],
      ],
      handles: [
        unknown === "a" && { label: t("Start"), at: [start, 0], colour: "red", value: `a = ${figure(start)}`, move },
      ],
      draw: (pen) => drawRun(pen, run, stepOn(run, values)),
    };
  }

  /** Back and on through the longest of some runs. */
  stepper(unknowns: readonly Unknown[], hanging: Hanging, values: ChainValues): TemplateResult {
    const last = Math.max(...unknowns.map((unknown) => lastStep(runOn(unknown, hanging))));
    const step = Math.min(values.newton_step ?? last, last);
    const go = (to: number): void => this.host.edit({ newton_step: to });
    return html`<div class="player">${button(t("Back"), () => go(step - 1), "", step === 0)}
      ${step < last ? button(t("Next step"), () => go(step + 1), "primary") : button(t("Start again"), () => go(0), "primary")}
      <span>${t("Step {step}", { step })}</span></div>`;
  }

  render(hanging: Hanging | null, values: ChainValues): TemplateResult {
    if (!hanging) return html`<p class="wide">${t(NOTHING_TO_SOLVE)}</p>`;
    const way = (unknown: Unknown, title: string, tex: string): TemplateResult => {
      const run = runOn(unknown, hanging);
      const rows = run.iterates
        .slice(0, stepOn(run, values) + 1)
        .map(([guess, error], step) => [step, figure(guess, 8), figure(error)]);
      return html`<b>${title}</b>${scroller(title, html`<div class="formulas">${formula(tex)}</div>`)}
        ${this.figures[unknown].show({ ...this.scene(unknown, hanging, values), size: "small" })}
        <p>${outcome(run)}</p>${dataTable(t("The steps on {unknown}", { unknown }), [t("Step"), unknown, t("Error")], rows)}`;
    };
    return html`<p class="wide">${t("With span h, rise v and length s, no formula gives a. Newton's method slides down a tangent to find it. Drag its start.")}</p>
      ${this.stepper(["a", "z"], hanging, values)}${this.host.ui.field("newton_start")}
      <div class="wide columns">
        <div>${way("a", t("The obvious way"), "2a sinh \\frac{h}{2a} = \\sqrt{s^2 − v^2}")}</div>
        <div>${way("z", t("The way used here, with z = h/2a"), "ln \\frac{sinh z}{z} = ln \\frac{\\sqrt{s^2 − v^2}}{h}")}
          <p>${t("In logarithms the curve is nearly straight, and a start just above the root is always known.")}</p></div>
      </div>`;
  }
}
