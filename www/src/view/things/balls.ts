// What can be fired.

import type { ObjectName } from "../../../generated/types.js";
import type { Paint } from "../palette.js";
import { around, circle, ellipse, polygon, type Sprite, spokes } from "../sprite.js";
import { polar } from "../vector.js";

const ball = (radius: number, paint: Paint, edge: Paint, ...markings: Sprite): Sprite => [
  [paint, circle(0, 0, radius)],
  ...markings,
  [edge, circle(0, 0, radius), 1],
];

/** A plain one, to be told from another by its colour. */
export const ballOf = (paint: Paint, radius = 9): Sprite =>
  ball(radius, paint, "#00000040", ["#ffffff80", ellipse(-0.33 * radius, -0.38 * radius, 0.3 * radius, 0.22 * radius)]);

export const OBJECTS: Readonly<Record<ObjectName, Sprite>> = {
  cannonball: ball(8, "#333b49", "#98a2b3", ["#9aa5b8", ellipse(-2.8, -3.2, 2.4, 1.7)]),
  pumpkin: [
    ["#4d7c2f", "M-2 -8L-1.5 -14Q2 -16 4.5 -14L2 -8Z"],
    ["#d4590c", ellipse(0, 0, 13, 10.5)],
    ["#ef7d1b", ellipse(0, 0, 9, 10.5)],
    ["#b84a08", ellipse(0, 0, 9, 10.5), 0.7],
    ["#f99b35", ellipse(0, 0, 4, 10.5)],
    ["#b84a08", ellipse(0, 0, 4, 10.5), 0.7],
  ],
  baseball: ball(8.5, "#fbf8f1", "#8b8f98", ["#d6322f", "M-5.5 -6Q-0.5 0 -5.5 6M5.5 -6Q0.5 0 5.5 6", 1.3]),
  basketball: ball(11.5, "#e97a2e", "#4a2410", ["#4a2410", "M-11 0H11M0 -11V11M-8 -8Q-2 0 -8 8M8 -8Q2 0 8 8", 1]),
  football: ball(
    11,
    "#ffffff",
    "#4b5261",
    ["#252b36", polygon(5, 4.2)],
    ["#252b36", spokes(5, 4, 8), 0.8],
    ["#252b36", around(5, (angle) => `M${polar(7.2, angle)}L${polar(11, angle - 0.33)}L${polar(11, angle + 0.33)}Z`)],
  ),
  golf_ball: ball(6.5, "#ffffff", "#7d8694", [
    "#b9c0cb",
    circle(0, 0, 0.9) + around(7, (angle) => circle(...polar(3.8, angle), 0.9)),
  ]),
  tennis_ball: ball(8, "#cfe03a", "#85941a", ["#ffffff", "M-6 -5Q0 0 -6 5M6 -5Q0 0 6 5", 1.3]),
  table_tennis_ball: ballOf("#ffa23e", 6),
};

export const ROCK: Sprite = [
  ["#857c72", "M-12 2L-8 -8L2 -11L11 -5L12 5L5 11L-6 10Z"],
  ["#aaa196", "M-8 -8L2 -11L11 -5L3 -2L-5 -1Z"],
  ["#665e56", "M3 -2L11 -5L12 5L5 11L-6 10L2 6Z"],
];

export const ROCKET: Sprite = [
  ["#d6322f", "M-7 -4L-16 -11L-14 0L-16 11L-7 4Z"],
  ["#eef1f6", "M-14 -4.5Q6 -9 19 0Q6 9 -14 4.5Z"],
  ["#d6322f", "M10 -4.4Q15 -2.8 19 0Q15 2.8 10 4.4Z"],
  ["#6b7688", "M-14 -4.5Q6 -9 19 0Q6 9 -14 4.5Z", 0.9],
  ["#3f8fd6", circle(2, 0, 2.7)],
];

/** Behind a rocket. */
export const FLAME: Sprite = [
  ["#f9741b", "M-14 -4Q-24 -6 -36 0Q-24 6 -14 4Z"],
  ["#ffd84d", "M-14 -2.5Q-20 -3 -27 0Q-20 3 -14 2.5Z"],
];
