// Gravity that is not uniform, in the cannon lab's pictures: a planet, or arrows along the shot.

import { range } from "d3-array";
import type { Pull, World } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { BREAK, type Pen } from "../../view/pen.js";
import { add, between, DEGREE, type Point, polar, type Triple, triple } from "../../view/vector.js";
import type { Key } from "../figure.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** A planet is shown whole once the shots span this share of its radius. */
const WHOLE_PLANET = 0.9;
const OUTLINE_POINTS = 181;
const GRATICULE_STEP = 30 * DEGREE;
/** The length of the strongest gravity's arrow, in pixels. */
const PULL_PIXELS = 38;

export function gravityKeys({ planet }: CannonValues, { world, pulls }: Stage): (Key | false)[] {
  return [
    planet !== undefined && ["Planet", "green", planet.radius ? "area" : "dot"],
    world.horizon !== null && ["Horizon", "ink", "dot"],
    pulls.length > 0 && ["Gravity", "green"],
  ];
}

/** The corners of the planet, if it belongs in the frame with shots of some `size`. */
export function planetInFrame({ planet, from }: CannonValues, camera: Camera, size: number): Point[] {
  if (!planet) return [];
  const center = triple(planet.center);
  const radius = planet.radius ?? 0;
  if (size < WHOLE_PLANET * Math.hypot(...between(from, center))) return [];
  return [-radius, radius].map((offset) => add(camera.project(center), [offset, offset]));
}

export function drawPlanet(pen: Pen, camera: Camera, { planet, view }: CannonValues, { horizon }: World): void {
  if (!planet) return;
  const center = camera.project(triple(planet.center));
  if (planet.radius) {
    const { surface, inside } = outline(pen, center, planet.radius);
    pen.area([...surface, ...inside], "paper", 1);
    pen.area([...surface, ...inside], "green", 0.16);
    if (view === "3d") drawGraticule(pen, camera, triple(planet.center), planet.radius);
    pen.line(surface, "green", { width: 2 });
  }
  pen.dot(center, "green", planet.radius ? 2.5 : 5);
  if (horizon) pen.dot(center, "ink", Math.max(2, horizon * pen.viewport.scale[0]));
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

/** Meridians and parallels on the near side, which show how the view is turned. */
function drawGraticule(pen: Pen, camera: Camera, center: Triple, radius: number): void {
  const onSurface = (latitude: number, longitude: number): Point => {
    const [level, y] = polar(radius, latitude);
    const [x, z] = polar(level, longitude);
    return camera.depth([x, y, z]) > 0 ? camera.project(add(center, [x, y, z])) : BREAK;
  };
  const wholeTurn = range(0, 361, 3).map((angle) => angle * DEGREE);
  for (const angle of range(-Math.PI / 2, Math.PI / 2, GRATICULE_STEP)) {
    const meridian = wholeTurn.map((latitude) => onSurface(latitude, angle));
    const parallel = wholeTurn.map((longitude) => onSurface(angle, longitude));
    for (const line of [meridian, parallel]) pen.line(line, "green", { width: 1, alpha: 0.35 });
  }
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
