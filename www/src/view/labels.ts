// Places labels so that none overlaps another, covers a marker, crosses a line, or leaves the plot.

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

/** How far from its point a label may be, in pixels. */
const GAPS = [9, 17, 26, 38, 52, 70];
/** Lines are remembered on a grid of squares this many pixels wide. */
const CELL = 3;

export class LabelPlacer {
  private readonly taken: Rect[] = [];
  private readonly columns: number;
  /** 1 for each square that a line passes through. */
  private readonly inked: Uint8Array;

  constructor(private readonly within: Rect) {
    this.columns = Math.ceil((within.left + within.width) / CELL) + 1;
    this.inked = new Uint8Array(this.columns * (Math.ceil((within.top + within.height) / CELL) + 1));
  }

  /** Keeps labels off the line between two points. */
  ink(from: Point, to: Point): void {
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / CELL);
    for (let step = 0; step <= steps; step++) {
      const share = step / Math.max(steps, 1);
      const column = Math.floor((from[0] + share * (to[0] - from[0])) / CELL);
      const row = Math.floor((from[1] + share * (to[1] - from[1])) / CELL);
      if (0 <= column && column < this.columns) this.inked[row * this.columns + column] = 1;
    }
  }

  reserve([x, y]: Point, radius: number): void {
    this.taken.push({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius });
  }

  /** Where a label this wide can go beside a point, if anywhere. */
  place([x, y]: Point, width: number, side: Point): Rect | undefined {
    const { within } = this;
    for (const gap of GAPS) {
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
        if (width < within.width - 6 && !this.taken.some((other) => overlap(rect, other)) && !this.isInked(rect)) {
          this.taken.push(rect);
          return rect;
        }
      }
    }
    return undefined;
  }

  private isInked({ left, top, width, height }: Rect): boolean {
    const [first, last] = [Math.floor(left / CELL), Math.floor((left + width) / CELL)];
    for (let row = Math.floor(top / CELL); row * CELL < top + height; row++)
      if (this.inked.subarray(row * this.columns + first, row * this.columns + last + 1).includes(1)) return true;
    return false;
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
