// <hangtime-motion>: position, velocity and acceleration.

import { html, nothing } from "lit";
import { phrase, t } from "../../language/language.js";
import { HangtimeError } from "../../solver/error.js";
import { type Lesson, motionLesson } from "../../solver/labs.js";
import { quickly, type Work } from "../../tiles/runner.js";
import type { Draft } from "../document.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import type { Changes } from "../parameter.js";
import { Player } from "../player.js";
import { equationsFace } from "./equations.js";
import { EXAMPLES, OPENING } from "./examples.js";
import { fallingFace } from "./falling.js";
import { type Model, solve } from "./model.js";
import { type MotionValues, type Parameters, parameters, QUANTITIES, type Quantity } from "./parameters.js";
import { QUESTIONS } from "./questions.js";
import { crossingRows, riverFace } from "./river.js";
import type { Stage } from "./stage.js";
import { tripRows, vectorsFace } from "./vectors.js";

const NO_QUANTITIES = phrase("Give any three of these five quantities.");
/** The parameters that only one mode uses. */
const USED_BY: Readonly<Record<MotionValues["mode"], readonly string[]>> = {
  equations: [...QUANTITIES, "answer", "frame_rate", "screen", "mover"],
  vectors: ["start", "via", "end", "trip_time"],
  falling: ["drop_height", "throw_velocity"],
  river: ["river_width", "current", "boat_speed", "heading"],
};

export class MotionLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly figures = [new Figure(this), new Figure(this), new Figure(this), new Figure(this)] as const;
  private readonly player = new Player(this, 1);

  /** The opening problem stands in for all five at once, so the reader's first change to one makes the others real. */
  override edit(changes: Changes<Parameters>, draft?: Draft): void {
    const isFirstChange = this.isOpening && QUANTITIES.some((name) => name in changes || name === draft?.field);
    super.edit(isFirstChange ? { ...OPENING, ...changes } : changes, draft);
  }

  /** With no quantities the opening problem is solved, but a reader who has emptied them all did not ask for it. */
  override get faults(): readonly HangtimeError[] {
    const isEmptied = this.hasNoQuantities && !this.isOpening && this.settings.valueOrDefault("mode") === "equations";
    return isEmptied ? [...super.faults, new HangtimeError("invalid", "displacement", NO_QUANTITIES)] : super.faults;
  }

  protected override uses(name: string, { mode }: MotionValues): boolean {
    const user = Object.entries(USED_BY).find(([, names]) => names.includes(name))?.[0];
    return user === undefined || user === mode;
  }

  protected solve(values: MotionValues): Work<Model> {
    return quickly(() => solve(values));
  }

  protected face(model: Model, values: MotionValues): Face {
    const { ui, figures, player } = this;
    const typed = (name: Quantity): string =>
      this.isOpening ? ((OPENING as Partial<Record<Quantity, string>>)[name] ?? "") : this.settings.text(name);
    const stage: Stage = {
      values,
      ui,
      figures,
      player,
      typed,
      hasGraphs: !this.showing.hides("graphs"),
      isStale: this.faults.length > 0,
      edit: (changes) => this.edit(changes),
    };
    const { request } = model;
    const lesson = (): Lesson =>
      player.progress === 1 ? model.lesson : motionLesson({ ...request, progress: player.progress });
    const faces = {
      equations: () => equationsFace(lesson(), request, model.lesson.screen, stage),
      vectors: () => vectorsFace(model.trip, stage),
      falling: () => fallingFace(model.falls, stage),
      river: () => riverFace(model.crossing, stage),
    };
    const hasDepth = values.mode === "vectors" || values.mode === "falling";
    return {
      ...faces[values.mode](),
      tabs: html`${ui.tabs("mode")}${hasDepth ? ui.tabs("view") : nothing}`,
      more: () => html`<div class="lesson">${ui.setups(t("Examples"), EXAMPLES)}</div>`,
    };
  }

  protected tabulate(
    { lesson: { playback, length_unit: unit }, trip, falls, crossing }: Model,
    { mode }: MotionValues,
  ): Cell[][] {
    if (mode === "vectors") return tripRows(trip);
    if (mode === "river") return crossingRows(crossing);
    if (mode === "falling") {
      const rows = falls.thrown.map((at, index) => [
        (falls.time * index) / (falls.thrown.length - 1),
        falls.dropped[index]?.[1],
        ...at,
      ]);
      return [["time_s", "dropped_y_m", "thrown_x_m", "thrown_y_m", "thrown_z_m"], ...rows];
    }
    const axes = ["x", "y", "z"].slice(0, playback?.acceleration.length ?? 1);
    const header = [
      "time_s",
      ...axes.map((axis) => `${axis}_${unit}`),
      ...axes.map((axis) => `v${axis}_${unit}_per_s`),
    ];
    return [
      header,
      ...(playback?.samples.map(({ time, position, velocity }) => [time, ...position, ...velocity]) ?? []),
    ];
  }

  private get isOpening(): boolean {
    return this.hasNoQuantities && QUANTITIES.every((name) => !this.settings.draft(name));
  }

  private get hasNoQuantities(): boolean {
    return QUANTITIES.every((name) => this.settings.text(name) === "");
  }
}
