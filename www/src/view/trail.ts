// A shot's trail, with marks at even times; and what happens where it ends.

import { range, tickStep } from "d3-array";
import { scatter } from "./lands.js";
import type { Colour } from "./palette.js";
import type { Pen } from "./pen.js";
import { around, circle, drawSprite, type Sprite, spokes } from "./sprite.js";
import { add, between, clamp, type Point, polar } from "./vector.js";

const MARKS = 12;

/** A round time that gives a flight about a dozen marks. */
export const markInterval = (duration: number): number => (duration > 0 ? tickStep(0, duration, MARKS) : 1);

/** The point at a `share` of a path's time, whose points are evenly spaced in it. */
export function pointAlong(path: readonly Point[], share: number): Point {
  const place = clamp(share, 0, 1) * (path.length - 1);
  const [before = [0, 0], after = before] = path.slice(Math.floor(place), Math.floor(place) + 2);
  return add(before, between(before, after), place % 1);
}

export interface Trail {
  /** Evenly spaced in time. */
  path: readonly Point[];
  duration: number;
  colour: Colour;
  /** The share of it that has been flown. The rest is faint. */
  flown?: number | undefined;
  interval?: number;
  width?: number;
  /** Whether to leave out what is still to be flown. */
  isUnknown?: boolean;
}

export function drawTrail(pen: Pen, trail: Trail): void {
  const { path, duration, colour, interval = markInterval(duration), width = 2.5 } = trail;
  const flown = clamp(trail.flown ?? 1, 0, 1);
  if (flown < 1 && !trail.isUnknown) pen.line(path, colour, { width: 0.7 * width, alpha: 0.35 });
  // Labels keep off the whole of it, so that they stay still as it grows.
  pen.keepOff(path);
  pen.line([...path.slice(0, 1 + Math.floor(flown * (path.length - 1))), pointAlong(path, flown)], colour, { width });
  const marks = Math.min((flown * duration) / interval, 10 * MARKS);
  for (const mark of range(1, marks)) {
    const at = pointAlong(path, (mark * interval) / duration);
    pen.dot(at, colour, Math.min(width + 1.3, 3.9));
    pen.dot(at, "paper", 0.6 * width);
  }
}

/** A burst for a hit, or dust from the ground. `age` runs from 0 to 1, and `tilt` is the ground's. */
export function drawImpact(pen: Pen, at: Point, age: number, kind: "hit" | "dust", tilt = 0): void {
  const spread = 1 - (1 - age) ** 3;
  const puff = (index: number): string => {
    const [x, y] = polar((14 + 20 * scatter(index + 0.5)) * spread, (Math.PI * (index + 0.5)) / 9);
    return circle(1.3 * x, 10 - y, 3 + 6 * spread * scatter(index + 0.2) + 2 * spread);
  };
  const sparks = around(9, (angle) => circle(...polar(20 + 26 * spread, angle + 0.35), 2.4));
  const burst: Sprite = [
    ["#ffc53d", spokes(9, 12 + 22 * spread, 22 + 18 * spread), 3],
    ["#f9741b", sparks],
    ["#ffc53d", circle(0, 0, 8 + 20 * spread), 4 * (1 - age) + 0.1],
  ];
  const dust: Sprite = [["#c2b49c", range(9).map(puff).join("")]];
  drawSprite(pen, kind === "hit" ? burst : dust, at, { angle: tilt, alpha: clamp(1.4 * (1 - age), 0, 0.9) });
}
