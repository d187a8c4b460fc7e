// What the cannon and its target stand on, seen from the side.

import { t } from "../../language/language.js";
import type { World } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { groundOf } from "../../view/globe.js";
import { drawSky } from "../../view/lands.js";
import { Landscape, STANDING } from "../../view/landscape.js";
import type { Pen } from "../../view/pen.js";
import { MONKEY_REACH } from "../../view/things/targets.js";
import { add, between, DEGREE, type Point, polar, triple } from "../../view/vector.js";
import type { Key } from "../figure.js";
import { IN_SPACE, isMonkey } from "./actors.js";
import { drawObstacles, inScene } from "./drawing.js";
import type { Ghost } from "./earlier-shots.js";
import { drawPlanet } from "./gravity-drawing.js";
import type { LaunchModel, Model } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** A cannon that is higher than this share of a planet's radius is not drawn on a mountain. */
const HIGHEST_MOUNTAIN = 0.3;
const MOST_FOOTINGS = 50;
const STANDERS: readonly CannonValues["thrower"][] = ["cannon", "person", "edge"];
const MOUNTAIN = "#8f8578";

/** The ground on which a launch lands. A `thrower` that stands is on a cliff above it, or in the street below a roof. */
export function drawLaunchSite(
  pen: Pen,
  camera: Camera,
  { world, chosen }: LaunchModel,
  values: CannonValues,
  thrower: CannonValues["thrower"],
): void {
  if (world.orbit) {
    drawSky(pen, undefined);
    drawMountain(pen, camera, values, world);
    drawPlanet(pen, camera, values, world);
    return;
  }
  const land = new Landscape(pen, camera.project(world.local_up), world.scenery ?? "moon");
  const from = camera.project(values.from);
  const side = land.along(camera.project(chosen.velocity)) < 0 ? -1 : 1;
  const street = Math.min(values.ground, land.height(from));
  const { slope = 0 } = values;
  land.field(slope < 0 ? land.height(pen.viewport.box.min) : street);
  if (slope) land.slope(add(from, camera.project(world.local_up), values.ground - land.height(from)), slope * DEGREE);
  if (STANDERS.includes(thrower)) land.cliff(from, street, -side);
  if (thrower === "table") land.table(from, values.ground);
  if (street === values.ground || slope) return;
  // The building starts between where the shot clears its height and where it lands; or else beyond the shot.
  const path = chosen.points.map(camera.project);
  const end = land.along(path.at(-1) ?? from);
  const cleared = path.find((at) => land.height(at) >= values.ground);
  land.building(cleared ? (land.along(cleared) + end) / 2 : end, street, values.ground, side);
}

/** Those of a launch. Any that stands on its ground is carried down to where that is drawn. */
export function drawObstaclesOn(
  pen: Pen,
  camera: Camera,
  { world, chosen, dimension }: LaunchModel,
  values: CannonValues,
): void {
  const obstacles = inScene(values.obstacles ?? [], dimension, [chosen.muzzle, triple(chosen.points.at(-1))]);
  const land = new Landscape(pen, camera.project(world.local_up));
  for (const { min, max } of values.view === "side" ? obstacles.slice(0, MOST_FOOTINGS) : [])
    if (min && max) land.footing(camera.project(triple(min)), camera.project(triple(max)), values.ground);
  drawObstacles(pen, camera, obstacles);
}

/** The ground is only scenery here, since a solved shot ignores it. So it is put under everything. */
export function drawRange(pen: Pen, camera: Camera, model: Model, values: CannonValues): void {
  const { world, track } = model;
  if (world.orbit || !world.scenery) {
    drawSky(pen, undefined);
    return;
  }
  const land = new Landscape(pen, camera.project(world.local_up), world.scenery);
  const from = camera.project(values.from);
  const target = camera.project(triple(track[0]));
  const level = Math.min(...[from, ...track.map(camera.project)].map((at) => land.height(at)));
  const away = land.along(target) < land.along(from) ? -1 : 1;
  land.field(level);
  land.cliff(from, level, -away);
  if (isMonkey(model, values)) land.tree(target, MONKEY_REACH, level, away);
  else if (track.every((at) => String(at) === String(track[0]))) land.pole(target, level);
  for (const { min, max } of values.obstacles?.slice(0, MOST_FOOTINGS) ?? [])
    if (min && max) land.footing(camera.project(triple(min)), camera.project(triple(max)), level);
}

export const ghostKeys = (ghosts: readonly Ghost[]): Key[] =>
  ghosts.map(({ label, range, colour }) => [
    range ? t("Earlier: {label} (range {range})", { label, range }) : t("Earlier: {label}", { label }),
    colour,
  ]);

export function drawGhosts(pen: Pen, camera: Camera, ghosts: readonly Ghost[]): void {
  for (const { arc, colour, label, range } of ghosts) {
    const path = arc.points.map(camera.project);
    pen.line(path, colour, { width: 1.5, alpha: 0.75 });
    const at = path.slice(0, path.length >> 1).findLast((each) => pen.viewport.holds(each));
    if (at) pen.label(label, at, colour, [0, -1]);
    if (range) pen.label(range, path.at(-1) as Point, colour, [0, 1]);
  }
}

/** Newton's cannon stands on a mountain. */
function drawMountain(pen: Pen, camera: Camera, { planet, from }: CannonValues, { scenery }: World): void {
  if (!planet?.radius) return;
  const center = camera.project(triple(planet.center));
  const top = camera.project(from);
  const [x, y] = between(center, top);
  const height = Math.hypot(x, y) / planet.radius - 1;
  if (height <= 0 || height > HIGHEST_MOUNTAIN) return;
  const ground = planet.radius * pen.viewport.scale[0];
  const rise = height * ground - IN_SPACE * STANDING;
  const at = (across: number, up: number): Point =>
    add(center, polar((ground + up) / pen.viewport.scale[0], Math.atan2(y, x) + across / (ground + up)));
  const half = 0.9 * height * ground + 24;
  const ridge = [at(-half, -2), at(-0.7 * half, 0.45 * rise), at(-18, rise), at(9, rise), at(0.5 * half, 0.4 * rise)];
  if (rise > 0)
    pen.area(
      [...ridge, at(0.85 * half, -2), at(0, -0.1 * ground)],
      scenery === "earth" ? MOUNTAIN : groundOf(scenery),
      1,
    );
}
