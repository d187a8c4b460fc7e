// What the labs and their workers need of the solver beyond the public API. None of it is promised to stay.
// A worker takes even public calls from here, since `api.ts` would bring the packed module into its script.

import { call, glue } from "./instance.js";

export type * from "../../generated/types.js";

function guarded<A extends unknown[], R>(run: (...args: A) => R): (...args: A) => R {
  return (...args) => call(() => run(...args));
}

export const cannonModel = guarded(glue.cannon_model);
export const cannonMoment = guarded(glue.cannon_moment);
export const chainModel = guarded(glue.chain_model);
export const checkTable = guarded(glue.check_table);
export const convertUnits = guarded(glue.convert_units);
export const crossing = guarded(glue.crossing);
export const degreesAllowed = guarded(glue.degrees_allowed);
export const drawnBetween = guarded(glue.drawn_between);
export const driveBy = guarded(glue.drive_by);
export const enclosedArea = guarded(glue.enclosed_area);
export const firstSag = guarded(glue.first_sag);
export const heatmapRamp = guarded(glue.heatmap_ramp);
export const isNatural = guarded(glue.is_natural);
export const launchSlips = guarded(glue.launch_slips);
export const laying = guarded(glue.laying);
export const mark = guarded(glue.mark);
export const motionLesson = guarded(glue.motion_lesson);
export const motionModel = guarded(glue.motion_model);
export const paintTile = guarded(glue.paint_tile);
export const refuseSpacedThousands = guarded(glue.refuse_spaced_thousands);
export const scattered = guarded(glue.scattered);
export const score = guarded(glue.score);
export const shotCurves = guarded(glue.shot_curves);
export const shotModel = guarded(glue.shot_model);
export const shotMoment = guarded(glue.shot_moment);
export const simulateTable = guarded(glue.simulate_table);
export const towersModel = guarded(glue.towers_model);
export const tracks = guarded(glue.tracks);
export const triangle = guarded(glue.triangle);
export const varied = guarded(glue.varied);
