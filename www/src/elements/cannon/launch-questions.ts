// Questions about a launch: how far, how long, how high, and how it lands.

import { type LaunchWorking, launchSlips } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { drawFlag } from "../../view/props.js";
import { add, clamp, DEGREE, type Point, point, polar } from "../../view/vector.js";
import {
  type Attempt,
  comesTo,
  exact,
  HINTS,
  type Problem,
  type Question,
  type Slip,
  type Step,
  term,
} from "../exercise/question.js";
import type { Scene } from "../figure.js";
import { airInWords, firingScene, isPlain, NOT_PLAIN, SIDE, withGravity } from "./exercise-scene.js";
import type { LaunchModel } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { drawLaunchSite } from "./scenery.js";

type Asked = keyof typeof ASKED;

/** What each asks, and what happens to an answer that is too low or too high. */
const ASKED = {
  range: {
    label: "Range",
    unit: "m",
    asks: "How far away does it land, along the level?",
    outcomes: ["The shot flies over your flag.", "The shot lands short of your flag."],
  },
  flight_time: {
    label: "Flight time",
    unit: "s",
    asks: "How long is it in the air?",
    outcomes: ["At your time it has not yet landed.", "By your time it has already landed."],
  },
  peak: {
    label: "Peak",
    unit: "m",
    asks: "How high above the cannon does it rise?",
    outcomes: ["The shot rises above your line.", "The shot never reaches your line."],
  },
  impact_speed: {
    label: "Impact speed",
    unit: "m/s",
    asks: "How fast is it going as it lands?",
    outcomes: ["It lands faster than your arrow.", "It lands slower than your arrow."],
  },
  impact_angle: {
    label: "Impact angle",
    unit: "°",
    asks: "At what angle below the horizontal does it land?",
    outcomes: ["It lands more steeply than your arrow.", "It lands less steeply than your arrow."],
  },
} as const;
/** The length of the arrow of the true impact, in pixels. */
const IMPACT_ARROW = 60;

function truthOf({ study, chosen }: LaunchModel): Record<Asked, number> {
  return {
    range: study.range,
    flight_time: chosen.time,
    peak: study.apex,
    impact_speed: study.speed,
    impact_angle: -study.pitch / DEGREE,
  };
}

function stepsTo(
  asked: Asked,
  work: LaunchWorking,
  model: LaunchModel,
  { angle }: CannonValues,
  height: number,
): Step[] {
  const [v, θ, g, h] = [term(model.power), `${term(angle)}\\text{°}`, term(Number(model.cannon.gravity)), term(height)];
  const [across, up, down] = [work.across, work.up, work.down].map(term);
  const split: Step = [
    "Split the velocity into its level and upward parts.",
    `v_x = ${v} cos ${θ} ${comesTo(work.across, "m/s")}`,
    `v_y = ${v} sin ${θ} ${comesTo(work.up, "m/s")}`,
  ];
  const fall: Step = [
    `It lands ${exact(Math.abs(height), "m")} ${height < 0 ? "above" : "below"} the cannon, which sets how fast it is falling by then.`,
    `w = \\sqrt{${up}^2 + 2 · ${g} · ${h}} ${comesTo(work.down, "m/s")}`,
  ];
  const lands =
    height === 0
      ? ([
          "It lands level with the cannon, so it comes down as fast as it went up.",
          `w ${comesTo(work.down, "m/s")}`,
        ] as const)
      : fall;
  const time: Step = [
    "Gravity turns that rise into that fall.",
    `t = \\frac{${up} + ${down}}{${g}} ${comesTo(work.flight_time, "s")}`,
  ];
  const steps: Record<Asked, Step[]> = {
    flight_time: [split, lands, time],
    range: [
      split,
      lands,
      time,
      ["Nothing changes its level speed.", `x = ${across} · ${term(work.flight_time)} ${comesTo(work.range, "m")}`],
    ],
    peak: [
      split,
      ["At the peak, all of its upward speed is gone.", `y = \\frac{${up}^2}{2 · ${g}} ${comesTo(work.peak, "m")}`],
    ],
    impact_speed: [
      split,
      lands,
      ["Put the two parts together again.", `v = \\sqrt{${across}^2 + ${down}^2} ${comesTo(work.impact_speed, "m/s")}`],
    ],
    impact_angle: [
      split,
      lands,
      [
        "The two parts give its direction.",
        `tan φ = \\frac{${down}}{${across}}`,
        `φ ${comesTo(work.impact_angle, "°")}`,
      ],
    ],
  };
  const withAir: Step = [
    "That is in a vacuum. With air there is no formula, so follow a = g − k|v|v in small steps of time, as a spreadsheet can.",
    `\\text{The answer} ${comesTo(truthOf(model)[asked], ASKED[asked].unit)}`,
  ];
  return model.cannon.quadratic_drag ? [...steps[asked], withAir] : steps[asked];
}

function drawGuess(pen: Pen, asked: Asked, guess: number, model: LaunchModel, { from, ground }: CannonValues): void {
  const label = `Yours: ${exact(guess, ASKED[asked].unit)}`;
  const start = point(from);
  const landing = point(model.chosen.points.at(-1));
  const truth = truthOf(model);
  if (asked === "range") {
    drawFlag(pen, [start[0] + guess, ground], "purple");
    pen.label(label, [start[0] + guess, ground], "purple", [0, 1]);
  } else if (asked === "peak") {
    const { min, max } = pen.viewport.box;
    pen.line(
      [min[0], max[0]].map((x): Point => [x, start[1] + guess]),
      "purple",
      { dash: DASHED },
    );
    pen.label(label, add(start, [0, guess]), "purple");
  } else if (asked !== "flight_time") {
    const { impact_speed, impact_angle }: typeof truth = { ...truth, [asked]: guess };
    const tail = (speed: number, angle: number): Point =>
      add(landing, polar(((speed / truth.impact_speed) * IMPACT_ARROW) / pen.viewport.scale[0], -angle * DEGREE), -1);
    pen.arrow(tail(impact_speed, impact_angle), landing, "purple", { width: 6, alpha: 0.6 });
    pen.arrow(tail(truth.impact_speed, truth.impact_angle), landing, "ink");
    pen.label(label, landing, "purple", [0, 1]);
  }
}

function picture(asked: Asked, model: LaunchModel, values: CannonValues, { guess, progress }: Attempt): Scene {
  const { chosen, study, power } = model;
  const given = `${exact(power, "m/s")} at ${exact(values.angle, "°")}`;
  const share = asked === "flight_time" ? clamp((guess ?? 0) / chosen.time, 0, 1) : 1;
  const reach = (size: number): number => clamp(guess ?? 0, -size, 2.5 * size);
  const marker = add(
    point(values.from),
    asked === "range" ? [reach(study.range), 0] : asked === "peak" ? [0, reach(study.apex)] : [],
  );
  return firingScene(
    {
      description: `A cannon that fires at ${given}.`,
      angle: chosen.pitch,
      framed: [...chosen.points, marker],
      shot: guess === undefined ? undefined : [chosen, share * progress],
      scenery(pen) {
        drawLaunchSite(pen, SIDE, model, values);
        pen.label(given, point(values.from), "blue", [1, 1]);
        if (guess !== undefined) drawGuess(pen, asked, guess, model, values);
      },
    },
    model,
    values,
  );
}

function problem(asked: Asked, model: LaunchModel, values: CannonValues): Problem | string {
  if (!isPlain(model)) return NOT_PLAIN;
  if (model.study.ending !== "landed" || model.chosen.time === 0) return "the shot does not fly and then land";
  if (asked === "peak" && values.angle <= 0) return "the shot does not rise";
  const { unit, asks, outcomes } = ASKED[asked];
  const answer = truthOf(model)[asked];
  const height = significant((values.from[1] ?? 0) - values.ground, 12);
  const work = launchSlips({
    speed: model.power,
    angle: model.chosen.pitch,
    height,
    gravity: Number(model.cannon.gravity),
  });
  const slips: Slip[] = [
    [work.right[asked], "That is the answer in a vacuum. The air slows the shot."],
    [work.half_time[asked], HINTS.halfTime],
    [work.radians[asked], HINTS.radians],
    [-work.radians[asked], HINTS.radians],
    [asked === "impact_angle" ? answer * DEGREE : NaN, HINTS.inRadians],
    [asked === "impact_angle" ? -answer : NaN, "Give the angle below the horizontal as a positive number."],
    [work.sign_of_g[asked], HINTS.signOfG],
    [-answer, HINTS.signOfG],
    [work.sign_of_height[asked], HINTS.signOfG],
    [work.level[asked], "That would be right on level ground, but the shot lands at another height."],
    [work.swapped[asked], "Sine and cosine have changed places. The upward part is v·sin θ."],
  ];
  const direction =
    values.angle === 0
      ? "level"
      : `${exact(Math.abs(values.angle), "°")} ${values.angle > 0 ? "above" : "below"} the horizontal`;
  const site =
    height === 0
      ? "on level ground"
      : `${exact(Math.abs(height), "m")} ${height > 0 ? "above the ground" : "below a roof that it lands on"}`;
  return {
    prompt: `A ball is fired at ${exact(model.power, "m/s")}, ${direction}, from a cannon ${site}. ${airInWords(model)} ${asks}`,
    answers: [answer],
    unit,
    slips,
    steps: stepsTo(asked, work.right, model, values, height),
    picture: (attempt) => picture(asked, model, values, attempt),
    outcome: (guess) => outcomes[guess > answer ? 1 : 0],
  };
}

function question(asked: Asked): [Asked, Question<Parameters, LaunchModel>] {
  return [
    asked,
    {
      label: ASKED[asked].label,
      suits: ({ mode, planet }) => mode === "launch" && !planet,
      givens: () => ["power", "angle", "from", "ground", "gravity"],
      varied: ["power", "angle", "from", "ground"],
      setUp: (values) => ({ ...withGravity(values), mode: "launch", power: values.power ?? values.speed }),
      pose: (model, values) => problem(asked, model, values),
    },
  ];
}

export const LAUNCH_QUESTIONS = Object.fromEntries((Object.keys(ASKED) as Asked[]).map(question));
