// The thing that moves in a motion, and the place that it moves in.

import type { Lesson, Mover, Playback } from "../../solver/labs.js";
import { Landscape, STANDING } from "../../view/landscape.js";
import type { Pen } from "../../view/pen.js";
import { box, drawSprite, type Sprite } from "../../view/sprite.js";
import { FLAME, OBJECTS, ROCK, ROCKET } from "../../view/things/balls.js";
import { CAR, HERO } from "../../view/things/vehicles.js";
import { type Point, point } from "../../view/vector.js";
import type { MotionValues } from "./parameters.js";

const SPRITES: Readonly<Record<Mover, Sprite>> = {
  car: CAR,
  rocket: [...FLAME, ...ROCKET],
  sprite: HERO,
  rock: ROCK,
  tossed_ball: OBJECTS.baseball,
  ball: OBJECTS.basketball,
};

/** The author may choose what moves along a line. A story's car is not guessed at, since it may be anything else. */
export function moverOf({ mover, playback }: Lesson, values: MotionValues): Mover {
  if (playback?.acceleration.length !== 1) return mover;
  if (values.mover !== "auto") return values.mover;
  return values.story && (mover === "car" || mover === "rocket") ? "ball" : mover;
}

/** Whether its one dimension is drawn up and down. */
export const isUpright = (mover: Mover): boolean => mover === "rock" || mover === "tossed_ball";

/** Where a position in one or two dimensions is in the picture. */
export function placeOf(mover: Mover, position: readonly number[]): Point {
  return isUpright(mover) ? [0, position[0] ?? 0] : point(position);
}

/** It faces the way that it sets out, and reverses if it comes back. */
export function drawMover(pen: Pen, mover: Mover, { samples }: Playback, at: Point): void {
  drawSprite(pen, SPRITES[mover], at, { facesLeft: (samples[1]?.position[0] ?? 0) < 0 });
}

/** A road, or the ground that something falls to. Other motions have none. */
export function drawSetting(pen: Pen, mover: Mover, { samples, acceleration }: Playback): void {
  const land = new Landscape(pen, mover === "rock" ? [0, -1] : [0, 1]);
  const lowest = Math.min(...samples.map(({ position }) => land.height(placeOf(mover, position))));
  const [across, up] = acceleration;
  const isThrown = mover === "ball" && acceleration.length === 2 && across === 0 && (up ?? 0) < 0;
  if ((acceleration.length > 1 || mover === "ball") && !isThrown) return;
  land.field(mover === "rocket" ? pen.viewport.box.min[1] + 16 / pen.viewport.scale[1] : lowest);
  if (mover === "car") land.stand([0, 0], [["#596273", box(-9000, STANDING - 1, 18_000, 8)]]);
  // What falls starts just clear of the cliff's edge.
  if (isUpright(mover) || isThrown) land.cliff([-32 / pen.viewport.scale[0], 0], lowest, -1);
}
