// From the cannon lab's values to the set-up that its model takes.

import type { AimRequest, CannonSetup, FlyRequest, Obstacle } from "../../solver/labs.js";
import { DEGREE } from "../../view/vector.js";
import { pick } from "../parameter.js";
import { AIMING, CANNON, type CannonValues, type Name, PHYSICS, TARGET } from "./parameters.js";

/** The largest coordinate that the solver takes. */
const FAR = 1e15;

export interface Requests {
  /** What a program would ask `aim`. */
  request: AimRequest;
  /** What it would ask `fly`, with no muzzle velocity yet. */
  cannon: FlyRequest;
  dimension: number;
}

/** Whether an attribute is given, and is not just its default. */
export type IsSet = (name: Name) => boolean;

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
  const physics = pick(values, ...PHYSICS);
  if (dimension === 3 && typeof physics.magnus === "number") physics.magnus = [0, 0, physics.magnus];
  const cannon = pick({ ...values, muzzle_offset }, ...CANNON);
  // A flag is left out while it is at its default.
  const aiming = {
    ...values,
    target_falls: values.target_falls || undefined,
    least_speed: values.least_speed || undefined,
    clear: values.clear ? undefined : false,
    pitch: values.pitch === undefined ? undefined : values.pitch * DEGREE,
    pitch_limits: pitch_limits?.map((limit) => limit * DEGREE),
  };
  return {
    request: { ...cannon, ...pick(aiming, ...TARGET, ...AIMING), ...physics },
    cannon: { ...physics, ...cannon, velocity: Array<number>(dimension).fill(0) },
    dimension,
  };
}

export function setupOf(values: CannonValues, { request }: Requests, isSet: IsSet): CannonSetup {
  const { mode, world, object, units } = values;
  return {
    ...(mode === "launch" ? pick(request, ...CANNON, ...PHYSICS, "speed", "max_time", "obstacles") : request),
    ...pick(
      values,
      "mode",
      "power",
      "ground",
      "at_time",
      "at_distance",
      "textbook",
      "mass",
      "diameter",
      "drag_coefficient",
      "air_density",
    ),
    angle: values.angle * DEGREE,
    slope: values.slope ? values.slope * DEGREE : undefined,
    hides_blocked: values.clear && isSet("clear"),
    shot: isSet("shot") ? Math.round(values.shot) - 1 : undefined,
    game: isSet("game") ? values.game : undefined,
    units: units === "auto" ? undefined : units,
    world: world === "other" ? undefined : world,
    object: object === "none" ? undefined : object,
  };
}
