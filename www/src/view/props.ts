// The things that figures are about, as flat shapes. Their sizes are in pixels, so they look the same at any scale.

import { range } from "d3-array";
import type { Colour } from "./palette.js";
import type { Pen } from "./pen.js";
import { add, between, type Point, polar } from "./vector.js";

const BARREL: Point[] = [
  [-23, 0],
  [-21, 5],
  [-15, 7.5],
  [39, 5],
  [39, 6.5],
  [44, 6.5],
  [44, -6.5],
  [39, -6.5],
  [39, -5],
  [-15, -7.5],
  [-21, -5],
];
const HULL: Point[] = [
  [-17, 7],
  [5, 8],
  [13, 5],
  [20, 0],
  [13, -5],
  [5, -8],
  [-17, -7],
];
const WHEEL_RADIUS = 15;
/** The grass starts this far behind what stands on it, so that a wheel is on the field and not sunk in it. */
const FIELD_DEPTH = 14;

/** An outline in pixels, turned by an `angle` and set down at a point. */
function placed(pen: Pen, outline: readonly Point[], at: Point, angle = 0): Point[] {
  const pixel = 1 / pen.viewport.scale[0];
  return outline.map(([along, across]) =>
    add(add(at, polar(along * pixel, angle)), polar(across * pixel, angle + Math.PI / 2)),
  );
}

const rectangle = (left: number, bottom: number, right: number, top: number): Point[] => [
  [left, bottom],
  [right, bottom],
  [right, top],
  [left, top],
];

/** It hides what is behind it. */
function solid(pen: Pen, outline: readonly Point[], colour: Colour, tint: number): void {
  pen.area(outline, "paper", 1);
  pen.area(outline, colour, tint);
}

export function drawCannon(pen: Pen, at: Point, angle: number): void {
  const barrel = placed(pen, BARREL, at, angle);
  pen.area(barrel, "ink", 1);
  pen.keepOff(barrel);
  pen.dot(at, "paper", WHEEL_RADIUS);
  for (const spoke of range(4))
    pen.line(
      placed(
        pen,
        [
          [-WHEEL_RADIUS, 0],
          [WHEEL_RADIUS, 0],
        ],
        at,
        (spoke * Math.PI) / 4,
      ),
      "muted",
      { width: 1.5 },
    );
  pen.ring(at, "muted", WHEEL_RADIUS, { width: 3.5 });
  pen.dot(at, "blue", 5);
}

export function drawBullseye(pen: Pen, at: Point, radius = 18): void {
  [1, 0.78, 0.58, 0.39, 0.22].forEach((share, ring) => {
    pen.dot(at, ring % 2 === 0 ? "orange" : "paper", share * radius);
  });
}

export function drawFlag(pen: Pen, at: Point, colour: Colour): void {
  pen.line(
    placed(
      pen,
      [
        [0, 0],
        [0, 34],
      ],
      at,
    ),
    colour,
  );
  pen.area(
    placed(
      pen,
      [
        [0, 34],
        [18, 28],
        [0, 22],
      ],
      at,
    ),
    colour,
    1,
  );
}

export function drawBoat(pen: Pen, at: Point, angle: number): void {
  solid(pen, placed(pen, HULL, at, angle), "orange", 0.9);
  pen.area(placed(pen, rectangle(-11, -4, 1, 4), at, angle), "paper", 0.85);
}

/** From above. `size` is half its width, in pixels. */
export function drawChassis(pen: Pen, at: Point, heading: number, size: number, alpha = 1): void {
  const part = (...edges: Parameters<typeof rectangle>): Point[] =>
    placed(
      pen,
      rectangle(...edges).map(([x, y]) => [x * size, y * size]),
      at,
      heading,
    );
  for (const x of [-0.55, 0.55]) pen.area(part(x - 0.3, -1.22, x + 0.3, 1.22), "ink", alpha);
  pen.area(part(-1, -1, 1, 1), "blue", alpha);
  pen.area(part(-0.74, -0.74, 0.74, 0.74), "paper", 0.85 * alpha);
  // The front bumper is marked.
  pen.area(part(0.8, -0.4, 0.94, 0.4), "paper", alpha);
  pen.keepClear(at, 1.2 * size);
}

export function drawTurret(pen: Pen, at: Point, bearing: number, size: number): void {
  pen.area(placed(pen, rectangle(0, -4, 1.5 * size, 4), at, bearing), "ink", 1);
  pen.dot(at, "ink", 0.55 * size);
}

/** A hoop with its net, from above. */
export function drawGoal(pen: Pen, at: Point): void {
  const corner = (radius: number, index: number): Point =>
    add(at, polar(radius / pen.viewport.scale[0], (index * Math.PI) / 3));
  const rim = range(7).map((index) => corner(22, index));
  solid(pen, rim, "orange", 0.18);
  for (const index of range(6)) pen.line([corner(9, index), corner(22, index)], "orange", { width: 1 });
  pen.line(rim, "orange", { width: 3 });
  pen.keepClear(at, 21);
}

/** Over a thin line, these are the links that are seen face on. */
export function drawLinks(pen: Pen, curve: readonly Point[]): void {
  pen.line(curve, "ink", { width: 7.5, dash: [5, 12] });
  pen.line(curve, "paper", { width: 3, dash: [5, 12] });
}

/** Poles up to some `tops`, from a field that is below all that hangs from them. */
export function drawPosts(pen: Pen, tops: readonly Point[], hanging: readonly Point[]): void {
  const land = new Landscape(pen, [0, 1]);
  const lowest = hanging.reduce((least, [, y]) => Math.min(least, y), Infinity);
  const level = (lowest + 3 * pen.viewport.box.min[1]) / 4;
  land.field(level);
  for (const top of tops) land.pole(top, level, 7);
}

/** Level ground, seen from the side. Places on it are how far `along` it and how high they are. */
export class Landscape {
  private readonly ahead: Point;
  /** More than the width of the picture. */
  private readonly reach: number;
  private readonly middle: number;
  private readonly pixel: number;

  /** `up` is a unit vector in the picture. */
  constructor(
    private readonly pen: Pen,
    private readonly up: Point,
  ) {
    const { min, max } = pen.viewport.box;
    this.ahead = [Math.abs(up[1]), up[1] < 0 ? up[0] : -up[0]];
    this.reach = Math.hypot(...between(min, max));
    this.middle = this.along(add(min, between(min, max), 0.5));
    this.pixel = 1 / pen.viewport.scale[0];
  }

  along([x, y]: Point): number {
    return x * this.ahead[0] + y * this.ahead[1];
  }

  height([x, y]: Point): number {
    return x * this.up[0] + y * this.up[1];
  }

  /** The sky, and grass at a `level`. */
  field(level: number): void {
    const { pen, middle, reach } = this;
    const [left, right] = [middle - reach, middle + reach];
    pen.area(this.box(left, right, level, level + 100 * reach), "blue", 0.05);
    pen.area(this.box(left, right, level - 2 * reach, level + FIELD_DEPTH * this.pixel), "green", 0.2);
    pen.line([this.at(left, level), this.at(right, level)], "green", { width: 1, alpha: 0.45 });
  }

  /** A cliff whose edge is under a point, and which runs back on one `side`: −1 for the left. */
  cliff(edge: Point, level: number, side: number): void {
    const top = this.height(edge) - WHEEL_RADIUS * this.pixel;
    if (top - level < 3 * this.pixel) return;
    const [brink, back] = [this.along(edge) - side * 12 * this.pixel, this.middle + side * this.reach];
    solid(this.pen, this.box(back, brink, level, top), "muted", 0.3);
    this.pen.area(this.box(back, brink, top - 5 * this.pixel, top), "green", 0.6);
  }

  /** A building whose roof starts at a place along the ground, and runs off to one `side`. */
  building(start: number, street: number, roof: number, side: number): void {
    const { pen, pixel } = this;
    const end = this.middle + side * this.reach;
    solid(pen, this.box(start, end, street, roof), "muted", 0.3);
    pen.line([this.at(start, roof), this.at(end, roof)], "muted", { width: 3 });
    for (const down of range(12, Math.min((roof - street) / pixel - 16, 600), 24)) {
      for (const across of range(12, Math.min(Math.abs(end - start) / pixel, 1500), 24)) {
        const left = start + side * across * pixel;
        pen.area(
          this.box(left, left + side * 11 * pixel, roof - (down + 12) * pixel, roof - down * pixel),
          "paper",
          0.7,
        );
      }
    }
  }

  pole(top: Point, level: number, width = 3): void {
    this.pen.line([top, this.at(this.along(top), level)], "muted", { width, alpha: 0.45 });
  }

  private at(along: number, height: number): Point {
    return add(add([0, 0] as Point, this.ahead, along), this.up, height);
  }

  private box(left: number, right: number, bottom: number, top: number): Point[] {
    return rectangle(left, bottom, right, top).map(([along, height]) => this.at(along, height));
  }
}
