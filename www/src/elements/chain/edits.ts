// What the reader's changes to a chain come to, in the lab's parameters.

import { catenary_points } from "../../solver/api.js";
import { studyChain } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { type Changes, pick } from "../parameter.js";
import type { Settings } from "../settings.js";
import type { Model } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";

export const HANGS = ["length", "slack", "sag", "lowest_height", "tension"] as const;
const WOOD = /^\s*(\w*(?:oak|spruce|birch|jungle|acacia|mangrove|cherry|bamboo|crimson|warped))_(?:planks|slab)\s*$/;

/** Each way of saying how far this chain hangs. */
export function measures({ result, study }: Pick<Model, "result" | "study">, isArch: boolean): Changes<Parameters> {
  const short = (value: number): number => significant(value, 5);
  return {
    length: short(result.length),
    slack: short(study.slack),
    sag: short(result.sag),
    ...(!isArch && { lowest_height: Math.floor(100 * study.lowest_height) / 100 }),
    tension: short(result.horizontal_tension || 100),
  };
}

/** The measures of the same chain with another sag. */
export function measuresAt(sag: number, { request }: Model, values: ChainValues): Changes<Parameters> {
  const pulled = { ...pick(request, "from", "to", "up", "weight"), sag };
  return measures(
    { result: catenary_points(pulled), study: studyChain({ ...pulled, start: values.newton_start }) },
    values.arch,
  );
}

/** What else must change for these changes to make sense. */
export function suiting(
  { block, slabs, arch }: Changes<Parameters>,
  settings: Settings<Parameters>,
  sag = 0,
): Changes<Parameters> {
  if (arch && settings.isSet("lowest_height")) return { sag: significant(sag, 3) };
  if (slabs !== undefined) {
    const wood = WOOD.exec(settings.text("block"))?.[1];
    return { block: wood && `${wood}_${slabs ? "slab" : "planks"}` };
  }
  if (typeof block !== "string") return {};
  // Fences join only face to face, and slabs are for half steps.
  return {
    slabs: /_slab\s*$/.test(block),
    ...(/_(fence|wall|bars|pane)\s*$/.test(block) && { connect: "face" as const }),
  };
}

export function withAnotherPost({ posts, result }: Model, values: ChainValues): Changes<Parameters> {
  const [before = [], last = []] = posts.slice(-2);
  const next = last.map((part, axis) => (axis === 1 ? part : 2 * part - (before[axis] ?? 0)));
  // One length cannot suit spans of different widths, but one sag can.
  return {
    posts: [...posts, next].map((post) => post.join(" ")).join("; "),
    ...(values.length !== undefined && { sag: significant(result.sag, 3) }),
  };
}
