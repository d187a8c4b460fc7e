// The cannon lab's picture, from the side or in 3D.

import type { Obstacle } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { degrees, measure, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import { BREAK, DOTTED, type Pen } from "../../view/pen.js";
import { add, between, type Point, type Triple, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Key, Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import type { Changes } from "../parameter.js";
import type { Arc } from "./arc.js";
import { arrowKeys } from "./arrows.js";
import { axesOf, drawArc, drawBarrel, drawMoment, drawObstacles, drawSpace } from "./drawing.js";
import type { Ghost } from "./earlier-shots.js";
import { drawPlanet, drawPulls, gravityKeys, planetInFrame } from "./gravity-drawing.js";
import { handles } from "./handles.js";
import type { Model, Moment } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { drawGhosts, drawRange, drawTarget, ghostKeys } from "./scenery.js";
import { drawBurn, drawPitchLimits } from "./turret-drawing.js";
import { missInWords } from "./words.js";

/** An arc that spreads this many times wider than the chosen one is left to run off the picture. */
const TOO_HIGH = 2.2;
/** A path of more waypoints is a hairline, since its dots could take a second to paint. */
const MOST_DOTTED = 500;

export const arcColour = (index: number): Colour => (index % 2 === 0 ? "blue" : "purple");

export function arcName({ arcs, result, world }: Model, index: number): string {
  return result.closest
    ? "Closest miss"
    : arcs.length === 2 && !world.orbit
      ? (["Low arc", "High arc"][index] ?? "")
      : arcs.length === 1
        ? "The shot"
        : `Shot ${index + 1}`;
}

export interface Extras {
  now: Moment | undefined;
  ghosts: readonly Ghost[];
  edit(changes: Changes<Parameters>): void;
}

export function cannonFigure(model: Model, values: CannonValues, { now, ghosts, edit }: Extras): Scene {
  const { arcs, chosen, textbook, track, world } = model;
  const [from, target, isTrying] = [triple(values.from), triple(track[0]), values.mode === "try"];
  const end = isTrying ? target : (chosen?.points.at(-1) ?? target);
  // Where the picture is turned over, a camera that looks up at the ground sees it from above.
  const rising = world.is_upside_down ? -1 : 1;
  const camera = cameraFor({ ...values, tilt: rising * values.tilt }, from, end, world.up);
  const heightOf = (at: Triple): number => rising * at[camera.axes.up];
  const path = values.target_path?.map((stop) => triple(stop.position)) ?? track;

  const size = (points: Triple[]): number => Math.max(...points.map((at) => Math.hypot(...between(from, at))));
  const limit = TOO_HIGH * Math.max(size([target]), isTrying ? 0 : size(chosen?.points ?? []));
  const lowest = world.orbit ? -Infinity : Math.min(heightOf(from), heightOf(target)) - 0.1 * limit;
  const framed = arcs.filter((arc) => isTrying || size(arc.points) <= limit).flatMap((arc) => arc.points);
  const isNear = (at: Triple): boolean => size([at]) <= limit && (!isTrying || heightOf(at) >= lowest);
  const solid = [
    from,
    add(target, values.target_velocity, world.arrow_seconds.target),
    ...(values.target_path ? path : path.filter(isNear)),
    ...framed.filter(isNear),
    ...(textbook?.points ?? []),
    ...(isTrying && chosen ? [add(from, chosen.velocity, world.arrow_seconds.shot)] : []),
  ];
  const height = rising * Math.min(...solid.map(heightOf));
  const ground = values.view === "3d" && !world.orbit ? camera.ground(solid, height) : undefined;
  const arcKeys = arcs.map(
    (arc, index): Key => [
      arcName(model, index) + (arc.blocked ? ", blocked" : ""),
      model.result.closest ? "red" : arcColour(index),
      arc.blocked || model.result.closest ? "dashed" : "line",
    ],
  );

  return {
    description: `A cannon at ${tuple(values.from)} and a target at ${tuple(target.slice(0, model.dimension))}. ${arcs.map((arc) => `An arc leaves at ${degrees(arc.pitch)} and flies for ${measure(arc.time, world.time)}.`).join(" ")}`,
    subject: values.mode,
    content: boxAround(
      [...[...solid, ...(ground ?? [])].map(camera.project), ...planetInFrame(values, camera, size(solid))],
      ground ? 0.04 : 0.1,
    ),
    axes: values.view === "3d" ? undefined : axesOf(model),
    yDown: world.is_upside_down,
    handles: handles(model, values, camera, ground && height, edit),
    surface: orbiting(values, edit),
    legend: [
      ...(isTrying ? [["Your shot", "blue"] as Key, ...ghostKeys(ghosts)] : arcKeys.slice(0, 4)),
      [values.to ? "Target; pull its ring to set it moving" : "The target's waypoints", "orange", "dot"],
      textbook && ["Textbook aim", "red", "dashed"],
      model.boundary.length > 0 && ["Within reach", "teal", ground ? "line" : "area"],
      ...gravityKeys(values, model),
      values.hit_point && ["Hit point", "green", "dot"],
      values.pitch_limits && ["Pitch limits", "green", "area"],
      values.thrust && ["Burning", "orange", "line"],
      values.obstacles && ["Obstacle", "muted", "area"],
      ground && ["Plane of the shot", "blue", "area"],
      ...arrowKeys(values, now?.ball),
    ],
    draw(pen) {
      const line = (points: readonly Triple[]): Point[] => points.map(camera.project);
      if (ground) drawSpace(pen, camera, ground, model, track);
      drawRange(pen, camera, model, values);
      drawReach(pen, camera, model.boundary, ground && ((at) => heightOf(at) >= rising * height));
      drawPlanet(pen, camera, values, world);
      drawObstacles(pen, camera, inScene(values.obstacles ?? [], model.dimension, [from, end], ground));
      pen.line(line(path), "orange", path.length > MOST_DOTTED ? { width: 0.5 } : { width: 1.5, dash: DOTTED });
      if (values.target_falls && !world.orbit) pen.line(line([from, target]), "muted", { width: 1, dash: DOTTED });
      if (values.to)
        pen.arrow(
          camera.project(target),
          camera.project(add(target, values.target_velocity, world.arrow_seconds.target)),
          "orange",
        );
      drawTarget(pen, camera, model);
      drawGhosts(pen, camera, ghosts);
      if (textbook)
        drawArc(
          pen,
          line(textbook.points),
          "red",
          true,
          `Textbook misses by ${measure(textbook.miss ?? 0, world.length, 2)}`,
          1,
        );
      arcs.forEach((arc, index) => {
        const isMiss = !isTrying && model.result.closest !== undefined;
        const label = isMiss
          ? `Closest: ${measure(arc.miss ?? 0, world.length, 2)} off`
          : `${degrees(arc.pitch)}, ${measure(arc.time, world.time)}`;
        drawArc(
          pen,
          line(arc.points),
          isMiss ? "red" : arcColour(index),
          isMiss || arc.blocked,
          arc.blocked && world.orbit && arc !== chosen ? "" : label,
          isMiss ? 1 : 0.5,
          arc === chosen ? 3 : 1.75,
        );
      });
      if (values.pitch_limits) drawPitchLimits(pen, camera, from, end, values.pitch_limits, world);
      drawBarrel(pen, camera.project(from), camera.project(chosen?.velocity ?? between(from, target)));
      if (!chosen) return;
      if (values.thrust) drawBurn(pen, camera, chosen, values.thrust.duration);
      drawPulls(pen, camera, model.pulls, now?.pull);
      drawTrial(pen, camera, model, chosen);
      if (now) drawMoment(pen, camera, now, model, values);
    },
  };
}

/** In 3D a flat box is an endless wall. It is drawn across the `ground`, or else where the `line` of fire meets it. */
function inScene(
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

function drawTrial(pen: Pen, camera: Camera, { tried, track, world }: Model, { muzzle, velocity, points }: Arc): void {
  if (!tried) return;
  const target = triple(track.at(-1));
  const miss = missInWords(tried, world);
  pen.arrow(camera.project(muzzle), camera.project(add(muzzle, velocity, world.arrow_seconds.shot)), "blue");
  if (!miss) return;
  const end = camera.project(triple(points.at(-1)));
  pen.line([end, camera.project(target)], "red", { dash: DOTTED });
  pen.label(miss, add(end, between(end, camera.project(target)), 0.5), "red", [1, 0]);
}

/** In 3D, only the part that `isAboveGround` is drawn. */
function drawReach(
  pen: Pen,
  camera: Camera,
  boundary: readonly Triple[],
  isAboveGround?: (at: Triple) => boolean,
): void {
  const edge = boundary.map((at): Point => (!isAboveGround || isAboveGround(at) ? camera.project(at) : BREAK));
  if (!isAboveGround) pen.area(edge, "teal", 0.06);
  pen.line(edge, "teal", { width: 1.25, alpha: 0.5 });
}
