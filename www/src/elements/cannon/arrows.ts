// Arrows on the shot: its velocity, its acceleration, or the forces on it.

import { t } from "../../language/language.js";
import type { Ball, Forces } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { figure, measure, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import type { Pen } from "../../view/pen.js";
import { add, type Triple } from "../../view/vector.js";
import type { Key } from "../figure.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** The length of gravity's arrow at the muzzle. */
const USUAL_PIXELS = 50;

interface Arrow {
  label: string;
  symbol: string;
  colour: Colour;
  vector: Triple;
}

/** The last is the one that is split into components. */
function arrowsOf(forces: Forces, { arrows, thrust }: CannonValues): Arrow[] {
  if (arrows === "acceleration")
    return [{ label: t("Acceleration"), symbol: "a", colour: "red", vector: forces.acceleration }];
  const rest: Arrow = {
    label: thrust ? t("Thrust and air") : t("Air"),
    symbol: "",
    colour: "teal",
    vector: forces.rest,
  };
  return [
    { label: t("Weight"), symbol: "", colour: "green", vector: forces.weight },
    ...(forces.rest.some(Boolean) ? [rest] : []),
    { label: t("Net force"), symbol: "F", colour: "red", vector: forces.net },
  ];
}

/** Gravity's, or without gravity the whole push's. */
function usualSize({ weight, net }: Forces, mass: number, { arrows }: CannonValues): number {
  return (Math.hypot(...weight) || Math.hypot(...net)) / (arrows === "forces" ? 1 : mass);
}

export function arrowKeys(values: CannonValues, ball: Ball | null | undefined): Key[] {
  if (!ball) return [];
  if (values.arrows === "velocity") return [[t("Velocity and its components"), "ink"]];
  return arrowsOf(ball.forces, values).map(({ label, symbol, colour }) => [
    symbol ? t("{label} and its components", { label }) : label,
    colour,
  ]);
}

/** The numbers of the arrows, for a reader who cannot see them. */
export function arrowReadings(
  { first_forces, dimension, world }: Stage,
  values: CannonValues,
  ball: Ball | null | undefined,
): [string, string][] {
  const forces = ball?.forces ?? first_forces;
  if (!forces || values.arrows === "velocity") return [];
  const unit = values.arrows === "forces" ? "N" : (world.units["m/s²"]?.[0] ?? "m/s²");
  const readings = arrowsOf(forces, values).map(({ label, vector }): [string, string] => [
    `${label}, ${t(unit)}`,
    tuple(vector.slice(0, dimension)),
  ]);
  return values.arrows === "forces" ? [[t("Mass"), measure(world.mass, "kg")], ...readings] : readings;
}

export function drawArrows(
  pen: Pen,
  camera: Camera,
  ball: Ball,
  { first_forces, dimension, world }: Stage,
  values: CannonValues,
): void {
  if (!first_forces) return;
  const isVelocity = values.arrows === "velocity";
  const arrows: Arrow[] = isVelocity
    ? [{ label: "", symbol: "v", colour: "ink", vector: ball.velocity }]
    : arrowsOf(ball.forces, values);
  // One scale holds for the whole flight, so that an arrow's change in length means something.
  const scale = isVelocity
    ? world.arrow_seconds.shot
    : USUAL_PIXELS / pen.viewport.scale[0] / usualSize(first_forces, world.mass, values);
  const at = camera.project(ball.position);
  const tip = (vector: number[]): [number, number] => camera.project(add(ball.position, vector, scale));
  for (const { symbol, colour, vector } of arrows) {
    pen.arrow(at, tip(vector), colour, { width: symbol ? 2 : 3.5 });
    vector.slice(0, symbol ? dimension : 0).forEach((part, axis) => {
      const end = tip([0, 0, 0].with(axis, part));
      pen.arrow(at, end, colour, { width: 1.25, alpha: 0.6 });
      pen.label(`${symbol}${"xyz"[axis]} ${figure(part)}`, end, colour, axis === 1 ? [0, part > 0 ? -1 : 1] : [1, 0]);
    });
  }
}
