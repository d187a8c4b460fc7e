// The one transform between a figure's own units and CSS pixels.

import type { Point } from "./vector.js";

export interface Box {
  min: Point;
  max: Point;
}

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The box around some points, grown on each side by a `margin` of its size. */
export function boxAround(points: Iterable<Point>, margin = 0.1, square = true): Box {
  const [min, max]: [Point, Point] = [
    [Infinity, Infinity],
    [-Infinity, -Infinity],
  ];
  for (const [x, y] of points) {
    if (!Number.isFinite(x + y)) continue;
    [min[0], min[1], max[0], max[1]] = [
      Math.min(min[0], x),
      Math.min(min[1], y),
      Math.max(max[0], x),
      Math.max(max[1], y),
    ];
  }
  if (min[0] > max[0]) return { min: [-1, -1], max: [1, 1] };
  const pad = (axis: 0 | 1): number => {
    const [own, other] = [max[axis] - min[axis], max[axis ? 0 : 1] - min[axis ? 0 : 1]];
    const size = square ? Math.max(own, 0.6 * other) : own;
    return size > 1e-9 * Math.abs(max[axis]) && size > 1e-30 ? size * margin : Math.max(1, 0.1 * Math.abs(max[axis]));
  };
  return { min: [min[0] - pad(0), min[1] - pad(1)], max: [max[0] + pad(0), max[1] + pad(1)] };
}

interface Fitting {
  /** Both axes have one scale, and so one shows more than was asked. */
  isSquare: boolean;
  yDown?: boolean | undefined;
  isOutdoors?: boolean | undefined;
}

/** In pixels: about half of a cannon. */
const OUTDOOR_PADDING = 16;
/** Outdoors, this much of the spare height below the content is moved above it. */
const SKY_SHARE = 0.75;

export class Viewport {
  /** Pixels to a unit, across and up. */
  readonly scale: Point;
  /** What is in sight. */
  readonly box: Box;

  private readonly yDown: boolean;
  /** In pixels, on each side. */
  private readonly padding: number;

  /** Fits `content` into `rect`. */
  constructor(
    content: Box,
    readonly rect: Rect,
    { isSquare, yDown = false, isOutdoors = false }: Fitting,
  ) {
    this.yDown = yDown;
    this.padding = isOutdoors ? Math.min(OUTDOOR_PADDING, rect.width / 8, rect.height / 8) : 0;
    const across = (rect.width - 2 * this.padding) / (content.max[0] - content.min[0]);
    const up = (rect.height - 2 * this.padding) / (content.max[1] - content.min[1]);
    this.scale = isSquare ? [Math.min(across, up), Math.min(across, up)] : [across, up];
    const [halfX, halfY] = [rect.width / this.scale[0] / 2, rect.height / this.scale[1] / 2];
    const spare = halfY - (content.max[1] - content.min[1]) / 2 - this.padding / this.scale[1];
    const skywards = isOutdoors ? SKY_SHARE * spare * (yDown ? -1 : 1) : 0;
    const [x, y] = [(content.min[0] + content.max[0]) / 2, (content.min[1] + content.max[1]) / 2 + skywards];
    this.box = { min: [x - halfX, y - halfY], max: [x + halfX, y + halfY] };
  }

  toScreen([x, y]: readonly [number, number, ...number[]]): Point {
    const down = this.yDown ? y - this.box.min[1] : this.box.max[1] - y;
    return [this.rect.left + (x - this.box.min[0]) * this.scale[0], this.rect.top + down * this.scale[1]];
  }

  toWorld([x, y]: Point): Point {
    const down = (y - this.rect.top) / this.scale[1];
    return [
      this.box.min[0] + (x - this.rect.left) / this.scale[0],
      this.yDown ? this.box.min[1] + down : this.box.max[1] - down,
    ];
  }

  holds([x, y]: Point): boolean {
    return x >= this.box.min[0] && x <= this.box.max[0] && y >= this.box.min[1] && y <= this.box.max[1];
  }

  /** Whether all of some content but its margin is in sight. */
  shows({ min, max }: Box): boolean {
    const x = 0.04 * (max[0] - min[0]);
    const y = 0.04 * (max[1] - min[1]);
    return this.holds([min[0] + x, min[1] + y]) && this.holds([max[0] - x, max[1] - y]);
  }

  /** Whether some content is in sight, and is not lost in the view. If so, the view had better stay still. */
  suits(content: Box): boolean {
    const across = ((content.max[0] - content.min[0]) * this.scale[0]) / (this.rect.width - 2 * this.padding);
    const up = ((content.max[1] - content.min[1]) * this.scale[1]) / (this.rect.height - 2 * this.padding);
    return Math.max(across, up) > 0.66 && this.shows(content);
  }
}
