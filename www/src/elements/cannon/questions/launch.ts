// Questions about a launch: where it is, how it moves, and how it lands.

import catalogue from "../../../../generated/catalogue.js";
import { t } from "../../../language/language.js";
import { type LaunchRequest, type LaunchSlips, launchSlips, type Sighting } from "../../../solver/labs.js";
import { atOnce } from "../../../tiles/runner.js";
import { significant } from "../../../view/format.js";
import { between, DEGREE, triple } from "../../../view/vector.js";
import { askedIn } from "../../exercise/posing.js";
import {
  comesTo,
  exact,
  fact,
  HINTS,
  type Problem,
  type Question,
  type Slip,
  type Step,
} from "../../exercise/question.js";
import { type LaunchModel, solve } from "../model.js";
import type { CannonValues, Parameters } from "../parameters.js";
import { ASKS, type Ask, type Asked, type Moment, type Reading } from "./launch-asks.js";
import { outcomeOf, picture, type Solved } from "./launch-picture.js";
import { givensOf, isTimed, type Site, siteOf } from "./launch-site.js";
import { stepsTo } from "./launch-steps.js";
import { isPlain, NOT_PLAIN, withGravity } from "./scene.js";

/** The setting that each moment is named by. */
const NAMED_BY = { time: "at_time", distance: "at_distance" } as const;

/** Undefined if the flight is over before that moment. */
function truthAt(moment: Moment, { study, chosen, sightings }: LaunchModel): Reading | undefined {
  const end: Sighting = {
    ...study,
    time: chosen.time,
    moved: between(chosen.muzzle, triple(chosen.points.at(-1))),
    velocity: triple(chosen.velocities.at(-1)),
  };
  const seen = { end, time: sightings.at_time, distance: sightings.at_distance, wall: sightings.at_wall }[moment];
  if (!seen || seen.time > chosen.time) return undefined;
  const { time, moved, velocity, speed, pitch } = seen;
  const range = moment === "end" ? study.range : moved[0];
  return {
    time,
    range,
    rise: moved[1],
    down: -velocity[1],
    speed,
    dip: -pitch / DEGREE,
    along_slope: study.along_slope,
    peak: study.apex,
  };
}

/** Why a question makes no sense at a site, if it does not. */
function objectionTo(asked: Asked, { study }: LaunchModel, values: CannonValues, site: Site): string | undefined {
  const { slope, wall, end, height } = site;
  if (isTimed(values) && (height <= 0 || slope || wall))
    return "it needs a plain cliff, and a flight that ends below it";
  if (asked === "peak" && (values.angle <= 0 || study.pitch > 0)) return "the shot does not rise and then fall";
  if (asked === "slope_distance" && !slope) return "there is no slope";
  if (asked === "impact_height" && end !== "side") return "the shot does not hit a wall";
  if (asked === "impact_angle" && study.pitch > 0) return "the shot is still rising when it hits";
  if (asked === "clearance" && !wall) return "there is no wall or net";
  if (asked === "clearance" && end === "side") return "the shot does not clear the top";
  if (asked.startsWith("height_at") && (slope || height < 0)) return "the ground is not level";
  return undefined;
}

/** The launch as a student works it, up to a moment. */
function launchUntil(
  moment: Moment,
  model: LaunchModel,
  values: CannonValues,
  { height, slope, wall, end }: Site,
): LaunchRequest {
  const launch = { speed: model.power, angle: model.chosen.pitch, gravity: Number(model.cannon.gravity) };
  if (moment === "time") return { ...launch, time: values.at_time };
  if (moment === "distance") return { ...launch, distance: values.at_distance };
  if (moment === "wall" || end === "side") return { ...launch, distance: wall?.distance };
  if (isTimed(values)) return { ...launch, time: values.time };
  const roof = end === "top" ? (wall?.height ?? 0) : 0;
  return { ...launch, height: significant(height - roof, 12), slope: slope * DEGREE };
}

function slipsOf({ asked, heights, truth }: Solved, launch: LaunchRequest, work: LaunchSlips): Slip[] {
  const { unit, read }: Ask = ASKS[asked];
  const after = (slip: keyof LaunchSlips): number => read(work[slip], heights);
  const answer = read(truth, heights);
  const isLanding = launch.height !== undefined;
  const ofAngles: Slip[] = [
    [answer * DEGREE, HINTS.inRadians()],
    [
      -answer,
      asked === "impact_angle"
        ? t("Give the angle below the horizontal as a positive number.")
        : t("Check the sign. An angle below the horizontal is negative."),
    ],
  ];
  const ofMoments: Slip[] = [
    [after("no_gravity"), t("That leaves gravity out.")],
    [unit === "m" ? after("no_half") : NaN, t("That leaves the ½ out of ½·g·t².")],
    [read(truth, { ...heights, start: 0 }), t("That leaves out the height that it started at.")],
    [read(truth, { ...heights, wall: 0 }), t("That is its height above the ground, and not above the top.")],
  ];
  return [
    [after("right"), HINTS.vacuum()],
    [after("half_time"), HINTS.halfTime()],
    [after("radians"), HINTS.radians()],
    [launch.angle === 0 ? NaN : -after("radians"), HINTS.radians()],
    ...(unit === "°" ? ofAngles : []),
    [after("sign_of_g"), HINTS.signOfG()],
    [-answer, HINTS.signOfG()],
    [after("sign_of_height"), HINTS.signOfG()],
    ...(isLanding ? [] : ofMoments),
    [asked === "slope_distance" ? truth.range : NaN, t("That is along the level, and not along the slope.")],
    [after("level"), t("That would be right on level ground, but the shot lands at another height.")],
    [after("swapped"), t("Sine and cosine have changed places. The upward part is v·sin θ.")],
  ];
}

function problem(asked: Asked, model: LaunchModel, values: CannonValues): Problem | string {
  if (!isPlain(model)) return NOT_PLAIN;
  if (model.study.ending !== "landed" || model.chosen.time === 0) return "the shot does not fly and then land";
  const site = siteOf(model, values);
  if (typeof site === "string") return site;
  const { unit, asks, moment, read }: Ask = ASKS[asked];
  const truth = truthAt(moment, model);
  const objection = objectionTo(asked, model, values, site);
  if (objection || !truth) return objection ?? "the flight is over before then";

  const heights = { start: site.height, wall: site.wall?.height ?? 0 };
  const solved = { asked, model, values, site, heights, truth };
  const answer = read(truth, heights);
  const launch = launchUntil(moment, model, values, site);
  const work = launchSlips(launch);
  const { setting, facts, traits = [] } = givensOf(model, values, site);
  const { at_time = 0, at_distance = 0 } = values;
  const named = {
    time: [fact("at_time", t("Time"), at_time, "s")],
    distance: [fact("at_distance", t("Distance"), at_distance, "m")],
    end: [],
    wall: [],
  };
  const withAir: Step = [
    t(
      "That is in a vacuum. With air there is no formula, so follow a = g − k|v|v in small steps of time, as a spreadsheet can.",
    ),
    `\\text{${t("The answer")}} ${comesTo(answer, unit)}`,
  ];
  return {
    setting,
    asks: t(asks, { time: exact(at_time, "s"), distance: exact(at_distance, "m") }),
    facts: [...facts, ...named[moment]],
    // At a moment in its flight, it is either rising or falling.
    traits: [...traits, moment === "time" ? truth.down : 0],
    answers: [answer],
    unit,
    slips: slipsOf(solved, launch, work),
    steps: [...stepsTo(asked, launch, work.right, heights), ...(model.cannon.quadratic_drag ? [withAir] : [])],
    picture: (attempt) => picture(solved, attempt),
    outcome: (guess) => outcomeOf(solved, guess),
  };
}

/** A moment or a flight time that is asked about, and has not been given, is taken from the flight itself. */
function setUp(given: CannonValues): CannonValues {
  const values: CannonValues = { ...withGravity(given), mode: "launch", power: given.power ?? given.speed };
  const isAsked = (moment: Moment): boolean => askedIn(values).some((name) => ASKS[name as Asked].moment === moment);
  const flown = (): LaunchModel => atOnce(solve<LaunchModel>(values));
  const share = catalogue.defaults.cannon.asked_share;
  return {
    ...values,
    at_time: isAsked("time") ? (values.at_time ?? significant(share * flown().chosen.time, 2)) : undefined,
    at_distance: isAsked("distance") ? (values.at_distance ?? significant(share * flown().study.range, 2)) : undefined,
    time: isTimed(values) ? (values.time ?? significant(flown().chosen.time, 3)) : undefined,
  };
}

/** The cliff is made just as high as the given flight time says. */
function settle(values: CannonValues): CannonValues {
  if (!isTimed(values)) return values;
  const { sightings } = atOnce(solve<LaunchModel>({ ...values, at_time: values.time }));
  return { ...values, from: values.from.with(1, values.ground - (sightings.at_time?.moved[1] ?? 0)) };
}

function suits(asked: Asked, { mode, planet, slope, obstacles }: CannonValues): boolean {
  if (mode !== "launch" || planet) return false;
  if (asked === "slope_distance") return Boolean(slope);
  return (asked !== "clearance" && asked !== "impact_height") || Boolean(obstacles);
}

function question(asked: Asked): [Asked, Question<Parameters, LaunchModel>] {
  const { label, moment }: Ask = ASKS[asked];
  const ofMoment = moment === "time" || moment === "distance" ? [NAMED_BY[moment]] : [];
  return [
    asked,
    {
      label,
      kind: "launch",
      needs: asked === "cliff_height" ? ["time"] : ofMoment,
      suits: (values) => suits(asked, values),
      givens: (values) =>
        isTimed(values) ? ["power", "angle", "gravity"] : ["power", "angle", "from", "ground", "gravity"],
      varied: ["power", "angle", "from", "ground", "slope", "time", "at_time", "at_distance"],
      setUp,
      settle,
      pose: (model, values) => problem(asked, model, values),
    },
  ];
}

export const LAUNCH_QUESTIONS = Object.fromEntries((Object.keys(ASKS) as Asked[]).map(question));
