// The cannon lab's picture of one shot with no target.

import { t } from "../../language/language.js";
import type { Camera } from "../../view/camera.js";
import { figure, measure, tuple } from "../../view/format.js";
import { STANDING } from "../../view/landscape.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { drawTrail } from "../../view/trail.js";
import { add, between, type Point, type Triple, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import { drawArrival, drawShooter, drawShot, flownBy, throwerOnShow } from "./actors.js";
import { arrowKeys, drawArrows } from "./arrows.js";
import { axesOf, drawSpace, marksKey, outdoors } from "./drawing.js";
import { dialHandles, drawDial } from "./gravity-dial.js";
import { drawPulls, gravityKeys, planetInFrame } from "./gravity-drawing.js";
import { launchHandles } from "./handles.js";
import { launchSummary } from "./launch-words.js";
import { instruments } from "./measuring.js";
import type { LaunchModel, Moment } from "./model.js";
import type { CannonValues } from "./parameters.js";
import type { Extras } from "./scene.js";
import { sceneHandles } from "./scene-handles.js";
import { drawGhosts, drawLaunchSite, drawObstaclesOn, ghostKeys } from "./scenery.js";
import { drawBurn } from "./turret-drawing.js";

/** An orbit runs off the picture beyond this many times the cannon's distance from the centre. */
const FARTHEST_ORBIT = 3.5;

/** While the shot `isHidden`, nothing in the picture says where it goes. */
export function launchFigure(model: LaunchModel, values: CannonValues, extras: Extras, isHidden: boolean): Scene {
  const { now, ending, showsArrows, ghosts, edit } = extras;
  const { chosen, world, study } = model;
  const textbook = isHidden ? undefined : model.textbook;
  const tools = instruments(model, values, edit);
  const from = triple(values.from);
  const thrower = throwerOnShow(values);
  const rising = world.is_upside_down ? -1 : 1;
  const camera = cameraFor({ ...values, tilt: rising * values.tilt }, from, add(from, chosen.velocity), world.up);
  const arrowTip = add(from, chosen.velocity, world.arrow_seconds.shot);
  const chain = values.chain && !isHidden ? study.chain : null;

  const center = triple(values.planet?.center);
  const distance = (a: Triple, b: Triple): number => Math.hypot(...between(a, b));
  const isNear = (at: Triple): boolean =>
    !world.orbit || distance(center, at) <= FARTHEST_ORBIT * distance(center, from);
  const solid = [
    from,
    arrowTip,
    ...[isHidden ? undefined : chosen, textbook, ...ghosts.map(({ arc }) => arc)].flatMap((arc) => arc?.points ?? []),
    // A frame that would hold a shot at any angle tells nothing of this one.
    ...(values.predict && study.reach ? [add(from, study.reach), from.with(1, values.ground) as Triple] : []),
    ...tools.flatMap(({ places }) => places.map(triple)),
  ].filter(isNear);
  const size = Math.max(...solid.map((at) => distance(from, at)));
  const ground = values.view === "3d" && !world.orbit ? camera.ground(solid, rising * values.ground) : undefined;
  const corners = planetInFrame(values, camera, world.arrow_seconds.target === 1 ? size : Infinity);

  const place = { from: tuple(values.from) };
  const start = thrower === "cannon" ? t("A cannon at {from}.", place) : t("A launch from {from}.", place);

  return {
    description: `${start} ${isHidden ? "" : launchSummary(model, values)}`,
    subject: values.mode,
    content: boxAround([...[...solid, ...(ground ?? [])].map(camera.project), ...corners], ground ? 0.04 : 0.1),
    axes: values.view === "3d" ? undefined : axesOf(model),
    yDown: world.is_upside_down,
    ...outdoors(model, values),
    handles: [
      ...sceneHandles(model, values, camera, extras),
      ...launchHandles(model, values, camera, edit),
      ...tools.flatMap(({ handles }) => handles),
    ],
    pinned: (viewport) => dialHandles(viewport, camera, world, values, edit),
    surface: orbiting(values, edit),
    legend: [
      [t("Your shot"), "blue"],
      !isHidden && marksKey(chosen, world),
      ...ghostKeys(ghosts),
      textbook && [values.light_speed ? t("Newton's shot") : t("Textbook shot"), "red", "dashed"],
      chain && [
        t("A hanging chain, turned over and {stretch} times as tall", { stretch: figure(chain.stretch) }),
        "orange",
        "dot",
      ],
      ...gravityKeys(model),
      ...(showsArrows ? arrowKeys(values, now?.ball) : []),
    ],
    draw(pen) {
      const line = (points: readonly Triple[]): Point[] => points.map(camera.project);
      if (ground) drawSpace(pen, camera, ground, model);
      else drawLaunchSite(pen, camera, model, values, thrower);
      drawObstaclesOn(pen, camera, model, values);
      if (textbook) pen.line(line(textbook.points), "red", { width: 1.5, dash: DASHED });
      if (!isHidden) drawPath(pen, camera, model, values, now);
      for (const link of chain?.points ?? []) pen.ring(camera.project(link), "orange", 4.5, { width: 1.75 });
      drawGhosts(pen, camera, ghosts);
      for (const tool of tools) tool.draw(pen);
      pen.arrow(camera.project(from), camera.project(arrowTip), "blue");
      drawDial(pen, camera, world, values);
      if (now) drawShot(pen, camera, chosen, now, values);
      drawShooter(pen, camera, model, thrower, from, chosen.firing.velocity);
      if (now?.ball && showsArrows) drawArrows(pen, camera, now.ball, model, values);
      if (study.ending === "landed" && !isHidden)
        drawArrival(pen, camera, chosen, ending, world.orbit ? "hit" : "dust");
    },
  };
}

/** A shot that was predicted shows only as far as it has flown. */
function drawPath(pen: Pen, camera: Camera, model: LaunchModel, values: CannonValues, now: Moment | undefined): void {
  const { chosen } = model;
  const flown = flownBy(chosen, now);
  const isUnknown = values.predict && flown !== undefined && flown < 1;
  drawTrail(pen, { path: chosen.points.map(camera.project), duration: chosen.time, colour: "blue", flown, isUnknown });
  if (values.thrust) drawBurn(pen, camera, chosen, values.thrust.duration);
  if (!isUnknown) drawLanding(pen, camera, model, values);
  drawPulls(pen, camera, model.pulls, now?.pull);
}

/** Its label goes on the soil below, where there is any. */
function drawLanding(pen: Pen, camera: Camera, { result, study, world }: LaunchModel, { from }: CannonValues): void {
  if (!result.landing) return;
  const at = camera.project(result.landing.point);
  const up = camera.project(world.local_up);
  const isOnRoof = between(camera.project(from), at)[1] * up[1] > 1 / pen.viewport.scale[0];
  const text = `${measure(study.range, world.length, 4)}, ${measure(result.landing.time, world.time)}`;
  pen.ring(at, "blue", 5, { width: 1.5 });
  if (world.orbit || isOnRoof) pen.label(text, add(at, up, STANDING / pen.viewport.scale[0]), "blue");
  else pen.label(text, add(at, up, -STANDING / pen.viewport.scale[0]), "blue", [0, 1]);
}
