// The public functions. Each takes a plain request, returns a plain result, and throws only `HangtimeError`.

import type {
  AimRequest,
  AimResult,
  BatchRequest,
  BatchResult,
  BlocksRequest,
  BlocksResult,
  BoundaryRequest,
  BoundaryResult,
  ChainRequest,
  ChainResult,
  CheckRequest,
  CheckResult,
  CurvesRequest,
  CurvesResult,
  EstimateRequest,
  EstimateResult,
  FileRequest,
  FindResult,
  FiringTable,
  FlyResult,
  GameCodeRequest,
  MotionRequest,
  MotionResult,
  ReadOptions,
  ReadResult,
  RobotFileRequest,
  ShotRequest,
  ShotResult,
  SpanRequest,
  SpanResult,
  ThrowRequest,
  TileRequest,
} from "../../generated/types.js";
import { callFormats, loadFormats } from "../formats/load.js";
import { call, glue } from "./instance.js";
import { load } from "./load.js";

/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await Promise.all([load(), loadFormats()]);
}

/** Finds the launches that hit a target. */
export function aim(request: AimRequest): AimResult {
  return call(() => glue.aim(request));
}

/** Aims many shooters at a fixed speed in one call. */
export function aim_batch(request: BatchRequest): BatchResult {
  return call(() => glue.aim_batch(request));
}

/** Traces the edge of what a muzzle speed can reach. */
export function aim_boundary(request: BoundaryRequest): BoundaryResult {
  return call(() => glue.aim_boundary(request));
}

/** A launch to follow for a set time. */
export interface FlyRequest extends ThrowRequest {
  duration: number;
}

/** Follows a shot, for a time or to the ground. */
export function fly(request: ThrowRequest): FlyResult {
  return call(() => glue.fly(request));
}

/** Runs the time-of-flight iteration for a shot on the move, and solves the same shot exactly. */
export function iterate_shot(request: ShotRequest): ShotResult {
  return call(() => glue.iterate_shot(request));
}

/** Some rows of the heatmap over robot velocities: NaN where unreachable, −1 off the table. */
export function fractal_tile(request: TileRequest): Float32Array {
  return call(() => glue.fractal_tile(request));
}

/** The convergence envelope, the reachability boundary and the maximum-stability curve. */
export function shot_curves(request: CurvesRequest): CurvesResult {
  return call(() => glue.shot_curves(request));
}

/** Finds every list of numbers in a file, so that a person can choose those that make the table. */
export function find_lists(input: string | Uint8Array | ArrayBuffer): FindResult {
  return callFormats((formats) => formats.find_lists(input));
}

/** Reads a firing table from CSV, TSV, Markdown, JSON, Java, Kotlin, C++ or Python. Code is read, never run. */
export function read_table(input: string | Uint8Array | ArrayBuffer, options: ReadOptions = {}): ReadResult {
  return callFormats((formats) => formats.read_table(input, options));
}

/** Fills in a table's times of flight, from a launch angle or from a few timed shots. */
export function estimate_times(request: EstimateRequest): EstimateResult {
  return call(() => glue.estimate_times(request));
}

/** Finds where a firing table will fail on the move. */
export function check_table(request: CheckRequest): CheckResult {
  return call(() => glue.check_table(request));
}

/** Robot code around one table. */
export interface RobotCodeRequest extends RobotFileRequest {
  table: FiringTable;
}

/** Writes firing tables and their solver as one source file. */
export function robot_code(request: RobotFileRequest): string {
  return callFormats((formats) => formats.robot_code(request));
}

/** A solver for a game, as one source file in C# or GDScript. */
export function game_code(request: GameCodeRequest): string {
  return callFormats((formats) => formats.game_code(request));
}

/** Hangs a chain. */
export function catenary_points(request: ChainRequest): ChainResult {
  return call(() => glue.catenary_points(request));
}

/** How far apart level ends must be for a chain of some length to sag so much. */
export function catenary_span(request: SpanRequest): SpanResult {
  return call(() => glue.catenary_span(request));
}

/** Traces a chain through a grid of blocks. */
export function catenary_blocks(request: BlocksRequest): BlocksResult {
  return call(() => glue.catenary_blocks(request));
}

/** Writes a chain of blocks as a Minecraft file. */
export function catenary_file(request: FileRequest): Uint8Array {
  return callFormats((formats) => formats.catenary_file(request));
}

/** From three quantities of a motion under constant acceleration, the other two. */
export function solve_motion(request: MotionRequest): MotionResult {
  return call(() => glue.solve_motion(request));
}
