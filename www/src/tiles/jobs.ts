// The work that may be too slow for the main thread, in a form that can be posted.

import {
  type CheckRequest,
  type CheckResult,
  type CurvesRequest,
  type CurvesResult,
  checkTable,
  paintTile,
  shotCurves,
  type TileRequest,
} from "../solver/labs.js";

export type Job = { tile: TileRequest; pitch: number } | { curves: CurvesRequest } | { check: CheckRequest };

export interface Done {
  image?: ImageData;
  curves?: CurvesResult;
  check?: CheckResult;
  /** Why the solver refused the job. */
  refusal?: string;
  milliseconds: number;
}

function answer(job: Job): Omit<Done, "milliseconds"> {
  if ("tile" in job) return { image: paintTile(job.tile, job.pitch) };
  return "curves" in job ? { curves: shotCurves(job.curves) } : { check: checkTable(job.check) };
}

export function perform(job: Job): Done {
  const started = performance.now();
  try {
    return { ...answer(job), milliseconds: performance.now() - started };
  } catch (error) {
    // After a trap the instance cannot be trusted; in a worker, throwing gets it replaced.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return { refusal: (error as Error).message, milliseconds: 0 };
  }
}
