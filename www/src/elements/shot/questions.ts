// What the shot lab can ask, of a shot at a constant speed: where to aim, and how long it flies.

import { phrase, t } from "../../language/language.js";
import { iterate_shot } from "../../solver/api.js";
import { driveBy } from "../../solver/labs.js";
import { measure, tuple } from "../../view/format.js";
import { drawSprite } from "../../view/sprite.js";
import { drawChassis, drawGoal, drawShooter, GAME_PIECE } from "../../view/things/robot.js";
import { add, between, DEGREE, type Point, point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import {
  comesTo,
  exact,
  fact,
  HINTS,
  type Problem,
  type Question,
  type Questions,
  type Slip,
  type Step,
  term,
  vectorFacts,
} from "../exercise/question.js";
import { drawCarpet, ROBOT_PIXELS } from "./field.js";
import type { Model } from "./model.js";
import type { Parameters, ShotValues } from "./parameters.js";

type Asked = "bearing" | "time_of_flight";

const ROBOT: Point = [0, 0];

function problem(asked: Asked, { result: { solution } }: Model, values: ShotValues): Problem | string {
  const { projectile_speed: speed, robot_velocity: velocity } = values;
  const extras = [values.linear_drag, values.latency, ...values.launcher_offset, ...values.target_velocity];
  if (!speed || values.table || extras.some(Boolean))
    return "it needs a constant speed and a still target, with no drag, latency or offset";
  if (solution?.times.length !== 1) return "the robot must be slower than its shot";

  const target = between(values.robot, point(values.target));
  const time = solution.time_of_flight;
  const isBearing = asked === "bearing";
  const read = (found: typeof solution | null): number =>
    isBearing ? (found?.bearing ?? NaN) / DEGREE : (found?.time_of_flight ?? NaN);
  const slipAt = (robot_velocity: number[], hint: string): Slip => [
    read(iterate_shot({ target, projectile_speed: speed, robot_velocity }).solution),
    hint,
  ];
  const fire = (guess: number): ReturnType<typeof driveBy>["shot"] =>
    driveBy({ target, velocity, speed, ...(isBearing ? { time, bearing: guess * DEGREE } : { time: guess }) }).shot;
  const { square, linear, constant } = driveBy({ target, velocity, speed, time }).working;
  const aim = between(values.robot, solution.virtual_target);
  const answer = read(solution);
  const steps: Step[] = [
    [
      t("The ball keeps the robot's velocity. So the launcher must cover what is left of the way."),
      `|${tuple(target, 4)} − ${tuple(velocity, 4)} τ| = ${term(speed)} τ`,
    ],
    [
      t("Square both sides, and take the positive root."),
      `${term(square)} τ^2 + ${term(linear)} τ = ${term(constant)}`,
      `τ ${comesTo(time, "s")}`,
    ],
    [
      t("Aim at that virtual target."),
      `θ = atan2${tuple(aim.toReversed(), 4)} ${comesTo(solution.bearing / DEGREE, "°")}`,
    ],
  ];
  return {
    setting: t(
      "From above, a goal is at {target} m from a robot that drives at {velocity} m/s. Its launcher adds {speed} to the ball.",
      { target: tuple(target, 8), velocity: tuple(velocity, 8), speed: exact(speed, "m/s") },
    ),
    asks: isBearing
      ? t("At what angle from +x, counter-clockwise, must it aim?")
      : t("How long does a ball that scores fly for?"),
    facts: [
      ...vectorFacts("target", t("Target"), target, "m"),
      ...vectorFacts("robot_velocity", t("Robot velocity"), velocity, "m/s"),
      fact("projectile_speed", t("Projectile speed"), speed, "m/s"),
    ],
    traits: target,
    answers: isBearing && answer < 0 ? [answer, answer + 360] : [answer],
    unit: isBearing ? "°" : "s",
    slips: [
      [isBearing ? solution.bearing : NaN, HINTS.inRadians()],
      slipAt([0, 0], t("That is for a robot that stands still. The ball keeps the robot's velocity.")),
      slipAt(add([0, 0], velocity, -1), t("That leads the wrong way. Aim against the robot's motion.")),
    ],
    steps: steps.slice(0, isBearing ? 3 : 2),
    picture({ guess, progress }) {
      const shot = guess === undefined ? undefined : fire(guess);
      const isNear = shot && shot.miss < 2 * Math.hypot(...target);
      return {
        description: t("A robot and its goal, from above."),
        content: boxAround([ROBOT, target, point(velocity), isNear ? shot.landing : ROBOT], 0.2),
        draw(pen) {
          drawCarpet(pen);
          drawGoal(pen, target);
          drawChassis(pen, ROBOT, 0, ROBOT_PIXELS);
          pen.arrow(ROBOT, point(velocity), "blue", { width: 2.5 });
          pen.label(`${tuple(velocity)} m/s`, point(velocity), "blue");
          if (!shot) return;
          drawShooter(pen, ROBOT, shot.bearing, ROBOT_PIXELS);
          pen.line([ROBOT, add(ROBOT, shot.landing, progress)], "purple", { width: 2.5 });
          drawSprite(pen, GAME_PIECE, add(ROBOT, shot.landing, progress));
        },
      };
    },
    outcome(guess) {
      const miss = measure(fire(guess).miss, "m", 2);
      return isBearing
        ? t("The ball misses by {miss}.", { miss })
        : t("Aimed for that time, the ball misses by {miss}.", { miss });
    },
  };
}

function question(asked: Asked, label: string): Question<Parameters, Model> {
  const givens = ["target", "robot_velocity", "projectile_speed"] as const;
  return {
    label,
    kind: "shot",
    anchors: ["robot"],
    suits: () => true,
    givens: () => givens,
    varied: givens,
    setUp: (values) => values,
    pose: (model, values) => problem(asked, model, values),
  };
}

export const QUESTIONS: Questions<Parameters, Model> = {
  bearing: question("bearing", phrase("Bearing")),
  time_of_flight: question("time_of_flight", phrase("Time of flight")),
};
