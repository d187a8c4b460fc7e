// Fitting the launcher: what a team knows of it, how each row flies, and the times of flight that follow.

import { html, nothing, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import type { Controls, EstimateResult, FiringTable, FitResult, FittedRow } from "../../solver/labs.js";
import { Runner } from "../../tiles/runner.js";
import { figure, measure, percent, roundTo, significant } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import { Exports } from "../exports.js";
import { message } from "../messages.js";
import { parseNumber } from "../numbers.js";
import { button, dataTable, select } from "../widgets.js";
import type { Host } from "./host.js";
import { estimateOf, type Knowledge, subjectOf } from "./launcher.js";
import { MOST_TIMED_SHOTS, type ShotValues, type TimedShot } from "./parameters.js";
import { timedUnit, withMeasured } from "./timed.js";

const BLANK: TimedShot = [null, null];
/** No control has this name. */
const NO_HOOD = "-";
/** An estimate is not good to better than this, in seconds. */
const TIME_STEP = 0.001;
/** The rows that are listed, of a longer table. */
const MOST_LISTED = 60;
/** The attribute that stands for each field of a request, where their names differ. */
const ATTRIBUTES: Readonly<Record<string, string>> = {
  pitch: "launch_angle",
  hood_pitch: "hood_angles",
  span: "design_span",
  distances: "design_span",
};

/** What the reader has yet to give, or what is wrong with it. */
export function lackNote(lab: Host, lack: Knowledge["lack"]): unknown {
  if (!(lack instanceof HangtimeError)) return lack ? html`<p class="wide note">${lack}</p>` : nothing;
  const label = (field: string): string | undefined =>
    field === "table" ? "the table" : lab.labelOf(ATTRIBUTES[field] ?? field);
  return html`<p class="wide warning" role="alert">${message(lack.message, label)}</p>`;
}

export class Fitter {
  private readonly exports: Exports;
  private readonly estimating = new Runner<EstimateResult | HangtimeError | undefined>(() => this.lab.requestUpdate());

  /** `accept` is given the table with a change that the reader has taken up. */
  constructor(
    private readonly lab: Host,
    private readonly accept: (table: FiringTable) => void,
  ) {
    this.exports = new Exports(lab);
  }

  get isWorking(): boolean {
    return this.estimating.isWaiting;
  }

  render(table: FiringTable, values: ShotValues, known: Knowledge, picture: unknown): TemplateResult {
    const estimate = this.estimating.outcomeFor(subjectOf(table, values), estimateOf(table, values));
    const isSameFault =
      estimate instanceof HangtimeError && known.lack instanceof HangtimeError && estimate.field === known.lack.field;
    const times =
      estimate instanceof HangtimeError
        ? isSameFault
          ? nothing
          : lackNote(this.lab, estimate)
        : estimate && this.times(estimate, table, values, known.fit?.notes ?? []);
    return html`${this.lab.ui.field("estimate_from")}${this.evidence(table, values, known.controls)}
      ${lackNote(this.lab, known.lack)}${picture}${known.fit && this.rows(table, { ...known.fit, rows: known.fit.rows.slice(0, known.fit.rows.length - (values.shots?.length ?? 0)) }, known)}${times}`;
  }

  private evidence(table: FiringTable, values: ShotValues, { flywheel, hood, hoods }: Controls): TemplateResult {
    const { lab } = this;
    const names = Object.fromEntries(Object.keys(table.controls ?? {}).map((name) => [name, name]));
    const flywheelMenu = select("Flywheel", names, flywheel, (name) => lab.edit({ flywheel: name }));
    if (values.estimate_from === "angle") return html`${flywheelMenu}${lab.ui.field("launch_angle")}`;
    const label = `Launch angles at ${hoods.map((setting) => figure(setting, 4)).join(" and ")}`;
    return html`${flywheelMenu}
      ${select("Hood", { ...names, [NO_HOOD]: "None: the pitch is fixed" }, hood ?? NO_HOOD, (name) => lab.edit({ hood: name, hood_angles: undefined }))}
      ${hood ? lab.ui.field("hood_angles", undefined, { label, placeholder: "from your drawing" }) : nothing}
      ${select("Times are in", { s: "Seconds", frames: "Video frames" }, timedUnit(values), (unit) => lab.edit({ timed_unit: unit }))}
      ${lab.ui.field("frame_rate", undefined, { placeholder: "none" })}${this.timedShots(values)}`;
  }

  /** There are always two shots' fields, and one more than have been filled. */
  private timedShots(values: ShotValues): TemplateResult {
    const shots = [...(values.timed ?? [])];
    while (shots.length < 2 || (shots.length < MOST_TIMED_SHOTS && !shots.at(-1)?.includes(null))) shots.push(BLANK);
    const field = (shot: TimedShot, row: number, part: 0 | 1): TemplateResult =>
      this.lab.ui.textField({
        field: `timed.${row}.${part}`,
        label: `Shot ${row + 1}: ${part === 0 ? "distance" : "time"}`,
        unit: part === 0 ? "m" : timedUnit(values),
        control: "number",
        parse: parseNumber,
        text: String(shot[part] ?? ""),
        isOptional: true,
        changes: (text) => ({ timed: shots.with(row, shot.with(part, text ? parseNumber(text) : null) as TimedShot) }),
      });
    return html`<div class="wide columns">${shots.map((shot, row) => html`<div class="pair">${field(shot, row, 0)}${field(shot, row, 1)}</div>`)}</div>`;
  }

  private rows(
    table: FiringTable,
    { launcher, rows, notes }: FitResult,
    { study, scoring }: Knowledge,
  ): TemplateResult {
    const chances = new Map(scoring && study?.rows.map(({ distance, chance }) => [distance, percent(chance)]));
    // Beyond the other rows the fit is carried straight on, and few launchers are linear so far.
    const distances = rows.map(({ distance }) => distance);
    const isAtEnd = (distance: number): boolean => [Math.min(...distances), Math.max(...distances)].includes(distance);
    const centring = ({ distance, flywheel, suspect }: FittedRow): unknown => {
      if (flywheel === null) return "None";
      const value = significant(flywheel, 4);
      const curve = table.controls?.[launcher.flywheel] ?? [];
      const centred = [...curve.filter(([at]) => at !== distance), [distance, value] as Point].sort(
        (a, b) => a[0] - b[0],
      );
      const take = (): void => this.accept({ ...table, controls: { ...table.controls, [launcher.flywheel]: centred } });
      return suspect && curve.length > 1 && !isAtEnd(distance) ? button(`Use ${value}`, take) : value;
    };
    const cells = (row: FittedRow): unknown[] => {
      const lands =
        Math.abs(row.miss) < 0.005 ? "Centre" : `${Math.abs(row.miss).toFixed(2)} m ${row.miss > 0 ? "long" : "short"}`;
      return [
        figure(row.distance),
        row.suspect ? html`<b class="fault">${lands}</b>` : lands,
        chances.get(row.distance) ?? "",
        centring(row),
      ];
    };
    const suspects = rows.filter(({ suspect }) => suspect).map(({ distance }) => measure(distance, "m"));
    const verdict =
      suspects.length === 0
        ? "No row disagrees with the rest."
        : `Out of line with the rest: ${suspects.slice(0, 8).join(", ")}. Shoot from there again.`;
    const doubt = rows.some(({ suspect, distance }) => suspect && isAtEnd(distance))
      ? " At an end of the table it may be the fit that is wrong, so keep a row that scores."
      : "";
    const stride = Math.ceil(rows.length / MOST_LISTED);
    const listed = rows.filter((row, index) => row.suspect || index % stride === 0).slice(0, 2 * MOST_LISTED);
    return html`<div class="heading">How each row flies</div><p class="wide" aria-live="polite">${verdict}${doubt}</p>
      <div class="wide">${dataTable("How each row flies", ["Distance (m)", "Lands", "Scores", "To centre it"], listed.map(cells))}
      <ul class="list note">${notes.map((note) => html`<li>${note}</li>`)}</ul></div>`;
  }

  private times(
    { table, errors, time_next, notes }: EstimateResult,
    given: FiringTable,
    values: ShotValues,
    said: readonly string[],
  ): unknown {
    if (!table.time_source) return nothing;
    const measured = given.time_source || (given.time_of_flight?.length ?? 0) < 2 ? [] : (given.time_of_flight ?? []);
    const isMeasured = (distance: number): boolean => measured.some(([at]) => at === distance);
    const times = (table.time_of_flight ?? []).map(
      ([distance, time]): Point => [distance, isMeasured(distance) ? time : roundTo(time, TIME_STEP)],
    );
    const misses = errors.map(([, error]) => error * values.driving_speed);
    const stride = Math.ceil(times.length / MOST_LISTED);
    const rows = times
      .map(([distance, time], row) => [
        figure(distance),
        time.toFixed(2),
        `± ${errors[row]?.[1].toFixed(2)}`,
        misses[row]?.toFixed(2),
      ])
      .filter((_, row) => row % stride === 0);
    const use = (): void => {
      // The table will be marked as estimated, so a later estimate knows these only as timed shots.
      if (measured.length > 0) this.lab.edit({ timed: withMeasured(values, measured) });
      this.accept({ ...table, time_of_flight: times });
    };
    const isInUse = JSON.stringify(times) === JSON.stringify(given.time_of_flight);
    return html`<div class="heading">Times of flight</div>
      <div class="wide">${dataTable("The estimated times", ["Distance (m)", "Time (s)", "Error (s)", "Miss (m)"], rows)}</div>
      ${this.lab.ui.field("driving_speed")}
      <div class="wide stack"><p aria-live="polite">At ${measure(values.driving_speed, "m/s")}, the errors could move a shot by up to ${measure(Math.max(...misses), "m", 2)}.
        ${time_next === null ? nothing : html`<b>Time a shot from ${measure(time_next, "m")} next.</b>`}</p>
        <ul class="list note">${notes.filter((note) => !said.includes(note)).map((note) => html`<li>${note}</li>`)}</ul>
        <div class="row">${isInUse ? html`<span class="note">Your table has these times.</span>` : this.exports.button("Use these times", use, "primary")}${this.exports.note()}</div></div>`;
  }
}
