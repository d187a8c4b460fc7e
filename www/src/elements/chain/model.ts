// From the chain lab's values to its model.

import { HangtimeError } from "../../solver/error.js";
import type { BlocksRequest, ChainModel, ChainResult, LaidBlocks, Materials } from "../../solver/labs.js";
import { model, type Work } from "../../tiles/runner.js";
import { type Triple, triple, unflatten } from "../../view/vector.js";
import { pick } from "../parameter.js";
import type { ChainValues } from "./parameters.js";

export const HANGS = ["length", "slack", "sag", "sags", "lowest_height", "tension"] as const;
export const NO_HANG = Object.fromEntries(HANGS.map((name) => [name, undefined]));

export interface Laid extends LaidBlocks {
  positions: Triple[];
  /** The corners of the box that holds the blocks and the first post. */
  least: Triple;
  most: Triple;
  /** What each part is made of, unless another block is chosen. */
  usual: Required<Materials>;
}

export interface Model
  extends Pick<
    ChainModel,
    "posts" | "spans" | "study" | "measures" | "next_post" | "clearances" | "length" | "lowest" | "eased_sags"
  > {
  /** Of the first span. */
  result: ChainResult;
  curves: Triple[][];
  /** With the sags that are on show. */
  build: BlocksRequest;
  laid: Laid | undefined;
}

/** The request for blocks, with every vector brought up to the highest dimension. */
export function buildOf(values: ChainValues): BlocksRequest {
  const given = values.posts ?? [values.from, values.to];
  if (!Array.isArray(given) || !given.every(Array.isArray))
    throw new HangtimeError("invalid", "posts", "`posts` must be positions, such as 0 70 0; 30 70 0; 50 74 20.");
  const dimension = given.reduce((most, post) => Math.max(most, post.length), values.up?.length ?? 2);
  const lifted = (vector: number[]): number[] => triple(vector).slice(0, dimension);
  const posts = given.map(lifted);
  return {
    ...pick(values, ...HANGS, "weight", "arch"),
    ...(values.posts ? { posts } : { from: posts[0], to: posts[1] }),
    up: lifted(values.up ?? [0, 1]),
    ...(values.bridge
      ? pick(values, "bridge")
      : pick(values, "connect", "deck_width", "slabs", "thickness", "light_every")),
    ...pick(values, "materials"),
  };
}

export function* solve(values: ChainValues): Work<Model> {
  const build = buildOf(values);
  const setup = { ...build, ...pick(values, "count", "newton_start"), shows_blocks: values.mode !== "curve" };
  const { blocks, corners, usual_blocks, ...found } = yield* model("chain", setup);
  const usual = blocks?.part_names.map((part, index) => [part, usual_blocks[index]]) ?? [];
  return {
    ...found,
    result: found.spans[0] as ChainResult,
    curves: found.spans.map(({ points, lowest }) => unflatten(points, lowest.length)),
    build: found.eased_sags ? { ...build, ...NO_HANG, sags: found.eased_sags } : build,
    laid: blocks
      ? {
          ...blocks,
          positions: unflatten(blocks.blocks, 3),
          least: corners[0],
          most: corners[1],
          usual: Object.fromEntries(usual),
        }
      : undefined,
  };
}

/** Only the blocks at some `indices`, in that order. */
export function someOf(laid: Laid, indices: readonly number[]): Laid {
  const some = (codes: Uint8Array): Uint8Array => Uint8Array.from(indices, (index) => codes[index] ?? 0);
  const positions = indices.map((index) => laid.positions[index] as Triple);
  return {
    ...laid,
    positions,
    parts: some(laid.parts),
    axes: some(laid.axes),
    fills: some(laid.fills),
    facings: some(laid.facings),
  };
}
