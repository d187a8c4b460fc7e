// What the cannon lab's exercises share: their words for the world, and a picture with no scale on it.

import catalogue from "../../../generated/catalogue.js";
import { Camera } from "../../view/camera.js";
import type { Pen } from "../../view/pen.js";
import { drawSprite } from "../../view/sprite.js";
import { drawTrail, pointAlong } from "../../view/trail.js";
import { point, polar, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import { exact } from "../exercise/question.js";
import type { Scene } from "../figure.js";
import { drawShooter, shotSprite } from "./actors.js";
import type { Arc } from "./arc.js";
import { outdoors } from "./drawing.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

const MARKS = 10;

export const SIDE = new Camera();
/** What a question can put into words. */
const PLAIN = ["from", "velocity", "gravity", "quadratic_drag"];
export const NOT_PLAIN = "it needs a flat 2D set-up in metres, with nothing but gravity and quadratic drag";

export function isPlain({ cannon, dimension, world }: Stage): boolean {
  const hasOnlyPlain = Object.keys(cannon).every((name) => PLAIN.includes(name));
  return (
    hasOnlyPlain && dimension === 2 && world.length === "m" && typeof cannon.gravity === "number" && cannon.gravity > 0
  );
}

/** An exercise uses the textbooks' g, unless it is given another. */
export const withGravity = (values: CannonValues): CannonValues =>
  values.world === "other" && (values.gravity ?? values.gravity_path ?? values.planet) === undefined
    ? { ...values, gravity: catalogue.textbook_gravity }
    : values;

export function airInWords({ cannon: { gravity, quadratic_drag } }: Stage): string {
  const air = quadratic_drag
    ? `The air slows it by k·v², with k = ${exact(Number(quadratic_drag.toPrecision(4)), "/m")}.`
    : "Ignore the air.";
  return `Take g as ${exact(Number(gravity), "m/s²")}. ${air}`;
}

export interface Firing {
  description: string;
  /** Of the barrel, in radians. */
  angle: number;
  /** What must be in sight. */
  framed: readonly (readonly number[])[];
  /** With the share of it that has been flown. */
  shot: readonly [Arc, number] | undefined;
  scenery(pen: Pen): void;
}

export function firingScene(
  { description, angle, framed, shot, scenery }: Firing,
  model: Stage,
  values: CannonValues,
): Scene {
  return {
    description,
    content: boxAround(
      [values.from, ...framed].map((at) => point(at)),
      0.16,
    ),
    ...outdoors(model, values),
    draw(pen) {
      scenery(pen);
      if (shot) {
        const [{ points, time }, flown] = shot;
        const path = points.map(SIDE.project);
        // Marks at a round time would tell the flight time, which may be the answer.
        drawTrail(pen, { path, duration: time, interval: time / MARKS, colour: "blue", flown, isUnknown: true });
        drawSprite(pen, shotSprite(values), pointAlong(path, flown));
      }
      drawShooter(pen, SIDE, model, triple(values.from), triple(polar(1, angle)));
    },
  };
}
