// A thing drawn as flat shapes. Its size is in pixels, so it looks the same at any scale.

import { range } from "d3-array";
import { type Paint, styleOf } from "./palette.js";
import type { Pen } from "./pen.js";
import { between, type Point, polar } from "./vector.js";

/** An SVG path, with y downwards. It is filled; or, given a width, stroked. */
export type Shape = readonly [paint: Paint, path: string, width?: number];

/** Back to front. It faces right. */
export type Sprite = readonly Shape[];

export interface Pose {
  /** On the screen, anticlockwise. */
  angle?: number;
  scale?: number;
  facesLeft?: boolean;
  alpha?: number;
}

export const ellipse = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;

export const circle = (x: number, y: number, radius: number): string => ellipse(x, y, radius, radius);

export const box = (left: number, top: number, width: number, height: number): string =>
  `M${left} ${top}h${width}v${height}h${-width}Z`;

/** One path made of so many, each given its angle round a circle. */
export const around = (count: number, path: (angle: number) => string): string =>
  range(count)
    .map((index) => path((2 * Math.PI * index) / count))
    .join("");

/** Regular, with a corner at an `angle` from its centre. */
export const polygon = (corners: number, radius: number, angle = 0, [x, y]: Point = [0, 0]): string =>
  `M${around(corners, (turn) => ` ${x + radius * Math.cos(angle + turn)} ${y + radius * Math.sin(angle + turn)}`)}Z`;

export const spokes = (count: number, inner: number, outer: number): string =>
  around(count, (angle) => `M${polar(inner, angle)}L${polar(outer, angle)}`);

/** The angle on the screen of a `direction` in the figure. */
export function screenAngle({ viewport }: Pen, direction: Point): number {
  const [across, down] = between(viewport.toScreen([0, 0]), viewport.toScreen(direction));
  return Math.atan2(-down, across);
}

/** In the canvas's present coordinates. */
export function paintShapes({ context, palette }: Pen, sprite: Sprite): void {
  for (const [paint, path, width] of sprite) {
    context.fillStyle = context.strokeStyle = styleOf(paint, palette);
    if (width) context.lineWidth = width;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
}

/** Runs `paint` with the origin at a point of the figure, and pixels for units. */
export function posed(pen: Pen, at: Point, pose: Pose, paint: () => void): void {
  const { angle = 0, scale = 1, facesLeft = false, alpha = 1 } = pose;
  const { context } = pen;
  context.save();
  context.translate(...pen.viewport.toScreen(at));
  context.rotate(-angle);
  context.scale(facesLeft ? -scale : scale, scale);
  context.setLineDash([]);
  Object.assign(context, { globalAlpha: alpha, lineCap: "round" });
  paint();
  context.restore();
}

export function drawSprite(pen: Pen, sprite: Sprite, at: Point, pose: Pose = {}): void {
  posed(pen, at, pose, () => paintShapes(pen, sprite));
}
