// From the shot lab's values to its model.

import { iterate_shot } from "../../solver/api.js";
import {
  type FieldScene,
  type FiringTable,
  type ShotLabModel,
  type ShotModel,
  type ShotSetup,
  shotModel,
  shotMoment,
} from "../../solver/labs.js";
import { DEGREE } from "../../view/vector.js";
import { pick } from "../parameter.js";
import type { ShotValues } from "./parameters.js";

/** The heatmap counts this far, whatever the simulation does. */
export const HEATMAP_STEPS = 1000;

export interface Model extends ShotLabModel {
  /** The request, less the robot's velocity. */
  request: ShotModel;
  setup: ShotSetup;
}

/** Throws the solver's own `HangtimeError` if it would refuse this table. */
export function requireUsable(table: FiringTable): void {
  iterate_shot({ table, target: [0, 0] });
}

function setupOf(values: ShotValues): Pick<Model, "request" | "setup"> {
  const request: ShotModel = {
    ...pick(values, "robot", "target", "robot_acceleration", "target_velocity", "projectile_speed", "table"),
    ...pick(values, "method", "tolerance", "time_tolerance", "max_iterations"),
    ...pick(values, "linear_drag", "launcher_offset", "latency"),
    heading: values.heading * DEGREE,
    angular_velocity: values.angular_velocity * DEGREE,
  };
  const [min, max] = values.turret_limits?.map((limit) => limit * DEGREE) ?? [];
  const setup: ShotSetup = {
    ...request,
    ...pick(values, "robot_velocity", "goal_radius"),
    turret: { mounting_angle: values.mounting_angle * DEGREE, min, max },
    thresholds: {
      ...pick(values, "warn_speed", "hold_speed", "warn_stability", "hold_stability"),
      hold_chance: values.hold_chance / 100,
    },
    step: values.step && Math.round(values.step) - 1,
  };
  return { request, setup };
}

export function solve(values: ShotValues): Model {
  const { request, setup } = setupOf(values);
  return { ...shotModel({ ...setup, ...pick(values, "view", "compare", "pass_table") }), request, setup };
}

export function fieldAt({ setup, step }: Model, progress: number): FieldScene {
  return shotMoment(setup, step, progress);
}
