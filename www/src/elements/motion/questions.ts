// What the motion lab can ask: any quantity that was not given, or about the river.

import { phrase, t } from "../../language/language.js";
import { localQuantity } from "../../language/numerals.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { type Lesson, type LessonRequest, type Motion, type Mover, motionLesson } from "../../solver/labs.js";
import { tuple } from "../../view/format.js";
import { DOTTED } from "../../view/pen.js";
import { drawFlag } from "../../view/props.js";
import { add, type Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import {
  exact,
  type Fact,
  HINTS,
  type Problem,
  type Question,
  type Questions,
  type Slip,
  type Step,
} from "../exercise/question.js";
import type { Scene } from "../figure.js";
import { pick } from "../parameter.js";
import { OPENING } from "./examples.js";
import type { Model } from "./model.js";
import { drawMover, drawSetting, isUpright, moverOf, placeOf } from "./movers.js";
import { type MotionValues, type Parameters, parameters, QUANTITIES, type Quantity } from "./parameters.js";
import { RIVER_QUESTIONS } from "./river-questions.js";
import { asList, breakable, unitsIn, workingWithPart } from "./working.js";

const signHint = (): string =>
  t("Check the signs. Slowing down, or falling while up is positive, is a negative acceleration.");
/** A unit that is, or has, a frame. */
const IN_FRAMES = /(?<![a-z])(f|frames?)(?![a-z])/i;
const NONE = Object.fromEntries(QUANTITIES.map((name) => [name, undefined]));

const withProblem = (values: MotionValues): MotionValues =>
  QUANTITIES.some((name) => values[name]) ? values : { ...values, ...OPENING };
const isAskable = (name: Quantity, values: MotionValues): boolean => values[name]?.includes("?") ?? true;
const asText = (value: number | number[]): string => `(${asList(value).join(", ")})`;

function lessonOf(request: LessonRequest): Lesson | undefined {
  const lesson = attempt(() => motionLesson(request));
  return lesson instanceof HangtimeError ? undefined : lesson;
}

/** The one number that is asked for: the component that was left open, or else a vector's size. */
function readerOf(name: Quantity, { partly_known }: Lesson): (value: number | number[]) => number {
  const open = [0, 1, 2].find((axis) => partly_known?.field === name && !partly_known.axes.includes(axis));
  return (value) =>
    typeof value === "number" ? value : open === undefined ? Math.hypot(...value) : (value[open] ?? NaN);
}

/** The motion that a guess at one quantity would give. A guess at the displacement moves only the flag. */
function guessed(name: Quantity, guess: number, truth: number, motion: Motion, request: LessonRequest): LessonRequest {
  const scaled = asList(motion[name]).map((part, axis) =>
    truth === 0 ? (axis === 0 ? guess : part) : (part * guess) / truth,
  );
  const kept = name === "final_velocity" ? "final_velocity" : "acceleration";
  const known = {
    initial_velocity: asText(motion.initial_velocity),
    [kept]: asText(motion[kept]),
    time: asText(motion.time),
  };
  return { ...request, ...NONE, ...known, ...(name !== "displacement" && { [name]: asText(scaled) }) };
}

function picture(mover: Mover, truth: Lesson, shown?: Lesson, flag?: number[]): Scene {
  const pathOf = (lesson: Lesson | undefined): Point[] =>
    lesson?.playback?.samples.map(({ position }) => placeOf(mover, position)) ?? [];
  const isLevel = truth.playback?.acceleration.length === 1 && !isUpright(mover);
  return {
    description: flag ? t("A body on its way, and a flag.") : t("A body, about to move."),
    content: boxAround([...pathOf(truth), ...pathOf(shown), placeOf(mover, flag ?? [])], 0.15),
    size: isLevel ? "strip" : "large",
    yDown: mover === "rock",
    draw(pen) {
      const { now, samples = [] } = shown?.playback ?? {};
      const flown = samples.filter(({ time }) => time <= (now?.time ?? 0));
      if (truth.playback) drawSetting(pen, mover, truth.playback);
      pen.line(
        flown.map(({ position }) => placeOf(mover, position)),
        "blue",
        { dash: DOTTED },
      );
      if (flag) drawFlag(pen, placeOf(mover, flag), "purple");
      pen.ring([0, 0], "muted", 5);
      pen.keepClear([0, 0], 16);
      pen.label(t("Start"), [0, 0], "muted", [0, -1]);
      if (truth.playback) drawMover(pen, mover, truth.playback, placeOf(mover, now?.position ?? []));
    },
  };
}

/** A bare number is given its unit, and a frame its length. */
function factsOf(values: MotionValues, units: Readonly<Record<Quantity, string>>): Fact[] {
  const given = QUANTITIES.filter((name) => values[name] !== undefined);
  const factOf = (name: Quantity): Fact => {
    const typed = (values[name] ?? "").trim();
    // The size comes before any direction.
    const withUnit = typed.replace(/^[^\p{L}'"′″]*?(?=\s*(?: at |@|∠|$))/u, (size) => `${size} ${units[name]}`);
    const text = localQuantity(withUnit).replace(/-(?=[\d.])/g, "−");
    return { name, label: t(parameters[name].label), text, sentence: /[1-9g?]/.test(typed) ? undefined : "" };
  };
  const hasFrames = given.some((name) => IN_FRAMES.test(values[name] ?? ""));
  const rate = t("{rate} frames a second", { rate: exact(values.frame_rate) });
  return [...given.map(factOf), ...(hasFrames ? [{ name: "frame_rate", label: t("Frame rate"), text: rate }] : [])];
}

function asksFor(name: Quantity, motion: Motion, { partly_known }: Lesson): string {
  const quantity = t(parameters[name].label).toLowerCase();
  if (name === partly_known?.field) return t("What is the “?” in its {quantity}?", { quantity });
  if (name === "time") return t("What is the time taken?");
  return typeof motion[name] === "number"
    ? t("What is its {quantity}?", { quantity })
    : t("What is the size of its {quantity}?", { quantity });
}

/** Which way each given points, and whether the body slows down. A story may also say which way it ends up going. */
function traitsOf(motion: Motion, values: MotionValues): number[] {
  const signed = QUANTITIES.filter((name) => values.story || values[name] !== undefined || name === "acceleration");
  const speedOf = (name: Quantity): number => Math.hypot(...asList(motion[name]));
  const gain =
    values.initial_velocity && values.final_velocity ? speedOf("final_velocity") - speedOf("initial_velocity") : 0;
  return [...signed.flatMap((name) => asList(motion[name])), gain];
}

function problem(name: Quantity, { lesson, request }: Model, values: MotionValues): Problem | string {
  const { solutions } = lesson.result;
  const motion = solutions.at(-1);
  if (!isAskable(name, values)) return "it is one of the givens";
  if (!motion) return "no motion fits";
  const units = unitsIn(lesson.length_unit);
  const read = readerOf(name, lesson);
  const truth = read(motion[name]);
  const given = QUANTITIES.filter((each) => values[each] !== undefined);
  const unknowns = QUANTITIES.filter((each) => isAskable(each, values));
  const slipsWith = (changes: Partial<LessonRequest>, hint: string): Slip[] =>
    lessonOf({ ...request, ...changes })?.result.solutions.map((each) => [read(each[name]), hint]) ?? [];
  const inRadians = Object.fromEntries(given.map((each) => [each, values[each]?.replace("°", " rad")]));
  const halfWay = lesson.partly_known && lessonOf({ ...request, progress: 0.5 })?.playback?.now;
  const withGuess = (guess: number, progress: number): Lesson | undefined =>
    lessonOf({ ...guessed(name, guess, truth, motion, request), progress });
  const mover = moverOf(lesson, values);
  const facts = factsOf(values, units);
  return {
    setting: [
      t("A body has a constant acceleration."),
      ...facts.map(({ label, text }) => t("{label}: {text}.", { label, text })),
    ].join(" "),
    asks: asksFor(name, motion, lesson),
    facts,
    traits: traitsOf(motion, values),
    answers: solutions.map((each) => read(each[name])),
    unit: units[name],
    slips: [
      ...slipsWith(inRadians, HINTS.radians()),
      ...(values.acceleration
        ? slipsWith({ acceleration: asText(asList(motion.acceleration).map((part) => -part)) }, signHint())
        : []),
      [-truth, signHint()],
      [
        halfWay && name === "time" ? halfWay.time : halfWay && name === "displacement" ? read(halfWay.position) : NaN,
        HINTS.halfTime(),
      ],
    ],
    steps: workingWithPart(motion, unknowns, units, lesson.partly_known).map(
      (line, index): Step => [
        index === 0 ? t("Choose the equation that has only one unknown in it.") : t("Then, with that known:"),
        ...breakable(line),
      ],
    ),
    picture({ guess, progress }) {
      if (guess === undefined) return picture(mover, lesson);
      const end = asList(motion.displacement);
      return picture(
        mover,
        lesson,
        withGuess(guess, progress),
        name === "displacement" ? (truth === 0 ? [guess] : add(end, end, guess / truth - 1)) : end,
      );
    },
    outcome(guess) {
      const end = withGuess(guess, 1)?.playback?.now.position;
      if (name === "displacement") return t("The body does not end at your flag.");
      return end
        ? t("With that, its displacement would be {displacement}.", {
            displacement: `${tuple(end, 4)} ${units.displacement}`,
          })
        : t("No motion has that.");
    },
  };
}

function question(name: Quantity): [Quantity, Question<Parameters, Model>] {
  return [
    name,
    {
      label: parameters[name].label,
      kind: "equations",
      suits: (values) => values.mode === "equations" && isAskable(name, withProblem(values)),
      givens: (values) => Object.keys(pick(values, ...QUANTITIES)) as Quantity[],
      // The acceleration is most often g.
      varied: ["displacement", "initial_velocity", "final_velocity", "time"],
      setUp: (values) => ({ ...withProblem(values), mode: "equations" }),
      pose: (model, values) => problem(name, model, values),
    },
  ];
}

/** The same problem, for the size of an acceleration that slows the body down. */
function asDeceleration(signed: Problem, { lesson }: Model): Problem | string {
  const { acceleration, initial_velocity } = lesson.result.solutions.at(-1) as Motion;
  if (!(Number(acceleration) * Number(initial_velocity) < 0)) return "the body is not slowing down along a line";
  const sign = Math.sign(Number(acceleration));
  return {
    ...signed,
    asks: t("What is its deceleration?"),
    answers: signed.answers.map(Math.abs),
    slips: [[-Math.abs(Number(acceleration)), t("Give the deceleration as a positive number.")]],
    picture: ({ guess, progress }) => signed.picture({ guess: guess && sign * guess, progress }),
    outcome: (guess) => signed.outcome(sign * guess),
  };
}

const asOneTime =
  (asks: string, choose: (...times: number[]) => number) =>
  (either: Problem): Problem | string =>
    either.answers.length === 2
      ? {
          ...either,
          asks: t(asks),
          answers: [choose(...either.answers)],
          slips: [
            ...either.answers.map((time): Slip => [time, t("That time fits too, but it is the other one.")]),
            ...either.slips,
          ],
        }
      : "there are not two times that fit";

/** A question about the same quantity, which wants only one of its answers, or its size. */
function narrowed(
  name: Quantity,
  label: string,
  narrow: (whole: Problem, model: Model) => Problem | string,
): Question<Parameters, Model> {
  const pose = (model: Model, values: MotionValues): Problem | string => {
    const whole = problem(name, model, values);
    return typeof whole === "string" ? whole : narrow(whole, model);
  };
  return { ...question(name)[1], label, pose };
}

export const QUESTIONS: Questions<Parameters, Model> = {
  ...Object.fromEntries(QUANTITIES.map(question)),
  deceleration: narrowed("acceleration", phrase("Deceleration"), asDeceleration),
  earlier_time: narrowed(
    "time",
    phrase("Earlier of two times"),
    asOneTime(phrase("Two times fit. What is the earlier?"), Math.min),
  ),
  later_time: narrowed(
    "time",
    phrase("Later of two times"),
    asOneTime(phrase("Two times fit. What is the later?"), Math.max),
  ),
  ...RIVER_QUESTIONS,
};
