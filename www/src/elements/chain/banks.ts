// What a bridge is drawn over: water, and a bank under each end. None of it is part of the build.

import catalogue from "../../../generated/catalogue.js";
import { t } from "../../language/language.js";
import type { Camera } from "../../view/camera.js";
import type { Paint } from "../../view/palette.js";
import type { Pen } from "../../view/pen.js";
import { add, between, type Triple } from "../../view/vector.js";

/** In blocks: a bank's length behind its post, and its width beyond each side of the deck. */
const BANK = { length: 5, margin: 3 };
/** The water is at least this far below the lowest post. */
const LEAST_DROP = 4;
/** In pixels: from the corner to the middle of the arrow, and from there to its tip. */
const NORTH = { inset: 44, reach: 16 };

const BY_DAY = { water: "#a9d5f0", grass: "#7dbb5c", sides: ["#a88458", "#8f6d45"] } as const;
const BY_NIGHT = { water: "#1b3d5c", grass: "#3f7d47", sides: ["#57452f", "#463725"] } as const;

/** Only the faces that are turned to the camera. */
function drawBank(
  pen: Pen,
  camera: Camera,
  top: readonly Triple[],
  water: number,
  grass: Paint,
  sides: readonly Paint[],
): void {
  const middle = add(top[0] as Triple, between(top[0] as Triple, top[2] as Triple), 0.5);
  top.forEach((corner, index) => {
    const next = top[(index + 1) % top.length] as Triple;
    const isSeen = camera.depth(add(corner, between(corner, next), 0.5)) > camera.depth(middle);
    const face = [corner, next, camera.atHeight(next, water), camera.atHeight(corner, water)];
    if (isSeen) pen.area(face.map(camera.project), sides[index % 2] ?? grass, 1);
  });
  pen.area(top.map(camera.project), grass, 1);
}

/** The corners of a bank's grass, in order round it. */
type Bank = [Triple, Triple, Triple, Triple];

/** Behind the first post, and the last. */
export function banksOf(posts: readonly Triple[], width = catalogue.defaults.chain.bridge_width): [Bank, Bank] {
  const bankAt = ([post, neighbour]: readonly Triple[]): Bank => {
    const [x, , z] = between(neighbour as Triple, post as Triple);
    const back = [x, 0, z].map((part) => part / (Math.hypot(x, z) || 1));
    const aside = [-(back[2] ?? 0), 0, back[0] ?? 0];
    // A post is where a player's feet are, so the grass is at the bottom of that block.
    const corner = (along: number, side: number): Triple =>
      add(add(add(post as Triple, [0, -0.5]), back, along), aside, side * (width / 2 + BANK.margin));
    return [corner(0, -1), corner(0, 1), corner(BANK.length, 1), corner(BANK.length, -1)];
  };
  return [bankAt(posts), bankAt(posts.toReversed())];
}

/** The block of someone who stands near its far corner, clear of the post's handle. */
export const backOf = ([corner, , opposite]: Bank): Triple =>
  add(add(corner, between(corner, opposite), 0.8), [0, 0.5]);

/** The water has no edge. */
export function drawBanks(pen: Pen, camera: Camera, banks: readonly Bank[], lowest: number): void {
  const { water, grass, sides } = pen.palette.isDark ? BY_NIGHT : BY_DAY;
  const level = Math.min(lowest - 1, ...banks.map(([[, y]]) => y - LEAST_DROP));
  const { min, max } = pen.viewport.box;
  pen.area([min, [max[0], min[1]], max, [min[0], max[1]]], water, 1);
  for (const bank of banks.toSorted(([a], [b]) => camera.depth(a) - camera.depth(b)))
    drawBank(pen, camera, bank, level, grass, sides);
}

/** An arrow in the top left corner, which points to −z. */
export function drawNorth(pen: Pen, camera: Camera): void {
  const { viewport } = pen;
  const middle = viewport.toWorld([viewport.rect.left + NORTH.inset, viewport.rect.top + NORTH.inset]);
  const way = camera.project([0, 0, -1]);
  const reach = NORTH.reach / viewport.scale[0] / Math.hypot(...way);
  const tip = add(middle, way, reach);
  pen.arrow(add(middle, way, -reach), tip, "ink");
  pen.label(t("North"), tip, "ink", [Math.sign(way[0]), -Math.sign(way[1])]);
}
