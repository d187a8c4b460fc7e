// The solver's public functions. Each takes a plain request, returns a plain result, and throws only `HangtimeError`.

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
  FlyRequest,
  FlyResult,
  MotionRequest,
  MotionResult,
  ShotRequest,
  ShotResult,
  SpanRequest,
  SpanResult,
  TileRequest,
  TurretAimRequest,
  TurretAimResult,
} from "../../generated/types.js";
import { call, glue } from "./instance.js";

/** Finds the launches that hit a target. */
export function aim(request: AimRequest): AimResult {
  return call(() => glue.aim(request));
}

/** Aims many shooters at a fixed speed in one call. */
export function aim_batch(request: BatchRequest): BatchResult {
  return call(() => glue.aim_batch(request));
}

/** Chooses a target, and gives the earliest shot at it that a turret can fire. */
export function aim_turret(request: TurretAimRequest): TurretAimResult {
  return call(() => glue.aim_turret(request));
}

/** Traces the edge of what a muzzle speed can reach. */
export function aim_boundary(request: BoundaryRequest): BoundaryResult {
  return call(() => glue.aim_boundary(request));
}

/** Follows a shot, for a time or to the ground. */
export function fly(request: FlyRequest): FlyResult {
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

/** Finds where a firing table will fail on the move. */
export function check_table(request: CheckRequest): CheckResult {
  return call(() => glue.check_table(request));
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

/** From three quantities of a motion under constant acceleration, the other two. */
export function solve_motion(request: MotionRequest): MotionResult {
  return call(() => glue.solve_motion(request));
}
