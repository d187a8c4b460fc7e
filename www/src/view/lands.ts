// The colours of each world's sky and ground, and what stands in its sky.

import { range } from "d3-array";
import type { WorldName } from "../../generated/types.js";
import type { Pen } from "./pen.js";
import { circle, ellipse, paintShapes, type Sprite } from "./sprite.js";

type Hex = `#${string}`;

/** From the top of the sky down. */
export type Tones = readonly [zenith: Hex, horizon: Hex, far: Hex, near: Hex, surface: Hex, soil: Hex];

export interface Land {
  /** Absent where there is no air, and so the sky is black by day. */
  day?: Tones;
  night: Tones;
  /** Rolling hills, or else sharp ones with craters before them. */
  isRolling?: true;
  /** What hangs in the sky, by day and by night. */
  skyline?: readonly [day: Sprite, night: Sprite];
}

const cloud = (x: number, y: number, size: number): string =>
  ellipse(x, y, 30 * size, 8 * size) +
  circle(x - 9 * size, y - 6 * size, 11 * size) +
  circle(x + 8 * size, y - 9 * size, 14 * size);
const CLOUDS = cloud(-250, 30, 1) + cloud(-60, 2, 0.7) + cloud(130, 44, 0.85) + cloud(330, 10, 1.1);
const BANDS = ellipse(-120, 10, 420, 7) + ellipse(160, 48, 460, 10) + ellipse(-40, 96, 520, 6);
const always = (sprite: Sprite): [Sprite, Sprite] => [sprite, sprite];

const LANDS: Readonly<Record<WorldName, Land>> = {
  earth: {
    day: ["#cfe6fa", "#f4faff", "#d3e6e0", "#bfdfb6", "#79b85a", "#d9c6a2"],
    night: ["#101a2e", "#22344e", "#22384a", "#22443f", "#3f8a4d", "#35302a"],
    isRolling: true,
    skyline: [[["#ffffffd0", CLOUDS]], [["#ffffff0d", CLOUDS]]],
  },
  moon: {
    night: ["#05070c", "#0d111a", "#2c3039", "#40454f", "#a4a8b0", "#5f636c"],
    skyline: always([
      ["#3b7fd4", circle(120, 6, 15)],
      ["#63b56a", "M111 -3q7 -5 10 1t-3 7t-2 9q-7 -6 -5 -17ZM126 4q6 -3 8 3q-1 8 -6 9Z"],
      ["#ffffffb0", "M112 -5q8 -5 16 -1M118 12q5 2 9 0", 1.6],
    ]),
  },
  mercury: {
    night: ["#05070c", "#14120f", "#38322c", "#4d453c", "#ab9d8a", "#665c50"],
    skyline: always([
      ["#fff3c420", circle(120, 10, 44)],
      ["#fff6d8", circle(120, 10, 27)],
    ]),
  },
  venus: {
    day: ["#f7dfa4", "#fdf3d6", "#f0d49c", "#e4bd7c", "#b9803c", "#d7ab6c"],
    night: ["#2b1f0c", "#4a3312", "#563a16", "#68451a", "#a8702e", "#49321a"],
    skyline: always([["#ffffff30", BANDS]]),
  },
  mars: {
    day: ["#f3d9c0", "#fcefe2", "#efc6a8", "#e5ab86", "#bf5a2e", "#dc9a70"],
    night: ["#1f1518", "#40261f", "#4d2b21", "#613223", "#b5562c", "#4a281c"],
    skyline: always([["#fffaf0", circle(120, 6, 7)]]),
  },
  jupiter: {
    day: ["#ecdcc6", "#fbf3e6", "#ecd0b0", "#e0b48e", "#fffaf0", "#d9a57c"],
    night: ["#1d1a20", "#3a2e29", "#4b392e", "#5f4433", "#c9b092", "#5a3c2a"],
    isRolling: true,
    skyline: always([
      ["#c9805030", BANDS],
      ["#c4502c50", ellipse(110, 48, 46, 17)],
    ]),
  },
  pluto: {
    night: ["#04060c", "#111c30", "#34405a", "#55607a", "#e6dfd6", "#7a6a66"],
    skyline: always([["#8d8a90", circle(120, 8, 19)]]),
  },
};

export const landOf = (world: WorldName): Land => LANDS[world];

/** Open space has no world. */
export const hasBlackSky = (world: WorldName | null): boolean => !world || !LANDS[world].day;

/** On a screen, a black sky always has the dark palette. In print it has the light one, and these. */
const IN_PRINT: Tones = ["#ffffff", "#ffffff", "#eceef1", "#dfe2e6", "#9a9ea6", "#e4e6ea"];

export const tonesOf = ({ palette }: Pen, { day = IN_PRINT, night }: Land): Tones => (palette.isDark ? night : day);

/** The same scatter every time, between 0 and 1. */
export const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

/** One star for about this many square pixels. */
const STAR_AREA = 3500;

/** Fills the picture, and hangs a `land`'s clouds or moons in it. With none, it is open space. */
export function drawSky(pen: Pen, land: Land | undefined): void {
  const { context, palette } = pen;
  const { left, top, width, height } = pen.viewport.rect;
  const space = palette.isDark ? (["#070a12", "#0d1322"] as const) : IN_PRINT;
  const [zenith, horizon] = land ? tonesOf(pen, land) : space;
  const sky = context.createLinearGradient(0, top, 0, top + height);
  sky.addColorStop(0, zenith);
  sky.addColorStop(0.85, horizon);
  context.save();
  Object.assign(context, { fillStyle: sky, globalAlpha: 1 });
  context.fillRect(left, top, width, height);

  for (const star of range(palette.isDark ? Math.min(400, (width * height) / STAR_AREA) : 0)) {
    context.fillStyle = `rgb(255 255 255 / ${(land?.day ? 0.4 : 0.75) * scatter(star + 0.7)})`;
    context.fillRect(left + width * scatter(star + 0.1), top + height * scatter(star + 0.4), 1.5, 1.5);
  }
  context.setLineDash([]);
  context.translate(left + width / 2, top + 42);
  if (height > 170) paintShapes(pen, land?.skyline?.[palette.isDark ? 1 : 0] ?? []);
  context.restore();
}
