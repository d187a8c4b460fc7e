// The public functions that say whether a robot's shots will score. A figure needs none, so they load with the formats.

import type {
  ChanceRequest,
  ChanceResult,
  ChanceTileRequest,
  DesignRequest,
  DesignResult,
  EstimateRequest,
  EstimateResult,
  FitRequest,
  FitResult,
} from "../../generated/types.js";
import { callFormats } from "./load.js";

/** Finds what a launcher's controls do, from a team's own rows or logged shots. */
export function fit_launcher(request: FitRequest): FitResult {
  return callFormats((formats) => formats.fit_launcher(request));
}

/** Fills in a table's times of flight, from a few timed shots or from its launch angle. */
export function estimate_times(request: EstimateRequest): EstimateResult {
  return callFormats((formats) => formats.estimate_times(request));
}

/** Chooses the hood and the flywheel that are most likely to score at each distance. */
export function design_table(request: DesignRequest): DesignResult {
  return callFormats((formats) => formats.design_table(request));
}

/** The chance that one shot scores. */
export function score_chance(request: ChanceRequest): ChanceResult {
  return callFormats((formats) => formats.score_chance(request));
}

/** Some rows of a map of that chance, over the field or over velocities. */
export function chance_tile(request: ChanceTileRequest): Float32Array {
  return callFormats((formats) => formats.chance_tile(request));
}
