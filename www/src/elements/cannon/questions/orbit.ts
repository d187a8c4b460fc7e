// Questions about Newton's cannon: how fast for a circle, and how fast to escape.

import { phrase, t } from "../../../language/language.js";
import { attempt } from "../../../solver/attempt.js";
import { HangtimeError } from "../../../solver/error.js";
import { atOnce } from "../../../tiles/runner.js";
import { add, between, point } from "../../../view/vector.js";
import { comesTo, exact, fact, type Problem, type Question, term } from "../../exercise/question.js";
import { type LaunchModel, solve } from "../model.js";
import type { CannonValues, Parameters } from "../parameters.js";
import { drawLaunchSite } from "../scenery.js";
import { firingScene, SIDE } from "./scene.js";

type Asked = "circular_speed" | "escape_speed";

/** The picture reaches this many times the cannon's distance from the centre. */
const FRAME = 1.25;
const ENDINGS: Readonly<Record<string, string>> = {
  landed: phrase("At that speed the shot comes down again."),
  orbiting: phrase("At that speed the shot goes round an ellipse."),
  escaping: phrase("At that speed the shot escapes, with speed to spare."),
};

function problem(asked: Asked, model: LaunchModel, values: CannonValues): Problem | string {
  const { orbit, length, speed: unit } = model.world;
  const { planet, from } = values;
  if (!orbit || !planet || values.light_speed || model.dimension === 3)
    return "it needs a planet, in 2D and without a speed of light";
  const center = point(planet.center);
  const [x, y] = between(center, point(from));
  const radius = Math.hypot(x, y);
  if (radius <= (planet.radius ?? 0)) return "the cannon is not above the planet's surface";

  const fire = (power: number): LaunchModel | undefined => {
    const fired = attempt(() => atOnce(solve<LaunchModel>({ ...values, power })));
    return fired instanceof HangtimeError || power <= 0 ? undefined : fired;
  };
  const isCircle = asked === "circular_speed";
  const [μ, r] = [term(planet.mu), term(radius)];
  return {
    setting: t("A cannon fires level, {radius} from the centre of a planet whose GM is {mu}.", {
      radius: exact(radius, length),
      mu: exact(planet.mu, `${length}³/s²`),
    }),
    asks: isCircle
      ? t("At what speed does its shot go round in a circle?")
      : t("What is the least speed at which its shot never comes back?"),
    facts: [
      fact("from", t("Distance from the centre"), radius, length),
      fact("planet", "GM", planet.mu, `${length}³/s²`),
    ],
    answers: [orbit[asked]],
    unit,
    slips: [
      isCircle
        ? [orbit.escape_speed, t("That is the speed to escape.")]
        : [orbit.circular_speed, t("That is the speed for a circle. Escape needs twice its kinetic energy.")],
      [orbit[asked] ** 2, t("That is the square of the speed.")],
      [orbit.gravity, t("That is the strength of gravity there, and not a speed.")],
    ],
    steps: [
      isCircle
        ? [t("Gravity must supply just the acceleration of a circle."), "\\frac{v^2}{r} = \\frac{G M}{r^2}"]
        : [t("Its kinetic energy must pay for the whole climb."), "\\frac{1}{2} v^2 = \\frac{G M}{r}"],
      [
        t("Solve that for v."),
        `v = \\sqrt{\\frac{${isCircle ? "" : "2 · "}${μ}}{${r}}} ${comesTo(orbit[asked], unit)}`,
      ],
    ],
    picture({ guess, progress }) {
      const arc = guess === undefined ? undefined : fire(guess)?.chosen;
      return firingScene(
        {
          description: t("A cannon on a mountain, on a planet."),
          angle: Math.atan2(-x, y),
          framed: [-FRAME, FRAME].map((side) => add(center, [radius, radius], side)),
          shot: arc && [arc, progress],
          scenery: (pen) => drawLaunchSite(pen, SIDE, model, values, "cannon"),
        },
        model,
        values,
      );
    },
    outcome: (guess) => t(ENDINGS[fire(guess)?.study.ending ?? ""] ?? ""),
  };
}

function question(asked: Asked, label: string): Question<Parameters, LaunchModel> {
  return {
    label,
    kind: "orbit",
    suits: ({ planet }) => planet !== undefined,
    givens: () => ["from"],
    varied: ["from"],
    setUp: (values) => ({ ...values, mode: "launch", view: "side", angle: 0 }),
    pose: (model, values) => problem(asked, model, values),
  };
}

export const ORBIT_QUESTIONS = {
  circular_speed: question("circular_speed", phrase("Speed for a circle")),
  escape_speed: question("escape_speed", phrase("Escape speed")),
};
