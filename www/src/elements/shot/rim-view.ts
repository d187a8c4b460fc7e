// A volley at the rim, from above, in a corner of a map. The launcher is towards the bottom.

import type { ShotOutlook } from "../../solver/labs.js";
import { percent } from "../../view/format.js";
import type { Pen } from "../../view/pen.js";
import { add, clamp, type Point } from "../../view/vector.js";

/** It shows this many of the goal's radii. */
const REACH = 1.9;

/** It takes the top corner that is farther from the place to `avoid`. */
export function drawRim(
  pen: Pen,
  { balls, landing, chance }: ShotOutlook,
  goalRadius: number,
  ballRadius: number,
  avoid: Point,
): void {
  const { viewport } = pen;
  const { left, top, width, height } = viewport.rect;
  const size = clamp(0.17 * Math.min(width, height), 38, 84);
  const [x, y] = viewport.toScreen(avoid);
  const isInTheWay = x > left + width - 2 * size - 40 && y < top + 2 * size + 50;
  const centre = viewport.toWorld([isInTheWay ? left + size + 8 : left + width - size - 8, top + size + 8]);
  const pixels = size / (REACH * goalRadius);
  /** One that is farther out than the view is shown at its edge. */
  const place = (at: Point): Point =>
    add(centre, at, Math.min(pixels, (size - 4) / Math.hypot(...at)) / viewport.scale[0]);

  pen.dot(centre, "paper", size, 0.96);
  pen.ring(centre, "line", size, { width: 1 });
  pen.dot(centre, "orange", goalRadius * pixels, 0.14);
  pen.ring(centre, "orange", goalRadius * pixels, { width: 2.5 });
  for (const [at, scores] of balls) if (scores) pen.dot(place(at), "green", size / 46, 0.5);
  for (const [at, scores] of balls) if (!scores) pen.dot(place(at), "red", size / 34, 0.5);
  pen.ring(place(landing), "ink", Math.max(2, ballRadius * pixels), { width: 1.5 });
  pen.keepClear(centre, size - 6);
  pen.label(`${percent(chance)} go in`, add(centre, [0, -size / viewport.scale[0]]), "ink", [0, 1]);
}
