// The simpler things that figures are about.

import { Landscape } from "./landscape.js";
import type { Colour } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawSprite } from "./sprite.js";
import { BULLSEYE, BULLSEYE_RADIUS } from "./things/targets.js";
import type { Point } from "./vector.js";

/** `radius` is in pixels. */
export function drawBullseye(pen: Pen, at: Point, radius = BULLSEYE_RADIUS, alpha = 1): void {
  drawSprite(pen, BULLSEYE, at, { scale: radius / BULLSEYE_RADIUS, alpha });
}

export function drawFlag(pen: Pen, at: Point, colour: Colour): void {
  const flag = [
    [colour, "M0 12V-30", 2],
    [colour, "M0 -30L18 -24L0 -18Z"],
  ] as const;
  drawSprite(pen, flag, at);
}

/** Over a thin line, these are the links that are seen face on. */
export function drawLinks(pen: Pen, curve: readonly Point[]): void {
  pen.line(curve, "ink", { width: 7.5, dash: [5, 12] });
  pen.line(curve, "paper", { width: 3, dash: [5, 12] });
}

/** Poles up to some `tops`, from a field that is below all that hangs from them. */
export function drawPosts(pen: Pen, tops: readonly Point[], hanging: readonly Point[]): void {
  const land = new Landscape(pen);
  const lowest = hanging.reduce((least, [, y]) => Math.min(least, y), Infinity);
  const level = Math.min(lowest, pen.viewport.box.min[1] + 26 / pen.viewport.scale[1]);
  land.field(level);
  for (const top of tops) land.pole(top, level, 8);
}
