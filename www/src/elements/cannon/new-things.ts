// Where in the picture something that is added first goes. Sizes are shares of the way from the cannon to the target, or to a landing.

import catalogue from "../../../generated/catalogue.js";
import type { GravityPoint, Obstacle } from "../../solver/labs.js";
import { roundTo, significant } from "../../view/format.js";
import { add, between, components, polar, triple } from "../../view/vector.js";
import { type AnyModel, isLaunch } from "./model.js";
import type { CannonValues, Stop } from "./parameters.js";

const WALL = { thickness: 0.04, height: 0.25, width: 0.5 };
const BOULDER = { radius: 0.05, height: 0.3 };
/** How far along the way each obstacle goes, in turn. */
const PLACES = [0.5, 0.7, 0.3, 0.85, 0.15];
/** From the last waypoint. */
const STOP = { back: 0.18, up: 0.1 };
const SECONDS_APART = 3;

export const NEW_THRUST = { acceleration: 10, duration: 1 };
export const NEW_GRAVITY = [
  { time: 1, gravity: [0, -catalogue.textbook_gravity] },
  { time: 4, gravity: [-6, -14] },
];

export class Way {
  readonly target: number[];
  readonly offset: number[];
  readonly length: number;
  readonly up: readonly number[];

  constructor(
    readonly model: AnyModel,
    { from }: CannonValues,
  ) {
    this.target = triple(isLaunch(model) ? model.chosen.points.at(-1) : model.track[0]).slice(0, model.dimension);
    this.offset = between(from, this.target);
    this.length = Math.hypot(...this.offset) || 1;
    this.up = model.world.up;
  }

  readonly round = (value: number): number => roundTo(value, this.length / 100);

  /** The place of an obstacle, some way `above` the lower of the two ends. */
  place(index: number, above: number): number[] {
    const along = PLACES[index % PLACES.length] ?? 0;
    const rise = this.offset.reduce((sum, part, axis) => sum + part * (this.up[axis] ?? 0), 0);
    const onLine = add(this.target, this.offset, along - 1);
    return add(onLine, this.up, Math.min(0, rise) - along * rise + above * this.length).map(this.round);
  }
}

/** It is thin along the way, and in 3D it is wide across it. */
export function newWall(way: Way, index: number): Obstacle {
  const [foot, top] = [way.place(index, 0), way.place(index, WALL.height)];
  const thinAxis = Math.abs(way.offset[2] ?? 0) > Math.abs(way.offset[0] ?? 0) ? 2 : 0;
  const half = (axis: number): number =>
    Math.abs(way.up[axis] ?? 0) > 0.5 ? 0 : (way.length * (axis === thinAxis ? WALL.thickness : WALL.width)) / 2;
  return {
    min: foot.map((part, axis) => way.round(Math.min(part, top[axis] ?? 0) - half(axis))),
    max: foot.map((part, axis) => way.round(Math.max(part, top[axis] ?? 0) + half(axis))),
  };
}

export function newBoulder(way: Way, index: number): Obstacle {
  return { center: way.place(index, BOULDER.height), radius: significant(BOULDER.radius * way.length, 2) };
}

/** A new path starts at the target. */
export function withAnotherStop(way: Way, path: readonly Stop[] = [{ time: 0, position: way.target }]): Stop[] {
  const { time, position } = path.at(-1) as Stop;
  const next = add(add(components(position), way.offset, -STOP.back), way.up, STOP.up * way.length);
  const seconds = SECONDS_APART * (way.model.world.units.s?.[1] ?? 1);
  return [...path, { time: time + seconds, position: next.map(way.round) }];
}

/** Each points another way, so that no arrow hides another. */
export function withAnotherChange(path: readonly GravityPoint[]): GravityPoint[] {
  const gravity = polar(catalogue.textbook_gravity, -0.4 * path.length).map((part) => roundTo(part, 0.1));
  return [...path, { time: (path.at(-1)?.time ?? 0) + SECONDS_APART, gravity }];
}
