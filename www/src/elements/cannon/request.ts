// From the cannon lab's values to the solver's request.

import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { AimRequest, GravityFields, Obstacle, ThrowRequest } from "../../solver/labs.js";
import { DEGREE } from "../../view/vector.js";
import { pick } from "../parameter.js";
import type { CannonValues } from "./parameters.js";

const GRAVITY = ["gravity", "gravity_path", "planet", "light_speed", "up"] as const;
const MEDIUM = ["linear_drag", "quadratic_drag", "magnus", "wind", "engine", "thrust"] as const;
const TARGET = ["to", "target_path", "target_velocity", "target_acceleration"] as const;
const SHOT = ["shooter_velocity", "speed", "time", "apex", "fire_time", "hit_time", "hit_point", "barrel"] as const;

/** The largest coordinate that the solver takes. */
const FAR = 1e15;

export interface Requests {
  request: AimRequest;
  physics: GravityFields;
  /** The cannon at time 0, with no muzzle velocity yet. */
  cannon: ThrowRequest;
  dimension: number;
}

const isVector = (value: unknown): value is number[] => Array.isArray(value) && typeof value[0] === "number";
const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;

/** The deepest that a vector lies: in an entry of a list, among the values. */
const DEEPEST = 3;

function holds3d(value: unknown, depth = 0): boolean {
  if (isVector(value)) return value.length === 3;
  return depth < DEEPEST && isNested(value) && Object.values(value).some((part) => holds3d(part, depth + 1));
}

function in3d(value: unknown, depth = 0): unknown {
  if (isVector(value)) return value.length === 2 ? [...value, 0] : value;
  if (depth === DEEPEST || !isNested(value)) return value;
  if (Array.isArray(value)) return value.map((item) => in3d(item, depth + 1));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, in3d(part, depth + 1)]));
}

/** In 3D, a flat box is a wall that goes on for ever to each side. */
function asWall(obstacle: Obstacle): Obstacle {
  const { min, max } = obstacle ?? {};
  if (!isVector(min) || !isVector(max) || min.length > 2 || max.length > 2) return obstacle;
  return { ...obstacle, min: [...min, -FAR], max: [...max, FAR] };
}

/** An author may write one vector in 3D and leave the rest flat, so all are brought up to the highest dimension. */
export function buildRequests(given: CannonValues): Requests {
  // These two are lists of numbers, and not vectors.
  const { pitch_limits, muzzle_offset, ...scene } = given;
  const dimension = holds3d(scene) || muzzle_offset?.[1] ? 3 : 2;
  const values =
    dimension === 3
      ? (in3d({
          ...scene,
          obstacles: Array.isArray(scene.obstacles) ? scene.obstacles.map(asWall) : scene.obstacles,
        }) as typeof scene)
      : scene;
  const physics = pick(values, ...GRAVITY, ...MEDIUM);
  if (dimension === 3 && typeof physics.magnus === "number") physics.magnus = [0, 0, physics.magnus];
  const request: AimRequest = {
    ...pick(values, "from", ...TARGET),
    ...(values.target_falls ? { target_falls: true } : {}),
    ...pick(values, ...SHOT, "obstacles", "max_time"),
    ...(values.pitch === undefined ? {} : { pitch: values.pitch * DEGREE }),
    ...(values.least_speed ? { least_speed: true } : {}),
    ...pick(given, "lateral_speed", "muzzle_offset"),
    ...(pitch_limits ? { pitch_limits: pitch_limits.map((limit) => limit * DEGREE) } : {}),
    ...(values.clear ? {} : { clear: false }),
    ...physics,
  };
  const velocity = Array<number>(dimension).fill(0);
  const cannon = {
    ...physics,
    ...pick(values, "from", "shooter_velocity", "barrel"),
    ...pick(given, "muzzle_offset"),
    velocity,
  };
  return { request, physics, cannon, dimension };
}

/** Runs a call whose fields go by other `names` in the lab, so that an error marks the right control. */
export function withFieldsNamed<T>(names: Readonly<Record<string, string>>, call: () => T): T {
  const outcome = attempt(call);
  if (!(outcome instanceof HangtimeError)) return outcome;
  const name = names[outcome.field];
  if (!name) throw outcome;
  throw new HangtimeError(outcome.code, name, outcome.message.replaceAll(`\`${outcome.field}\``, `\`${name}\``));
}
