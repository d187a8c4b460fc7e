// <hangtime-shot>: shooting on the move.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../../language/language.js";
import type { FiringTable } from "../../solver/labs.js";
import { quickly, type Work } from "../../tiles/runner.js";
import { measure } from "../../view/format.js";
import type { Draft } from "../document.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import type { Changes } from "../parameter.js";
import { Player, type Transport } from "../player.js";
import { button, typed } from "../widgets.js";
import { Background } from "./background.js";
import { fieldFigure } from "./field.js";
import { iterationFields, LAUNCHER_FIELDS, PLACE_FIELDS, THRESHOLD_FIELDS, TURRET_FIELDS } from "./groups.js";
import { following, IMPORT, OWN_TABLE } from "./import.js";
import { ramp, VelocityMap } from "./map.js";
import { fieldAt, type Model, solve } from "./model.js";
import { heatmapRows, stepRows } from "./numbers.js";
import { isTableJson, type Parameters, parameters, type ShotValues } from "./parameters.js";
import { QUESTIONS } from "./questions.js";
import { numbers, summary, verdict, working } from "./readouts.js";
import { isDesigned, isSimulated, PANELS, withCaveat } from "./table.js";
import { timedUnit } from "./timed.js";
import type { Workbench } from "./workbench.js";

const SECONDS_A_STEP = 0.8;
const SWEEP_SECONDS = 3;

export class ShotLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly change = (changes: Changes<Parameters>): void => this.edit(changes);
  private readonly figure = new Figure(this);
  private readonly stepping = new Player(this, 1);
  private readonly flight = new Player(this, 0);
  private readonly sweep = new Player(this, 1, { ending: 0, rest: 7 });
  readonly background = new Background(this.visibility.updateSoon);
  private readonly map = new VelocityMap(this.figure, this.background.heatmap, this.change);
  private workbench: Workbench | undefined;

  protected override get isWorking(): boolean {
    return this.background.isWorking;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.background.pause();
    this.background.heatmap.release();
  }

  override edit(changes: Changes<Parameters>, draft?: Draft): void {
    if (changes.table && !this.settings.isSet("table")) this.setAside("speed", ["projectile_speed"]);
    // A frame rate must not turn seconds that have been typed into frames, or the other way about.
    const { values } = this.settings.read(this.settings.defaults());
    const isTimed = "frame_rate" in changes && values.timed?.some(([, time]) => time !== null);
    super.edit({ ...(isTimed && { timed_unit: timedUnit(values) }), ...changes }, draft);
    if (!("table" in changes)) return;
    const { table, table_note } = this.document.texts;
    if (table && !isSimulated(table_note) && !isDesigned(table_note))
      this.note(OWN_TABLE, { table, ...(table_note && { table_note }) });
    const source = following(
      this.noted(IMPORT),
      this.settings.valueOrDefault("table") as FiringTable | undefined,
      table_note,
    );
    if (source !== this.noted(IMPORT)) this.note(IMPORT, source);
  }

  override reset(): void {
    super.reset();
    if (this.noted(IMPORT).isUntimed) this.note(IMPORT, following(this.noted(IMPORT), undefined));
  }

  protected override holdsWork(): boolean {
    return this.noted(OWN_TABLE) !== undefined || this.noted(IMPORT).source !== "";
  }

  protected override holdsFile(): boolean {
    const texts = ["table", "compare", "pass_table", "fitted_to"].map((name) => this.settings.text(name));
    return texts.some((text) => text !== "" && !isTableJson(text));
  }

  protected solve(values: ShotValues): Work<Model> {
    return quickly(() => solve(values));
  }

  protected face(solved: Model, values: ShotValues): Face {
    const { ui } = this;
    const total = solved.result.steps.length;
    const model = this.stepping.isPlaying
      ? { ...solved, step: Math.min(total - 1, Math.floor(this.stepping.progress * total)) }
      : solved;
    const curves = this.background.curves(values);
    // On the field they would only clutter a figure.
    const fieldCurves = this.showing.isSpare ? undefined : curves;
    const { progress, ending } = this.flight;
    const isField = values.mode === "simulation";
    const flight = isField && progress > 0 ? { now: fieldAt(model, progress), progress, ending } : undefined;
    const picture = this.figure.show(
      isField
        ? fieldFigure(model, values, fieldCurves, flight, this.change)
        : this.map.scene(model, values, curves, this.sweep.progress),
    );
    const { picked } = this.showing;
    this.stepping.isLeading = picked.includes("step") && !picked.includes("fire");
    this.flight.isLeading = !this.stepping.isLeading;
    const firing = this.flight.offer(
      t("Fire"),
      model.field.flight_time,
      measure(progress * model.field.flight_time, "s", 2),
    );
    const iterating = this.iterating(model);
    const played = this.stepping.isLeading ? iterating : firing;
    return {
      tabs: html`${ui.tabs("mode")}${verdict(model)}`,
      figure: html`${picture}${isField || this.showing.hides("legend") ? nothing : ramp(values.mode === "stability")}`,
      player: isField ? { ...played, bar: html`${iterating.bar}${firing.bar}` } : this.sweeping(),
      summary: summary(model),
      awaits: this.noted(IMPORT).isUntimed ? "Your table has no times of flight yet." : undefined,
      controls: {
        step: () => (isField ? iterating.bar : nothing),
        fire: () => (isField ? firing.bar : this.sweep.offer(t("Draw"), SWEEP_SECONDS, "").bar),
        view: () => this.map.zoomButtons(values),
      },
      side: () => html`${this.launcher(values)}${iterationFields(ui, values)}${numbers(model, values, curves)}`,
      lesson: isField ? () => working(model, values) : undefined,
      more: () => html`
        ${ui.disclosure(t("Positions and launcher"), () => ui.fields(...PLACE_FIELDS, ...LAUNCHER_FIELDS, "view"))}
        ${ui.disclosure(t("Turret and goal"), () => ui.fields(...TURRET_FIELDS, "goal_radius"))}
        ${ui.disclosure(t("When to warn and hold"), () => ui.fields(...THRESHOLD_FIELDS, "hold_chance"))}
        ${this.tools(model, values)}`,
    };
  }

  /** Asks the workers for whatever is in sight, and for nothing else. */
  protected override startWork(model: Model, values: ShotValues): void {
    if (this.dataset.tool && !this.figure.isSized) {
      // The tool shows a picture of its own.
      this.background.pauseDrawing();
      this.background.checkTable(values);
      return;
    }
    const needsNothing = this.showing.isSpare && values.mode === "simulation";
    if (!this.visibility.isVisible || !this.figure.isSized || needsNothing) {
      this.background.pause();
      return;
    }
    this.background.draw(model, values, this.figure.viewport);
    if (this.ui.isOpen(PANELS.table) || this.dataset.tool) this.background.checkTable(values);
  }

  protected tabulate(model: Model, { mode }: ShotValues): Cell[][] {
    return mode === "simulation" ? stepRows(model) : heatmapRows(model, mode, this.figure.viewport.box);
  }

  private tools(model: Model, values: ShotValues): TemplateResult {
    const { table } = values;
    const panel = (title: string, content: (workbench: Workbench) => unknown): TemplateResult =>
      this.ui.disclosure(title, () =>
        this.toolsGate.show((tools) => {
          this.workbench ??= new tools.Workbench(this);
          return content(this.workbench);
        }),
      );
    return html`${panel(PANELS.table, (workbench) => workbench.tablePanel(values))}
      ${table && !this.noted(IMPORT).isUntimed ? panel(PANELS.estimate, (workbench) => workbench.estimatePanel(values)) : nothing}
      ${panel(PANELS.design, (workbench) => workbench.designPanel(values))}
      ${panel(PANELS.strategy, (workbench) => workbench.strategyPanel(values))}
      ${panel(PANELS.code, (workbench) => workbench.codePanel(model, values))}`;
  }

  private launcher(values: ShotValues): TemplateResult {
    const useSpeed = (): void =>
      this.edit({ table: undefined, table_note: undefined, projectile_speed: this.aside("speed")?.projectile_speed });
    const current = values.table
      ? html`<div class="stack"><span>${values.table_note ?? withCaveat(t("Using a firing table"), values.table)}</span>
          ${button(t("Use a constant speed"), useSpeed)}</div>`
      : this.ui.field("projectile_speed");
    return html`${current}${this.ownTableButton()}`;
  }

  /** A team's own table is never far away, whatever has replaced it. */
  ownTableButton(): unknown {
    const opened = this.firstDocument?.texts;
    const own = this.noted(OWN_TABLE) ?? (opened?.table && !isSimulated(opened.table_note) ? opened : undefined);
    const bringBack = (): void =>
      this.edit({ table: own?.table, table_note: own?.table_note, wheel_diameter: undefined });
    const isAway = own && own.table !== this.settings.text("table") && !this.settings.isSet("fitted_to");
    return isAway ? button(t("Bring back your table"), bringBack) : nothing;
  }

  /** A heatmap has nothing to scrub. It plays only by itself, as its rows are drawn. */
  private sweeping(): Transport {
    return { player: this.sweep, seconds: SWEEP_SECONDS, bar: html`` };
  }

  private iterating({ result: { steps }, step }: Model): Transport {
    const { stepping } = this;
    const seconds = SECONDS_A_STEP * steps.length;
    const isMoving = stepping.isPlaying || stepping.isLooping;
    const show = (chosen: number | undefined): void => {
      stepping.seek(1);
      this.flight.seek(0);
      this.edit({ step: chosen === steps.length ? undefined : chosen });
    };
    const toggle = (): void => {
      show(isMoving ? step + 1 : undefined);
      if (!isMoving) stepping.play(seconds);
    };
    const bar = html`<div class="player">${button(isMoving ? t("Pause") : t("Iterate"), toggle)}
      <input type="range" aria-label=${t("Step")} min="1" max=${steps.length} .value=${live(String(step + 1))} @input=${(event: Event) => show(Number(typed(event)))} />
      <span>${t("Step {step}", { step: step + 1 })}</span></div>`;
    return { player: stepping, seconds, bar };
  }
}
