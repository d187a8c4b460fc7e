// Questions about a boat on a river.

import { phrase, t } from "../../language/language.js";
import { drawFlag } from "../../view/props.js";
import { clamp, DEGREE, type Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import { comesTo, exact, fact, HINTS, type Problem, type Question, type Step, term } from "../exercise/question.js";
import type { Scene } from "../figure.js";
import type { Model } from "./model.js";
import type { MotionValues, Parameters } from "./parameters.js";
import { cross, drawCrossing, drawRiver, driftInWords } from "./river.js";

function picture(values: MotionValues, progress: number, flag?: number): Scene {
  const { river_width: width } = values;
  const far = (downstream: number): Point => [clamp(downstream, -3 * width, 3 * width), width];
  return {
    description: t("A boat on a river, from above."),
    content: boxAround([[-0.3 * width, 0], far(cross(values).drift), far(flag ?? 0)], 0.22),
    draw(pen) {
      drawRiver(pen, values);
      if (flag !== undefined) drawFlag(pen, [flag, width], "purple");
      drawCrossing(pen, cross(values), progress);
    },
  };
}

const riverIn = ({ river_width, current, boat_speed }: MotionValues): Pick<Problem, "setting" | "facts"> => ({
  setting: t("A river is {width} wide, and flows at {current}. A boat makes {speed} through the water.", {
    width: exact(river_width, "m"),
    current: exact(current, "m/s"),
    speed: exact(boat_speed, "m/s"),
  }),
  facts: [
    fact("river_width", t("River's width"), river_width, "m"),
    fact("current", t("Current"), current, "m/s"),
    fact("boat_speed", t("Boat, through the water"), boat_speed, "m/s"),
  ],
});

function courseInWords(heading: number): string {
  const angle = exact(Math.abs(heading), "°");
  if (heading === 0) return t("It points straight across.");
  return heading > 0
    ? t("It points {angle} upstream from straight across.", { angle })
    : t("It points {angle} downstream from straight across.", { angle });
}

function crossingProblem(asked: "crossing_time" | "drift", { crossing }: Model, values: MotionValues): Problem {
  const { heading, river_width, current, boat_speed } = values;
  const [downstream, across] = crossing.over_ground;
  const isTime = asked === "crossing_time";
  const θ = `${term(heading)}\\text{°}`;
  const steps: Step[] = [
    [
      t("Only the boat moves itself across. The current has no part in that."),
      `v_y = ${term(boat_speed)} cos ${θ} ${comesTo(across, "m/s")}`,
      `t = \\frac{${term(river_width)}}{${term(across)}} ${comesTo(crossing.crossing_time, "s")}`,
    ],
    [
      t("Along the river, the two velocities add."),
      `v_x = ${term(current)} − ${term(boat_speed)} sin ${θ} ${comesTo(downstream, "m/s")}`,
      `x = ${term(downstream)} · ${term(crossing.crossing_time)} ${comesTo(crossing.drift, "m")}`,
    ],
  ];
  const river = riverIn(values);
  return {
    setting: `${river.setting} ${courseInWords(heading)}`,
    asks: isTime ? t("How long does it take to cross?") : t("How far downstream does it land?"),
    facts: [...river.facts, fact("heading", t("Heading, upstream"), heading, "°")],
    traits: isTime ? [] : [crossing.drift],
    answers: [crossing[asked]],
    unit: isTime ? "s" : "m",
    slips: [
      [cross({ ...values, heading: heading / DEGREE })[asked], HINTS.radians()],
      [cross({ ...values, heading: 0 })[asked], t("That is for a boat that points straight across.")],
      [
        isTime ? cross({ ...values, heading: 0, boat_speed: crossing.ground_speed }).crossing_time : NaN,
        t("The current adds to its speed, but not to its speed across."),
      ],
    ],
    steps: steps.slice(0, isTime ? 1 : 2),
    picture: ({ guess, progress }) =>
      guess === undefined
        ? picture(values, 0)
        : isTime
          ? picture(values, progress * clamp(guess / crossing.crossing_time, 0, 1))
          : picture(values, progress, guess),
    outcome: (guess) =>
      isTime
        ? guess > crossing.crossing_time
          ? t("By your time it has already landed.")
          : t("By your time it is still on the river.")
        : t("The boat does not land at your flag."),
  };
}

function headingProblem({ crossing: { straight_heading } }: Model, values: MotionValues): Problem | string {
  if (straight_heading === null) return "the boat is slower than the current";
  const answer = straight_heading / DEGREE;
  const steered = (guess: number): MotionValues => ({ ...values, heading: clamp(guess, -85, 85) });
  return {
    ...riverIn(values),
    asks: t("At what angle upstream from straight across must it point, to land right opposite?"),
    answers: [answer],
    unit: "°",
    slips: [
      [straight_heading, HINTS.inRadians()],
      [90 - answer, t("That is the angle from the bank.")],
      [-answer, t("That points downstream.")],
    ],
    steps: [
      [
        t("The upstream part of the boat's velocity must cancel the current."),
        `sin θ = \\frac{${term(values.current)}}{${term(values.boat_speed)}}`,
        `θ ${comesTo(answer, "°")}`,
      ],
    ],
    picture: ({ guess, progress }) => picture(steered(guess ?? 0), guess === undefined ? 0 : progress, 0),
    outcome: (guess) => t("The boat lands {landing}.", { landing: driftInWords(cross(steered(guess)).drift) }),
  };
}

const GIVENS = ["river_width", "current", "boat_speed"] as const;

function question(
  label: string,
  givens: Question<Parameters, Model>["varied"],
  pose: Question<Parameters, Model>["pose"],
): Question<Parameters, Model> {
  return {
    label,
    kind: `river, given ${givens}`,
    suits: ({ mode }) => mode === "river",
    givens: () => givens,
    varied: givens,
    setUp: (values) => values,
    pose,
  };
}

export const RIVER_QUESTIONS = {
  crossing_time: question(phrase("Crossing time"), [...GIVENS, "heading"], (model, values) =>
    crossingProblem("crossing_time", model, values),
  ),
  drift: question(phrase("Drift"), [...GIVENS, "heading"], (model, values) => crossingProblem("drift", model, values)),
  heading: question(phrase("Heading to go straight across"), GIVENS, headingProblem),
};
