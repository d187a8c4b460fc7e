// From the chain lab's values to its requests and results.

import { catenary_blocks, catenary_points } from "../../solver/api.js";
import { HangtimeError } from "../../solver/error.js";
import {
  type BlocksRequest,
  type BlocksResult,
  type ChainRequest,
  type ChainResult,
  type Study,
  studyChain,
} from "../../solver/labs.js";
import { type Triple, triple, unflatten } from "../../view/vector.js";
import { pick } from "../parameter.js";
import type { ChainValues } from "./parameters.js";

const MOST_POSTS = 200;
/** Over all the spans. */
const MOST_POINTS = 25_600;

export interface Model {
  /** Of the first span. */
  result: ChainResult;
  request: ChainRequest;
  study: Study;
  /** Floored to blocks, whenever blocks are on show. */
  posts: number[][];
  curves: Triple[][];
  build: BlocksRequest;
  laid: (BlocksResult & { positions: Triple[] }) | undefined;
}

export function solve(values: ChainValues): Model {
  const given = values.posts ?? [values.from, values.to];
  if (!Array.isArray(given) || given.length < 2 || given.length > MOST_POSTS || !given.every(Array.isArray)) {
    throw new HangtimeError(
      "invalid",
      "posts",
      `\`posts\` must be from 2 to ${MOST_POSTS} positions, such as 0 70 0; 30 70 0; 50 74 20.`,
    );
  }
  if (values.arch && values.lowest_height !== undefined)
    throw new HangtimeError("invalid", "lowest_height", "An arch has no `lowest_height`; give its height as `sag`.");
  const hasBlocks = values.mode !== "curve";
  const dimension = Math.max(...given.map((post) => post.length), values.up?.length ?? 0);
  const posts = given.map((post) =>
    triple(post)
      .slice(0, dimension)
      .map((part) => (hasBlocks ? Math.floor(part) : part)),
  );
  const hang = pick(values, "length", "slack", "sag", "lowest_height", "tension", "weight");
  const up = triple(values.up ?? [0, 1])
    .slice(0, dimension)
    .map((part) => (values.arch ? -part : part));
  const count = Math.min(values.count, Math.floor(MOST_POINTS / posts.length));
  const spans = posts.slice(1).map((to, index): ChainRequest => ({ ...hang, up, from: posts[index] ?? [], to, count }));
  const [request] = spans as [ChainRequest];
  const results = spans.map(catenary_points);

  const ends = values.posts ? { posts } : { from: posts[0], to: posts[1] };
  const build = { ...hang, ...ends, up, ...pick(values, "connect", "deck_width", "slabs") };
  const blocks = hasBlocks ? catenary_blocks(build) : undefined;
  return {
    result: results[0] as ChainResult,
    request,
    study: studyChain({ ...request, start: values.newton_start }),
    posts,
    curves: results.map((result) => unflatten(result.points, dimension)),
    build,
    laid: blocks && { ...blocks, positions: unflatten(blocks.blocks, 3) },
  };
}
