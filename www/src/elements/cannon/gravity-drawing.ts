// Gravity that is not uniform, in the cannon lab's pictures: a planet, or arrows along the shot.

import { range } from "d3-array";
import { t } from "../../language/language.js";
import type { Pull, World } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { drawGlobe, groundOf } from "../../view/globe.js";
import type { Pen } from "../../view/pen.js";
import { add, between, type Point, polar, triple } from "../../view/vector.js";
import type { Key } from "../figure.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** A planet is shown whole once the shots span this share of its radius. */
const WHOLE_PLANET = 0.9;
const OUTLINE_POINTS = 181;
/** In pixels. Of a planet with a greater radius, only some ground can be seen. */
const LARGEST_GLOBE = 2000;
const STAR = "#fff0b8";
/** The length of the strongest gravity's arrow, in pixels. */
const PULL_PIXELS = 38;

export function gravityKeys({ world, pulls }: Stage): (Key | false)[] {
  return [world.horizon !== null && [t("Horizon"), "ink", "never"], pulls.length > 0 && [t("Gravity"), "green"]];
}

/** The corners of the planet, if it belongs in the frame with shots of some `size`. */
export function planetInFrame({ planet, from }: CannonValues, camera: Camera, size: number): Point[] {
  if (!planet) return [];
  const center = triple(planet.center);
  const radius = planet.radius ?? 0;
  if (size < WHOLE_PLANET * Math.hypot(...between(from, center))) return [];
  return [-radius, radius].map((offset) => add(camera.project(center), [offset, offset]));
}

export function drawPlanet(pen: Pen, camera: Camera, { planet }: CannonValues, { horizon, scenery }: World): void {
  if (!planet) return;
  const center = camera.project(triple(planet.center));
  const pixels = (planet.radius ?? 0) * pen.viewport.scale[0];
  if (!planet.radius) {
    for (const radius of [24, 17, 11]) pen.dot(center, STAR, radius, 0.16);
    pen.dot(center, STAR, 6);
  } else if (pixels < LARGEST_GLOBE) {
    drawGlobe(pen, camera, center, pixels, scenery);
  } else {
    const { surface, inside } = outline(pen, center, planet.radius);
    pen.area([...surface, ...inside], groundOf(scenery), 1);
  }
  if (!horizon) return;
  pen.dot(center, "#000000", Math.max(2, horizon * pen.viewport.scale[0]));
  pen.ring(center, "ink", Math.max(2, horizon * pen.viewport.scale[0]), { width: 1 });
}

/** The part of a circle that is near the picture, and points that close it. A whole Earth is too large to draw. */
function outline(pen: Pen, center: Point, radius: number): { surface: Point[]; inside: Point[] } {
  const { min, max } = pen.viewport.box;
  const diagonal = Math.hypot(...between(min, max));
  const [x, y] = between(center, add(min, between(min, max), 0.5));
  const towardsView = Math.atan2(y, x);
  const spread = Math.min(Math.PI, (2 * diagonal) / radius);
  const angles = range(OUTLINE_POINTS).map((index) => towardsView + spread * ((2 * index) / (OUTLINE_POINTS - 1) - 1));
  const innerRadius = Math.max(0, Math.min(radius, Math.hypot(x, y)) - diagonal);
  return {
    surface: angles.map((angle) => add(center, polar(radius, angle))),
    inside: spread < Math.PI ? angles.toReversed().map((angle) => add(center, polar(innerRadius, angle))) : [],
  };
}

/** An arrow at each of the `pulls`, and a bolder one for the pull `now`. */
export function drawPulls(pen: Pen, camera: Camera, pulls: readonly Pull[], now: Pull | null | undefined): void {
  const strongest = Math.max(...pulls.map(({ gravity }) => Math.hypot(...gravity)));
  const scale = PULL_PIXELS / (strongest * pen.viewport.scale[0]);
  const ends = ({ at, gravity }: Pull): [Point, Point] => [camera.project(at), camera.project(add(at, gravity, scale))];
  for (const pull of pulls.slice(1, -1)) pen.arrow(...ends(pull), "green", { width: 1.5, alpha: now ? 0.35 : 0.9 });
  if (!now) return;
  pen.arrow(...ends(now), "green", { width: 3 });
  pen.label("g", ends(now)[1], "green");
}
