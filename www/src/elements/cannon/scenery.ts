// What the cannon stands on, and what it fires at, seen from the side.

import type { Camera } from "../../view/camera.js";
import type { Pen } from "../../view/pen.js";
import { drawBullseye, Landscape } from "../../view/props.js";
import { add, between, type Point, polar, triple } from "../../view/vector.js";
import type { Key } from "../figure.js";
import type { Ghost } from "./earlier-shots.js";
import { drawPlanet } from "./gravity-drawing.js";
import type { LaunchModel, Model } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** A cannon that is higher than this share of a planet's radius is not drawn on a mountain. */
const HIGHEST_MOUNTAIN = 0.3;

/** The ground on which a launch lands. The cannon is on a cliff above it, or in the street below a roof. */
export function drawLaunchSite(pen: Pen, camera: Camera, { world, chosen }: LaunchModel, values: CannonValues): void {
  if (world.orbit) {
    drawMountain(pen, camera, values);
    drawPlanet(pen, camera, values, world);
    return;
  }
  const land = new Landscape(pen, camera.project(world.local_up));
  const from = camera.project(values.from);
  const side = land.along(camera.project(chosen.velocity)) < 0 ? -1 : 1;
  const street = Math.min(values.ground, land.height(from));
  land.field(street);
  land.cliff(from, street, -side);
  if (street === values.ground) return;
  // The building starts between where the shot clears its height and where it lands; or else beyond the shot.
  const path = chosen.points.map(camera.project);
  const end = land.along(path.at(-1) ?? from);
  const cleared = path.find((at) => land.height(at) >= values.ground);
  land.building(cleared ? (land.along(cleared) + end) / 2 : end, street, values.ground, side);
}

/** The ground is only scenery here, since a solved shot ignores it. So it is put under everything. */
export function drawRange(pen: Pen, camera: Camera, { world, track }: Model, values: CannonValues): void {
  if (world.orbit || values.view === "3d" || ![values.gravity ?? 1].flat().some(Boolean)) return;
  const land = new Landscape(pen, camera.project(world.local_up));
  const from = camera.project(values.from);
  const target = camera.project(triple(track[0]));
  const ends = [from, ...track.map(camera.project)];
  const level = Math.min(...ends.map((at) => land.height(at)));
  land.field(level);
  land.cliff(from, level, land.along(target) < land.along(from) ? 1 : -1);
  if (track.every((at) => String(at) === String(track[0]))) land.pole(target, level);
}

/** A target that is shot at by hand has its true size, where it is as the shot passes. */
export function drawTarget(pen: Pen, camera: Camera, { track, tried }: Model): void {
  const radius = tried ? tried.target_radius * pen.viewport.scale[0] : undefined;
  drawBullseye(pen, camera.project(triple(track[0])), radius);
  if (radius) pen.ring(camera.project(triple(track.at(-1))), "orange", radius, { width: 1 });
}

export const ghostKeys = (ghosts: readonly Ghost[]): Key[] =>
  ghosts.map(({ label, colour }) => [`Earlier: ${label}`, colour]);

export function drawGhosts(pen: Pen, camera: Camera, ghosts: readonly Ghost[]): void {
  for (const { arc, colour, label } of ghosts) {
    const path = arc.points.map(camera.project);
    pen.line(path, colour, { width: 1.5, alpha: 0.75 });
    const at = path.slice(0, path.length >> 1).findLast((each) => pen.viewport.holds(each));
    if (at) pen.label(label, at, colour, [0, -1]);
  }
}

/** Newton's cannon stands on a mountain. */
function drawMountain(pen: Pen, camera: Camera, { planet, from }: CannonValues): void {
  if (!planet?.radius) return;
  const center = camera.project(triple(planet.center));
  const top = camera.project(from);
  const [x, y] = between(center, top);
  const height = Math.hypot(x, y) / planet.radius - 1;
  if (height <= 0 || height > HIGHEST_MOUNTAIN) return;
  const foot = (side: number): Point => add(center, polar(planet.radius ?? 0, Math.atan2(y, x) + side * 0.8 * height));
  pen.area([foot(-1), top, foot(1)], "green", 0.3);
  pen.line([foot(-1), top, foot(1)], "green", { width: 1.5 });
}
