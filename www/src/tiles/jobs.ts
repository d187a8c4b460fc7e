// The work that may be too slow for the main thread, in a form that can be posted.

import { HangtimeError } from "../solver/error.js";
import {
  aim,
  aimBoundary,
  type CheckRequest,
  type CheckResult,
  type CurvesRequest,
  type CurvesResult,
  catenaryBlocks,
  checkTable,
  fly,
  missCurve,
  paintTile,
  shotCurves,
  speedToAdvise,
  studyEstimate,
  studyFlight,
  type TileRequest,
  textbookShot,
  tryShot,
} from "../solver/labs.js";

/** The calls that are quick for any usual set-up, and slow for a huge one. */
export const CALLS = {
  aim,
  aimBoundary,
  catenaryBlocks,
  fly,
  missCurve,
  speedToAdvise,
  studyEstimate,
  studyFlight,
  textbookShot,
  tryShot,
};
export type Calls = typeof CALLS;

export interface Call {
  call: keyof Calls;
  args: unknown[];
}

export type Job = { tile: TileRequest; pitch: number } | { curves: CurvesRequest } | { check: CheckRequest } | Call;

export interface Done {
  image?: ImageData;
  curves?: CurvesResult;
  check?: CheckResult;
  returned?: unknown;
  /** Why the solver refused the job, and the field to change. */
  refusal?: string;
  field?: string;
  code?: HangtimeError["code"];
  milliseconds: number;
}

export function make({ call, args }: Call): unknown {
  return Reflect.apply(CALLS[call], undefined, args);
}

function answer(job: Job): Omit<Done, "milliseconds"> {
  if ("tile" in job) return { image: paintTile(job.tile, job.pitch) };
  if ("call" in job) return { returned: make(job) };
  return "curves" in job ? { curves: shotCurves(job.curves) } : { check: checkTable(job.check) };
}

export function perform(job: Job): Done {
  const started = performance.now();
  try {
    return { ...answer(job), milliseconds: performance.now() - started };
  } catch (error) {
    // After a trap the instance cannot be trusted; in a worker, throwing gets it replaced.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    const cause = error instanceof HangtimeError ? { field: error.field, code: error.code } : {};
    return { refusal: (error as Error).message, ...cause, milliseconds: 0 };
  }
}
