// Places labels so that none overlaps another, covers a marker, or leaves the plot.

import { clamp, type Point } from "./vector.js";
import type { Rect } from "./viewport.js";

export const LABEL_HEIGHT = 16;

/** Directions to try, after the one that was asked for. */
const AROUND: readonly Point[] = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, 0],
  [-1, 0],
];

export class LabelPlacer {
  private readonly taken: Rect[] = [];

  constructor(private readonly within: Rect) {}

  reserve([x, y]: Point, radius: number): void {
    this.taken.push({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Where a label this wide can go beside a point, if anywhere. */
  place([x, y]: Point, width: number, side: Point): Rect | undefined {
    const { within } = this;
    for (const gap of [9, 17, 30]) {
      for (const [across, down] of [side, ...AROUND]) {
        const left = clamp(
          x + across * gap + ((across - 1) * width) / 2,
          within.left + 3,
          within.left + within.width - width - 3,
        );
        const top = clamp(
          y + down * gap + ((down - 1) * LABEL_HEIGHT) / 2,
          within.top + 2,
          within.top + within.height - LABEL_HEIGHT - 2,
        );
        const rect = { left, top, width, height: LABEL_HEIGHT };
        if (width < within.width - 6 && !this.taken.some((other) => overlap(rect, other))) {
          this.taken.push(rect);
          return rect;
        }
      }
    }
    return undefined;
  }
}

function overlap(a: Rect, b: Rect): boolean {
  return (
    a.left < b.left + b.width + 2 &&
    b.left < a.left + a.width + 2 &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}
