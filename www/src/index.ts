// The `hangtime` package: the solver and the file formats, with no DOM.

import { loadFormats } from "./formats/load.js";
import { load } from "./solver/load.js";

export type {
  ChanceRequest,
  ChanceResult,
  ChanceTileRequest,
  ColumnRole,
  DesignRequest,
  DesignResult,
  EstimateRequest,
  EstimateResult,
  FileRequest,
  FindResult,
  FitRequest,
  FitResult,
  FoundList,
  GameCodeRequest,
  Launcher,
  ReadOptions,
  ReadResult,
  RobotCodeRequest,
  Scatter,
} from "../generated/types.js";
export * from "./formats/api.js";
export * from "./formats/scoring.js";
export * from "./solver.js";

/** Loads the solver and the file formats. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await Promise.all([load(), loadFormats()]);
}
