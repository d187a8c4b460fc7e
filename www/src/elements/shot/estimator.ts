// Times of flight for a table that has none, from a few timed shots or from a launch angle.

import { html, nothing, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import type { EstimateRequest, EstimateStudy, FiringTable } from "../../solver/labs.js";
import { attempted, model, Runner } from "../../tiles/runner.js";
import { figure, measure, roundTo } from "../../view/format.js";
import { DEGREE, type Point } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import { type ExportHost, Exports } from "../exports.js";
import { Figure, type FigureHost } from "../figure.js";
import { message } from "../messages.js";
import { parseNumber } from "../numbers.js";
import type { Changes } from "../parameter.js";
import { dataTable, select } from "../widgets.js";
import type { Parameters, ShotValues, TimedShot } from "./parameters.js";
import { sideView } from "./side-view.js";

interface Host extends FigureHost, ExportHost {
  edit(changes: Changes<Parameters>): void;
}

const BLANK: TimedShot = [null, null];
/** The names that the control which sets the launch speed usually has. */
const FLYWHEEL = /rpm|rps|wheel|shooter|speed|velocity|power/;
/** An estimate is not good to better than this, in seconds. */
const TIME_STEP = 0.001;
/** The rows that are listed, of a longer table. */
const MOST_LISTED = 60;

export class Estimator {
  private readonly figure: Figure;
  private readonly exports: Exports;
  /** With drag an estimate is too slow to repeat whenever the lab is drawn. */
  private readonly runner = new Runner<EstimateStudy | HangtimeError>(() => this.host.requestUpdate());

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {
    this.figure = new Figure(host);
    this.exports = new Exports(host);
  }

  render(table: FiringTable, values: ShotValues, accept: (table: FiringTable) => void): TemplateResult {
    const { ui } = this;
    const request = requestFor(table, values);
    const study = typeof request === "string" ? undefined : this.study(request, values.driving_speed);
    const outcome =
      typeof request === "string"
        ? html`<p class="wide note">${request}</p>`
        : study instanceof HangtimeError
          ? html`<p class="wide warning" role="alert">${message(study.message, (name) => this.labelOf(name))}</p>`
          : study
            ? this.results(study, request, values, accept)
            : html`<p class="wide note" aria-busy="true">Working out the times…</p>`;
    return html`${ui.fields("release_height", "goal_height", "estimate_from")}
      ${values.estimate_from === "angle" ? ui.field("launch_angle") : this.timedShots(table, values)}
      ${ui.fields("quadratic_drag", "driving_speed")}${outcome}`;
  }

  private labelOf(field: string): string | undefined {
    return field === "table" ? "the table" : this.host.labelOf(field === "pitch" ? "launch_angle" : field);
  }

  /** Undefined until a worker has answered. */
  private study(request: EstimateRequest, drivingSpeed: number): EstimateStudy | HangtimeError | undefined {
    const setup = { ...request, driving_speed: drivingSpeed };
    return this.runner.outcomeFor(setup, attempted(model("estimate", setup)));
  }

  /** There are always two shots' fields, and one more than have been filled. */
  private timedShots(table: FiringTable, values: ShotValues): TemplateResult {
    const shots = [...(values.timed ?? [])];
    while (shots.length < 2 || shots.at(-1)?.every((part) => part !== null)) shots.push(BLANK);
    const field = (shot: TimedShot, row: number, part: 0 | 1): TemplateResult =>
      this.ui.textField({
        field: `timed.${row}.${part}`,
        label: `Shot ${row + 1}: ${part === 0 ? "distance" : "time"}`,
        unit: part === 0 ? "m" : values.frame_rate ? "frames" : "s",
        control: "number",
        parse: parseNumber,
        text: String(shot[part] ?? ""),
        isOptional: true,
        changes: (text) => ({ timed: shots.with(row, shot.with(part, text ? parseNumber(text) : null) as TimedShot) }),
      });
    const controls = Object.fromEntries(Object.keys(table.controls ?? {}).map((name) => [name, name]));
    return html`${select("Flywheel", controls, flywheelOf(table, values), (flywheel) => this.host.edit({ flywheel }))}
      ${this.ui.field("frame_rate", undefined, { placeholder: "none" })}
      <div class="wide columns">${shots.map((shot, row) => html`<div class="pair">${field(shot, row, 0)}${field(shot, row, 1)}</div>`)}</div>`;
  }

  private results(
    study: EstimateStudy,
    request: EstimateRequest,
    values: ShotValues,
    accept: (table: FiringTable) => void,
  ): TemplateResult {
    const { table, errors, time_next, notes } = study.estimate;
    const times = (table.time_of_flight ?? []).map(([distance, time]): Point => [distance, roundTo(time, TIME_STEP)]);
    const stride = Math.ceil(times.length / MOST_LISTED);
    const rows = times
      .map(([distance, time], row) => [
        figure(distance),
        time.toFixed(2),
        `± ${errors[row]?.[1].toFixed(2)}`,
        study.arcs[row]?.miss.toFixed(2),
      ])
      .filter((_, row) => row % stride === 0);
    const worst = Math.max(...study.arcs.map(({ miss }) => miss));
    const speed = measure(values.driving_speed, "m/s");
    return html`<div class="wide">${this.figure.show(sideView(study, request))}</div>
      <div class="wide columns">
        ${dataTable("The estimated times", ["Distance (m)", "Time (s)", "Error (s)", "Miss (m)"], rows)}
        <div><p aria-live="polite">At ${speed}, the errors could move a shot by up to ${measure(worst, "m", 2)}.
          ${time_next === null ? nothing : html`<b>Time a shot from ${measure(time_next, "m")} next.</b>`}</p>
          <ul class="list note">${notes.map((note) => html`<li>${note}</li>`)}</ul>
          <div class="row">${this.exports.button("Use these times", () => accept({ ...table, time_of_flight: times }), "primary")}${this.exports.note()}</div>
        </div>
      </div>`;
  }
}

function flywheelOf({ controls = {} }: FiringTable, { flywheel = "" }: ShotValues): string {
  const names = Object.keys(controls);
  return names.includes(flywheel) ? flywheel : (names.find((name) => FLYWHEEL.test(name)) ?? names[0] ?? "");
}

/** The request, or else what the reader has yet to give. */
function requestFor(table: FiringTable, values: ShotValues): EstimateRequest | string {
  const { release_height, goal_height, quadratic_drag, launch_angle, frame_rate = 1 } = values;
  if (release_height === undefined || goal_height === undefined)
    return "Give the heights above the floor at which the ball leaves the launcher and enters the goal.";
  const scene = { table: { controls: table.controls }, release_height, goal_height, quadratic_drag };
  if (values.estimate_from === "angle")
    return launch_angle === undefined
      ? "Give the angle above the horizontal at which the ball leaves."
      : { ...scene, pitch: launch_angle * DEGREE };
  const timed = (values.timed ?? []).flatMap(([distance, time]): Point[] =>
    distance === null || time === null ? [] : [[distance, time / frame_rate]],
  );
  if (timed.length === 0)
    return "Film a near shot and a far one, standing still, and time each from the launcher to the goal.";
  return { ...scene, timed, flywheel: flywheelOf(table, values) };
}
