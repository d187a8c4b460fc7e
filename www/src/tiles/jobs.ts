// The work that may be too slow for the main thread, in a form that can be posted.

import { HangtimeError } from "../solver/error.js";
import {
  type ChancePicture,
  type CheckRequest,
  type CheckResult,
  type CurvesRequest,
  type CurvesResult,
  cannonModel,
  chainModel,
  checkTable,
  paintTile,
  shotCurves,
  type TileRequest,
  towersModel,
} from "../solver/labs.js";
import type { RobotModels } from "./robot-models.js";

/** The models that are quick for any usual set-up, and slow for some. Each takes a set-up and an allowance of steps. */
const MODELS = { cannon: cannonModel, chain: chainModel, towers: towersModel };
export type Models = typeof MODELS & Omit<RobotModels, "chances">;

/** Those of the second module are absent until the tools that ask for them have loaded. */
const models = { ...MODELS } as typeof MODELS & RobotModels;

export function addModels(more: RobotModels): void {
  Object.assign(models, more);
}

export interface Call {
  model: keyof Models;
  setup: object;
}

export type Job =
  { tile: TileRequest | ChancePicture; pitch: number } | { curves: CurvesRequest } | { check: CheckRequest } | Call;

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

/** The model; or undefined, if an `allowance` was given and is not enough. */
export function make({ model, setup }: Call, allowance?: number): unknown {
  return models[model](setup as never, allowance);
}

function answer(job: Job): Omit<Done, "milliseconds"> {
  if ("tile" in job)
    return { image: "over" in job.tile ? models.chances(job.tile, job.pitch) : paintTile(job.tile, job.pitch) };
  if ("model" in job) return { returned: make(job) };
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
