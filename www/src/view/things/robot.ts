// A competition robot and its goal.

import type { Pen } from "../pen.js";
import { around, box, circle, drawSprite, polygon, type Sprite, screenAngle, spokes } from "../sprite.js";
import { type Point, polar } from "../vector.js";
import { ballOf } from "./balls.js";

/** The robot's sprites are drawn at this half-width, and the goal's at this radius. */
const DRAWN_SIZE = 20;

const CHASSIS: Sprite = [
  ["#00000028", box(-18, -18, 40, 40)],
  ["#454e5e", box(-18, -18, 36, 36)],
  ["blue", box(-18, -18, 36, 36), 4.5],
  ["#b9c2d0", `${box(-14, -14, 28, 28)}M-14 -6H14M-14 6H14`, 1.4],
  [
    "#14181f",
    around(4, (angle) =>
      box(polar(14.5, angle + Math.PI / 4)[0] - 4, polar(14.5, angle + Math.PI / 4)[1] - 1.8, 8, 3.6),
    ),
  ],
  // The intake's rollers mark the front.
  ["#45c46b", "M22.5 -12V-7M22.5 -2.5V2.5M22.5 7V12", 3.4],
];

const SHOOTER: Sprite = [
  ["#20252f", circle(0, 0, 10.5)],
  ["#dfe4ec", circle(0, 0, 9)],
  ["#7f8ba0", "M-5 -6H17L20 -4V4L17 6H-5Z"],
  ["#20252f", box(0, -3.6, 20, 7.2)],
  ["#f5c518", circle(4, 0, 3.2)],
];

/** A six-sided funnel. */
const GOAL: Sprite = [
  ["#00000028", polygon(6, DRAWN_SIZE, 0, [2, 2])],
  ["#fbd9b8", polygon(6, DRAWN_SIZE)],
  ["#e2620e", spokes(6, 9, DRAWN_SIZE), 0.8],
  ["#5b3414", polygon(6, 9)],
  ["#e2620e", polygon(6, DRAWN_SIZE), 2.6],
];

export const GAME_PIECE = ballOf("#f5c518", 6.5);

const onScreen = (pen: Pen, bearing: number): number => screenAngle(pen, polar(1, bearing));

/** From above. `size` is half its width, in pixels. */
export function drawChassis(pen: Pen, at: Point, heading: number, size: number, alpha = 1): void {
  drawSprite(pen, CHASSIS, at, { angle: onScreen(pen, heading), scale: size / DRAWN_SIZE, alpha });
}

export function drawShooter(pen: Pen, at: Point, bearing: number, size: number): void {
  drawSprite(pen, SHOOTER, at, { angle: onScreen(pen, bearing), scale: size / DRAWN_SIZE });
}

/** From above. `radius` is in pixels. */
export function drawGoal(pen: Pen, at: Point, radius = 22): void {
  drawSprite(pen, GOAL, at, { scale: radius / DRAWN_SIZE });
  pen.keepClear(at, Math.min(radius, 30));
}
