// What moves under its own power.

import { box, circle, type Sprite } from "../sprite.js";

/** From the side. */
export const CAR: Sprite = [
  ["blue", "M-26 7V-2Q-26 -5 -22 -5L-16 -6L-10 -14H6L14 -6L23 -4Q27 -3 27 1V7Z"],
  ["#d7ebff", "M-12.5 -6L-8.5 -12H-3V-6ZM-1 -6V-12H5L11 -6Z"],
  ["#ffe27a", box(23.5, -2, 3.5, 3)],
  ["#e5484d", box(-26, -2, 2.5, 3)],
  ["#2a303b", circle(-15, 6.5, 5.5) + circle(16, 6.5, 5.5)],
  ["#c4ccd8", circle(-15, 6.5, 2.4) + circle(16, 6.5, 2.4)],
];

/** A game's little hero, in large pixels. */
export const HERO: Sprite = [
  ["purple", box(-9, -15, 15, 6) + box(-9, -12, 21, 3) + box(-9, -3, 15, 9)],
  ["#f0cfa2", box(-6, -9, 15, 6) + box(6, 0, 6, 3)],
  ["#2a303b", box(3, -9, 3, 3)],
  ["#7a5230", box(-12, 6, 6, 6) + box(0, 6, 6, 3) + box(3, 9, 6, 3)],
];

/** From above. */
export const BOAT: Sprite = [
  ["#ffffff99", "M-20 -7L-36 -13M-20 7L-36 13M-24 0H-38", 1.6],
  ["#e2620e", "M-20 -8Q8 -14 25 0Q8 14 -20 8Z"],
  ["#f7e3c3", "M-17 -5.6Q6 -10 19 0Q6 10 -17 5.6Z"],
  ["#a9713a", box(-12, -6.4, 4, 12.8) + box(1, -6.6, 4, 13.2)],
  ["#8fc7ee", "M8 -5.5Q13 0 8 5.5", 2],
  ["#39414f", box(-24, -3, 6, 6)],
];
