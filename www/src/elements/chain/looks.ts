// How a block is drawn: a colour and a shape, both guessed from its name, so that a mod's blocks have them too.

import type { LaidBlocks, Materials } from "../../solver/labs.js";
import type { Cuboid, Look } from "../../view/cubes.js";
import type { Triple } from "../../view/vector.js";
import type { PartName } from "./materials.js";

export type Hex = `#${string}`;

/** The first that matches wins. */
const COLOURS: readonly (readonly [RegExp, Hex])[] = [
  [/soul_(lantern|torch)/, "#6fe3e8"],
  [/sea_lantern|end_rod|froglight/, "#d8f0e6"],
  [/lantern|torch|glowstone|shroomlight|lamp/, "#ffc247"],
  [/cherry_leaves/, "#f0b3d0"],
  [/leaves|moss_|vine|grass/, "#4f8f35"],
  [/(oxidized|weathered)_/, "#55a087"],
  [/copper|lightning/, "#c0704f"],
  [/chain/, "#8294b8"],
  [/iron_|quartz|snow|calcite|diorite|white_|bone/, "#d9dbdd"],
  [/^(spruce|dark_oak)_(log|wood)/, "#655a4b"],
  [/dark_oak|brown_/, "#7b3d2a"],
  [/pale_oak/, "#e3d9d6"],
  [/spruce_fence/, "#94642c"],
  [/spruce/, "#c79f68"],
  [/birch|end_stone/, "#d7cb8d"],
  [/jungle|granite|mud/, "#ad7d56"],
  [/acacia|red_sand|orange_|resin/, "#c4652c"],
  [/mangrove/, "#84392f"],
  [/cherry|pink_/, "#e4b0ac"],
  [/bamboo|hay|gold|yellow_/, "#cdb448"],
  [/crimson/, "#7e3a56"],
  [/warped|cyan_|prismarine/, "#398382"],
  [/oak|planks|rope/, "#d9b978"],
  [/nether_brick/, "#54292f"],
  [/blackstone|black_|obsidian|coal/, "#47414d"],
  [/deepslate|basalt|^gray_|tuff/, "#5d5d63"],
  [/sand/, "#dccf9f"],
  [/^red_|redstone/, "#b8382c"],
  [/^brick|terracotta|netherrack/, "#9d5b49"],
  [/light_blue|glass|ice|diamond/, "#9fd0ea"],
  [/blue_|lapis/, "#3c4fae"],
  [/lime_|emerald/, "#6cb627"],
  [/green_|mossy/, "#6c7f4a"],
  [/purp|magenta|amethyst/, "#9a62ac"],
];
const STONE = "#94969a";

/** Boxes are in sixteenths of a block, as in the game's own models. */
const box = (min: Triple, max: Triple): Cuboid => ({ min, max });
const upright = (inset: number, top = 16): Cuboid => box([inset, 0, inset], [16 - inset, top, 16 - inset]);
const BY_FILL = [box([0, 0, 0], [16, 16, 16]), box([0, 0, 0], [16, 8, 16]), box([0, 8, 0], [16, 16, 16])] as const;
/** The code in `fills`. */
export const STAIRS = 3;
/** By their codes in `facings`. */
export const FACINGS = ["north", "east", "south", "west"];
/** The upper half of stairs, by their facing. */
const RISERS = [
  box([0, 8, 0], [16, 16, 8]),
  box([8, 8, 0], [16, 16, 16]),
  box([0, 8, 8], [16, 16, 16]),
  box([0, 8, 0], [8, 16, 16]),
] as const;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Blocks that reach out to their neighbours: the inset of the post, that of an arm, and the heights of the arms. */
const LINKED: Readonly<Record<string, { post: number; arm: number; rails: [number, number][] } | undefined>> = {
  fence: {
    post: 6,
    arm: 7,
    rails: [
      [6, 9],
      [12, 15],
    ],
  },
  wall: { post: 4, arm: 5, rails: [[0, 14]] },
  bars: {
    post: 7,
    arm: 7,
    rails: [
      [1, 3],
      [13, 15],
    ],
  },
  pane: { post: 7, arm: 7, rails: [[0, 16]] },
};

const bare = (block: string): string => block.toLowerCase().replace(/^.*:|\[.*$|\s/gs, "");
const lastWord = (block: string): string => bare(block).split("_").at(-1) ?? "";

export function colourOf(block: string): Hex {
  return COLOURS.find(([pattern]) => pattern.test(bare(block)))?.[1] ?? STONE;
}

const stairsFacing = (facing: number): Cuboid[] => [BY_FILL[1], RISERS[facing] ?? RISERS[0]];

/** `links` has a bit for each of the sides. */
function shapeOf(block: string, axis: number, fill: number, links: number): Cuboid[] {
  const word = lastWord(block);
  const linked = Object.hasOwn(LINKED, word) ? LINKED[word] : undefined;
  if (linked) {
    const { post, arm, rails } = linked;
    const extent = (way: number): [number, number] =>
      way === 0 ? [arm, 16 - arm] : way > 0 ? [16 - post, 16] : [0, post];
    const arms = SIDES.filter((_, side) => links & (1 << side)).flatMap(([east, south]) => {
      const [x, z] = [extent(east), extent(south)];
      return rails.map(([bottom, top]) => box([x[0], bottom, z[0]], [x[1], top, z[1]]));
    });
    return [upright(post), ...arms];
  }
  if (["chain", "rod", "rope"].includes(word))
    return [box([6.5, 6.5, 6.5].with(axis, 0) as Triple, [9.5, 9.5, 9.5].with(axis, 16) as Triple)];
  if (word === "lantern" && !/sea_|jack_/.test(block))
    return [box([4, 1, 4], [12, 11, 12]), box([7, 11, 7], [9, 15, 9])];
  return [word === "torch" ? upright(6.5, 11) : (BY_FILL[fill] ?? BY_FILL[0])];
}

const lookOf = (colour: Hex, cuboids: Cuboid[]): Look => ({ key: JSON.stringify([colour, cuboids]), colour, cuboids });

/** A look for each block. Blocks that look alike share one. */
export function looksOf(laid: LaidBlocks, positions: readonly Triple[], materials: Required<Materials>): Look[] {
  const blocks = laid.part_names.map((part) => materials[part as PartName]);
  const isLinked = blocks.map((block) => Object.hasOwn(LINKED, lastWord(block)));
  const linksAt = isLinked.some((links, part) => links && laid.parts.includes(part))
    ? linker(laid, positions)
    : undefined;
  const known: Look[] = [];
  return positions.map((_, index) => {
    const [part = 0, axis = 0, fill = 0] = [laid.parts[index], laid.axes[index], laid.fills[index]];
    const facing = laid.facings[index] ?? 0;
    const links = isLinked[part] ? (linksAt?.(index) ?? 0) : 0;
    const kind = (((links * 4 + facing) * 4 + fill) * 3 + axis) * blocks.length + part;
    const block = blocks[part] ?? "";
    known[kind] ??= lookOf(colourOf(block), fill === STAIRS ? stairsFacing(facing) : shapeOf(block, axis, fill, links));
    return known[kind];
  });
}

/** The sides on which a block has a neighbour of its own part, or a tower. */
function linker({ parts, part_names }: LaidBlocks, positions: readonly Triple[]): (index: number) => number {
  // Places 1024 blocks apart share a key. That keeps it a small integer, and could at worst draw one arm too many.
  const key = (x: number, y: number, z: number): number => ((x & 1023) << 20) | ((y & 1023) << 10) | (z & 1023);
  const partAt = new Map(positions.map((at, index) => [key(...at), parts[index]]));
  const tower = part_names.indexOf("tower");
  return (index) => {
    const [x, y, z] = positions[index] as Triple;
    return SIDES.reduce((links, [east, south], side) => {
      const neighbour = partAt.get(key(x + east, y, z + south));
      return neighbour === parts[index] || neighbour === tower ? links | (1 << side) : links;
    }, 0);
  };
}

/** Whole blocks and slabs in one colour, as a diagram has them. */
export function plainLooks({ fills }: LaidBlocks, colour: string): Look[] {
  const byFill = BY_FILL.map((cuboid, fill) => ({ key: `${colour} ${fill}`, colour, cuboids: [cuboid] }));
  return Array.from(fills, (fill) => byFill[fill] as Look);
}

export const wholeBlock = (colour: string): Look => ({ key: colour, colour, cuboids: [BY_FILL[0]] });
