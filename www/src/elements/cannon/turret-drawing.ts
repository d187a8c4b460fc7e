// The marks for a turret's limits and a rocket's burn.

import type { World } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import type { Pen } from "../../view/pen.js";
import { add, between, DEGREE, type Point, type Triple, triple } from "../../view/vector.js";
import type { Arc } from "./arc.js";

const FAN_PIXELS = 64;
const FAN_POINTS = 24;

/** A fan at the cannon, in the upright plane through what it `faces`. The limits are in degrees. */
export function drawPitchLimits(
  pen: Pen,
  camera: Camera,
  at: Triple,
  faces: Triple,
  [least = 0, greatest = 0]: readonly number[],
  { local_up }: World,
): void {
  const towards = between(at, faces);
  const rise = towards.reduce((sum, part, axis) => sum + part * (local_up[axis] ?? 0), 0);
  const level = add(towards, local_up, -rise);
  const radius = FAN_PIXELS / pen.viewport.scale[0];
  const rim = Array.from({ length: FAN_POINTS }, (_, index): Point => {
    const pitch = (least + ((greatest - least) * index) / (FAN_POINTS - 1)) * DEGREE;
    const ahead = add(at, level, (radius * Math.cos(pitch)) / (Math.hypot(...level) || 1));
    return camera.project(triple(add(ahead, local_up, radius * Math.sin(pitch))));
  });
  const fan = [camera.project(at), ...rim, camera.project(at)];
  pen.area(fan, "green", 0.18);
  pen.line(fan, "green", { width: 1 });
}

/** Over the part of an arc that the motor burns for. */
export function drawBurn(pen: Pen, camera: Camera, { points, time }: Arc, duration: number): void {
  const burning = points.slice(0, 1 + Math.round((duration / time) * (points.length - 1)));
  pen.line(burning.map(camera.project), "orange", { width: 6, alpha: 0.6 });
}
