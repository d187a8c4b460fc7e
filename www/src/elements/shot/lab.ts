// <hangtime-shot>: shooting on the move.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { measure } from "../../view/format.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import type { Changes } from "../parameter.js";
import { Player } from "../player.js";
import { button, typed } from "../widgets.js";
import { Background } from "./background.js";
import { fieldFigure } from "./field.js";
import { ramp, VelocityMap } from "./map.js";
import { fieldAt, type Model, solve } from "./model.js";
import { heatmapRows, stepRows } from "./numbers.js";
import { isTableJson, type Parameters, parameters, type ShotValues } from "./parameters.js";
import { QUESTIONS } from "./questions.js";
import { numbers, summary, verdict, working } from "./readouts.js";
import { withCaveat } from "./sheet.js";
import { isSimulated } from "./strategy.js";
import { Workbench } from "./workbench.js";

export class ShotLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly change = (changes: Changes<Parameters>): void => this.edit(changes);
  private readonly figure = new Figure(this);
  private readonly stepping = new Player(this, 1);
  private readonly flight = new Player(this, 0);
  private readonly background = new Background(this.visibility.updateSoon);
  private readonly map = new VelocityMap(this.figure, this.background.heatmap, this.change);
  private readonly workbench = new Workbench(this, this.ui, this.background.check);

  protected override get isWorking(): boolean {
    return this.background.isWorking;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.background.pause();
    this.background.heatmap.release();
  }

  protected override holdsFile(): boolean {
    const texts = ["table", "compare", "pass_table"].map((name) => this.settings.text(name));
    return texts.some((text) => text !== "" && !isTableJson(text));
  }

  protected solve(values: ShotValues): Model {
    return solve(values);
  }

  protected face(solved: Model, values: ShotValues): Face {
    const { ui } = this;
    const total = solved.result.steps.length;
    const model = this.stepping.isPlaying
      ? { ...solved, step: Math.min(total - 1, Math.floor(this.stepping.progress * total)) }
      : solved;
    const curves = this.background.curves(values);
    const now = this.flight.progress > 0 ? fieldAt(model, values, this.flight.progress) : undefined;
    const isField = values.mode === "simulation";
    const picture = this.figure.show(
      isField ? fieldFigure(model, values, curves, now, this.change) : this.map.scene(model, values, curves),
    );
    return {
      tabs: html`${ui.tabs("mode")}${verdict(model)}`,
      figure: html`${picture}${isField ? nothing : ramp(values.mode === "stability")}`,
      player: isField ? this.transport(model) : nothing,
      summary: summary(model),
      side: html`${this.launcher(values)}
        ${ui.fields("max_iterations", values.time_tolerance ? "time_tolerance" : "tolerance", "method")}${numbers(model, values, curves)}`,
      lesson: isField && working(model, values),
      more: html`
        ${ui.disclosure("Positions and launcher", () => ui.fields("robot", "target", "robot_velocity", "target_velocity", "launcher_offset", "heading", "angular_velocity", "latency", "linear_drag", "view"))}
        ${ui.disclosure("Turret and goal", () => ui.fields("mounting_angle", "turret_limits", "goal_radius"))}
        ${ui.disclosure("When to warn and hold", () => ui.fields("warn_speed", "hold_speed", "warn_stability", "hold_stability"))}
        ${this.workbench.render(model, values)}`,
    };
  }

  /** Asks the workers for whatever is in sight, and for nothing else. */
  protected override startWork(model: Model, values: ShotValues): void {
    if (!this.visibility.isVisible || !this.figure.isSized) {
      this.background.pause();
      return;
    }
    this.background.draw(model, values, this.figure.viewport);
    if (this.workbench.showsTable) this.background.checkTable(values);
  }

  protected tabulate(model: Model, { mode }: ShotValues): Cell[][] {
    return mode === "simulation" ? stepRows(model) : heatmapRows(model, mode, this.figure.viewport.box);
  }

  /** A team's own table is never far away, whatever has replaced it. */
  private launcher(values: ShotValues): TemplateResult {
    const own = this.history.recall(({ table, table_note }) => table && !isSimulated(table_note));
    const bringBack = (): void => this.edit({ table: own?.table, table_note: own?.table_note });
    const useSpeed = (): void => {
      const earlier = this.history.recall(({ table }) => !table);
      this.edit({ table: undefined, table_note: undefined, projectile_speed: earlier?.projectile_speed });
    };
    const current = values.table
      ? html`<div class="stack"><span>${values.table_note ?? withCaveat("Using a firing table", values.table)}</span>
          ${button("Use a constant speed", useSpeed)}</div>`
      : this.ui.field("projectile_speed");
    const isReplaced = own && (!values.table || isSimulated(values.table_note));
    return html`${current}${isReplaced ? button("Bring back your table", bringBack) : nothing}`;
  }

  private transport({ result: { steps }, step, field }: Model): TemplateResult {
    const show = (chosen: number | undefined): void => {
      this.stepping.seek(1);
      this.flight.seek(0);
      this.edit({ step: chosen === steps.length ? undefined : chosen });
    };
    const play = (): void => {
      const wasPlaying = this.stepping.isPlaying;
      show(wasPlaying ? step + 1 : undefined);
      if (!wasPlaying) this.stepping.play(0.8 * steps.length);
    };
    return html`<div class="player">${button(this.stepping.isPlaying ? "Pause" : "Iterate", play)}
        <input type="range" aria-label="Step" min="1" max=${steps.length} .value=${live(String(step + 1))} @input=${(event: Event) => show(Number(typed(event)))} />
        <span>Step ${step + 1}</span></div>
      ${this.flight.render("Fire", field.flight_time, measure(this.flight.progress * field.flight_time, "s", 2))}`;
  }
}
