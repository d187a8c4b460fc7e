// What a story's projectile may come from. The projectile is at the origin.

import { circle, ellipse, type Sprite } from "../sprite.js";

export const THROWERS: Readonly<Record<"none" | "edge" | "table" | "person" | "bird" | "plane", Sprite>> = {
  none: [],
  // These two are part of the landscape.
  edge: [],
  table: [],
  person: [
    ["#39414f", "M-19 11L-15 -2L-9 11", 4],
    ["teal", "M-15 -4V-16", 8],
    ["#e0b089", "M-14 -15L-8 -7L-3 -3", 3],
    ["#e0b089", circle(-14, -26, 5.5)],
    ["#5a3b22", "M-20 -25a6 6.5 0 1 1 11.5 -4q-6 0 -8 5Z"],
  ],
  bird: [
    ["#d9a520", "M-1 -6L-3 -12M2 -6L1 -12", 1.5],
    ["#77828f", "M0 -18Q-2 -36 -20 -40Q-12 -28 -12 -17Z"],
    ["#f3f5f8", `${ellipse(-2, -16, 15, 5.5)}${circle(13, -19, 4.5)}M-14 -19L-27 -19L-25 -12L-14 -13Z`],
    ["#77828f", ellipse(-2, -16, 15, 5.5), 0.7],
    ["#9aa5b3", "M5 -18Q10 -34 -4 -43Q-3 -29 -8 -17Z"],
    ["#d9a520", "M17 -21L24 -18.5L17 -17Z"],
    ["#1b1f27", circle(14, -20, 0.9)],
  ],
  plane: [
    ["#c2362f", "M-34 -17L-38 -33H-31L-20 -20Z"],
    ["#eef1f6", "M-36 -19Q-10 -25 14 -24Q28 -22 28 -15Q26 -9 8 -9Q-14 -10 -36 -16Z"],
    ["#6b7688", "M-36 -19Q-10 -25 14 -24Q28 -22 28 -15Q26 -9 8 -9Q-14 -10 -36 -16ZM30 -25V-6", 1],
    ["#3f8fd6", "M11 -22Q19 -22 22 -18H11Z"],
    ["#c2362f", ellipse(0, -16, 11, 2.2)],
  ],
};
