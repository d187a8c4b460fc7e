// `hangtime/solver`: the calls that need no file formats, for a game that should not ship those.

import { load } from "./solver/load.js";

export type {
  AimReason,
  AimRequest,
  AimResult,
  AimShot,
  BatchRequest,
  BatchResult,
  BlocksRequest,
  BlocksResult,
  BoundaryRequest,
  BoundaryResult,
  Bridge,
  ChainRequest,
  ChainResult,
  CheckRequest,
  CheckResult,
  CurvesRequest,
  CurvesResult,
  EngineSettings,
  Finding,
  FiringTable,
  FlyRequest,
  FlyResult,
  GravityPoint,
  HangtimeErrorCode,
  Materials,
  Motion,
  MotionRequest,
  MotionResult,
  Obstacle,
  Planet,
  ShotRequest,
  ShotResult,
  ShotSolution,
  ShotStep,
  SpanRequest,
  SpanResult,
  TableCandidate,
  TableColumn,
  Thrust,
  TileRequest,
  TimeSource,
  TurretAimRequest,
  TurretAimResult,
  TurretSettings,
  TurretTarget,
  Vector,
  View,
  Waypoint,
} from "../generated/types.js";
export * from "./solver/api.js";
export { HangtimeError } from "./solver/error.js";

/** Loads the solver. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await load();
}
