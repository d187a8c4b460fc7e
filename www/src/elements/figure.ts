// A canvas with its handles and legend. The lab says what to show; this sizes it, frames it and paints it.

import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { type Axes, drawAxes, drawGrid, plotRect } from "../view/axes.js";
import { type Colour, readPalette } from "../view/palette.js";
import { Pen } from "../view/pen.js";
import type { Point } from "../view/vector.js";
import { type Box, Viewport } from "../view/viewport.js";
import type { Frame } from "./frame.js";
import { type Handle, Handles } from "./handles.js";
import { Surface, type SurfaceActions } from "./surface.js";
import type { Visibility } from "./visibility.js";

export interface FigureHost extends ReactiveControllerHost {
  readonly visibility: Visibility;
  readonly framing: number;
}

/** An entry in a legend. Each `mark` is a class in the style sheet. */
export type Key = readonly [
  label: string,
  colour: Colour | `#${string}`,
  mark?: "line" | "dashed" | "dot" | "area" | "solid" | "cross" | "hatch" | "dots" | "specks" | "never",
];

export interface Scene {
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  content: Box;
  /** `steady` has one scale for both axes, and stays still while it can; `exact` follows `content`; `plot` stretches to it. */
  fit?: "steady" | "exact" | "plot";
  /** What the figure is a picture of. When it changes, the figure is framed afresh. */
  subject?: string;
  axes?: Axes | undefined;
  yDown?: boolean;
  size?: "large" | "small" | "strip";
  legend?: readonly (Key | false | undefined | null)[] | undefined;
  handles?: readonly (Handle | false | undefined | null)[];
  surface?: SurfaceActions | undefined;
  /** Over the canvas. */
  overlay?: unknown;
  draw(pen: Pen): void;
  /** Marks that must show even where a handle is. */
  drawOver?(pen: Pen): void;
}

/** Beyond this many device pixels a side, browsers refuse a canvas. */
const LARGEST_SIDE = 8192;

export class Figure implements Frame, ReactiveController {
  viewport = new Viewport({ min: [0, 0], max: [1, 1] }, plotRect(1, 1, undefined), true);

  private readonly handles = new Handles(this);
  private readonly surface = new Surface(this);
  private readonly observer = new ResizeObserver(() => this.measure());
  private canvas: HTMLCanvasElement | undefined;
  private size: Point = [0, 0];
  private framed = "";
  private unpainted: Scene | undefined;
  private hasPainted = false;

  constructor(readonly host: FigureHost) {
    host.addController(this);
  }

  /** Whether it has been laid out, so that `viewport` is the real one. */
  get isSized(): boolean {
    return this.size[0] > 0;
  }

  /** Where an event happened, in CSS pixels from the canvas's corner, even if the host page has scaled it. */
  locate(event: MouseEvent): Point {
    const { left = 0, top = 0, width = 1, height = 1 } = this.canvas?.getBoundingClientRect() ?? {};
    return [((event.clientX - left) * this.size[0]) / width, ((event.clientY - top) * this.size[1]) / height];
  }

  show(scene: Scene): TemplateResult {
    this.fit(scene);
    this.unpainted = scene;
    const key = ([label, colour, mark = "line"]: Key): TemplateResult =>
      html`<li><i class="mark ${mark}" .style=${`color: ${colour.startsWith("#") ? colour : `var(--${colour})`}`}></i>${label}</li>`;
    const keys = scene.legend?.filter((entry): entry is Key => Boolean(entry));
    return html`<div class="figure">
      <div class="frame ${scene.size ?? "large"}">
        ${this.surface.render(scene.surface, scene.description, ref(this.attach))}
        ${this.isSized ? this.handles.render(scene.handles?.filter((handle): handle is Handle => Boolean(handle)) ?? []) : nothing}
        ${scene.overlay}
      </div>
      ${keys ? html`<ul class="legend">${keys.map(key)}</ul>` : nothing}
    </div>`;
  }

  hostUpdated(): void {
    if (!this.isSized) this.measure();
    // Off screen it is painted just once, so that a printed page has it.
    else if (this.host.visibility.isVisible || !this.hasPainted) this.paint();
  }

  private readonly attach = (canvas: Element | undefined): void => {
    this.observer.disconnect();
    if (this.canvas) this.canvas.width = 0;
    this.canvas = canvas as HTMLCanvasElement | undefined;
    this.size = [0, 0];
    this.hasPainted = false;
    if (canvas) this.observer.observe(canvas);
  };

  private measure(): void {
    const { clientWidth = 0, clientHeight = 0 } = this.canvas ?? {};
    if (clientWidth === this.size[0] && (clientHeight === this.size[1] || clientWidth === 0)) return;
    this.size = [clientWidth, clientHeight];
    this.hasPainted = false;
    this.host.requestUpdate();
  }

  private fit({ content, fit = "steady", subject, axes, yDown }: Scene): void {
    const framed = `${this.size} ${this.host.framing} ${subject} ${Boolean(axes)} ${yDown}`;
    // A key's step is a number of pixels, so closing in on a keyed handle would make its steps vanish.
    const isSuited = this.handles.isKeyed ? this.viewport.shows(content) : this.viewport.suits(content);
    const staysStill = this.handles.isDragging || (fit === "steady" && isSuited);
    if (framed === this.framed && staysStill) return;
    this.framed = framed;
    this.viewport = new Viewport(content, plotRect(...this.size, axes), fit !== "plot", yDown);
  }

  private paint(): void {
    const { canvas, unpainted: scene } = this;
    const context = canvas?.getContext("2d");
    if (!canvas || !context || !scene) return;
    this.unpainted = undefined;
    this.hasPainted = true;
    const ratio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(...this.size));
    const [width, height] = [Math.round(this.size[0] * ratio), Math.round(this.size[1] * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    const pen = new Pen(context, this.viewport, readPalette(canvas));
    context.clearRect(0, 0, ...this.size);
    Object.assign(context, { fillStyle: pen.palette.paper, globalAlpha: 1 });
    context.fillRect(0, 0, ...this.size);

    const { rect } = this.viewport;
    context.save();
    context.beginPath();
    context.rect(rect.left, rect.top, rect.width, rect.height);
    context.clip();
    if (scene.axes) drawGrid(pen, scene.axes);
    scene.draw(pen);
    this.handles.draw(pen);
    scene.drawOver?.(pen);
    pen.writeLabels();
    context.restore();
    if (scene.axes) drawAxes(pen, scene.axes);
  }
}
