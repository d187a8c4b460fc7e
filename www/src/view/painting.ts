// Paints a scene on a canvas: its paper, its grid, its things, its labels and its axes.

import { type Axes, drawAxes, drawGrid } from "./axes.js";
import type { Palette } from "./palette.js";
import { Pen } from "./pen.js";
import type { Point } from "./vector.js";
import type { Viewport } from "./viewport.js";

interface Paper {
  canvas: HTMLCanvasElement;
  /** In CSS pixels, each of which is `ratio` of the canvas's own. */
  size: Point;
  ratio: number;
  palette: Palette;
  hasScale: boolean;
}

interface Drawing {
  axes?: Axes | undefined;
  draw(pen: Pen): void;
  drawOver?(pen: Pen): void;
}

export function paintScene(
  { canvas, size, ratio, palette, hasScale }: Paper,
  scene: Drawing,
  viewport: Viewport,
): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const [width, height] = [Math.round(size[0] * ratio), Math.round(size[1] * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  const pen = new Pen(context, viewport, palette, hasScale);
  context.clearRect(0, 0, ...size);
  Object.assign(context, { fillStyle: palette.paper, globalAlpha: 1 });
  context.fillRect(0, 0, ...size);

  const { rect } = viewport;
  context.save();
  context.beginPath();
  context.rect(rect.left, rect.top, rect.width, rect.height);
  context.clip();
  if (scene.axes) drawGrid(pen, scene.axes);
  scene.draw(pen);
  scene.drawOver?.(pen);
  pen.writeLabels();
  context.restore();
  if (scene.axes) drawAxes(pen, scene.axes);
}
