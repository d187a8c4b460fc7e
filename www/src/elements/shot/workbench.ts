// Everything about a team's own table, from bringing it in to leaving with code.

import { html, nothing, type TemplateResult } from "lit";
import { callFormats } from "../../formats/load.js";
import type { FiringTable } from "../../solver/labs.js";
import type { Latest } from "../../tiles/latest.js";
import { count, figure, measure, significant } from "../../view/format.js";
import { add, between } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import type { Draft, Note, Notebook } from "../document.js";
import { type ExportHost, Exports } from "../exports.js";
import type { FigureHost } from "../figure.js";
import { download } from "../files.js";
import { revealFigure } from "../layout.js";
import { formatNumbers } from "../numbers.js";
import type { Changes } from "../parameter.js";
import type { Settings } from "../settings.js";
import { button, readouts } from "../widgets.js";
import { checkedSteps } from "./background.js";
import { Estimator } from "./estimator.js";
import { Grid } from "./grid.js";
import { IMPORT } from "./import.js";
import { Importer } from "./importer.js";
import type { Model } from "./model.js";
import type { Parameters, ShotValues } from "./parameters.js";
import { Plots } from "./plots.js";
import { RobotCode } from "./robot-code.js";
import { Simulator } from "./strategy.js";
import { isSimulated, PANELS, spanOf, withCaveat, withoutCaveat } from "./table.js";

interface Host extends FigureHost, ExportHost, Notebook, Element {
  readonly settings: Settings<Parameters>;
  edit(changes: Changes<Parameters>, draft?: Draft): void;
}

/** Where the lab last put the target, for a table. */
const PLACED_TARGET: Note<string> = { name: "placed_target", initial: "" };

export class Workbench {
  private readonly importer: Importer;
  private readonly estimator: Estimator;
  private readonly grid: Grid;
  private readonly exports: Exports;
  private readonly plots: Plots;
  private readonly simulator: Simulator;
  private readonly code: RobotCode;

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
    private readonly check: Latest,
  ) {
    this.importer = new Importer(host, (table, note) => this.adopt(table, note));
    this.estimator = new Estimator(host, ui);
    this.grid = new Grid(host);
    this.exports = new Exports(host);
    this.plots = new Plots(host, (probe) => host.edit({ probe }));
    this.simulator = new Simulator(host, (table, note, toCompare) => {
      if (toCompare) host.edit({ compare: table, compare_note: note });
      else this.adopt(table, note);
      revealFigure(host);
    });
    this.code = new RobotCode(host);
  }

  tablePanel(values: ShotValues): TemplateResult {
    const { untimed } = this.importer;
    const checked = values.table
      ? html`<div class="heading">Where it fails on the move</div>${this.findings(values)}`
      : nothing;
    return html`${this.bringing(values)}${untimed ? this.missingTimes(untimed, values) : checked}`;
  }

  /** Pasting a table in, and editing it. */
  bringing(values: ShotValues): TemplateResult {
    const inForce = (): TemplateResult =>
      html`${this.simulator.examples()}${values.table ? this.table(values.table, values) : nothing}`;
    return html`${this.importer.render(values)}${this.importer.untimed ? nothing : inForce()}`;
  }

  /** Flight times for a table that lacks them. For one that has them, estimating is there if it is wanted. */
  timing(values: ShotValues): TemplateResult {
    const { untimed } = this.importer;
    const { table } = values;
    if (untimed) return this.missingTimes(untimed, values);
    if (!table) return html`<p class="wide note">Bring a table in first.</p>`;
    const source = table.time_source ? `${table.time_source}, and not measured` : "in the table";
    return html`<p class="wide">Shooting on the move needs the time of flight at each distance. Yours are ${source}.</p>
      ${this.ui.disclosure(PANELS.estimate, () => this.estimatePanel(table, values))}`;
  }

  estimatePanel(table: FiringTable, values: ShotValues): TemplateResult {
    const name = withoutCaveat(values.table_note ?? "Your table");
    return this.estimator.render(table, values, (timed) => this.adopt(timed, withCaveat(name, timed)));
  }

  strategyPanel({ compare }: ShotValues): TemplateResult {
    const stop = (): void => this.host.edit({ compare: undefined, compare_note: undefined });
    return html`${this.simulator.render()}${compare ? html`<div class="wide">${button("Stop comparing", stop)}</div>` : nothing}`;
  }

  codePanel(model: Model, values: ShotValues): TemplateResult {
    if (!this.host.noted(IMPORT).isUntimed) return this.code.render(model, values);
    return html`<p class="wide warning">Your table has no times of flight yet. Estimate or assume them above, and its code will be here.</p>`;
  }

  private missingTimes(table: FiringTable, values: ShotValues): TemplateResult {
    const hadTimes = this.host.noted(IMPORT).edits[0]?.edited.time_source === "estimated";
    const loss = html`<p class="wide warning">The times that were estimated were for other distances or lists. Estimate them again, or press Undo.</p>`;
    return html`${hadTimes ? loss : nothing}<div class="heading">Estimate its times of flight</div>${this.estimator.render(table, values, (timed) => this.importer.adopt(timed))}
      <div class="heading">Or assume one time, until you can film a shot</div>${this.importer.assumption()}`;
  }

  /** Takes a new table. A target that nobody has placed moves to its middle, for an example or if it is off the table. */
  private adopt(table: FiringTable, note: string): void {
    const { settings } = this.host;
    const [nearest, farthest] = spanOf(table);
    const robot = settings.valueOrDefault("robot") as number[];
    const distance = Math.hypot(...between(robot, settings.valueOrDefault("target") as number[]));
    const isPlacedByUs = !settings.isSet("target") || settings.text("target") === this.host.noted(PLACED_TARGET);
    const mustMove = isPlacedByUs && (isSimulated(note) || distance < nearest || distance > farthest);
    const target = formatNumbers(add(robot, [0, significant((nearest + farthest) / 2, 2)]));
    if (mustMove) this.host.note(PLACED_TARGET, target);
    this.host.edit({ table, table_note: note, probe: undefined, ...(mustMove && { target }) });
  }

  private table(table: FiringTable, values: ShotValues): TemplateResult {
    const findings = this.check.done?.check?.findings ?? [];
    const save = (type: "csv" | "json"): TemplateResult =>
      this.exports.button(`Save as ${type.toUpperCase()}`, () =>
        download(
          `firing-table.${type}`,
          callFormats((formats) => formats.write_table(table, type === "json")),
        ),
      );
    const unmark = (): void => {
      const table_note = values.table_note && withoutCaveat(values.table_note);
      this.host.edit({ table: { ...table, time_source: undefined }, table_note });
    };
    const isMarked = table.time_source && table.time_source !== "simulated";
    return html`<div class="heading">${values.table_note ?? withCaveat("Your table", table)}</div>
      <div class="wide columns">${this.grid.render(table)}${this.plots.render(table, values.probe, findings.find(({ kind }) => kind === "steepest")?.rows ?? [])}</div>
      <div class="wide row">${save("csv")}${save("json")}${isMarked ? button("I have measured every time", unmark) : nothing}${this.exports.note()}</div>
      ${this.ui.isOpen(PANELS.estimate) ? nothing : this.ui.field("frame_rate", undefined, { placeholder: "to type “33 frames”" })}`;
  }

  findings(values: ShotValues): TemplateResult {
    const { check, refusal } = this.check.done ?? {};
    const findings = check?.findings ?? [];
    const percent = (share: number): string => `${figure(Math.round(1000 * share) / 10)}%`;
    return html`<div class="wide columns">
        <div>${this.ui.fields("top_speed", "probe")}${
          check &&
          readouts([
            ["Safe speed", measure(check.safe_speed, "m/s")],
            [`Converge in ${count(checkedSteps(values), "step")}`, percent(check.converged_share)],
            ["Aim off the table", percent(check.off_table_share)],
            ["Have several roots", percent(check.several_roots_share)],
          ])
        }</div>
        <div>${refusal && html`<p class="warning">${refusal}</p>`}<ul class="list">${findings.map((finding) => html`<li>${finding.message}</li>`)}</ul>
          <p class="note">Below the safe speed the recursion always converges. Shares are over the table's distances, and every velocity up to the top speed.</p></div>
      </div>`;
  }
}
