// A better table, beside the team's own.

import { html, nothing, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import type {
  FiringTable,
  Launcher,
  Limits,
  Proposal,
  ProposedRow,
  ScoringFields,
  TableStudy,
} from "../../solver/labs.js";
import { attempted, model, Runner, type Work } from "../../tiles/runner.js";
import { figure, measure, percent } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import { Exports } from "../exports.js";
import { formatNumbers } from "../numbers.js";
import { type Changes, pick } from "../parameter.js";
import { button, dataTable } from "../widgets.js";
import { lackNote } from "./fitter.js";
import type { Host } from "./host.js";
import { IMPORT } from "./import.js";
import type { Knowledge } from "./launcher.js";
import type { Parameters, ShotValues } from "./parameters.js";
import { isDesigned, withCaveat } from "./table.js";

export interface Design {
  proposal: Proposal;
  table: FiringTable;
  study: TableStudy;
}

/** The key of what a designed table has replaced. */
const BEFORE = "before_design";
/** The key of a designed table that the team has changed since, and has then left. */
const TUNED = "tuned_design";
const TABLE = ["table", "table_note", "linear_drag"] as const;
const LIMITS = ["design_span", "hood_limits", "flywheel_limits"] as const;

/** Controls that launch nothing, such as a feeder's, stay as the team has them. */
function tableOf({ rows }: Proposal, { flywheel, hood }: Launcher, own: FiringTable | undefined): FiringTable {
  const curve = (part: "time" | "flywheel" | "hood"): Point[] => rows.map((row) => [row.distance, row[part]]);
  const controls = { ...own?.controls, [flywheel]: curve("flywheel"), ...(hood && { [hood]: curve("hood") }) };
  return { time_of_flight: curve("time"), time_source: "estimated", controls };
}

function* designOf(scoring: ScoringFields, own: FiringTable | undefined, values: ShotValues): Work<Design> {
  const [span, hood_limits, flywheel_limits] = LIMITS.map((name) => values[name] as Limits | undefined);
  const proposal = yield* model("proposal", { ...scoring, own, span, hood_limits, flywheel_limits });
  const table = tableOf(proposal, scoring.launcher as Launcher, own);
  return { proposal, table, study: yield* model("rows", { ...scoring, table }) };
}

export class Designer {
  private readonly exports: Exports;
  private readonly runner = new Runner<Design | HangtimeError>(() => this.lab.requestUpdate());

  constructor(private readonly lab: Host) {
    this.exports = new Exports(lab);
  }

  /** `table` is the one on show. */
  design(
    table: FiringTable | undefined,
    values: ShotValues,
    scoring: ScoringFields,
  ): Design | HangtimeError | undefined {
    const own = ownOf(table, values);
    return this.runner.outcomeFor([scoring, own, pick(values, ...LIMITS)], attempted(designOf(scoring, own, values)));
  }

  render(table: FiringTable | undefined, values: ShotValues, { scoring, lack }: Knowledge): TemplateResult {
    const { ui } = this.lab;
    const wheel = html`<p class="wide note">Give your wheel's diameter, and a first table is worked out from that, in rpm and degrees of launch angle.
      It takes the ball to leave at 45% of the wheel's rim speed, which is a guess. Tune it, and then fit the launcher.</p>${ui.field("wheel_diameter")}`;
    const start = values.wheel_diameter === undefined ? ui.disclosure("No table yet?", () => wheel) : wheel;
    if (!scoring)
      return html`${lackNote(this.lab, typeof lack === "string" ? lack : "Fit the launcher first.")}${start}`;
    const design = this.design(table, values, scoring);
    const taken = design instanceof HangtimeError ? undefined : design?.proposal.limits;
    const limit = (name: (typeof LIMITS)[number], index: number): unknown =>
      name === "hood_limits" && !scoring.launcher?.hood
        ? nothing
        : ui.field(name, undefined, { placeholder: formatNumbers(taken?.[index] ?? []) });
    return html`<p class="wide note">Each row is the shot that is most likely to score. Give your mechanism's real limits, if it can do more than your table asks of it.</p>
      ${LIMITS.map(limit)}${design instanceof HangtimeError ? lackNote(this.lab, design) : design && this.results(design, scoring, table, values)}${start}`;
  }

  private results(
    { proposal, table }: Design,
    { launcher }: ScoringFields,
    shown: FiringTable | undefined,
    values: ShotValues,
  ): TemplateResult {
    const { rows, unreachable, linear_drag } = proposal;
    const own = ownOf(shown, values);
    const mean = (part: "chance" | "own_chance"): string =>
      percent(rows.reduce((sum, row) => sum + (row[part] ?? 0), 0) / rows.length);
    const cells = (row: ProposedRow): unknown[] => [
      `${figure(row.distance)}${own && row.is_untried ? " *" : ""}`,
      figure(row.flywheel, 4),
      ...(launcher?.hood ? [figure(row.hood, 4)] : []),
      html`<b>${percent(row.chance)}</b>`,
      ...(row.own_chance === null ? [] : [percent(row.own_chance)]),
    ];
    const headers = [
      "Distance (m)",
      "Flywheel",
      ...(launcher?.hood ? ["Hood"] : []),
      "Scores",
      ...(own ? ["Yours"] : []),
    ];
    const use = (): void => {
      const table_note = withCaveat(own ? "Designed for your launcher" : "Designed for your wheel", table);
      change({ table, table_note, linear_drag });
    };
    const isInUse = isDesigned(values.table_note) && JSON.stringify(table) === JSON.stringify(values.table);
    const keepTuning = (): void => {
      if (values.fitted_to && !isInUse) this.lab.setAside(TUNED, [...TABLE, "fitted_to"]);
    };
    const change = (to: Changes<Parameters>): void => {
      keepTuning();
      if (!values.fitted_to) this.lab.setAside(BEFORE, TABLE);
      this.lab.edit({ ...to, fitted_to: own, probe: undefined });
    };
    const goBack = (): void => {
      keepTuning();
      this.goBack(values.fitted_to);
    };
    const tuned = this.lab.aside(TUNED);
    const canResume =
      tuned?.fitted_to === JSON.stringify(own) && tuned?.fitted_to && tuned.table !== this.lab.settings.text("table");
    const lost = unreachable.map((distance) => measure(distance, "m")).join(", ");
    return html`<div class="wide stack"><p aria-live="polite">Standing still, it scores <b>${mean("chance")}</b>${own ? `, and your own table scores ${mean("own_chance")}` : ""}.
      For this ball, the linear drag is ${measure(linear_drag, "/s")}.</p>
      ${dataTable("The designed table", headers, rows.map(cells))}
      ${own && rows.some((row) => row.is_untried) ? html`<p class="note">* This row is far from any shot that you have tried, so the fit may not hold. Shoot from there first.</p>` : nothing}
      ${lost ? html`<p class="warning">Nothing within these limits scores from ${lost}, so there is no row there.</p>` : nothing}
      <div class="row">${isInUse ? html`<span class="note">This table is in use.</span>` : this.exports.button("Use this table", use, "primary")}
        ${values.fitted_to ? button("Go back to your own table", goBack) : nothing}
        ${canResume ? button("Go back to your earlier design", () => change(pick(tuned, ...TABLE))) : nothing}${this.exports.note()}</div></div>`;
  }

  private goBack(table: FiringTable | undefined): void {
    const { lab } = this;
    lab.edit({
      table: table?.time_of_flight ? table : lab.aside(BEFORE)?.table,
      table_note: lab.aside(BEFORE)?.table_note,
      linear_drag: lab.aside(BEFORE)?.linear_drag,
      fitted_to: undefined,
    });
    if (!table?.time_of_flight) lab.note(IMPORT, { ...lab.noted(IMPORT), isUntimed: true });
  }
}

/** The table that the team has tried. */
const ownOf = (table: FiringTable | undefined, values: ShotValues): FiringTable | undefined =>
  values.wheel_diameter === undefined ? (values.fitted_to ?? table) : undefined;
