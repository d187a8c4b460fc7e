// The shot lab's fields, in the groups that its panels and its tool both show.

import type { TemplateResult } from "lit";
import type { Controls } from "../controls.js";
import type { Parameters, ShotValues } from "./parameters.js";

export const PLACE_FIELDS = ["robot", "target", "robot_velocity", "robot_acceleration", "target_velocity"] as const;
export const LAUNCHER_FIELDS = ["launcher_offset", "heading", "angular_velocity", "latency", "linear_drag"] as const;
export const TURRET_FIELDS = ["mounting_angle", "turret_limits"] as const;
export const RANGE_FIELDS = [
  "release_height",
  "goal_height",
  "goal_radius",
  "ball_radius",
  "quadratic_drag",
  "magnus",
] as const;
export const SCATTER_FIELDS = [
  "speed_scatter",
  "pitch_scatter",
  "yaw_scatter",
  "position_scatter",
  "velocity_scatter",
] as const;
export const THRESHOLD_FIELDS = ["warn_speed", "hold_speed", "warn_stability", "hold_stability"] as const;

export const iterationFields = (ui: Controls<Parameters>, { time_tolerance }: ShotValues): TemplateResult =>
  ui.fields("max_iterations", time_tolerance ? "time_tolerance" : "tolerance", "method");
