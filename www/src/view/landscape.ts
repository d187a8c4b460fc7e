// Level ground, seen from the side. Places on it are how far `along` it and how high they are.

import { range } from "d3-array";
import type { WorldName } from "../../generated/types.js";
import { drawSky, type Land, landOf, scatter, type Tones, tonesOf } from "./lands.js";
import type { Pen } from "./pen.js";
import { box, circle, drawSprite, ellipse, type Sprite, screenAngle } from "./sprite.js";
import { add, between, type Point } from "./vector.js";

/** A position is a thing's middle, so the ground that it stands on is drawn this many pixels lower. */
export const STANDING = 12;

const WOOD = "#8a5f36";

/** An outline of hills up to so many pixels high. Each `phase` gives another. */
function hills(reach: number, height: number, phase: number, isRolling: boolean): string {
  const rolling = (x: number): number => 0.55 + 0.3 * Math.sin(x / 115 + phase) + 0.15 * Math.sin(x / 47 + 3 * phase);
  const step = isRolling ? 12 : 46;
  const tops = range(-Math.ceil(reach / step), reach / step + 1).map(
    (index) => `L${index * step} ${STANDING - height * (isRolling ? rolling(index * step) : scatter(index + phase))}`,
  );
  return `M${-reach} ${STANDING}${tops.join("")}V${STANDING}Z`;
}

export class Landscape {
  private readonly ahead: Point;
  /** More than the picture's width, in pixels. */
  private readonly reach: number;
  private readonly middle: number;
  private readonly scale: number;
  private readonly land: Land;
  private readonly tones: Tones;

  /** `up` is a unit vector in the picture. */
  constructor(
    private readonly pen: Pen,
    private readonly up: Point = [0, 1],
    world: WorldName = "earth",
  ) {
    const { box: inSight, rect, scale } = pen.viewport;
    this.ahead = [Math.abs(up[1]), up[1] < 0 ? up[0] : -up[0]];
    this.reach = Math.hypot(rect.width, rect.height);
    this.middle = this.along(add(inSight.min, between(inSight.min, inSight.max), 0.5));
    this.scale = scale[1];
    this.land = landOf(world);
    this.tones = tonesOf(pen, this.land);
  }

  along([x, y]: Point): number {
    return x * this.ahead[0] + y * this.ahead[1];
  }

  height([x, y]: Point): number {
    return x * this.up[0] + y * this.up[1];
  }

  /** The sky, and the ground that things at a `level` stand on. */
  field(level: number): void {
    const { reach, land } = this;
    const [, , far, near, surface, soil] = this.tones;
    const isRolling = Boolean(land.isRolling);
    const tallest = Math.min(70, this.pen.viewport.rect.height / 4);
    const marks = range(-Math.ceil(reach / 70), reach / 70).map((index) => {
      const size = (isRolling ? 2.5 : 12) * (0.5 + scatter(index + 0.3));
      return ellipse(
        70 * (index + scatter(index)),
        STANDING + 14 + 40 * scatter(index + 0.6),
        size,
        size / (isRolling ? 1.6 : 4),
      );
    });
    drawSky(this.pen, land);
    this.stand(this.at(this.middle, level), [
      [far, hills(reach, tallest, 1, isRolling)],
      [near, hills(reach, tallest / 2, 4.5, isRolling)],
      [soil, box(-reach, STANDING, 2 * reach, 2 * reach)],
      [surface, box(-reach, STANDING, 2 * reach, 6)],
      ["#0000001c", marks.join("")],
    ]);
    const [turf, half] = [level - (STANDING + 3) / this.scale, reach / this.scale];
    this.pen.keepOff([this.at(this.middle - half, turf), this.at(this.middle + half, turf)]);
  }

  /** A cliff with something standing at its `edge`. It runs back on one `side`: −1 for the left. */
  cliff(edge: Point, level: number, side: number): void {
    const drop = this.pixelsDown(edge, level);
    if (drop < 3) return;
    const [, , , , surface, soil] = this.tones;
    const [back, foot] = [-2 * this.reach, STANDING + drop];
    const face = range(STANDING + 14, foot, 22).map((y, index) => `L${9 + 6 * scatter(index)} ${y}`);
    const strata = range(STANDING + 26, foot - 8, 30).map(
      (y, index) => `M${4 - 20 * scatter(index)} ${y}h${-30 - 70 * scatter(index + 0.5)}`,
    );
    const outline = `M${back} ${STANDING}H16${face.join("")}L13 ${foot}H${back}Z`;
    const sprite: Sprite = [
      [soil, outline],
      ["#00000016", outline],
      ["#00000022", strata.join(""), 2],
      [surface, box(back, STANDING, 18 - back, Math.min(6, drop))],
    ];
    this.stand(edge, sprite, side > 0);
  }

  /** Ground that is level behind its `foot`, and rises ahead of it at an `angle`. */
  slope(foot: Point, angle: number): void {
    const [, , , , surface, soil] = this.tones;
    const far = 4 * this.reach;
    const top = (depth: number): string =>
      `M${-far} ${STANDING + depth}H0l${far * Math.cos(angle)} ${-far * Math.sin(angle)}`;
    this.stand(foot, [
      [soil, `${top(0)}V${far}H${-far}Z`],
      [surface, top(3), 6],
    ]);
  }

  /** With something at its right-hand `edge`. */
  table(edge: Point, level: number): void {
    const foot = STANDING + this.pixelsDown(edge, level);
    const width = Math.max(60, 1.3 * foot);
    this.stand(edge, [[WOOD, box(-width, 6, width, 8) + box(8 - width, 6, 8, foot - 6) + box(-24, 6, 8, foot - 6)]]);
  }

  net(top: Point, level: number): void {
    const foot = STANDING + this.pixelsDown(top, level);
    const mesh = range(5, 0.45 * foot, 5).map((y) => `M-4 ${y}h8`);
    this.stand(top, [
      ["ink", `${mesh.join("")}M-4 0V${0.45 * foot}M4 0V${0.45 * foot}`, 0.8],
      ["muted", `M0 0V${foot}`, 2],
      ["ink", "M-4 1h8", 2.5],
    ]);
  }

  /** A building whose roof starts at a place along the ground, and runs off to one `side`. */
  building(start: number, street: number, roof: number, side: number): void {
    const corner = this.at(start, roof);
    const drop = this.pixelsDown(corner, street);
    const windows = range(14, Math.min(drop, 900) - 18, 26).flatMap((y) =>
      range(12, this.reach, 26).map((x) => box(x, STANDING + y, 13, 14)),
    );
    const sprite: Sprite = [
      ["#b9694d", box(0, STANDING, 2 * this.reach, drop)],
      [this.pen.palette.isDark ? "#f7d98a" : "#dcefff", windows.join("")],
      ["#6d7686", box(-3, STANDING, 2 * this.reach, Math.min(5, drop))],
    ];
    this.stand(corner, sprite, side < 0);
    for (const down of range(STANDING, STANDING + Math.min(drop, 900), 12)) {
      const height = roof - down / this.scale;
      this.pen.keepOff([this.at(start, height), this.at(start + (side * this.reach) / this.scale, height)]);
    }
  }

  /** If a wall with these corners stands at the `level`, this carries it down to the ground. */
  footing(corner: Point, opposite: Point, level: number): void {
    const bottom = Math.min(this.height(corner), this.height(opposite));
    const width = (this.along(opposite) - this.along(corner)) * this.scale;
    if (Math.abs(bottom - level) * this.scale < 1)
      this.stand(this.at(this.along(corner), level), [["#8d857b", box(0, 0, width, STANDING)]]);
  }

  pole(top: Point, level: number, width = 4): void {
    this.stand(top, [[WOOD, box(-width / 2, 0, width, STANDING + this.pixelsDown(top, level))]]);
  }

  /** A tree on one `side` of a point, with a branch that passes so many pixels `above` it. */
  tree(at: Point, above: number, level: number, side: number): void {
    const foot = STANDING + this.pixelsDown(at, level);
    const leaves = (x: number, y: number, radius: number): string => circle(x, y - above, radius);
    const sprite: Sprite = [
      [WOOD, `M43 ${-above - 20}H53L56 ${foot - 10}L62 ${foot}H35L41 ${foot - 10}Z`],
      [WOOD, `M47 ${9 - above}Q25 ${-above - 2} -24 ${-above}`, 5],
      ["#3f8f45", leaves(30, -24, 19) + leaves(72, -16, 21) + leaves(52, -34, 24)],
      ["#5cae55", leaves(45, -38, 14) + leaves(70, -22, 11) + leaves(-26, -5, 7) + leaves(6, -13, 9)],
    ];
    this.stand(at, sprite, side < 0);
    for (const out of [40, 56]) {
      const along = this.along(at) + (side * out) / this.scale;
      this.pen.keepOff([this.at(along, level), this.at(along, this.height(at) + above / this.scale)]);
    }
  }

  /** Draws a sprite upright on this ground. */
  stand(at: Point, sprite: Sprite, facesLeft = false): void {
    drawSprite(this.pen, sprite, at, { angle: screenAngle(this.pen, this.up) - Math.PI / 2, facesLeft });
  }

  /** From a point down to a level; no more than could ever be in sight. */
  private pixelsDown(from: Point, level: number): number {
    return Math.min((this.height(from) - level) * this.scale, 3 * this.reach);
  }

  private at(along: number, height: number): Point {
    return add(add([0, 0] as Point, this.ahead, along), this.up, height);
  }
}
