// An orthographic view of three dimensions. Turned and tilted by nothing, it is the plain side view.

import { ticks } from "d3-array";
import type { WorldName } from "../../generated/types.js";
import { figure } from "./format.js";
import { drawSky, landOf, tonesOf } from "./lands.js";
import type { Pen } from "./pen.js";
import { add, type Point, type Triple, triple } from "./vector.js";

export class Camera {
  readonly right: Triple;
  readonly above: Triple;
  /** Out of the screen. */
  readonly nearer: Triple;
  /** The index of the vertical axis, and of the two on the ground. */
  readonly axes: { up: 1 | 2; ground: [0, 1 | 2] };

  /** `turn` is about the vertical, and a positive `tilt` looks down. Both are radians. */
  constructor(
    turn = 0,
    readonly tilt = 0,
    zUp = false,
  ) {
    const [sin, cos, lift, level] = [Math.sin(turn), Math.cos(turn), Math.sin(tilt), Math.cos(tilt)];
    const world = ([x, y, z]: Triple): Triple => (zUp ? [x, -z, y] : [x, y, z]);
    this.right = world([cos, 0, -sin]);
    this.above = world([-lift * sin, level, -lift * cos]);
    this.nearer = world([level * sin, lift, level * cos]);
    this.axes = zUp ? { up: 2, ground: [0, 1] } : { up: 1, ground: [0, 2] };
  }

  /** Side on to the line from `a` to `b`, with its main coordinate still rising to the right. */
  static beside(a: ArrayLike<number>, b: ArrayLike<number>, zUp = false): Camera {
    const [x, y, z] = add(triple(b), a, -1);
    const depth = zUp ? -y : z;
    const sign = (Math.abs(x) >= Math.abs(depth) ? x : depth) < 0 ? -1 : 1;
    return new Camera(Math.atan2(-sign * depth, sign * x + 0), 0, zUp);
  }

  readonly project = (vector: ArrayLike<number>): Point => [dot(vector, this.right), dot(vector, this.above)];

  depth(vector: ArrayLike<number>): number {
    return dot(vector, this.nearer);
  }

  /** `vector`, moved sideways and vertically until it appears at `target`. */
  slide(vector: ArrayLike<number>, target: Point): Triple {
    const [across, up] = add(target, this.project(vector), -1);
    const moved = add(triple(vector), this.right, across);
    moved[this.axes.up] += up / Math.cos(this.tilt);
    return moved;
  }

  /** `vector`, moved level until it appears at `target`. */
  glide(vector: ArrayLike<number>, target: Point): Triple {
    const [across, up] = add(target, this.project(vector), -1);
    const away = this.atHeight(this.above, 0);
    return add(add(triple(vector), this.right, across), away, up / dot(away, away));
  }

  atHeight(vector: ArrayLike<number>, height: number): Triple {
    const moved = triple(vector);
    moved[this.axes.up] = height;
    return moved;
  }

  /** The corners of a patch of ground under some points, in order round it. */
  ground(points: readonly Triple[], height: number): [Triple, Triple, Triple, Triple] {
    const ranges = this.axes.ground.map((axis) =>
      points.reduce<Point>(
        ([low, high], at) => [Math.min(low, at[axis]), Math.max(high, at[axis])],
        [Infinity, -Infinity],
      ),
    );
    const [[x0, x1], [z0, z1]] = ranges as [Point, Point];
    const pad = 0.14 * Math.max(x1 - x0, z1 - z0, 1e-6 + 0.5 * Math.abs((points[0]?.[this.axes.up] ?? 0) - height));
    const corner = (x: number, z: number): Triple => (this.axes.up === 1 ? [x, height, z] : [x, z, height]);
    return [
      corner(x0 - pad, z0 - pad),
      corner(x1 + pad, z0 - pad),
      corner(x1 + pad, z1 + pad),
      corner(x0 - pad, z1 + pad),
    ];
  }
}

function dot(a: ArrayLike<number>, b: Triple): number {
  return (a[0] ?? 0) * b[0] + (a[1] ?? 0) * b[1] + (a[2] ?? 0) * b[2];
}

/** A gridded patch of a `world`'s ground, under its sky. It has coordinates along its two nearest edges. */
export function drawGround(
  pen: Pen,
  camera: Camera,
  corners: [Triple, Triple, Triple, Triple],
  unit: string,
  world: WorldName | null = "earth",
): void {
  const [low, , high] = corners;
  const land = world ? landOf(world) : undefined;
  drawSky(pen, land);
  pen.area(corners.map(camera.project), land ? tonesOf(pen, land)[3] : "grid", 1);
  const longest = Math.max(...camera.axes.ground.map((axis) => high[axis] - low[axis]));
  for (const axis of camera.axes.ground) {
    const values = ticks(low[axis], high[axis], Math.max(2, (7 * (high[axis] - low[axis])) / longest));
    values.forEach((value, index) => {
      const ends = [low, high]
        .map((corner) => corner.with(axis, value))
        .sort((a, b) => camera.depth(b) - camera.depth(a));
      pen.line(ends.map(camera.project), "ink", { width: 1, alpha: 0.12 });
      const text = `${"xyz"[axis]} = ${figure(value)}${unit}`;
      if (pen.hasScale && (index === 0 || index === values.length - 1))
        pen.label(text, camera.project(ends[0] ?? low), "muted", [0, 1]);
    });
  }
}
