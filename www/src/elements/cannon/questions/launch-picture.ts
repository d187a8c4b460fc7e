// The picture of a question about a launch, and what a student's answer would do in it.

import { t } from "../../../language/language.js";
import { Landscape } from "../../../view/landscape.js";
import { DASHED, DOTTED, type Pen } from "../../../view/pen.js";
import { drawFlag } from "../../../view/props.js";
import { add, clamp, DEGREE, type Point, point, polar } from "../../../view/vector.js";
import { type Attempt, exact } from "../../exercise/question.js";
import type { Scene } from "../../figure.js";
import type { LaunchModel } from "../model.js";
import type { CannonValues } from "../parameters.js";
import { drawLaunchSite, drawObstaclesOn } from "../scenery.js";
import { ASKS, type Ask, type Asked, type Heights, type Reading } from "./launch-asks.js";
import { isTimed, type Site } from "./launch-site.js";
import { firingScene, SIDE, throwerOf } from "./scene.js";

/** The length of the arrow of the true velocity, in pixels. */
const ARROW = 60;
/** A guess is kept in sight up to this many times the size of the flight. */
const FARTHEST = 2.5;

/** A question, with its true answer. */
export interface Solved {
  asked: Asked;
  model: LaunchModel;
  values: CannonValues;
  site: Site;
  heights: Heights;
  truth: Reading;
}

export function outcomeOf({ asked, truth, heights }: Solved, guess: number): string {
  const { shownAs, moment, unit, read }: Ask = ASKS[asked];
  const isHigh = guess > read(truth, heights);
  if (shownAs === "clock")
    return isHigh ? t("By your time it has already landed.") : t("At your time it has not yet landed.");
  if (shownAs === "arrow")
    return unit === "°"
      ? t("It does not move along your arrow.")
      : t("Its velocity is the thin arrow, and yours is the thick one.");
  if (shownAs === "flag" && moment === "end")
    return isHigh ? t("The shot lands short of your flag.") : t("The shot flies over your flag.");
  if (shownAs === "flag")
    return isHigh ? t("By then it has not reached your flag.") : t("By then it has passed your flag.");
  if (asked === "peak") return isHigh ? t("The shot never reaches your line.") : t("The shot rises above your line.");
  if (asked === "cliff_height") return isHigh ? t("The top is below your line.") : t("The top is above your line.");
  return isHigh ? t("It is below your line there.") : t("It is above your line there.");
}

/** Where a guess at a length is marked. */
function placeOf({ asked, values, site, heights }: Solved, guess: number): Point {
  const { shownAs, zero }: Ask = ASKS[asked];
  const foot: Point = [values.from[0] ?? 0, values.ground];
  if (shownAs === "line") return add(foot, [0, (zero?.(heights) ?? 0) + guess]);
  if (shownAs !== "flag") return foot;
  const slope = site.slope * DEGREE;
  const at = add(foot, polar(asked === "slope_distance" ? guess : guess / Math.cos(slope), slope));
  const { wall } = site;
  return wall && guess >= wall.distance && guess <= wall.distance + wall.thickness ? add(at, [0, wall.height]) : at;
}

function drawArrows(pen: Pen, { asked, values, truth, heights }: Solved, guess: number): Point {
  const { unit, read }: Ask = ASKS[asked];
  const at = add(point(values.from), [truth.range, truth.rise]);
  const velocity = polar(truth.speed, -truth.dip * DEGREE);
  // Some angles are counted downwards, and some upwards.
  const turned = polar(truth.speed, read({ ...truth, dip: -1 }, heights) * guess * DEGREE);
  const resized = asked === "upward_velocity_at_time" ? [velocity[0], guess] : polar(guess, -truth.dip * DEGREE);
  const tail = (vector: readonly number[]): Point => add(at, vector, -ARROW / truth.speed / pen.viewport.scale[0]);
  pen.arrow(tail(unit === "°" ? turned : resized), at, "purple", { width: 6, alpha: 0.6 });
  pen.arrow(tail(velocity), at, "ink");
  return at;
}

function drawGuess(pen: Pen, solved: Solved, guess: number): void {
  const { shownAs, unit } = ASKS[solved.asked];
  if (shownAs === "clock") return;
  const at = shownAs === "arrow" ? drawArrows(pen, solved, guess) : placeOf(solved, guess);
  const { min, max } = pen.viewport.box;
  if (shownAs === "flag") drawFlag(pen, at, "purple");
  if (shownAs === "line")
    pen.line(
      [
        [min[0], at[1]],
        [max[0], at[1]],
      ],
      "purple",
      { dash: DASHED },
    );
  pen.label(t("Yours: {guess}", { guess: exact(guess, unit) }), at, "purple", shownAs === "line" ? [1, -1] : [0, 1]);
}

/** The givens that are lengths, as a textbook marks them. */
function drawSizes(pen: Pen, { values, site: { height, slope, wall } }: Solved): void {
  const start = point(values.from);
  const foot: Point = [start[0], values.ground];
  if (height > 0) {
    pen.line([start, foot], "ink", { width: 1.25, dash: DOTTED });
    pen.label(isTimed(values) ? "?" : exact(height, "m"), add(foot, [0, height / 2]), "ink", [-1, 0]);
  }
  if (slope) {
    pen.line([foot, add(foot, [110 / pen.viewport.scale[0]])], "ink", { width: 1, dash: DOTTED });
    pen.label(exact(Math.abs(slope), "°"), pen.angle(foot, 0, slope * DEGREE, 96, "ink"), "ink", [1, 0]);
  }
  if (!wall) return;
  pen.label(exact(wall.height, "m"), add(foot, [wall.distance, wall.height / 2]), "ink", [-1, 0]);
  pen.label(
    `← ${exact(wall.distance, "m")} →`,
    add(foot, [wall.distance / 2, -14 / pen.viewport.scale[0]]),
    "ink",
    [0, 1],
  );
}

export function picture(solved: Solved, { guess, progress }: Attempt): Scene {
  const { asked, model, values, site, truth } = solved;
  const { chosen, study, power } = model;
  const given = t("{speed} at {angle}", { speed: exact(power, "m/s"), angle: exact(values.angle, "°") });
  const until = ASKS[asked].shownAs === "clock" ? (guess ?? 0) : asked === "clearance" ? chosen.time : truth.time;
  const size = Math.max(study.range, study.apex + Math.abs(site.height));
  const marker = placeOf(solved, clamp(guess ?? 0, -size, FARTHEST * size));
  const top = site.wall ? [[(values.from[0] ?? 0) + site.wall.distance, values.ground + site.wall.height]] : [];
  // A cliff whose height is asked for is drawn, though nobody is on it.
  const footing = isTimed(values) && throwerOf(values) === "none" ? "edge" : throwerOf(values);
  return firingScene(
    {
      description: t("A launch of {given}.", { given }),
      angle: chosen.pitch,
      framed: [...chosen.points, marker, ...top],
      shot: guess === undefined ? undefined : [chosen, clamp(until / chosen.time, 0, 1) * progress],
      scenery(pen) {
        drawLaunchSite(pen, SIDE, model, values, footing);
        if (site.wall?.isNet) new Landscape(pen).net(point(top[0]), values.ground);
        else drawObstaclesOn(pen, SIDE, model, values);
        pen.label(given, add(point(values.from), polar(48 / pen.viewport.scale[0], chosen.pitch)), "blue", [1, 0]);
        drawSizes(pen, solved);
        if (guess !== undefined) drawGuess(pen, solved, guess);
      },
    },
    model,
    values,
  );
}
