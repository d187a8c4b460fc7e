// Questions about hitting a still target: at what angle, or how fast.

import { aim } from "../../solver/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { AimRequest } from "../../solver/labs.js";
import { atOnce } from "../../tiles/runner.js";
import { add, between, DEGREE, point } from "../../view/vector.js";
import {
  comesTo,
  exact,
  HINTS,
  type Problem,
  type Question,
  type Slip,
  type Step,
  term,
} from "../exercise/question.js";
import { drawTarget } from "./actors.js";
import { airInWords, firingScene, isPlain, NOT_PLAIN, SIDE, withGravity } from "./exercise-scene.js";
import { inForce, type Model, solve } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { drawRange } from "./scenery.js";
import { summary } from "./words.js";

type Asked = "pitch" | "speed";

const ALLOWED = ["from", "to", "speed", "pitch", "gravity", "quadratic_drag"];
const NOTHING_FIXED: object = {
  speed: undefined,
  pitch: undefined,
  time: undefined,
  apex: undefined,
  lateral_speed: undefined,
  least_speed: false,
};

function answersTo(asked: Asked, request: AimRequest): number[] {
  const result = attempt(() => aim(request));
  return result instanceof HangtimeError
    ? []
    : result.shots.map((shot) => (asked === "pitch" ? shot.pitch / DEGREE : shot.speed));
}

function stepsTo(asked: Asked, { request }: Model, values: CannonValues, answers: number[]): Step[] {
  const [across, up] = between(values.from, point(values.to));
  const [x, y, g] = [Math.abs(across), up, Number(request.gravity)].map(term);
  const unit = asked === "pitch" ? "°" : "m/s";
  const results = (found: number[]): string[] =>
    found.map((answer) => `${asked === "pitch" ? "θ" : "v"} ${comesTo(answer, unit)}`);
  const inVacuum = results(answersTo(asked, { ...request, quadratic_drag: 0 }));
  const [v, θ] = [term(values.speed ?? 0), `${term(values.pitch ?? 0)}\\text{°}`];
  const solved: Step =
    asked === "pitch"
      ? [
          "That is a quadratic in tan θ, so there is a low arc and a high one.",
          `tan θ = \\frac{${v}^2 ± \\sqrt{${v}^4 − ${g}(${g} · ${x}^2 + 2 · ${y} · ${v}^2)}}{${g} · ${x}}`,
          ...inVacuum,
        ]
      : ["Solve that for v.", `v^2 = \\frac{${g} · ${x}^2}{2 (cos ${θ})^2 (${x} tan ${θ} − ${y})}`, ...inVacuum];
  return [
    ["The level motion gives the time of flight.", "t = \\frac{x}{v cos θ}"],
    ["Put that into the motion up and down.", "y = x tan θ − \\frac{g x^2}{2 v^2 (cos θ)^2}"],
    solved,
    ...(request.quadratic_drag
      ? [
          [
            "With air, fire again and again in small steps of time, correcting by the miss.",
            ...results(answers),
          ] as Step,
        ]
      : []),
  ];
}

function problem(asked: Asked, model: Model, given: CannonValues): Problem | string {
  const { request } = model;
  const values = inForce(given, model);
  if (!isPlain(model) || Object.keys(request).some((name) => !ALLOWED.includes(name)))
    return `${NOT_PLAIN}, and a still target`;
  const answers = answersTo(asked, request);
  const [across, up] = between(values.from, point(values.to));
  if (answers.length === 0 || across === 0) return "no shot hits the target";

  const slipsWith = (changes: Partial<AimRequest>, hint: string): Slip[] =>
    answersTo(asked, { ...request, ...changes }).map((answer) => [answer, hint]);
  const gravity = Number(request.gravity);
  const launchOf = (guess: number): CannonValues => ({
    ...given,
    mode: "try",
    angle: asked === "pitch" ? guess : (values.pitch ?? 0),
    power: asked === "speed" ? guess : values.speed,
  });
  const fire = (guess: number): Model | undefined => {
    const fired = attempt(() => atOnce(solve<Model>(launchOf(guess))));
    return fired instanceof HangtimeError ? undefined : fired;
  };
  const height = up === 0 ? "level with the cannon" : `${exact(Math.abs(up), "m")} ${up > 0 ? "higher" : "lower"}`;
  const asks =
    asked === "pitch"
      ? `The cannon fires at ${exact(values.speed ?? 0, "m/s")}. At what angle above the horizontal does it hit?`
      : `The cannon points ${exact(values.pitch ?? 0, "°")} above the horizontal. At what speed does it hit?`;
  return {
    prompt: `A target is ${exact(Math.abs(across), "m")} away along the level, and ${height}. ${airInWords(model)} ${asks}`,
    answers,
    unit: asked === "pitch" ? "°" : "m/s",
    slips: [
      ...(asked === "pitch" ? answers.map((answer): Slip => [answer * DEGREE, HINTS.inRadians]) : []),
      ...slipsWith({ quadratic_drag: 0 }, "That is the answer in a vacuum. The air slows the shot."),
      ...slipsWith({ gravity: 0 }, "That points straight at the target, and does not allow for the drop."),
      ...slipsWith({ gravity: [0, gravity], up: [0, 1] }, HINTS.signOfG),
      ...slipsWith({ gravity: 2 * gravity }, HINTS.halfTime),
      ...slipsWith(
        { to: add(point(values.from), [across, 0]) },
        "That would be right if the target were level with the cannon.",
      ),
    ],
    steps: stepsTo(asked, model, values, answers),
    picture({ guess, progress }) {
      const arc = guess === undefined ? undefined : fire(guess)?.chosen;
      const pitch = arc?.pitch ?? (values.pitch ?? 0) * DEGREE;
      const isNear = (at: number[]): boolean =>
        Math.abs((at[1] ?? 0) - (values.from[1] ?? 0)) < 1.5 * Math.hypot(across, up);
      return firingScene(
        {
          description: "A cannon and its target.",
          angle: across > 0 ? pitch : Math.PI - pitch,
          framed: [
            point(values.to),
            add(point(values.from), [0, 0.3 * Math.abs(across)]),
            ...(arc?.points.filter(isNear) ?? []),
          ],
          shot: arc && [arc, progress],
          scenery(pen) {
            drawRange(pen, SIDE, model, values);
            drawTarget(pen, SIDE, model, values);
          },
        },
        model,
        values,
      );
    },
    outcome(guess) {
      const fired = fire(guess);
      return fired ? summary(fired, launchOf(guess)) : "The cannon cannot fire like that.";
    },
  };
}

const inSideView = (values: CannonValues): CannonValues => ({
  ...withGravity(values),
  ...NOTHING_FIXED,
  mode: "solve",
  view: "side",
});
const suits = ({ mode, planet }: CannonValues): boolean => mode !== "launch" && !planet;

export const AIM_QUESTIONS: Record<Asked, Question<Parameters, Model>> = {
  pitch: {
    label: "Angle to hit",
    suits,
    givens: () => ["to", "speed", "gravity"],
    varied: ["to", "speed"],
    setUp: (values) => ({ ...inSideView(values), speed: values.speed ?? values.power ?? 40 }),
    pose: (model, values) => problem("pitch", model, values),
  },
  speed: {
    label: "Speed to hit",
    suits,
    givens: () => ["to", "pitch", "gravity"],
    varied: ["to", "pitch"],
    setUp: (values) => ({ ...inSideView(values), pitch: values.pitch ?? values.angle }),
    pose: (model, values) => problem("speed", model, values),
  },
};
