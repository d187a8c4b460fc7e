// What each part of a build is made of.

import { phrase, t } from "../../language/language.js";
import type { Materials } from "../../solver/labs.js";
import type { Laid } from "./model.js";
import type { ChainValues } from "./parameters.js";

export type PartName = keyof Materials;

export const PART_LABELS: Readonly<Record<PartName, string>> = {
  deck: phrase("Deck"),
  rail: phrase("Rails"),
  cable: phrase("Cables"),
  hanger: phrase("Hangers"),
  tower: phrase("Towers"),
  light: phrase("Lights"),
};

export const BRIDGE_LABELS = {
  width: "Width",
  light_every: "A light every",
  hanger_every: "A hanger every",
  tower_height: "Tower height",
} as const;

/** What a message calls a field whose label is not a noun. */
const NOUNS: Readonly<Record<string, string>> = {
  bridge: "bridge",
  posts: "Posts",
  light_every: "The spacing of lights",
  "bridge.light_every": "The spacing of lights",
  "bridge.hanger_every": "The spacing of hangers",
};

/** What a message calls a field, if it is one of those, or a part of `bridge` or `materials`. */
export function labelOfPart(field: string): string | undefined {
  if (Object.hasOwn(NOUNS, field)) return NOUNS[field];
  const [whole, part = ""] = field.split(".");
  const labels: Readonly<Record<string, string>> =
    whole === "bridge" ? BRIDGE_LABELS : whole === "materials" ? PART_LABELS : {};
  return Object.hasOwn(labels, part) ? labels[part] : undefined;
}

/** The parts that a build has, and that have a field. A plain line's own is its `block`. */
export function partsOf({ bridge, light_every }: ChainValues): PartName[] {
  const light = (bridge ? bridge.light_every : light_every) ? (["light"] as const) : [];
  if (!bridge) return [...light];
  const railed = bridge.rails === false ? [] : (["rail"] as const);
  return [
    "deck",
    ...railed,
    "tower",
    ...(bridge.style === "suspension" ? (["cable", "hanger"] as const) : []),
    ...light,
  ];
}

/** The blocks that were chosen for this build. What was typed for another's parts plays no part. */
export function chosenMaterials(values: ChainValues): Materials {
  const { bridge, block, materials = {} } = values;
  const parts: string[] = partsOf(values);
  // An author may name a plain line's cable and hangers there too.
  if (!bridge && !block) parts.push("cable");
  if (!bridge && values.light_every) parts.push("hanger");
  return Object.fromEntries(Object.entries(materials).filter(([part]) => parts.includes(part)));
}

/** The block of each part. A plain line is a cable. */
export function materialsOf({ usual }: Laid, values: ChainValues): Required<Materials> {
  return { ...usual, ...chosenMaterials(values), ...(!values.bridge && values.block && { cable: values.block }) };
}

const STACK = 64;

/** As in "130: 2 stacks + 2". */
export function inStacks(items: number): string {
  const [stacks, rest] = [Math.floor(items / STACK), items % STACK];
  if (stacks === 0) return `${items}`;
  if (rest === 0) return t("{items, number}: {stacks, plural, one {# stack} other {# stacks}}", { items, stacks });
  return t("{items, number}: {stacks, plural, one {# stack} other {# stacks}} + {rest}", { items, stacks, rest });
}
