// The cannon lab's picture of one shot with no target.

import type { Camera } from "../../view/camera.js";
import { figure, measure, tuple } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { add, between, type Point, type Triple, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import { arrowKeys } from "./arrows.js";
import { axesOf, drawBarrel, drawMoment, drawSpace } from "./drawing.js";
import { drawPulls, gravityKeys, planetInFrame } from "./gravity-drawing.js";
import { launchHandles } from "./handles.js";
import { launchSummary } from "./launch-words.js";
import type { LaunchModel } from "./model.js";
import type { CannonValues } from "./parameters.js";
import type { Extras } from "./scene.js";
import { drawGhosts, drawLaunchSite, ghostKeys } from "./scenery.js";

/** An orbit runs off the picture beyond this many times the cannon's distance from the centre. */
const FARTHEST_ORBIT = 3.5;

export function launchFigure(model: LaunchModel, values: CannonValues, { now, ghosts, edit }: Extras): Scene {
  const { chosen, textbook, world, study } = model;
  const from = triple(values.from);
  const rising = world.is_upside_down ? -1 : 1;
  const camera = cameraFor({ ...values, tilt: rising * values.tilt }, from, add(from, chosen.velocity), world.up);
  const arrowTip = add(from, chosen.velocity, world.arrow_seconds.shot);
  const chain = values.chain ? study.chain : null;

  const center = triple(values.planet?.center);
  const distance = (a: Triple, b: Triple): number => Math.hypot(...between(a, b));
  const isNear = (at: Triple): boolean =>
    !world.orbit || distance(center, at) <= FARTHEST_ORBIT * distance(center, from);
  const solid = [
    from,
    arrowTip,
    ...[chosen, textbook, ...ghosts.map(({ arc }) => arc)].flatMap((arc) => arc?.points ?? []),
  ].filter(isNear);
  const size = Math.max(...solid.map((at) => distance(from, at)));
  const ground = values.view === "3d" && !world.orbit ? camera.ground(solid, rising * values.ground) : undefined;
  const corners = planetInFrame(values, camera, world.arrow_seconds.target === 1 ? size : Infinity);

  return {
    description: `A cannon at ${tuple(values.from)}. ${launchSummary(model)}`,
    subject: values.mode,
    content: boxAround([...[...solid, ...(ground ?? [])].map(camera.project), ...corners], ground ? 0.04 : 0.1),
    axes: values.view === "3d" ? undefined : axesOf(model),
    yDown: world.is_upside_down,
    handles: launchHandles(model, values, camera, edit),
    surface: orbiting(values, edit),
    legend: [
      ["Your shot", "blue"],
      ...ghostKeys(ghosts),
      textbook && [values.light_speed ? "Newton's shot" : "Textbook shot", "red", "dashed"],
      chain && [`A hanging chain, turned over and ${figure(chain.stretch)} times as tall`, "orange", "dot"],
      ...gravityKeys(values, model),
      ...arrowKeys(values, now?.ball),
    ],
    draw(pen) {
      const line = (points: readonly Triple[]): Point[] => points.map(camera.project);
      if (ground) drawSpace(pen, camera, ground, model);
      else drawLaunchSite(pen, camera, model, values);
      if (textbook) pen.line(line(textbook.points), "red", { width: 1.5, dash: DASHED });
      pen.line(line(chosen.points), "blue", { width: study.ending === "landed" ? 3 : 2 });
      for (const link of chain?.points ?? []) pen.ring(camera.project(link), "orange", 4.5, { width: 1.75 });
      drawLanding(pen, camera, model);
      drawGhosts(pen, camera, ghosts);
      drawPulls(pen, camera, model.pulls, now?.pull);
      pen.arrow(camera.project(from), camera.project(arrowTip), "blue");
      drawBarrel(pen, camera.project(from), camera.project(chosen.velocity));
      if (now) drawMoment(pen, camera, now, model, values);
    },
  };
}

function drawLanding(pen: Pen, camera: Camera, { result, study, world }: LaunchModel): void {
  if (!result.landing) return;
  const at = camera.project(result.landing.point);
  const side: Point = world.orbit ? [1, -1] : [0, 1];
  pen.ring(at, "blue", 5, { width: 1.5 });
  pen.label(`${measure(study.range, world.length, 4)}, ${measure(result.landing.time, world.time)}`, at, "blue", side);
}
