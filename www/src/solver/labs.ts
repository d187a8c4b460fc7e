// What the labs and their workers need of the solver beyond the public API. None of it is promised to stay.
// A worker takes even public calls from here, since `api.ts` would bring the packed module into its script.

import { call, glue } from "./instance.js";

export type * from "../../generated/types.js";

function guarded<A extends unknown[], R>(run: (...args: A) => R): (...args: A) => R {
  return (...args) => call(() => run(...args));
}

export const aim = guarded(glue.aim);
export const aimBoundary = guarded(glue.aim_boundary);
export const buildPlan = guarded(glue.build_plan);
export const catenaryBlocks = guarded(glue.catenary_blocks);
export const checkTable = guarded(glue.check_table);
export const clearances = guarded(glue.clearances);
export const convertUnits = guarded(glue.convert_units);
export const crossing = guarded(glue.crossing);
export const dragOf = guarded(glue.drag_of);
export const driveBy = guarded(glue.drive_by);
export const enclosedArea = guarded(glue.enclosed_area);
export const fieldScene = guarded(glue.field_scene);
export const fly = guarded(glue.fly);
export const forcesOn = guarded(glue.forces_on);
export const heatmapRamp = guarded(glue.heatmap_ramp);
export const launchSlips = guarded(glue.launch_slips);
export const launchVelocity = guarded(glue.launch_velocity);
export const mark = guarded(glue.mark);
export const missCurve = guarded(glue.miss_curve);
export const motionLesson = guarded(glue.motion_lesson);
export const paintTile = guarded(glue.paint_tile);
export const rationSteps = guarded(glue.ration_steps);
export const shotCurves = guarded(glue.shot_curves);
export const simulateTable = guarded(glue.simulate_table);
export const studyChain = guarded(glue.study_chain);
export const studyEstimate = guarded(glue.study_estimate);
export const studyFlight = guarded(glue.study_flight);
export const surroundings = guarded(glue.surroundings);
export const textbookShot = guarded(glue.textbook_shot);
export const tracks = guarded(glue.tracks);
export const triangle = guarded(glue.triangle);
export const trip = guarded(glue.trip);
export const speedToAdvise = guarded(glue.speed_to_advise);
export const tryShot = guarded(glue.try_shot);
export const varied = guarded(glue.varied);
