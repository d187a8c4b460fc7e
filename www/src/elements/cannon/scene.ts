// The cannon lab's picture, from the side or in 3D.

import { t } from "../../language/language.js";
import type { Camera } from "../../view/camera.js";
import { degrees, measure, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import { BREAK, DOTTED, type Pen } from "../../view/pen.js";
import { drawTrail } from "../../view/trail.js";
import { add, between, type Point, type Triple, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Key, Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import type { Changes } from "../parameter.js";
import { drawArrival, drawShooter, drawShot, drawTarget, flownBy, isMonkey, throwerOnShow } from "./actors.js";
import type { Arc } from "./arc.js";
import { arrowKeys, drawArrows } from "./arrows.js";
import { axesOf, drawFailedArc, drawObstacles, drawSpace, inScene, labelArc, marksKey, outdoors } from "./drawing.js";
import type { Ghost } from "./earlier-shots.js";
import { dialHandles, drawDial } from "./gravity-dial.js";
import { drawPlanet, drawPulls, gravityKeys, planetInFrame } from "./gravity-drawing.js";
import { handles } from "./handles.js";
import type { Model, Moment } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { sceneHandles } from "./scene-handles.js";
import { drawGhosts, drawRange, ghostKeys } from "./scenery.js";
import { drawBurn, drawPitchLimits } from "./turret-drawing.js";
import { missInWords } from "./words.js";

/** An arc that spreads this many times wider than the chosen one is left to run off the picture. */
const TOO_HIGH = 2.2;
/** The room above a monkey for its tree, as a share of its distance. */
const TREE_TOP = 0.14;
/** A path of more waypoints is a hairline, since its dots could take a second to paint. */
const MOST_DOTTED = 500;

export const arcColour = (index: number): Colour => (index % 2 === 0 ? "blue" : "purple");

export function arcName({ arcs, result, world }: Model, index: number): string {
  return result.closest
    ? t("Closest miss")
    : arcs.length === 2 && !world.orbit
      ? ([t("Low arc"), t("High arc")][index] ?? "")
      : arcs.length === 1
        ? t("The shot")
        : t("Shot {number}", { number: index + 1 });
}

export interface Extras {
  now: Moment | undefined;
  /** How far through the player's ending it is. */
  ending: number | undefined;
  showsArrows: boolean;
  movesPlanet: boolean;
  ghosts: readonly Ghost[];
  edit(changes: Changes<Parameters>): void;
}

export function cannonFigure(model: Model, values: CannonValues, extras: Extras): Scene {
  const { now, ending, showsArrows, ghosts, edit } = extras;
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
    ...(isMonkey(model, values) ? [add(target, world.up, TREE_TOP * size([target]))] : []),
    ...(isTrying && chosen ? [add(from, chosen.velocity, world.arrow_seconds.shot)] : []),
  ];
  const height = rising * Math.min(...solid.map(heightOf));
  const ground = values.view === "3d" && !world.orbit ? camera.ground(solid, height) : undefined;
  const arcKeys = arcs.map(
    (arc, index): Key => [
      arc.blocked ? t("{shot}, blocked", { shot: arcName(model, index) }) : arcName(model, index),
      model.result.closest ? "red" : arcColour(index),
      arc.blocked || model.result.closest ? "dashed" : "line",
    ],
  );

  return {
    description: `${t("A cannon at {from} and a target at {to}.", { from: tuple(values.from), to: tuple(target.slice(0, model.dimension)) })} ${arcs.map((arc) => t("An arc leaves at {angle} and flies for {time}.", { angle: degrees(arc.pitch), time: measure(arc.time, world.time) })).join(" ")}`,
    subject: values.mode,
    content: boxAround(
      [...[...solid, ...(ground ?? [])].map(camera.project), ...planetInFrame(values, camera, size(solid))],
      ground ? 0.04 : 0.1,
    ),
    axes: values.view === "3d" ? undefined : axesOf(model),
    yDown: world.is_upside_down,
    ...outdoors(model, values),
    handles: [
      ...sceneHandles(model, values, camera, extras),
      ...handles(model, values, camera, ground && height, edit),
    ],
    pinned: (viewport) => dialHandles(viewport, camera, world, values, edit),
    surface: orbiting(values, edit),
    legend: [
      ...(isTrying ? [[t("Your shot"), "blue"] as Key, ...ghostKeys(ghosts)] : arcKeys.slice(0, 4)),
      chosen && !model.result.closest && marksKey(chosen, world),
      values.target_path && [t("The target's waypoints"), "orange", "dot"],
      textbook && [t("Textbook aim"), "red", "dashed"],
      model.boundary.length > 0 && [t("Edge of reach"), "teal"],
      ...gravityKeys(model),
      values.hit_point && [t("Hit point"), "green", "dot"],
      values.pitch_limits && [t("Pitch limits"), "green", "area"],
      values.thrust && [t("Burning"), "orange", "line"],
      ground && [t("Plane of the shot"), "blue", "area"],
      ...(showsArrows ? arrowKeys(values, now?.ball) : []),
    ],
    draw(pen) {
      const line = (points: readonly Triple[]): Point[] => points.map(camera.project);
      if (ground) drawSpace(pen, camera, ground, model, track);
      else drawRange(pen, camera, model, values);
      const isBuried = (at: Triple): boolean =>
        !world.orbit && world.scenery !== null && heightOf(at) < rising * height;
      const edge = model.boundary.map((at) => (isBuried(at) ? BREAK : camera.project(at)));
      pen.line(edge, "teal", { width: 1.5, alpha: 0.45 });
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
      drawGhosts(pen, camera, ghosts);
      if (textbook) {
        drawFailedArc(pen, line(textbook.points), "red");
        labelArc(
          pen,
          line(textbook.points),
          "red",
          t("Textbook misses by {miss}", { miss: measure(textbook.miss ?? 0, world.length, 2) }),
          1,
        );
      }
      drawArcs(pen, camera, model, now);
      if (values.pitch_limits) drawPitchLimits(pen, camera, from, end, values.pitch_limits, world);
      if (chosen && values.thrust) drawBurn(pen, camera, chosen, values.thrust.duration);
      drawPulls(pen, camera, model.pulls, now?.pull);
      drawDial(pen, camera, world, values);
      if (chosen) drawTrial(pen, camera, model, chosen);
      drawTarget(pen, camera, model, values, now);
      if (chosen && now) drawShot(pen, camera, chosen, now, values);
      drawShooter(
        pen,
        camera,
        model,
        throwerOnShow(values),
        now?.places?.shooter ?? from,
        chosen?.firing.velocity ?? between(from, target),
      );
      if (now?.ball && showsArrows) drawArrows(pen, camera, now.ball, model, values);
      const hits = model.tried ? model.tried.outcome === "hit" : !model.result.closest && !chosen?.blocked;
      if (chosen) drawArrival(pen, camera, chosen, ending, hits ? "hit" : "dust");
    },
  };
}

function drawArcs(
  pen: Pen,
  camera: Camera,
  { arcs, chosen, result, tried, world }: Model,
  now: Moment | undefined,
): void {
  const isMiss = !tried && result.closest !== undefined;
  arcs.forEach((arc, index) => {
    const path = arc.points.map(camera.project);
    const colour = isMiss ? "red" : arcColour(index);
    if (isMiss || arc.blocked) drawFailedArc(pen, path, colour);
    else if (arc === chosen) drawTrail(pen, { path, duration: arc.time, colour, flown: flownBy(arc, now) });
    else pen.line(path, colour, { width: 1.75 });

    if (isMiss)
      labelArc(pen, path, colour, t("Closest: {miss} off", { miss: measure(arc.miss ?? 0, world.length, 2) }), 1);
    else if (!arc.blocked || !world.orbit || arc === chosen)
      labelArc(pen, path, colour, `${degrees(arc.pitch)}, ${measure(arc.time, world.time)}`, 0.5);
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
