// What fires. A barrel turns about the point that the shot starts from.

import type { Pen } from "../pen.js";
import { box, circle, drawSprite, type Sprite, screenAngle, spokes } from "../sprite.js";
import { add, type Point, polar } from "../vector.js";

export interface Gun {
  /** Behind the barrel, and in front of it. Neither turns. */
  mount: Sprite;
  barrel: Sprite;
  front: Sprite;
}

/** From the pivot to the muzzle, in pixels. */
const BARREL_LENGTH = 36;

const BARREL = "M-3 -8L31 -5.5V-7H36V7H31V5.5L-3 8A8 8 0 0 1 -3 -8Z";

export const CANNON: Gun = {
  mount: [
    ["#7c4f26", "M3 -5L-29 7V12H-23L3 4Z"],
    ["#00000030", "M-30 12H14", 1.5],
  ],
  barrel: [
    ["#3c4555", BARREL],
    ["#8490a5", "M-2 -4.6L29 -2.8", 1.6],
    ["#dba53f", "M14 -6.8V6.8M31 -6V6", 2],
    ["#a3adbd", BARREL, 0.7],
  ],
  front: [
    ["#c8924f", spokes(8, 0, 10), 1.7],
    ["#b47b3c", circle(0, 0, 9.6), 3],
    ["#4a3018", circle(0, 0, 11.4), 1.3],
    ["#dba53f", circle(0, 0, 3.2)],
  ],
};

export const TURRET: Gun = {
  mount: [["#5d6879", "M-11 0H11L19 12H-19Z"]],
  barrel: [
    ["#8793a6", box(0, -3.5, 33, 7)],
    ["#4a5568", box(0, -5.5, 19, 11) + box(30, -5, 6, 10)],
  ],
  front: [
    ["blue", "M-13 4V0A13 13 0 0 1 13 0V4Z"],
    ["#ffffff70", "M-8.5 -3A9 9 0 0 1 -2 -9", 2],
    ["#39414f", box(-15, 3, 30, 3.5)],
  ],
};

/** `direction` is the barrel's, and `up` is the ground's. */
export function drawGun(pen: Pen, gun: Gun, at: Point, direction: Point, up: Point = [0, 1], scale = 1): void {
  const [angle, tilt] = [screenAngle(pen, direction), screenAngle(pen, up) - Math.PI / 2];
  const facesLeft = Math.cos(angle - tilt) < 0;
  drawSprite(pen, gun.mount, at, { angle: tilt, facesLeft, scale });
  drawSprite(pen, gun.barrel, at, { angle: facesLeft ? angle - Math.PI : angle, facesLeft, scale });
  drawSprite(pen, gun.front, at, { angle: tilt, scale });
  pen.keepOff([
    at,
    add(at, polar((scale * BARREL_LENGTH) / pen.viewport.scale[0], Math.atan2(direction[1], direction[0]))),
  ]);
  pen.keepClear(at, 14);
}
