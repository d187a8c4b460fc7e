// A player, for scale.

import type { Look } from "../../view/cubes.js";
import { add, type Triple } from "../../view/vector.js";

const SKIN = "#e8b98f";
const SHIRT = "#e2574c";
const TROUSERS = "#3b4668";

/** In sixteenths of a block. */
const LOWER: Look = {
  key: "legs",
  colour: TROUSERS,
  cuboids: [
    { min: [5, 0, 5], max: [11, 11, 11] },
    { min: [4, 11, 4], max: [12, 16, 12], colour: SHIRT },
  ],
};
const UPPER: Look = {
  key: "chest",
  colour: SHIRT,
  cuboids: [
    { min: [4, 0, 4], max: [12, 6, 12] },
    { min: [4.5, 6, 4.5], max: [11.5, 13, 11.5], colour: SKIN },
  ],
};

/** A player is 1.8 blocks tall, and so is drawn as two. */
export function playerAt(feet: Triple): { positions: Triple[]; looks: Look[] } {
  return { positions: [feet, add(feet, [0, 1, 0])], looks: [LOWER, UPPER] };
}
