// The Iterations and Stability modes: a heatmap over velocity space, to point at, pan and zoom.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import { localNumerals } from "../../language/numerals.js";
import { iterate_shot } from "../../solver/api.js";
import { heatmapRamp, type ShotResult } from "../../solver/labs.js";
import type { TiledHeatmap } from "../../tiles/heatmap.js";
import { figure, measure, roundTo, stepCount, tuple } from "../../view/format.js";
import type { Pen } from "../../view/pen.js";
import { add, between, clamp, type Point, point, polar } from "../../view/vector.js";
import type { Box } from "../../view/viewport.js";
import type { Figure, Scene } from "../figure.js";
import type { Changes } from "../parameter.js";
import { signButton } from "../widgets.js";
import { type Curves, curveKeys, drawCurves } from "./curves.js";
import { HEATMAP_STEPS, type Model } from "./model.js";
import type { Parameters, ShotValues } from "./parameters.js";
import { offTable } from "./readouts.js";

/** The narrowest and widest views, in m/s. Below the first, double precision cannot tell cells apart. */
const SPAN = { least: 1e-11, most: 1e6 };
const COARSE_COLUMNS = 40;

/** The whole of the interesting part, which is off centre, towards the target. */
function homeView({ projectile_speed, top_speed, robot, target }: ShotValues): Box {
  const [across, up] = between(robot, point(target));
  const speed = projectile_speed ?? top_speed;
  const centre = polar(0.35 * speed, Math.atan2(up, across));
  const half: Point = [1.45 * speed, 1.45 * speed];
  return { min: add(centre, half, -1), max: add(centre, half) };
}

export function describeCell({ solution, converged, steps }: ShotResult): string[] {
  if (!solution) return [t("Unreachable")];
  if (solution.range !== "ok")
    return [
      t("Off the table: {where}, at {distance}", {
        where: offTable(solution.range),
        distance: measure(solution.distance, "m"),
      }),
    ];
  const time = measure(solution.time_of_flight, "s");
  return [
    converged ? t("Converges in {steps}", { steps: stepCount(steps.length) }) : t("Never converges"),
    t("Stability |φ′| = {value}", { value: figure(solution.stability, 2) }),
    solution.times.length > 1
      ? t("Flight {time}, one of {count} roots", { time, count: solution.times.length })
      : t("Flight {time}", { time }),
  ];
}

export class VelocityMap {
  private pointed: Point | undefined;

  constructor(
    private readonly figure: Figure,
    private readonly heatmap: TiledHeatmap,
    private readonly edit: (changes: Changes<Parameters>) => void,
  ) {}

  /** `drawn` is the share of its rows that are shown in full, and the rest are shown coarse. */
  scene(model: Model, values: ShotValues, curves: Curves, drawn: number): Scene {
    const { heatmap, edit } = this;
    // A figure with no tabs would have no way back to the map.
    const { isSpare, picked } = this.figure.host.showing;
    const canSwitch = !isSpare || picked.includes("mode");
    const velocity = point(values.robot_velocity);
    const round = (at: Point): number[] => at.map((part) => roundTo(part, 1 / this.figure.viewport.scale[0]));
    return {
      description: `${values.mode === "stability" ? t("A map of stability at every robot velocity.") : t("A map of the steps to converge at every robot velocity.")} ${t("The robot's is {velocity} m/s.", { velocity: tuple(velocity) })} ${this.cell(model, velocity).join(". ")}.`,
      subject: `velocities ${values.view ? "chosen" : "home"}`,
      content: values.view ? { min: point(values.view.min), max: point(values.view.max) } : homeView(values),
      fit: values.view ? "exact" : "steady",
      axes: [t("Robot velocity x (m/s)"), t("Robot velocity y (m/s)")],
      handles: [
        {
          label: t("Robot velocity"),
          at: velocity,
          colour: "blue",
          value: `${tuple(velocity)} m/s`,
          move: (to, trim) => {
            edit({ robot_velocity: to.map(trim) });
            this.follow(velocity, to);
          },
          press: () => canSwitch && edit({ mode: "simulation" }),
        },
      ],
      legend: [
        values.mode === "iterations" && [t("Never converges"), "ink", "never"],
        values.table ? [t("Off the table"), "muted", "hatch"] : [t("Unreachable"), "muted", "dots"],
        values.table && [t("Several roots"), "muted", "specks"],
        ...curveKeys(values),
      ],
      surface: {
        drag: ([across, down]) =>
          this.show(
            ...([this.box.min, this.box.max].map((at) =>
              add(at, [-across, down], 1 / this.figure.viewport.scale[0]),
            ) as [Point, Point]),
          ),
        zoom: (about, factor, to) => this.zoom(about, factor, to),
        click: (at) => edit({ robot_velocity: round(at), ...(canSwitch && { mode: "simulation", step: undefined }) }),
        point: (at) => {
          this.pointed = at && point(round(at));
          this.figure.host.visibility.updateSoon();
        },
      },
      overlay: html`${heatmap.progress < 1 ? html`<progress aria-label=${t("Drawing the map")} .value=${heatmap.progress}></progress>` : nothing}
        ${isSpare ? nothing : this.zoomButtons(values)}${this.tip(model)}`,
      draw: (pen) => {
        const { shown } = heatmap;
        if (shown) drawMap(pen, shown.canvas, shown.view, drawn);
        drawCurves(pen, curves, [0, 0], true);
        pen.arrow([0, 0], velocity, "blue", { halo: true });
        if (heatmap.refusal) pen.label(heatmap.refusal, [0, 0], "red");
      },
    };
  }

  zoomButtons(values: ShotValues): TemplateResult {
    const velocity = point(values.robot_velocity);
    const focus = (): Point =>
      this.figure.viewport.holds(velocity) ? velocity : add(this.box.min, between(this.box.min, this.box.max), 0.5);
    return html`<div class="zoom">
          ${signButton(t("Zoom in"), "+", () => this.zoom(focus(), 2))} ${signButton(t("Zoom out"), "−", () => this.zoom(focus(), 0.5))}
          ${signButton(t("Show all"), t("All"), () => this.edit({ view: undefined }), !values.view)}
        </div>`;
  }

  private get box(): Box {
    return this.figure.viewport.box;
  }

  private cell({ request }: Model, velocity: Point): string[] {
    const isUsable = velocity.every((part) => Math.abs(part) < 1e15);
    return isUsable
      ? describeCell(iterate_shot({ ...request, robot_velocity: velocity, max_iterations: HEATMAP_STEPS }))
      : [];
  }

  private tip(model: Model): unknown {
    if (!this.pointed) return nothing;
    const { rect } = this.figure.viewport;
    const [x, y] = this.figure.viewport.toScreen(this.pointed);
    const [left, top] = [clamp(x + 14, 0, rect.left + rect.width - 200), y > rect.height / 2 ? y - 100 : y + 18];
    const heading = `${tuple(this.pointed, 14)} m/s`;
    return html`<div class="tip" .style=${`left: ${left}px; top: ${top}px`}><b>${heading}</b>${`\n${this.cell(model, this.pointed).join("\n")}`}</div>`;
  }

  private zoom(about: Point, factor: number, to = about): void {
    const span = this.box.max[0] - this.box.min[0];
    const scale = clamp(span / factor, SPAN.least, SPAN.most) / span;
    this.show(add(about, between(to, this.box.min), scale), add(about, between(to, this.box.max), scale));
  }

  /** Pans along with a handle that the keys take over the edge, so that it stays in sight, and keeps the focus. */
  private follow(from: Point, to: Point): void {
    if (this.figure.viewport.holds(to)) return;
    const step = between(from, to);
    this.show(add(this.box.min, step), add(this.box.max, step));
  }

  private show(min: Point, max: Point): void {
    this.edit({ view: [...min, ...max].map((part) => roundTo(part, (max[0] - min[0]) / 20_000)).join(" ") });
  }
}

/** A map as it was when a `share` of its rows had come. The rest is in large cells. */
function drawMap(pen: Pen, map: HTMLCanvasElement, view: Box, share: number): void {
  if (share < 1) {
    const height = Math.ceil((COARSE_COLUMNS * map.height) / map.width);
    const coarse = Object.assign(document.createElement("canvas"), { width: COARSE_COLUMNS, height });
    coarse.getContext("2d")?.drawImage(map, 0, 0, COARSE_COLUMNS, height);
    pen.image(coarse, view);
  }
  const { context, viewport } = pen;
  const { left, top, width, height } = viewport.rect;
  context.save();
  context.beginPath();
  context.rect(left, top, width, share * height);
  context.clip();
  pen.image(map, view);
  context.restore();
}

/** The colour scale. */
export function ramp(isStability: boolean): TemplateResult {
  const marks = isStability ? ["0", "0.25", "0.5", "0.75", "1+"].map(localNumerals) : ["1", "10", "100", "1000"];
  return scale(isStability ? t("|φ′|: stable to fragile") : t("Steps to converge"), heatmapRamp(isStability), marks);
}

/** `shades` are red, green, blue and alpha, from one end to the other. */
export function scale(title: string, shades: Uint8Array, marks: readonly string[]): TemplateResult {
  const stops = Array.from(
    { length: shades.length / 4 },
    (_, index) => `rgb(${shades.slice(4 * index, 4 * index + 3).join(" ")})`,
  );
  return html`<div class="ramp"><span>${title}</span>
    <i .style=${`background: linear-gradient(to right, ${stops.join(", ")})`}></i>
    <div>${marks.map((mark) => html`<span>${mark}</span>`)}</div></div>`;
}
