// The cannon lab's numbers, as they are listed beside its picture.

import { t } from "../../language/language.js";
import { degrees, measure, tuple } from "../../view/format.js";
import type { Arc } from "./arc.js";
import type { Model, Moment, Stage } from "./model.js";

export type Reading = false | undefined | [string, string];

export function shotReadings({ result, shots, arcs, chosen, dimension, world }: Model): Reading[] {
  const shot = shots[arcs.indexOf(chosen as Arc)];
  if (!shot || result.closest) return [];
  return [
    [t("Pitch"), degrees(shot.pitch)],
    dimension === 3 && [t("Yaw"), degrees(shot.yaw)],
    [t("Speed"), measure(shot.speed, world.speed)],
    [t("Flight time"), measure(shot.time, world.time)],
    shot.fire_time > 0 && [t("Fire at"), measure(shot.fire_time, world.time)],
    [t("Apex"), measure(shot.apex, world.length)],
    shot.gravity !== undefined && [t("Gravity needed"), measure(shot.gravity, world.units["m/s²"]?.[0] ?? "m/s²")],
  ];
}

export function ballReadings({ chosen, dimension, world }: Stage, now: Moment | undefined): Reading[] {
  const ball = now?.ball ?? (chosen && { position: chosen.muzzle, velocity: chosen.velocity });
  if (!ball) return [];
  return [
    [`${t("Position")}, ${t(world.length)}`, tuple(ball.position.slice(0, dimension))],
    [`${t("Velocity")}, ${t(world.speed)}`, tuple(ball.velocity.slice(0, dimension))],
  ];
}
