// What is fired at.

import { box, circle, ellipse, type Sprite } from "../sprite.js";

export const BULLSEYE_RADIUS = 17;

export const BULLSEYE: Sprite = [1, 0.8, 0.6, 0.4, 0.2].map((share, ring) => [
  ring % 2 === 0 ? "#e2620e" : "#fff8ee",
  circle(0, 0, share * BULLSEYE_RADIUS),
]);

const FUR = "#8a5630";
const SKIN = "#f0cfa2";

/** How far above its middle the monkey's hands are. */
export const MONKEY_REACH = 33;

const monkey = (arms: string, legs: string, mouth: string): Sprite => [
  [FUR, "M4 8C20 16 25 2 18 -1C13 -3 12 4 17 4", 2.6],
  [FUR, arms, 3.8],
  [FUR, legs, 4.2],
  [FUR, ellipse(0, 1, 8, 11)],
  [SKIN, ellipse(0, 2.5, 4.6, 7)],
  [FUR, circle(-9, -16, 3.8) + circle(9, -16, 3.8)],
  [SKIN, circle(-9.3, -16, 2) + circle(9.3, -16, 2)],
  [FUR, circle(0, -16, 8.6)],
  [SKIN, circle(-2.9, -17.5, 3.7) + circle(2.9, -17.5, 3.7) + ellipse(0, -12.8, 5.6, 4)],
  ["#2a1a0e", circle(-2.8, -17.5, 1.2) + circle(2.8, -17.5, 1.2)],
  ["#2a1a0e", mouth, 0.9],
];

export const HANGING_MONKEY = monkey(
  "M-6 -5Q-20 -14 -11 -33M6 -5Q20 -14 11 -33",
  "M-4 9L-7 16L-4 22M4 9L7 16L4 22",
  "M-2.6 -12.6Q0 -10.4 2.6 -12.6",
);

export const FALLING_MONKEY = monkey(
  "M-6 -5Q-17 -8 -22 -22M6 -5Q17 -8 22 -22",
  "M-4 9L-13 11L-15 18M4 9L13 11L15 18",
  circle(0, -12, 1.3),
);

export const DRONE: Sprite = [
  ["#5d6879", "M-16 -8V-2H16V-8M-6 4L-9 11M6 4L9 11", 2.2],
  ["#8793a6", ellipse(-16, -9, 9.5, 1.7) + ellipse(16, -9, 9.5, 1.7)],
  ["#e2620e", ellipse(0, 0, 10.5, 6.5)],
  ["#fff8ee", circle(0, 1, 3.2)],
  ["#252b36", circle(0, 1, 1.7)],
];

export const SATELLITE: Sprite = [
  ["#c4ccd8", "M-10 0H10M0 -7V-12M-4 -15Q0 -9 4 -15", 1.5],
  ["#3468c4", box(-26, -6, 16, 12) + box(10, -6, 16, 12)],
  ["#b5d0ff", `${box(-26, -6, 16, 12)}${box(10, -6, 16, 12)}M-18 -6V6M18 -6V6M-26 0H-10M10 0H26`, 0.7],
  ["#f2a33c", box(-6, -7, 12, 14)],
  ["#c97a14", box(-6, 3, 12, 4)],
];
