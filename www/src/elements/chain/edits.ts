// What the reader's changes to a chain come to, in the lab's parameters.

import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { clearances } from "../../solver/labs.js";
import { atOnce } from "../../tiles/runner.js";
import { atLeast, significant } from "../../view/format.js";
import { add, between } from "../../view/vector.js";
import type { Changes } from "../parameter.js";
import type { Settings } from "../settings.js";
import { buildOf, type Model, solve } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";
import { sideCamera } from "./scene.js";

export const HANGS = ["length", "slack", "sag", "sags", "lowest_height", "tension"] as const;
export const NO_HANG = Object.fromEntries(HANGS.map((name) => [name, undefined]));

const SLAB = /_slab\s*($|\[)/;

const short = (value: number): number => significant(value, 5);
export const sagsOf = ({ spans }: Model): number[] => spans.map(({ sag }) => short(sag));

/** Each way of saying how far this chain hangs. */
export function measures(
  { result, study }: Pick<Model, "result" | "study">,
  { arch, bridge }: ChainValues,
): Changes<Parameters> {
  return {
    // Rounded, a straight chain would be too short or would sag.
    length: result.sag === 0 ? result.length : atLeast(result.length, 5),
    slack: short(study.slack),
    sag: short(result.sag),
    ...(!arch && bridge?.style !== "suspension" && { lowest_height: Math.floor(100 * study.lowest_height) / 100 }),
    tension: short(result.horizontal_tension || 100),
  };
}

/** The measures of the same chain with another sag. */
export function measuresAt(sag: number, { posts }: Model, values: ChainValues): Changes<Parameters> {
  return measures(atOnce(solve({ ...values, ...NO_HANG, mode: "curve", posts: posts.slice(0, 2), sag })), values);
}

/** The greatest sag that each span of a bridge can have, if any will do. */
export function greatestSags(values: ChainValues): number[] | undefined {
  const room = attempt(() => clearances({ ...buildOf(values), ...NO_HANG, sag: 0 }));
  return room instanceof HangtimeError ? undefined : room.greatest_sags;
}

/** The change that brings a bridge's sag down to what works. */
export function tightened(values: ChainValues): Changes<Parameters> | undefined {
  const greatest = greatestSags(values);
  if (!greatest) return undefined;
  const sags = values.sags?.map((sag, span) => Math.min(sag, greatest[span] ?? sag));
  const sag = Math.min(...greatest);
  return sags ? { sags } : Number.isFinite(sag) ? { sag } : undefined;
}

/** What else must change for these changes to make sense. */
export function suiting(
  { block, slabs, arch }: Changes<Parameters>,
  settings: Settings<Parameters>,
  sag = 0,
): Changes<Parameters> {
  if (arch && settings.isSet("lowest_height")) return { sag: significant(sag, 3) };
  if (typeof slabs === "boolean") {
    // A block with no counterpart stays, and its field says that a slab is needed.
    const name = settings.text("block");
    const counterpart =
      SLAB.test(name) === slabs ? undefined : callFormats((formats) => formats.block_counterpart(name));
    return { ...(counterpart && { block: counterpart }), ...(slabs && { thickness: undefined }) };
  }
  if (typeof block !== "string") return {};
  // Fences join only face to face, and slabs are for half steps.
  return {
    slabs: SLAB.test(block),
    ...(SLAB.test(block) && { thickness: undefined }),
    ...(/_(fence|wall|bars|pane)\s*($|\[)/.test(block) && { connect: "face" as const }),
  };
}

/** The new post is level with the last, and as far on again. */
export function withAnotherPost(model: Model, values: ChainValues): Changes<Parameters> {
  const { posts, result } = model;
  const [before = [], last = []] = posts.slice(-2);
  const { up } = sideCamera(model, values).axes;
  const next = add(
    last,
    between(before, last).map((part, axis) => (axis === up ? 0 : part)),
  ).map((part) => significant(part, 14));
  // One length cannot suit spans of different widths, but one sag can.
  return {
    posts: [...posts, next].map((post) => post.join(" ")).join("; "),
    ...(values.length !== undefined && { sag: significant(result.sag, 3) }),
    ...(values.sags && { sags: [...values.sags, ...values.sags.slice(-1)] }),
  };
}
