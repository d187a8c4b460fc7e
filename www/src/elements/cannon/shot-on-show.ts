// Which of a model's shots its code should fire.

import type { AimShot } from "../../solver/labs.js";
import { figure, measure } from "../../view/format.js";
import { firstClear, type Model } from "./model.js";
import { type CannonValues, GAMES } from "./parameters.js";

export const FIXED = ["speed", "pitch", "time", "lateral_speed", "apex", "least_speed"] as const;

interface ShotOnShow {
  hit: AimShot | undefined;
  /** Its place in a list, or −1. */
  indexAmong(list: readonly AimShot[]): number;
  /** What the lines themselves do not do. */
  notes: string[];
}

export function shotOnShow(model: Model, { thrust, planet }: CannonValues): ShotOnShow {
  const { arcs, shots, chosen, tried, result, world } = model;
  const hit = result.closest ? undefined : shots[chosen && !tried ? arcs.indexOf(chosen) : firstClear(shots)];
  const notes = hit && [
    hit.blocked && `${planet ? "The planet or an obstacle" : "An obstacle"} blocks this shot.`,
    GAMES[world.game].is_flat && model.dimension === 3 && "This engine is 2D, and the shot on show is not.",
    hit.fire_time > 0 && `Fire after ${measure(hit.fire_time, world.time)}.`,
    thrust &&
      `Accelerate it by ${figure(thrust.acceleration)} along its barrel, for ${measure(thrust.duration, world.time)}.`,
    ...result.notes,
  ];
  return {
    hit,
    indexAmong: (list) => list.findIndex((each) => each.time === hit?.time),
    notes: notes?.filter((note) => typeof note === "string") ?? [],
  };
}
