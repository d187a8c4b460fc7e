// From the shot lab's values to its requests and results.

import { fractal_tile, iterate_shot } from "../../solver/api.js";
import { HangtimeError } from "../../solver/error.js";
import {
  type FieldScene,
  type FiringTable,
  fieldScene,
  type ShotModel,
  type ShotRequest,
  type ShotResult,
  type ThresholdFields,
} from "../../solver/labs.js";
import { DEGREE } from "../../view/vector.js";
import { pick } from "../parameter.js";
import type { ShotValues } from "./parameters.js";

/** The heatmap counts this far, whatever the simulation does. */
export const HEATMAP_STEPS = 1000;

export interface Model {
  /** The request, less the robot's velocity. */
  request: ShotModel;
  thresholds: ThresholdFields;
  turret: Pick<ShotRequest, "turret" | "goal_radius">;
  result: ShotResult;
  /** The index of the step on show. */
  step: number;
  field: FieldScene;
}

/** Throws the solver's own `HangtimeError` if it would refuse this table. */
export function requireUsable(table: FiringTable): void {
  iterate_shot({ table, target: [0, 0] });
}

function turretOf({ mounting_angle, turret_limits = [], goal_radius }: ShotValues): Model["turret"] {
  const [min, max] = turret_limits.map((limit) => limit * DEGREE);
  if (min !== undefined && max !== undefined && min > max)
    throw new HangtimeError("invalid", "turret_limits", "`turret_limits` must have the least angle first.");
  return { turret: { mounting_angle: mounting_angle * DEGREE, min, max }, goal_radius };
}

export function solve(values: ShotValues): Model {
  const request: ShotModel = {
    ...pick(
      values,
      "robot",
      "target",
      "target_velocity",
      "projectile_speed",
      "table",
      "method",
      "tolerance",
      "time_tolerance",
    ),
    ...pick(values, "max_iterations", "linear_drag", "launcher_offset", "latency"),
    heading: values.heading * DEGREE,
    angular_velocity: values.angular_velocity * DEGREE,
  };
  const thresholds = pick(values, "warn_speed", "hold_speed", "warn_stability", "hold_stability");
  const turret = turretOf(values);
  const moving = { ...request, ...turret, robot_velocity: values.robot_velocity };
  const result = iterate_shot(moving);
  // Workers are the first to use these two, so a bad one is caught here, where it can mark its field.
  if (values.view) fractal_tile({ ...request, view: values.view, width: 1, height: 1 });
  if (values.compare) requireUsable(values.compare);
  if (values.pass_table) requireUsable(values.pass_table);
  const step = Math.min(Math.round(values.step ?? Infinity), result.steps.length) - 1;
  const field = fieldScene({ ...moving, thresholds, step, progress: 0 });
  return { request, thresholds, turret, result, step, field };
}

export function fieldAt(
  { request, thresholds, turret, step, field }: Model,
  values: ShotValues,
  progress: number,
): FieldScene {
  return progress === 0
    ? field
    : fieldScene({ ...request, ...turret, robot_velocity: values.robot_velocity, thresholds, step, progress });
}
