// The marks that the cannon lab's pictures share.

import { t } from "../../language/language.js";
import type { Obstacle, World } from "../../solver/labs.js";
import { type Camera, drawGround } from "../../view/camera.js";
import { measure, titled } from "../../view/format.js";
import { hasBlackSky } from "../../view/lands.js";
import type { Colour } from "../../view/palette.js";
import { BREAK, DASHED, DOTTED, type Pen } from "../../view/pen.js";
import { markInterval } from "../../view/trail.js";
import { type Point, type Triple, triple } from "../../view/vector.js";
import type { Key, Scene } from "../figure.js";
import type { Arc } from "./arc.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

export function axesOf({ dimension, world: { length, is_upside_down } }: Stage): [string, string] {
  const [across, up] = dimension === 3 ? [t("Along the line of fire"), t("Height")] : ["x", "y"];
  return [titled(across, length), titled(is_upside_down ? t("{axis}, downwards", { axis: up }) : up, length)];
}

/** A shot that misses, is blocked, or is only the textbook's. */
export function drawFailedArc(pen: Pen, points: Point[], colour: Colour): void {
  pen.line(points, colour, { dash: DASHED });
  if (colour === "red") pen.cross(points.at(-1) ?? [0, 0], colour);
}

/** If the point at that `share` of the arc is out of sight, the label goes on the last part before it that is not. */
export function labelArc(pen: Pen, points: Point[], colour: Colour, label: string, share: number): void {
  const at = points.slice(0, Math.ceil(share * points.length)).findLast((each) => pen.viewport.holds(each));
  if (at) pen.label(label, at, colour, share === 1 ? [-1, 1] : [0, -1]);
}

/** The ground, and the vertical plane in which the 3D problem is the 2D one. */
export function drawSpace(
  pen: Pen,
  camera: Camera,
  ground: [Triple, Triple, Triple, Triple],
  { chosen, world }: Stage,
  track: readonly Triple[] = [],
): void {
  const { up } = camera.axes;
  const under = (at: Triple): Point => camera.project(camera.atHeight(at, ground[0][up]));
  drawGround(pen, camera, ground, ` ${t(world.length)}`, world.scenery);
  pen.line(track.map(under), "orange", { width: 1, alpha: 0.4 });
  for (const at of track.slice(0, 1)) pen.line([under(at), camera.project(at)], "orange", { width: 1, dash: DOTTED });
  if (!chosen) return;
  const [start, end] = [chosen.muzzle, triple(chosen.points.at(-1))];
  const peak = (world.is_upside_down ? Math.min : Math.max)(...chosen.points.map((at) => at[up]));
  const top = ground[0][up] + 1.2 * (peak - ground[0][up]);
  const plane = [under(start), under(end), ...[end, start].map((at) => camera.project(camera.atHeight(at, top)))];
  pen.area(plane, "blue", 0.09);
  pen.line([...plane, under(start)], "blue", { width: 1, alpha: 0.4 });
  pen.line(chosen.points.map(under), "muted", { width: 1.5, alpha: 0.5 });
}

/** Of the faces across x, y and z. */
const STONE = ["#8d857b", "#c2baae", "#a8a094"] as const;

export function drawObstacles(pen: Pen, camera: Camera, obstacles: readonly Obstacle[]): void {
  for (const { center, radius } of obstacles) {
    if (radius === undefined) continue;
    pen.dot(camera.project(triple(center)), STONE[2], radius * pen.viewport.scale[0]);
    pen.ring(camera.project(triple(center)), "muted", radius * pen.viewport.scale[0], { width: 1 });
  }
  const boxes = obstacles.filter(({ radius }) => radius === undefined);
  for (const axis of [0, 1, 2] as const) {
    const faces = boxes.flatMap((box) => [...nearFace(camera, box, axis), BREAK]);
    pen.area(faces, STONE[axis], 1);
    pen.line(faces, "muted", { width: 1 });
  }
}

/** In 3D a flat box is an endless wall. It is drawn across the `ground`, or else where the `line` of fire meets it. */
export function inScene(
  obstacles: readonly Obstacle[],
  dimension: number,
  [from, end]: [Triple, Triple],
  ground?: readonly Triple[],
): Obstacle[] {
  const zOnLine = (x: number): number =>
    from[2] + (end[2] - from[2]) * ((x - from[0]) / (end[0] - from[0] || Infinity));
  return obstacles.map((obstacle) => {
    const [min, max] = [obstacle.min, obstacle.max] as (number[] | undefined)[];
    if (dimension === 2 || min?.length !== 2 || max?.length !== 2) return obstacle;
    const depths = ground?.map((corner) => corner[2]) ?? [min, max].map(([x = 0]) => zOnLine(x));
    return { min: [...min, Math.min(...depths)], max: [...max, Math.max(...depths)] };
  });
}

/** The outline of the face that the camera sees, of the two that lie across an `axis`. */
function nearFace(camera: Camera, { min, max }: Obstacle, axis: 0 | 1 | 2): Point[] {
  const [low, high] = [triple(min), triple(max)];
  const near = (camera.nearer[axis] ?? 0) > 0 ? high : low;
  const corner = (along: Triple, across: Triple): Point => {
    const sourceOf = (each: number): Triple => (each === axis ? near : each === (axis + 1) % 3 ? along : across);
    return camera.project([sourceOf(0)[0], sourceOf(1)[1], sourceOf(2)[2]]);
  };
  return [corner(low, low), corner(low, high), corner(high, high), corner(high, low), corner(low, low)];
}

export function outdoors({ world }: Stage, { view }: CannonValues): Pick<Scene, "isOutdoors" | "isNight"> {
  return { isOutdoors: !world.orbit && view === "side", isNight: world.orbit !== null || hasBlackSky(world.scenery) };
}

export const marksKey = ({ time }: Arc, world: World): Key => [
  t("A mark every {time}", { time: measure(markInterval(time), world.time) }),
  "muted",
  "dot",
];
