// What each part of a build is made of.

import type { Materials } from "../../solver/labs.js";
import type { ChainValues } from "./parameters.js";

export type PartName = keyof Materials;

export const PART_LABELS: Readonly<Record<PartName, string>> = {
  deck: "Deck",
  rail: "Rails",
  cable: "Cables",
  hanger: "Hangers",
  tower: "Towers",
  light: "Lights",
};

/** The solver's defaults. They are repeated here so that a build can be drawn before the file formats have loaded. */
export const USUAL: Readonly<Required<Materials>> = {
  deck: "spruce_slab",
  rail: "spruce_fence",
  cable: "dark_oak_fence",
  hanger: "chain",
  tower: "spruce_log",
  light: "lantern",
};

/** Every release has these blocks. */
export const PRESETS: Readonly<Record<string, Materials | undefined>> = {
  Spruce: undefined,
  Jungle: { deck: "jungle_slab", rail: "jungle_fence", tower: "jungle_log", cable: "jungle_leaves", light: "torch" },
  Castle: { deck: "stone_brick_slab", rail: "stone_brick_wall", tower: "stone_bricks", cable: "iron_bars" },
  "Golden Gate": {
    deck: "smooth_stone_slab",
    rail: "iron_bars",
    tower: "red_concrete",
    cable: "red_concrete",
    light: "sea_lantern",
  },
  Nether: {
    deck: "blackstone_slab",
    rail: "crimson_fence",
    tower: "polished_basalt",
    cable: "nether_brick_fence",
    light: "soul_lantern",
  },
};

/** The block of each part. A plain line is a cable, and its own field comes first. */
export function materialsOf({ bridge, materials, block, slabs }: ChainValues): Required<Materials> {
  const named = { ...USUAL, ...materials };
  return bridge ? named : { ...named, cable: block ?? materials?.cable ?? (slabs ? "oak_slab" : "chain") };
}
