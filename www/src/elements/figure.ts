// A canvas with its handles and legend. The lab says what to show; this sizes it, frames it and paints it.

import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { type Axes, plotRect } from "../view/axes.js";
import { paintScene } from "../view/painting.js";
import { type Paint, readPalette } from "../view/palette.js";
import type { Pen } from "../view/pen.js";
import type { Point } from "../view/vector.js";
import { type Box, Viewport } from "../view/viewport.js";
import type { Frame } from "./frame.js";
import { type Handle, Handles } from "./handles.js";
import type { Showing } from "./showing.js";
import { Surface, type SurfaceActions } from "./surface.js";
import type { Visibility } from "./visibility.js";

export interface FigureHost extends ReactiveControllerHost {
  readonly visibility: Visibility;
  readonly framing: number;
  readonly showing: Showing;
  redraw(): void;
}

/** An entry in a legend. Each `mark` is a class in the style sheet. */
export type Key = readonly [
  label: string,
  colour: Paint,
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
  /** Outdoors, the things at the edge of the content get room for their size, and any spare height is sky. */
  isOutdoors?: boolean;
  /** Under a black sky it takes the dark theme's colours, whatever the page has. */
  isNight?: boolean;
  size?: "large" | "small" | "strip";
  legend?: readonly (Key | false | undefined | null)[] | undefined;
  handles?: readonly (Handle | false | undefined | null)[];
  /** Handles that keep a place on the screen, whatever is framed. */
  pinned?(viewport: Viewport): Handle[];
  surface?: SurfaceActions | undefined;
  /** Over the canvas. */
  overlay?: unknown;
  draw(pen: Pen): void;
  /** Marks that must show even where a handle is. */
  drawOver?(pen: Pen): void;
}

/** Beyond this many device pixels a side, browsers refuse a canvas. */
const LARGEST_SIDE = 8192;
/** A figure has its buttons within this many pixels of a point on its top edge. */
const CORNER = 40;

export class Figure implements Frame, ReactiveController {
  viewport = new Viewport({ min: [0, 0], max: [1, 1] }, plotRect(1, 1, undefined), { isSquare: true });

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

  show(given: Scene): TemplateResult {
    const { showing } = this.host;
    const scene = {
      ...given,
      axes: showing.hides("axes") ? undefined : given.axes,
      legend: showing.hides("legend") ? undefined : given.legend,
    };
    this.fit(scene);
    this.unpainted = scene;
    const key = ([label, colour, mark = "line"]: Key): TemplateResult =>
      html`<li><i class="mark ${mark}" .style=${`color: ${colour.startsWith("#") ? colour : `var(--${colour})`}`}></i>${label}</li>`;
    const keys = scene.legend?.filter((entry): entry is Key => Boolean(entry));
    return html`<div class="figure">
      <div class="frame ${scene.size ?? "large"} ${scene.isNight ? "dark" : ""}">
        ${this.surface.render(scene.surface, scene.description, ref(this.attach))}
        ${this.isSized ? this.handles.render(this.handlesOf(scene), showing.isSpare) : nothing}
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

  private handlesOf({ handles = [], pinned }: Scene): Handle[] {
    return [...handles.filter((handle): handle is Handle => Boolean(handle)), ...(pinned?.(this.viewport) ?? [])];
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

  private fit({ content, fit = "steady", subject, axes, yDown, isOutdoors }: Scene): void {
    const framed = `${this.host.framing} ${subject} ${Boolean(axes)} ${yDown}`;
    // What is held must stay under the pointer, even if a longer sentence has made the figure shorter.
    if (this.handles.isDragging && framed === this.framed) return;
    const rect = plotRect(...this.size, axes);
    const isSameSize = rect.width === this.viewport.rect.width && rect.height === this.viewport.rect.height;
    // A key's step is a number of pixels, so closing in on a keyed handle would make its steps vanish.
    const isSuited = this.handles.isKeyed ? this.viewport.shows(content) : this.viewport.suits(content);
    if (framed === this.framed && isSameSize && fit === "steady" && isSuited) return;
    this.framed = framed;
    this.viewport = new Viewport(content, rect, { isSquare: fit !== "plot", yDown, isOutdoors });
  }

  private paint(): void {
    const { canvas, unpainted: scene, size } = this;
    if (!canvas || !scene) return;
    this.unpainted = undefined;
    this.hasPainted = true;
    const { showing } = this.host;
    const drawOver = (pen: Pen): void => {
      this.handles.draw(pen);
      if (showing.kind === "figure") pen.keepClear(this.viewport.toWorld([size[0] - CORNER, 0]), CORNER);
      scene.drawOver?.(pen);
    };
    const ratio = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(...size));
    const paper = { canvas, size, ratio, palette: readPalette(canvas), hasScale: !showing.hides("axes") };
    paintScene(paper, { ...scene, drawOver }, this.viewport);
  }
}
