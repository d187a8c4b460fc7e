// <hangtime-shot>: shooting on the move.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { TiledHeatmap } from "../../tiles/heatmap.js";
import { Latest } from "../../tiles/latest.js";
import { measure } from "../../view/format.js";
import { add, DEGREE } from "../../view/vector.js";
import { button, typed } from "../controls.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { type Face, Lab } from "../lab.js";
import type { Changes } from "../parameter.js";
import { Player } from "../player.js";
import { fieldFigure } from "./field.js";
import { ramp, VelocityMap } from "./map.js";
import { fieldAt, HEATMAP_STEPS, type Model, solve } from "./model.js";
import { type Parameters, parameters, type ShotValues } from "./parameters.js";
import { numbers, summary, verdict, working } from "./readouts.js";
import { Workbench } from "./workbench.js";

/** A pixel ratio of 3 would mean nine times the solves, for detail that nobody sees. */
const MOST = { pixelRatio: 2, side: 2048 };

export class ShotLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  private readonly change = (changes: Changes<Parameters>): void => this.edit(changes);
  private readonly figure = new Figure(this);
  private readonly stepping = new Player(this, 1);
  private readonly flight = new Player(this, 0);
  private readonly heatmap = new TiledHeatmap(this.visibility.updateSoon);
  /** While the heatmap is being drawn, its next showing will do for the curves too. */
  private readonly showCurves = (): void => {
    if (this.heatmap.progress === 1) this.visibility.updateSoon();
  };
  private readonly curves = { own: new Latest(this.showCurves), rival: new Latest(this.showCurves) };
  private readonly map = new VelocityMap(this.figure, this.heatmap, this.change);
  private readonly audit = new Latest(this.visibility.updateSoon);
  private readonly workbench = new Workbench(this, this.ui, this.audit, this.change);
  private readonly questions = [this.curves.own, this.curves.rival, this.audit];

  protected override get isWorking(): boolean {
    return this.heatmap.progress < 1 || this.questions.some((question) => question.isPending);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.pause();
    this.heatmap.release();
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
    const curves = { own: this.curves.own.done?.curves, rival: values.compare && this.curves.rival.done?.curves };
    const now = this.flight.progress > 0 ? fieldAt(model, values, this.flight.progress) : undefined;
    const isField = values.mode === "simulation";
    const picture = this.figure.show(
      isField ? fieldFigure(model, values, curves, now, this.change) : this.map.scene(model, values, curves),
    );
    this.schedule(model, values);
    return {
      tabs: html`${ui.tabs("mode")}${verdict(model)}`,
      figure: html`${picture}${isField ? nothing : ramp(values.mode === "stability")}`,
      player: isField ? this.transport(model) : nothing,
      summary: summary(model),
      side: html`${
        values.table
          ? html`<div class="stack"><span>${values.table_note ?? "Using a firing table"}</span>
              ${button("Use a constant speed", () => this.edit({ table: undefined, table_note: undefined }))}</div>`
          : ui.field("projectile_speed")
      }
        ${ui.fields("max_iterations", values.time_tolerance ? "time_tolerance" : "tolerance", "method")}${numbers(model, values, curves)}`,
      lesson: isField && working(model, values),
      more: html`
        ${ui.disclosure("Positions and launcher", () => ui.fields("robot", "target", "robot_velocity", "target_velocity", "launcher_offset", "heading", "angular_velocity", "latency", "linear_drag", "view"))}
        ${ui.disclosure("When to warn and hold", () => ui.fields("warn_speed", "hold_speed", "warn_stability", "hold_stability"))}
        ${this.workbench.render(model, values)}`,
    };
  }

  protected tabulate({ result }: Model): Cell[][] {
    return [
      ["step", "time_of_flight_s", "virtual_x_m", "virtual_y_m", "bearing_deg", "landing_x_m", "landing_y_m", "miss_m"],
      ...result.steps.map((step, index) => [
        index + 1,
        step.time_of_flight,
        ...step.virtual_target,
        step.bearing / DEGREE,
        ...step.landing,
        step.miss,
      ]),
    ];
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

  /** Asks the workers for whatever is in sight, and for nothing else. */
  private schedule({ request }: Model, values: ShotValues): void {
    if (!this.visibility.isVisible || !this.figure.isSized) {
      this.pause();
      return;
    }
    const { box, rect } = this.figure.viewport;
    const isField = values.mode === "simulation";
    if (values.mode === "simulation") this.heatmap.release();
    else {
      const ratio = Math.min(devicePixelRatio, MOST.pixelRatio, MOST.side / Math.max(rect.width, rect.height));
      const [width, height, pitch] = [
        Math.ceil(rect.width * ratio),
        Math.ceil(rect.height * ratio),
        Math.round(7 * ratio),
      ];
      this.heatmap.show({
        request: { ...request, mode: values.mode, max_iterations: HEATMAP_STEPS },
        view: box,
        width,
        height,
        pitch,
      });
    }
    // On the field, the curves are drawn about the robot.
    const view = isField ? { min: add(box.min, values.robot, -1), max: add(box.max, values.robot, -1) } : box;
    this.curves.own.ask({ curves: { ...request, view } });
    if (values.compare)
      this.curves.rival.ask({ curves: { ...request, view, projectile_speed: undefined, table: values.compare } });
  }

  private pause(): void {
    for (const client of [this.heatmap, ...this.questions]) client.pause();
  }
}
