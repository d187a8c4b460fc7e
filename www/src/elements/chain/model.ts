// From the chain lab's values to its requests and results.

import { catenary_points } from "../../solver/api.js";
import { HangtimeError } from "../../solver/error.js";
import {
  type BlocksRequest,
  type BlocksResult,
  type ChainRequest,
  type ChainResult,
  type Clearances,
  clearances,
  type Study,
  studyChain,
} from "../../solver/labs.js";
import { CALLS, type Calls } from "../../tiles/jobs.js";
import { type Triple, triple, unflatten } from "../../view/vector.js";
import { pick } from "../parameter.js";
import { type ChainValues, MOST_POSTS } from "./parameters.js";

/** Over all the spans. */
const MOST_POINTS = 25_600;
/** More blocks than about this would hold the page up. */
const MOST_AT_ONCE = 100_000;
/** About how many blocks a bridge has besides its deck, for each one of its length. */
const BESIDE_THE_DECK = 15;
const AXES = [0, 1, 2] as const;

export type Laid = BlocksResult & { positions: Triple[]; least: Triple; most: Triple };

export interface Model {
  /** Of the first span. */
  result: ChainResult;
  study: Study;
  spans: { request: ChainRequest; result: ChainResult }[];
  /** Floored to blocks, whenever blocks are on show. */
  posts: number[][];
  curves: Triple[][];
  build: BlocksRequest;
  laid: Laid | undefined;
  /** Of a bridge that is on show. */
  clearances: Clearances | undefined;
}

/** The request for blocks. Its ends are floored if those are on show. */
export function buildOf(values: ChainValues): BlocksRequest & { up: number[] } {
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
  const ends = values.posts ? { posts } : { from: posts[0], to: posts[1] };
  const style = values.bridge
    ? pick(values, "bridge")
    : pick(values, "connect", "deck_width", "slabs", "thickness", "light_every");
  return { ...hang, ...ends, up, ...style, ...pick(values, "sags", "materials") };
}

/** A huge build is laid through the `deferred` calls. */
export function solve(values: ChainValues, deferred: Calls = CALLS): Model {
  const build = buildOf(values);
  const { sags, up } = build;
  const posts = (build.posts ?? [build.from, build.to]) as number[][];
  // This also checks that the sags suit the posts.
  const room = sags || (values.bridge && values.mode !== "curve") ? clearances(build) : undefined;
  const hang = pick(build, "length", "slack", "sag", "lowest_height", "tension", "weight");
  const count = Math.min(values.count, Math.floor(MOST_POINTS / posts.length));
  const spans = posts.slice(1).map((to, index) => {
    const request = { ...hang, ...(sags && { sag: sags[index] }), up, from: posts[index] ?? [], to, count };
    return { request, result: catenary_points(request) };
  });
  const [{ request, result }] = spans as [(typeof spans)[0]];
  const length = spans.reduce((sum, span) => sum + span.result.length, 0);
  const section = values.bridge ? (values.bridge.width ?? 3) + BESIDE_THE_DECK : values.deck_width * values.thickness;
  const { catenaryBlocks } = length * section > MOST_AT_ONCE ? deferred : CALLS;
  const blocks = values.mode === "curve" ? undefined : catenaryBlocks(build);
  return {
    result,
    study: studyChain({ ...request, start: values.newton_start }),
    spans,
    posts,
    curves: spans.map((span) => unflatten(span.result.points, up.length)),
    build,
    laid: blocks && laidOut(blocks, triple(posts[0])),
    clearances: blocks && values.bridge && room,
  };
}

/** With the corners of the box that holds the blocks and the first post. */
function laidOut(blocks: BlocksResult, anchor: Triple): Laid {
  const positions = unflatten(blocks.blocks, 3);
  const least: [number, number, number] = [...anchor];
  const most: [number, number, number] = [...anchor];
  for (const at of positions) {
    for (const axis of AXES) {
      least[axis] = Math.min(least[axis], at[axis]);
      most[axis] = Math.max(most[axis], at[axis]);
    }
  }
  return { ...blocks, positions, least, most };
}
