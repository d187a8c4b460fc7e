// What a bridge is drawn over: water, and a bank under each end. None of it is part of the build.

import catalogue from "../../../generated/catalogue.js";
import type { Camera } from "../../view/camera.js";
import { drawSky, landOf } from "../../view/lands.js";
import type { Paint } from "../../view/palette.js";
import type { Pen } from "../../view/pen.js";
import { add, between, type Triple } from "../../view/vector.js";

/** In blocks: a bank's length behind its post, and its width beyond each side of the deck. */
const BANK = { length: 5, margin: 3 };
/** The water is at least this far below the lowest post. */
const LEAST_DROP = 4;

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

export function drawBanks(
  pen: Pen,
  camera: Camera,
  posts: readonly Triple[],
  lowest: number,
  width = catalogue.defaults.chain.bridge_width,
): void {
  const { water, grass, sides } = pen.palette.isDark ? BY_NIGHT : BY_DAY;
  const level = Math.min(lowest - 1, ...posts.map(([, y]) => y - LEAST_DROP));
  const bankAt = (post: Triple, neighbour: Triple): Triple[] => {
    const [x, , z] = between(neighbour, post);
    const back = [x, 0, z].map((part) => part / (Math.hypot(x, z) || 1));
    const aside = [-(back[2] ?? 0), 0, back[0] ?? 0];
    // A post is where a player's feet are, so the grass is at the bottom of that block.
    const corner = (along: number, side: number): Triple =>
      add(add(add(post, [0, -0.5]), back, along), aside, side * (width / 2 + BANK.margin));
    return [corner(0, -1), corner(0, 1), corner(BANK.length, 1), corner(BANK.length, -1)];
  };
  const banks = [posts, posts.toReversed()].map(([post, neighbour]) => bankAt(post as Triple, neighbour as Triple));
  drawSky(pen, landOf("earth"));
  pen.area(camera.ground([...banks.flat(), ...posts], level).map(camera.project), water, 1);
  for (const bank of banks) drawBank(pen, camera, bank, level, grass, sides);
}
