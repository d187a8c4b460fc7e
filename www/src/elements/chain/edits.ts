// What the reader's changes to a chain come to, in the lab's parameters.

import { callFormats } from "../../formats/load.js";
import { laying } from "../../solver/labs.js";
import { atOnce } from "../../tiles/runner.js";
import { significant } from "../../view/format.js";
import type { Changes } from "../parameter.js";
import type { Settings } from "../settings.js";
import { type Model, NO_HANG, solve } from "./model.js";
import { type ChainValues, type Parameters, parameters } from "./parameters.js";

/** The measures of the same chain with another sag. */
export function measuresAt(sag: number, { posts }: Model, values: ChainValues): Changes<Parameters> {
  return atOnce(solve({ ...values, ...NO_HANG, mode: "curve", posts: posts.slice(0, 2), sag })).measures;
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
      (laying(name) === "half_steps") === slabs ? undefined : callFormats((formats) => formats.block_counterpart(name));
    return { ...(counterpart && { block: counterpart }), ...(slabs && { thickness: undefined }) };
  }
  if (typeof block !== "string") return {};
  const way = laying(block);
  if (way === "half_steps") return { slabs: true, thickness: undefined };
  return { slabs: false, ...(way === "face_to_face" && { connect: "face" as const }) };
}

export function withAnotherPost({ posts, next_post, result }: Model, values: ChainValues): Changes<Parameters> {
  // One length cannot suit spans of different widths, but one sag can.
  return {
    posts: parameters.posts.format([...posts, next_post]),
    ...(values.length !== undefined && { sag: significant(result.sag, 3) }),
    ...(values.sags && { sags: [...values.sags, ...values.sags.slice(-1)] }),
  };
}
