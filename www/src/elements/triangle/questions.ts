// What the triangle lab can ask: which way to a target, and how far.

import { phrase, t } from "../../language/language.js";
import { type TriangleResult, triangle } from "../../solver/labs.js";
import { tuple } from "../../view/format.js";
import { DASHED } from "../../view/pen.js";
import { drawBullseye } from "../../view/props.js";
import { CANNON, drawGun } from "../../view/things/guns.js";
import { clamp, DEGREE, type Point, point, polar } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import {
  comesTo,
  exact,
  HINTS,
  type Problem,
  type Question,
  type Questions,
  term,
  vectorFacts,
} from "../exercise/question.js";
import type { Scene } from "../figure.js";
import { pick } from "../parameter.js";
import type { Parameters, TriangleValues } from "./parameters.js";

type Model = { result: TriangleResult };

const ORIGIN: Point = [0, 0];

/** A beam leaves the barrel at an `angle`, and goes some `length`. */
function picture(
  { adjacent: x, opposite: y, hypotenuse }: TriangleResult,
  angle: number,
  length: number,
  progress: number,
): Scene {
  const end = polar(clamp(length, 0, 2 * hypotenuse), angle);
  return {
    description: t("A cannon, and a target at x = {x} and y = {y}.", { x: exact(x), y: exact(y) }),
    content: boxAround([ORIGIN, [x, y], end], 0.2),
    draw(pen) {
      pen.line([ORIGIN, [x, 0], [x, y]], "muted", { dash: DASHED, width: 1.5 });
      drawBullseye(pen, [x, y]);
      pen.arrow(ORIGIN, [progress * end[0], progress * end[1]], "purple", { width: 3 });
      drawGun(pen, CANNON, ORIGIN, polar(1, angle));
      pen.label(`x = ${exact(x, "m")}`, [x / 2, 0], "teal", [0, y > 0 ? 1 : -1]);
      pen.label(`y = ${exact(y, "m")}`, [x, y / 2], "purple", [x < 0 ? -1 : 1, 0]);
    },
  };
}

const givensOf = ({ adjacent, opposite }: TriangleResult): Pick<Problem, "setting" | "facts"> => ({
  setting: t("A target is at x = {x} and y = {y} from a cannon.", { x: exact(adjacent, "m"), y: exact(opposite, "m") }),
  facts: vectorFacts("to", t("Target"), [adjacent, opposite], "m"),
});

function angleProblem({ result }: Model, values: TriangleValues): Problem {
  const { adjacent: x, opposite: y, hypotenuse, angle, atan_angle } = result;
  const answer = angle / DEGREE;
  const swapped = triangle({
    ...pick(values, "speed", "gravity", "target_velocity", "sensitivity", "stick"),
    to: point(values.to).toReversed(),
  });
  return {
    ...givensOf(result),
    asks: t("At what angle from +x, counter-clockwise, does the barrel point straight at it?"),
    answers: answer < 0 ? [answer, answer + 360] : [answer],
    unit: "°",
    slips: [
      [angle, HINTS.inRadians()],
      [
        (atan_angle ?? NaN) / DEGREE,
        t("That is atan(y / x), which points the opposite way when x is negative. Add 180°, or use atan2."),
      ],
      [swapped.angle / DEGREE, t("That has x and y the wrong way round. The tangent is y / x.")],
    ],
    steps: [
      [t("The tangent is the opposite side over the adjacent one."), `tan θ = \\frac{${term(y)}}{${term(x)}}`],
      [
        t("Two opposite directions have that tangent. atan2 tells them apart by the two signs."),
        `θ = atan2${tuple([y, x], 4)} ${comesTo(answer, "°")}`,
      ],
    ],
    picture: ({ guess, progress }) =>
      picture(result, (guess ?? 0) * DEGREE, guess === undefined ? 0 : hypotenuse, progress),
    outcome: () => t("The beam goes past the target."),
  };
}

function distanceProblem({ result }: Model): Problem {
  const { adjacent: x, opposite: y, hypotenuse, angle } = result;
  return {
    ...givensOf(result),
    asks: t("How far away is it, in a straight line?"),
    answers: [hypotenuse],
    unit: "m",
    slips: [
      [Math.abs(x) + Math.abs(y), t("That goes round the corner.")],
      [hypotenuse ** 2, t("That is the square of the distance.")],
    ],
    steps: [
      [
        t("The two sides meet at a right angle, so Pythagoras gives the third."),
        `h = \\sqrt{${term(x)}^2 + ${term(y)}^2} ${comesTo(hypotenuse, "m")}`,
      ],
    ],
    picture: ({ guess = 0, progress }) => picture(result, angle, guess, progress),
    outcome: (guess) => (guess > hypotenuse ? t("The beam goes through the target.") : t("The beam stops short.")),
  };
}

function question(
  label: string,
  problem: (model: Model, values: TriangleValues) => Problem,
): Question<Parameters, Model> {
  return {
    label,
    kind: "triangle",
    suits: ({ mode }) => mode !== "reticle",
    givens: () => ["to"],
    varied: ["to"],
    setUp: (values) => values,
    pose: (model, values) => (model.result.hypotenuse > 0 ? problem(model, values) : "the target is on the barrel"),
  };
}

export const QUESTIONS: Questions<Parameters, Model> = {
  angle: question(phrase("Angle"), angleProblem),
  hypotenuse: question(phrase("Hypotenuse"), distanceProblem),
};
