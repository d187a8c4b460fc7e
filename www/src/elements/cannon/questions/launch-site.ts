// Where a launch takes place, as a problem tells it.

import type { ObjectName } from "../../../../generated/types.js";
import { capitalised, phrase, t } from "../../../language/language.js";
import { significant } from "../../../view/format.js";
import { point } from "../../../view/vector.js";
import { askedIn } from "../../exercise/posing.js";
import { exact, type Fact, fact, type Problem } from "../../exercise/question.js";
import type { LaunchModel } from "../model.js";
import type { CannonValues } from "../parameters.js";
import { airFacts, airInWords } from "./scene.js";

/** Lengths are from the ground under the start. */
export interface Site {
  height: number;
  /** In degrees. */
  slope: number;
  wall: { distance: number; height: number; thickness: number; isNet: boolean } | undefined;
  /** What the shot meets. */
  end: "ground" | "side" | "top";
}

const THINGS: Readonly<Record<ObjectName | "none", string>> = {
  none: phrase("a ball"),
  cannonball: phrase("a cannonball"),
  pumpkin: phrase("a pumpkin"),
  baseball: phrase("a baseball"),
  basketball: phrase("a basketball"),
  football: phrase("a football"),
  golf_ball: phrase("a golf ball"),
  tennis_ball: phrase("a tennis ball"),
  table_tennis_ball: phrase("a table tennis ball"),
};
/** A landing that is within this share of a wall's distance from its near side is on that side. */
const ON_SIDE = 1e-6;

/** The cliff's height is then the unknown, and the flight time is given in its place. */
export const isTimed = (values: CannonValues): boolean => askedIn(values).includes("cliff_height");

const difference = (a: number, b: number): number => significant(a - b, 12);

/** Or why it cannot be put into words. */
export function siteOf({ study, result }: LaunchModel, values: CannonValues): Site | string {
  const { obstacles = [], ground, slope = 0 } = values;
  const [x, y] = point(values.from);
  const height = difference(y, ground);
  const [box, ...others] = obstacles;
  if (!box) return { height, slope, wall: undefined, end: "ground" };
  const [[near, bottom], [far, top]] = [point(box.min), point(box.max)];
  const distance = difference(near, x);
  const isOnSide = Math.abs(study.range - distance) <= ON_SIDE * distance;
  const end = result.landing?.obstacle !== 0 ? "ground" : isOnSide ? "side" : "top";
  const isOnRoof = end === "top" && study.pitch < 0;
  if (others.length > 0 || !box.min || slope !== 0 || distance <= 0 || (bottom > ground && !isOnRoof))
    return "it can have only one obstacle: a box that stands on level ground, ahead of the start";
  const thickness = difference(far, near);
  return {
    height,
    slope,
    wall: { distance, height: difference(top, ground), thickness, isNet: thickness === 0 && end === "ground" },
    end,
  };
}

function launchInWords({ power }: LaunchModel, values: CannonValues, { height, slope }: Site): string {
  const angle = exact(Math.abs(values.angle), "°");
  const upOrDown =
    values.angle > 0 ? t("{angle} above the horizontal", { angle }) : t("{angle} below the horizontal", { angle });
  const words = {
    thing: t(THINGS[values.object]),
    speed: exact(power, "m/s"),
    direction: values.angle === 0 ? t("level") : upOrDown,
    height: exact(Math.abs(height), "m"),
  };
  if (isTimed(values))
    return t("{thing} is fired at {speed}, {direction}, from the top of a cliff. It lands below after {time}.", {
      ...words,
      time: exact(values.time ?? 0, "s"),
    });
  if (height > 0) return t("{thing} is fired at {speed}, {direction}, from a cannon {height} above the ground.", words);
  if (height < 0)
    return t("{thing} is fired at {speed}, {direction}, from a cannon {height} below a roof that it lands on.", words);
  return slope === 0
    ? t("{thing} is fired at {speed}, {direction}, from a cannon on level ground.", words)
    : t("{thing} is fired at {speed}, {direction}, from a cannon on a slope.", words);
}

function groundInWords({ slope, wall, end }: Site): string {
  const angle = exact(Math.abs(slope), "°");
  if (slope > 0) return t("Ahead of it, the ground rises at {angle}.", { angle });
  if (slope < 0) return t("Ahead of it, the ground falls at {angle}.", { angle });
  if (!wall) return "";
  const sizes = {
    height: exact(wall.height, "m"),
    distance: exact(wall.distance, "m"),
    thickness: exact(wall.thickness, "m"),
  };
  if (end === "top") return t("It lands on a flat roof that is {height} high, and starts {distance} away.", sizes);
  if (wall.isNet) return t("A net {height} high stands {distance} away.", sizes);
  return wall.thickness > 0 && end === "ground"
    ? t("A wall {height} high and {thickness} thick stands {distance} away.", sizes)
    : t("A wall {height} high stands {distance} away.", sizes);
}

/** A story that says "below the horizontal" wants an angle without its sign. */
function angleFacts(name: string, label: string, angle: number): Fact[] {
  const size = {
    ...fact(`${name}.size`, t("{label}, without its sign", { label }), Math.abs(angle), "°"),
    sentence: "",
  };
  return [fact(name, label, angle, "°"), ...(angle < 0 ? [size] : [])];
}

export function givensOf(
  model: LaunchModel,
  values: CannonValues,
  site: Site,
): Pick<Problem, "setting" | "facts" | "traits"> {
  const { height, slope, wall, end } = site;
  const place: Fact[] = isTimed(values)
    ? [fact("time", t("Flight time"), values.time ?? 0, "s")]
    : [fact("from", t("Height"), values.from[1] ?? 0, "m"), fact("ground", t("Ground height"), values.ground, "m")];
  const ofWall = wall && [
    fact("obstacles.distance", t("Distance to the obstacle"), wall.distance, "m"),
    fact("obstacles.height", t("Height of the obstacle"), wall.height, "m"),
  ];
  return {
    setting: [capitalised(launchInWords(model, values, site)), groundInWords(site), airInWords(model)]
      .filter(Boolean)
      .join(" "),
    facts: [
      fact("power", t("Speed"), model.power, "m/s"),
      ...angleFacts("angle", t("Angle"), values.angle),
      ...place,
      ...(slope ? angleFacts("slope", t("Slope"), slope) : []),
      ...(ofWall ?? []),
      ...airFacts(model),
    ],
    traits: [height, 90 - Math.abs(values.angle), Number(end === "side"), Number(end === "top")],
  };
}
