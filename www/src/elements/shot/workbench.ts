// Everything about a team's own table, from bringing it in to leaving with code.

import { html, nothing, type TemplateResult } from "lit";
import { callFormats } from "../../formats/load.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable } from "../../solver/labs.js";
import { prepareRobotWork } from "../../tiles/robot-work.js";
import { Runner } from "../../tiles/runner.js";
import { count, figure, measure, significant } from "../../view/format.js";
import { add, between } from "../../view/vector.js";
import type { Note } from "../document.js";
import { Exports } from "../exports.js";
import { Figure, type Scene } from "../figure.js";
import { download } from "../files.js";
import { revealFigure } from "../layout.js";
import { formatNumbers } from "../numbers.js";
import { button, readouts } from "../widgets.js";
import { checkedSteps } from "./background.js";
import { Designer } from "./designer.js";
import { makeWayFor } from "./evidence.js";
import { Fitter } from "./fitter.js";
import { Grid } from "./grid.js";
import type { Host } from "./host.js";
import { IMPORT } from "./import.js";
import { Importer } from "./importer.js";
import { controlsOf, type Knowledge, knowledgeOf, subjectOf } from "./launcher.js";
import { logPanel } from "./log-panel.js";
import type { Model } from "./model.js";
import { tableList } from "./named-tables.js";
import type { ShotValues } from "./parameters.js";
import { Plots } from "./plots.js";
import { rangePanel } from "./range-panel.js";
import { RobotCode } from "./robot-code.js";
import { sideView } from "./side-view.js";
import { Simulator } from "./strategy.js";
import { isDesigned, isSimulated, PANELS, spanOf, withCaveat, withoutCaveat } from "./table.js";
import { withMeasured } from "./timed.js";

/** Where the lab last put the target, for a table. */
const PLACED_TARGET: Note<string> = { name: "placed_target", initial: "" };

export class Workbench {
  private readonly importer: Importer;
  private readonly fitter: Fitter;
  private readonly designer: Designer;
  private readonly grid: Grid;
  private readonly exports: Exports;
  private readonly plots: Plots;
  private readonly arcs: Figure;
  private readonly simulator: Simulator;
  private readonly code: RobotCode;
  private readonly knowing = new Runner<Knowledge>(() => this.host.requestUpdate());

  constructor(private readonly host: Host) {
    prepareRobotWork();
    this.importer = new Importer(
      host,
      (table, note) => this.adopt(table, note),
      (table) => makeWayFor(host, table, false),
    );
    this.fitter = new Fitter(host, (table) => this.amend(table));
    this.designer = new Designer(host);
    this.grid = new Grid(host, (row) =>
      host.edit({ timed: withMeasured(host.settings.read(host.settings.defaults()).values, [row]) }),
    );
    this.exports = new Exports(host);
    this.plots = new Plots(host, (probe) => host.edit({ probe }));
    this.arcs = new Figure(host);
    this.simulator = new Simulator(host, (table, note, toCompare) => {
      if (toCompare) {
        host.edit({ compare: table, compare_note: note });
      } else {
        makeWayFor(host, table, true);
        this.adopt(table, note);
      }
      revealFigure(host);
    });
    this.code = new RobotCode(host);
    host.background.others.add(this);
  }

  get isWorking(): boolean {
    return this.knowing.isWaiting || this.fitter.isWorking || this.code.isWorking;
  }

  /** The table that is being worked on, which may have no times yet. */
  private tableOf(values: ShotValues): FiringTable | undefined {
    return this.importer.untimed ?? values.table;
  }

  /** Undefined until a worker has answered. */
  knowledge(values: ShotValues): Knowledge | undefined {
    const table = this.tableOf(values);
    return this.knowing.outcomeFor(subjectOf(table, values), knowledgeOf(table, values));
  }

  /** Its rows from the side, once its launcher is known. */
  sideView(values: ShotValues, withDesign: boolean): Scene | undefined {
    const known = this.knowledge(values);
    if (!known?.study) return undefined;
    const isWanted = withDesign && !isDesigned(values.table_note);
    const design =
      isWanted && known.scoring ? this.designer.design(this.tableOf(values), values, known.scoring) : undefined;
    return sideView(known.study, known, design instanceof HangtimeError ? undefined : design?.study, values);
  }

  tablePanel(values: ShotValues): TemplateResult {
    const checked = values.table
      ? html`<div class="heading">Where it fails on the move</div>${this.findings(values)}`
      : nothing;
    return html`${this.bringing(values)}${this.importer.untimed ? this.estimatePanel(values) : checked}`;
  }

  /** Pasting a table in, and editing it. */
  bringing(values: ShotValues): TemplateResult {
    const inForce = (): TemplateResult =>
      html`${this.simulator.examples()}${values.table ? this.table(values.table, values) : nothing}`;
    return html`${tableList(this.host, values)}${this.importer.render(values)}${this.importer.untimed ? nothing : inForce()}`;
  }

  estimatePanel(values: ShotValues): TemplateResult {
    const scene = this.sideView(values, false);
    const picture = scene && html`<div class="wide">${this.arcs.show({ ...scene, size: "small" })}</div>`;
    return html`${rangePanel(this.host, values)}${this.fitting(values, picture)}`;
  }

  /** Fitting the launcher, and the times of flight that follow. */
  fitting(values: ShotValues, picture?: unknown): TemplateResult {
    const [table, known] = [this.tableOf(values), this.knowledge(values)];
    if (!table) return html`<p class="wide note">Bring a table in first.</p>`;
    if (values.fitted_to || values.wheel_diameter !== undefined) return this.standingFit(values);
    const { untimed } = this.importer;
    const hadTimes = untimed && this.host.noted(IMPORT).edits[0]?.edited.time_source === "estimated";
    const loss = html`<p class="wide warning">The times that were estimated were for other distances or lists. Estimate them again, or press Undo.</p>`;
    const assumption = html`<div class="heading">Or assume one time, until you can film a shot</div>${this.importer.assumption()}`;
    // The fields stay where they are while a worker fits, so that typing in them is not cut off.
    const shown = known ?? { controls: controlsOf(table, values) };
    return html`${hadTimes ? loss : nothing}${logPanel(this.host, this.importer.otherLists(), values)}${this.fitter.render(table, values, shown, picture)}${untimed ? assumption : nothing}`;
  }

  /** A designed table is a prediction, and becomes evidence only once the team has shot with it. */
  private standingFit({ fitted_to }: ShotValues): TemplateResult {
    const afresh = (): void =>
      this.host.edit({
        fitted_to: undefined,
        wheel_diameter: undefined,
        timed: undefined,
        hood_angles: undefined,
        shots: undefined,
        table_note: "Your tuned table",
      });
    return html`<p class="wide">${fitted_to ? "The launcher stays fitted to your own table and its timed shots." : "The launcher is a guess from its wheel."}
      Once you have shot with the designed table and tuned its rows, fit to that instead, and time two shots again.</p>
      <div class="wide">${button("Fit to the table in use", afresh)}</div>`;
  }

  designPanel(values: ShotValues): TemplateResult {
    const known = this.knowledge(values);
    return known
      ? this.designer.render(this.tableOf(values), values, known)
      : html`<p class="wide note">Fitting the launcher…</p>`;
  }

  /** Takes the table that is being worked on, with a row centred or with new times. */
  private amend(table: FiringTable): void {
    if (!table.time_of_flight) this.importer.amend(table);
    else if (this.importer.untimed) this.importer.adopt(table);
    else this.adopt(table, withCaveat(withoutCaveat(this.host.settings.text("table_note") || "Your table"), table));
  }

  strategyPanel({ compare }: ShotValues): TemplateResult {
    const stop = (): void => this.host.edit({ compare: undefined, compare_note: undefined });
    return html`${this.simulator.render()}${compare ? html`<div class="wide">${button("Stop comparing", stop)}</div>` : nothing}`;
  }

  codePanel(model: Model, values: ShotValues): TemplateResult {
    return this.code.render(model, values);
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
    const findings = this.host.background.check.done?.check?.findings ?? [];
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
      ${this.host.dataset.tool || this.host.ui.isOpen(PANELS.estimate) ? nothing : this.host.ui.field("frame_rate", undefined, { placeholder: "to type “33 frames”" })}`;
  }

  findings(values: ShotValues): TemplateResult {
    const { check, refusal } = this.host.background.check.done ?? {};
    const findings = check?.findings ?? [];
    const percent = (share: number): string => `${figure(Math.round(1000 * share) / 10)}%`;
    return html`<div class="wide columns">
        <div>${this.host.ui.fields("top_speed", "probe")}${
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
