// What is fired, and on which world: friendlier ways to say the drag and the gravity.

import { HangtimeError } from "../../solver/error.js";
import { dragOf } from "../../solver/labs.js";
import { pick } from "../parameter.js";
import { OBJECTS, WORLDS } from "./catalogue.js";
import type { CannonValues } from "./parameters.js";

export const MEASURES = ["mass", "diameter", "drag_coefficient"] as const;
/** A smooth sphere, for whichever of the measures are not given. */
const SPHERE = { mass: 1, diameter: 0.1, drag_coefficient: 0.47 };

/** Undefined if it has no size, and so no drag. A mass alone is for the forces. */
export function bodyOf(values: CannonValues): typeof SPHERE | undefined {
  const { object, diameter, drag_coefficient } = values;
  if (object === "none" && diameter === undefined && drag_coefficient === undefined) return undefined;
  return {
    ...pick(object === "none" ? SPHERE : OBJECTS[object], ...MEASURES),
    ...pick(values, ...MEASURES),
  } as typeof SPHERE;
}

export const massOf = (values: CannonValues): number => bodyOf(values)?.mass ?? values.mass ?? SPHERE.mass;

export function airDensityOf({ air_density, world }: CannonValues): number {
  return air_density ?? WORLDS[world === "other" ? "earth" : world].air_density;
}

/** The values, with the gravity of their world and the drag of their object. A `gravity` of their own comes first. */
export function withBodyAndWorld(values: CannonValues): CannonValues {
  const hasOwnGravity = (values.gravity ?? values.gravity_path ?? values.planet) !== undefined;
  const gravity = hasOwnGravity || values.world === "other" ? values.gravity : WORLDS[values.world].gravity;
  const body = bodyOf(values);
  if (!body) return { ...values, gravity };
  const rival = (["quadratic_drag", "engine", "planet", "light_speed"] as const).find(
    (name) => values[name] !== undefined,
  );
  if (rival) {
    const field =
      values.object === "none" ? (values.diameter === undefined ? "drag_coefficient" : "diameter") : "object";
    throw new HangtimeError("invalid", field, `\`${field}\` sets the drag, so it does not combine with \`${rival}\`.`);
  }
  return { ...values, gravity, quadratic_drag: dragOf({ ...body, air_density: airDensityOf(values) }) };
}
