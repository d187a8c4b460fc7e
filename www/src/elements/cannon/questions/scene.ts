// What the cannon lab's exercises share: their words for the world, and a picture with no scale on it.

import catalogue from "../../../../generated/catalogue.js";
import { t } from "../../../language/language.js";
import { Camera } from "../../../view/camera.js";
import { significant } from "../../../view/format.js";
import type { Pen } from "../../../view/pen.js";
import { drawSprite } from "../../../view/sprite.js";
import { drawTrail, pointAlong } from "../../../view/trail.js";
import { add, point, polar, triple } from "../../../view/vector.js";
import { boxAround } from "../../../view/viewport.js";
import { exact, type Fact } from "../../exercise/question.js";
import type { Scene } from "../../figure.js";
import { drawShooter, shotSprite } from "../actors.js";
import type { Arc } from "../arc.js";
import { outdoors } from "../drawing.js";
import type { Stage } from "../model.js";
import type { CannonValues } from "../parameters.js";

const MARKS = 10;
/** Where there is no barrel, an arrow shows which way the shot sets out. */
const ARROW_PIXELS = 44;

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

/** Each has the sentence that a problem says it in. */
export function airFacts({ cannon: { gravity, quadratic_drag } }: Stage): Fact[] {
  const g = exact(Number(gravity), "m/s²");
  const pull = { name: "gravity", label: t("Gravity"), text: g, sentence: t("Take g as {g}.", { g }) };
  if (!quadratic_drag) return [{ ...pull, sentence: `${pull.sentence} ${t("Ignore the air.")}` }];
  const k = exact(significant(quadratic_drag, 4), "/m");
  return [
    pull,
    {
      name: "quadratic_drag",
      label: t("Quadratic drag"),
      text: k,
      sentence: t("The air slows it by k·v², with k = {k}.", { k }),
    },
  ];
}

export const airInWords = (model: Stage): string =>
  airFacts(model)
    .map(({ sentence }) => sentence)
    .join(" ");

/** The lab's own words have a cannon. A story has only what its author has chosen. */
export const throwerOf = ({ story, thrower }: CannonValues): CannonValues["thrower"] => (story ? thrower : "cannon");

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
  const thrower = throwerOf(values);
  const thing = shotSprite(values, thrower);
  const start = point(values.from);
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
        drawSprite(pen, thing, pointAlong(path, flown));
      }
      drawShooter(pen, SIDE, model, thrower, triple(start), triple(polar(1, angle)));
      if (thrower === "cannon") return;
      pen.arrow(start, add(start, polar(ARROW_PIXELS / pen.viewport.scale[0], angle)), "blue");
      drawSprite(pen, thing, start, { alpha: shot ? 0.3 : 1 });
    },
  };
}
