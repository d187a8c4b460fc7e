// The table of the shots that a student has fired, and its plot.

import { html, nothing, type TemplateResult } from "lit";
import { phrase, t } from "../../language/language.js";
import { figure, titled } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import { translated } from "../controls.js";
import type { Note, Notebook } from "../document.js";
import { Figure, type FigureHost, type Scene } from "../figure.js";
import { downloadSheet } from "../files.js";
import { button, dataTable, select } from "../widgets.js";
import type { LaunchModel } from "./model.js";
import type { CannonValues } from "./parameters.js";

const COLUMNS = {
  angle: phrase("Angle"),
  speed: phrase("Speed"),
  height: phrase("Height"),
  prediction: phrase("Predicted"),
  range: phrase("Range"),
  time: phrase("Flight time"),
  peak: phrase("Peak"),
};
const MOST_TRIALS = 500;

type Column = keyof typeof COLUMNS;
/** The angle and the speed are those that were set, before any scatter. */
type Trial = Record<Column, number | null>;

/** By the unit of length that they are in, since those of two scenes cannot share a table. */
const TRIALS: Note<Readonly<Record<string, readonly Trial[]>>> = { name: "trials", initial: {} };

export class Trials {
  private readonly plot: Figure;
  private against: Column = "angle";

  constructor(private readonly host: FigureHost & Notebook) {
    this.plot = new Figure(host);
  }

  get isEmpty(): boolean {
    return Object.values(this.host.noted(TRIALS)).flat().length === 0;
  }

  add(model: LaunchModel, values: CannonValues): void {
    const { study, chosen, power } = model;
    const launch = { angle: values.angle, speed: power, height: values.from[1] ?? 0 };
    // A flag that still stands where it did for another launch predicts nothing about this one.
    const last = this.of(model).findLast(({ prediction }) => prediction !== null);
    const isStale =
      last?.prediction === values.prediction &&
      Object.entries(launch).some(([column, value]) => last?.[column as Column] !== value);
    const trial = {
      ...launch,
      prediction: (values.predict && !isStale ? values.prediction : null) ?? null,
      range: study.ending === "landed" ? study.range : null,
      time: chosen.time,
      peak: study.apex,
    };
    if (this.of(model).length < MOST_TRIALS) this.write(model, [...this.of(model), trial]);
  }

  render(model: LaunchModel): TemplateResult {
    const trials = this.of(model);
    if (trials.length === 0)
      return html`<p class="note">${t("Each shot that you fire adds a row to a table of trials here.")}</p>`;
    const columns = (Object.keys(COLUMNS) as Column[]).filter((column) =>
      trials.some((trial) => trial[column] !== null),
    );
    const headers = [t("Trial"), ...columns.map((column) => titleOf(column, model))];
    const rows = trials.map((trial, index) => [index + 1, ...columns.map((column) => trial[column])]);
    const shown = rows.map((row) => row.map((cell) => (cell === null ? "" : figure(cell, 4))));
    const save = (): void => downloadSheet("trials.csv", [headers, ...rows]);
    const choose = (column: string): void => {
      this.against = column as Column;
      this.host.requestUpdate();
    };
    const { angle, speed, height } = COLUMNS;
    return html`<div class="columns trials" role="group" aria-label=${t("Trials")}>
      <div>${dataTable(t("Table of trials"), headers, shown)}
        ${trials.length === MOST_TRIALS ? html`<p class="warning">${t("The table is full. Save it, and then clear it.")}</p>` : nothing}
        <div class="row">${button(t("Save the trials as CSV"), save)}${button(t("Clear the trials"), () => this.write(model, []), "quiet")}</div></div>
      <div>${this.plot.show(this.scene(trials, model))}${select(t("Plot the range against"), translated({ angle, speed, height }), this.against, choose)}</div></div>`;
  }

  private scene(trials: readonly Trial[], model: LaunchModel): Scene {
    const { against } = this;
    const points = trials.flatMap((trial): Point[] =>
      trial.range === null ? [] : [[trial[against] ?? 0, trial.range]],
    );
    const axes = [titleOf(against, model), titleOf("range", model)] as const;
    return {
      description: t("{up} against {across}, with a dot for each trial in the table.", {
        across: axes[0],
        up: axes[1],
      }),
      content: boxAround([[0, 0], [against === "angle" ? 90 : 1, 1], ...points], 0.08, false),
      fit: "plot",
      size: "small",
      axes,
      draw(pen) {
        for (const at of points) pen.dot(at, "blue", 4.5, 0.75);
      },
    };
  }

  private of({ world }: LaunchModel): readonly Trial[] {
    return this.host.noted(TRIALS)[world.length] ?? [];
  }

  private write({ world }: LaunchModel, trials: readonly Trial[]): void {
    this.host.note(TRIALS, { ...this.host.noted(TRIALS), [world.length]: trials });
  }
}

function titleOf(column: Column, { world }: LaunchModel): string {
  const units: Partial<Record<Column, string>> = { angle: "°", speed: world.speed, time: world.time };
  return titled(t(COLUMNS[column]), units[column] ?? world.length);
}
