// The cannon lab's model, with the requests that a program would make to get the same.

import {
  type AimFindings,
  type AimShot,
  type CannonMoment,
  type CannonSetup,
  type CannonStage,
  cannonMoment,
  type LaunchFindings,
} from "../../solver/labs.js";
import { model, type Work } from "../../tiles/runner.js";
import { type Arc, arcOf } from "./arc.js";
import type { CannonValues } from "./parameters.js";
import { buildRequests, type IsSet, type Requests, setupOf } from "./request.js";

/** What every mode has. */
export interface Stage extends Requests, Omit<CannonStage, "arcs" | "textbook"> {
  setup: CannonSetup;
  arcs: Arc[];
  /** The arc that is fired and read out. */
  chosen: Arc | undefined;
  textbook: Arc | undefined;
}

/** With a target. */
export interface Model extends Stage, AimFindings {}

/** Without one. */
export interface LaunchModel extends Stage, LaunchFindings {
  chosen: Arc;
}

export type AnyModel = Model | LaunchModel;

export const isLaunch = (model: AnyModel): model is LaunchModel => "study" in model;

/** The `values`' mode says which kind of model it is. */
export function* solve<M extends AnyModel = AnyModel>(values: CannonValues, isSet: IsSet = () => false): Work<M> {
  const requests = buildRequests(values);
  const setup = setupOf(values, requests, isSet);
  const { stage, found } = yield* model("cannon", setup);
  const arcs = stage.arcs.map(arcOf);
  return {
    ...stage,
    ...found,
    setup,
    arcs,
    chosen: arcs[stage.followed ?? 0],
    textbook: stage.textbook ? arcOf(stage.textbook) : undefined,
    dimension: requests.dimension,
    request: { ...requests.request, ...stage.implied },
    cannon: { ...requests.cannon, ...stage.implied },
  } as M;
}

/** The values, with the gravity and the drag that their world, object or game gives. */
export const inForce = (values: CannonValues, { implied }: Stage): CannonValues => ({ ...values, ...implied });

/** The index of the first shot that nothing blocks; 0 if there is none. */
export function firstClear(shots: readonly AimShot[]): number {
  const index = shots.findIndex((shot) => !shot.blocked);
  return Math.max(0, index);
}

export type Moment = CannonMoment;

/** Obstacles make no difference to it, and a long list takes time to pass over. */
export function momentOf({ setup }: Stage, { firing }: Arc, progress: number): Moment {
  return cannonMoment({ ...setup, obstacles: undefined }, firing, progress);
}
