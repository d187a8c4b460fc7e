// Questions about hitting a still target: at what angle, or how fast.

import { phrase, t } from "../../../language/language.js";
import { aim } from "../../../solver/api.js";
import { attempt } from "../../../solver/attempt.js";
import { HangtimeError } from "../../../solver/error.js";
import type { AimRequest } from "../../../solver/labs.js";
import { atOnce } from "../../../tiles/runner.js";
import { significant } from "../../../view/format.js";
import { add, between, DEGREE, type Point, point } from "../../../view/vector.js";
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
} from "../../exercise/question.js";
import { drawTarget } from "../actors.js";
import { inForce, type Model, solve } from "../model.js";
import type { CannonValues, Parameters } from "../parameters.js";
import { drawRange } from "../scenery.js";
import { summary } from "../words.js";
import { airFacts, airInWords, firingScene, isPlain, NOT_PLAIN, SIDE, withGravity } from "./scene.js";

type Asked = "pitch" | "speed";
/** Which of two angles is asked for, if not either. */
type Arc = "low" | "high" | undefined;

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
          t("That is a quadratic in tan θ, so there is a low arc and a high one."),
          `tan θ = \\frac{${v}^2 ± \\sqrt{${v}^4 − ${g}(${g} · ${x}^2 + 2 · ${y} · ${v}^2)}}{${g} · ${x}}`,
          ...inVacuum,
        ]
      : [t("Solve that for v."), `v^2 = \\frac{${g} · ${x}^2}{2 (cos ${θ})^2 (${x} tan ${θ} − ${y})}`, ...inVacuum];
  return [
    [t("The level motion gives the time of flight."), "t = \\frac{x}{v cos θ}"],
    [t("Put that into the motion up and down."), "y = x tan θ − \\frac{g x^2}{2 v^2 (cos θ)^2}"],
    solved,
    ...(request.quadratic_drag
      ? [
          [
            t("With air, fire again and again in small steps of time, correcting by the miss."),
            ...results(answers),
          ] as Step,
        ]
      : []),
  ];
}

function asksFor(asked: Asked, arc: Arc): string {
  if (asked === "speed") return t("At what speed does it hit?");
  if (!arc) return t("At what angle above the horizontal does it hit?");
  return arc === "low"
    ? t("Two angles above the horizontal hit it. What is the lower?")
    : t("Two angles above the horizontal hit it. What is the higher?");
}

function givensOf(asked: Asked, model: Model, values: CannonValues): Pick<Problem, "setting" | "facts" | "traits"> {
  const [across, up] = between(values.from, point(values.to)).map((part) => significant(part, 12)) as Point;
  const places = { distance: exact(Math.abs(across), "m"), height: exact(Math.abs(up), "m") };
  const target =
    up === 0
      ? t("A target is {distance} away along the level, and level with the cannon.", places)
      : up > 0
        ? t("A target is {distance} away along the level, and {height} higher.", places)
        : t("A target is {distance} away along the level, and {height} lower.", places);
  const fixed =
    asked === "pitch"
      ? fact("speed", t("Speed"), values.speed ?? 0, "m/s")
      : fact("pitch", t("Angle"), values.pitch ?? 0, "°");
  const cannon =
    asked === "pitch"
      ? t("The cannon fires at {speed}.", { speed: fixed.text })
      : t("The cannon points {angle} above the horizontal.", { angle: fixed.text });
  return {
    setting: `${target} ${airInWords(model)} ${cannon}`,
    facts: [
      ...vectorFacts("to", t("Target"), [Math.abs(across), values.to[1] ?? 0], "m"),
      fact("from", t("Height of the start"), values.from[1] ?? 0, "m"),
      fixed,
      ...airFacts(model),
    ],
    traits: [across, up],
  };
}

function problem(asked: Asked, model: Model, given: CannonValues, arc?: Arc): Problem | string {
  const { request } = model;
  const values = inForce(given, model);
  if (!isPlain(model) || Object.keys(request).some((name) => !ALLOWED.includes(name)))
    return `${NOT_PLAIN}, and a still target`;
  const hits = answersTo(asked, request);
  const [across, up] = between(values.from, point(values.to));
  if (hits.length === 0 || across === 0) return "no shot hits the target";
  if (arc && hits.length !== 2) return "there are not two angles that hit";
  const answers = arc ? [(arc === "low" ? Math.min : Math.max)(...hits)] : hits;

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
  return {
    ...givensOf(asked, model, values),
    asks: asksFor(asked, arc),
    answers,
    unit: asked === "pitch" ? "°" : "m/s",
    slips: [
      ...hits.map((hit): Slip => [hit, t("That angle hits too, but it is the other one.")]),
      ...(asked === "pitch" ? answers.map((answer): Slip => [answer * DEGREE, HINTS.inRadians()]) : []),
      ...slipsWith({ quadratic_drag: 0 }, HINTS.vacuum()),
      ...slipsWith({ gravity: 0 }, t("That points straight at the target, and does not allow for the drop.")),
      ...slipsWith({ gravity: [0, gravity], up: [0, 1] }, HINTS.signOfG()),
      ...slipsWith({ gravity: 2 * gravity }, HINTS.halfTime()),
      ...slipsWith(
        { to: add(point(values.from), [across, 0]) },
        t("That would be right if the target were level with the start."),
      ),
    ],
    steps: stepsTo(asked, model, values, hits),
    picture({ guess, progress }) {
      const fired = guess === undefined ? undefined : fire(guess)?.chosen;
      const pitch = fired?.pitch ?? (values.pitch ?? 0) * DEGREE;
      const isNear = (at: number[]): boolean =>
        Math.abs((at[1] ?? 0) - (values.from[1] ?? 0)) < 1.5 * Math.hypot(across, up);
      return firingScene(
        {
          description: t("Where the shot starts, and its target."),
          angle: across > 0 ? pitch : Math.PI - pitch,
          framed: [
            point(values.to),
            add(point(values.from), [0, 0.3 * Math.abs(across)]),
            ...(fired?.points.filter(isNear) ?? []),
          ],
          shot: fired && [fired, progress],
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
      return fired ? summary(fired, launchOf(guess)) : t("It cannot be launched like that.");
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

const angleQuestion = (label: string, arc?: Arc): Question<Parameters, Model> => ({
  label,
  kind: "angle to hit",
  // With an angle and no speed, it is the speed that is unknown.
  suits: (values) => suits(values) && (values.speed !== undefined || values.pitch === undefined),
  givens: () => ["to", "speed", "gravity"],
  varied: ["to", "speed"],
  anchors: ["from"],
  setUp: (values) => ({ ...inSideView(values), speed: values.speed ?? values.power ?? 40 }),
  pose: (model, values) => problem("pitch", model, values, arc),
});

export const AIM_QUESTIONS: Questions<Parameters, Model> = {
  pitch: angleQuestion(phrase("Angle to hit")),
  low_pitch: angleQuestion(phrase("Lower angle to hit"), "low"),
  high_pitch: angleQuestion(phrase("Higher angle to hit"), "high"),
  speed: {
    label: phrase("Speed to hit"),
    kind: "speed to hit",
    anchors: ["from"],
    suits,
    givens: () => ["to", "pitch", "gravity"],
    varied: ["to", "pitch"],
    setUp: (values) => ({ ...inSideView(values), pitch: values.pitch ?? values.angle }),
    pose: (model, values) => problem("speed", model, values),
  },
};
