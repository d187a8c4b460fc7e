// Drawing in a figure's own units, with sizes in CSS pixels.

import { LABEL_HEIGHT, LabelPlacer } from "./labels.js";
import { type Colour, type Paint, type Palette, styleOf } from "./palette.js";
import { add, clamp, type Point, polar } from "./vector.js";
import type { Box, Rect, Viewport } from "./viewport.js";

export interface Stroke {
  width?: number;
  dash?: number[];
  alpha?: number;
  /** An edge in the paper's colour, to stand out from a heatmap. */
  halo?: boolean;
}

/** A point that breaks a line in two. */
export const BREAK: Point = [NaN, NaN];
export const DASHED = [7, 5];
export const DOTTED = [1.5, 4];
/** Farther out than this, in pixels, a dashed line would take ages to draw. */
const FAR = 20_000;
/** A label may cross a line that is fainter than this, or is of the grid. */
const FAINT = 0.5;
/** A label that is farther from its point than this, in pixels, is tied to it by a line. */
const LEADER = 30;
/** A dot of a greater radius is an area, which a label may lie on. */
const LARGEST_MARK = 30;

export class Pen {
  private readonly placer: LabelPlacer;
  private readonly labels: { text: string; at: Point; colour: Colour; side: Point }[] = [];
  /** On the screen. Labels keep off them. */
  private readonly solidLines: Point[][] = [];

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
    readonly palette: Palette,
    /** Whether coordinates are to be read off it. */
    readonly hasScale: boolean,
  ) {
    this.placer = new LabelPlacer(viewport.rect);
    context.lineCap = context.lineJoin = "round";
  }

  /** A point that is not finite breaks the line. */
  line(points: readonly Point[], colour: Paint, stroke: Stroke = {}): void {
    const onScreen = points.map((at) => this.viewport.toScreen(at));
    const isSolid = colour !== "grid" && colour !== "line" && (stroke.alpha ?? 1) >= FAINT;
    if (isSolid) this.solidLines.push(onScreen);
    this.trace(onScreen);
    this.stroke(colour, stroke);
  }

  area(points: readonly Point[], colour: Paint, alpha: number): void {
    this.trace(points.map((at) => this.viewport.toScreen(at)));
    this.fill(colour, alpha);
  }

  dot(at: Point, colour: Paint, radius = 4, alpha = 1): void {
    this.circle(at, radius);
    this.fill(colour, alpha);
    if (radius >= 4 && radius < LARGEST_MARK && alpha > 0.5) this.keepClear(at, radius);
  }

  ring(at: Point, colour: Colour, radius = 6, stroke: Stroke = {}): void {
    this.circle(at, radius);
    this.stroke(colour, stroke);
  }

  cross(at: Point, colour: Colour, stroke: Stroke = {}): void {
    const centre = this.viewport.toScreen(at);
    this.trace([add(centre, [-5, -5]), add(centre, [5, 5]), BREAK, add(centre, [-5, 5]), add(centre, [5, -5])]);
    this.stroke(colour, { width: 2.5, ...stroke });
  }

  arrow(from: Point, to: Point, colour: Colour, stroke: Stroke = {}): void {
    const [tail, tip] = [this.viewport.toScreen(from), this.viewport.toScreen(to)];
    const length = Math.hypot(tip[0] - tail[0], tip[1] - tail[1]);
    if (!(length > 2)) return;
    const [back, head] = [
      Math.atan2(tail[1] - tip[1], tail[0] - tip[0]),
      Math.min(5 + 2.5 * (stroke.width ?? 2), length),
    ];
    this.solidLines.push([tail, tip]);
    this.trace([tail, add(tip, polar(0.7 * head, back))]);
    this.stroke(colour, stroke);
    this.trace([tip, add(tip, polar(head, back + 0.42)), add(tip, polar(head, back - 0.42))]);
    this.fill(colour, stroke.alpha ?? 1);
  }

  /** Marks an angle with an arc of `radius` pixels, and gives the middle of the arc. */
  angle(at: Point, from: number, to: number, radius: number, colour: Colour, stroke: Stroke = {}): Point {
    const along = (share: number): Point => add(at, polar(radius / this.viewport.scale[0], from + (to - from) * share));
    this.line(
      Array.from({ length: 33 }, (_, index) => along(index / 32)),
      colour,
      { width: 1.5, ...stroke },
    );
    return along(0.5);
  }

  image(source: CanvasImageSource, { min, max }: Box): void {
    const [[left, top], [right, bottom]] = [
      this.viewport.toScreen([min[0], max[1]]),
      this.viewport.toScreen([max[0], min[1]]),
    ];
    this.context.globalAlpha = 1;
    this.context.imageSmoothingEnabled = false;
    this.context.drawImage(source, left, top, right - left, bottom - top);
  }

  /** Labels are placed at the end, in the order asked. `side` is on the screen: [0, -1] is above. */
  label(text: string, at: Point, colour: Colour = "ink", side: Point = [1, -1]): void {
    if (this.viewport.holds(at)) this.labels.push({ text, at, colour, side });
  }

  keepClear(at: Point, radius: number): void {
    this.placer.reserve(this.viewport.toScreen(at), radius);
  }

  /** Keeps labels off a line that something else has drawn. */
  keepOff(points: readonly Point[]): void {
    this.solidLines.push(points.map((at) => this.viewport.toScreen(at)));
  }

  writeLabels(): void {
    const { context, palette } = this;
    for (const line of this.labels.length > 0 ? this.solidLines : []) {
      line.slice(1).forEach((to, index) => {
        const from = line[index] as Point;
        if (Number.isFinite(from[0] + from[1] + to[0] + to[1]) && !isFar(from) && !isFar(to)) this.placer.ink(from, to);
      });
    }
    Object.assign(context, {
      font: `600 12.5px ${palette.font}`,
      textAlign: "left",
      textBaseline: "middle",
      globalAlpha: 1,
    });
    for (const { text, at, colour, side } of this.labels) {
      const rect = this.placer.place(this.viewport.toScreen(at), context.measureText(text).width, side);
      if (!rect) continue;
      this.tie(rect, this.viewport.toScreen(at), colour);
      Object.assign(context, { lineWidth: 4, strokeStyle: palette.paper, fillStyle: palette[colour], globalAlpha: 1 });
      context.setLineDash([]);
      context.strokeText(text, rect.left, rect.top + LABEL_HEIGHT / 2);
      context.fillText(text, rect.left, rect.top + LABEL_HEIGHT / 2);
    }
  }

  private tie({ left, top, width, height }: Rect, at: Point, colour: Colour): void {
    const nearest: Point = [clamp(at[0], left, left + width), clamp(at[1], top, top + height)];
    if (Math.hypot(at[0] - nearest[0], at[1] - nearest[1]) < LEADER) return;
    this.trace([at, nearest]);
    this.stroke(colour, { width: 1, alpha: 0.45 });
    this.placer.ink(at, nearest);
  }

  private circle(at: Point, radius: number): void {
    this.context.beginPath();
    this.context.arc(...this.viewport.toScreen(at), clamp(radius, 0, FAR), 0, 2 * Math.PI);
  }

  private trace(points: readonly Point[]): void {
    const { context } = this;
    let last: Point | undefined;
    context.beginPath();
    for (const next of points) {
      const usable = Number.isFinite(next[0] + next[1]);
      if (usable && last && (isFar(last) || isFar(next))) {
        // Sliding a far end along its own line keeps the part that can be seen where it is.
        if (!isFar(next)) context.lineTo(...towards(next, last));
        if (isFar(next) && isFar(last)) context.moveTo(clamp(next[0], -FAR, FAR), clamp(next[1], -FAR, FAR));
        else context.lineTo(...(isFar(next) ? towards(last, next) : next));
      } else if (usable && !isFar(next)) {
        if (last) context.lineTo(...next);
        else context.moveTo(...next);
      }
      last = usable ? next : undefined;
    }
  }

  private stroke(colour: Paint, { width = 2, dash = [], alpha = 1, halo = false }: Stroke): void {
    const { context, palette } = this;
    context.setLineDash(dash);
    context.lineCap = dash === DASHED ? "butt" : "round";
    if (halo) {
      Object.assign(context, { strokeStyle: palette.paper, lineWidth: width + 2.5, globalAlpha: 0.85 * alpha });
      context.stroke();
    }
    Object.assign(context, { strokeStyle: styleOf(colour, palette), lineWidth: width, globalAlpha: alpha });
    context.stroke();
  }

  private fill(colour: Paint, alpha: number): void {
    Object.assign(this.context, { fillStyle: styleOf(colour, this.palette), globalAlpha: alpha });
    this.context.fill();
  }
}

function isFar([x, y]: Point): boolean {
  return Math.abs(x) > FAR || Math.abs(y) > FAR;
}

/** The point well off the screen on the way from `near` to `far`. */
function towards(near: Point, far: Point): Point {
  return add(
    near,
    polar(
      Math.min(2 * FAR, Math.hypot(far[0] - near[0], far[1] - near[1])),
      Math.atan2(far[1] - near[1], far[0] - near[0]),
    ),
  );
}
