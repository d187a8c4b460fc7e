// Handles for what has been added to the cannon's scene: obstacles, a planet, and a rocket's burn.

import { minIndex } from "d3-array";
import { t } from "../../language/language.js";
import type { Obstacle, Planet } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { measure, significant } from "../../view/format.js";
import { pointAlong } from "../../view/trail.js";
import { add, between, components, type Point, polar } from "../../view/vector.js";
import type { Handle } from "../handles.js";
import { placeHandles } from "../orbit.js";
import { type Edit, outOfPlanet } from "./handles.js";
import type { Stage } from "./model.js";
import { type CannonValues, MOST_ENTRIES } from "./parameters.js";

/** Where on its rim a round thing is resized, in radians. It is away from where a cannon usually stands. */
const RIM = -0.75 * Math.PI;

/** A sum of two round numbers, without binary arithmetic's last digit. */
const tidy = (vector: number[]): number[] => vector.map((part) => significant(part, 12));

export function sceneHandles(
  model: Stage,
  values: CannonValues,
  camera: Camera,
  { edit, movesPlanet }: { edit: Edit; movesPlanet: boolean },
): Handle[] {
  const { obstacles = [] } = values;
  const ofObstacles = obstacles.slice(0, MOST_ENTRIES).flatMap((obstacle, index) => {
    const change = (changed: Obstacle): void => edit({ obstacles: obstacles.with(index, changed) });
    return obstacle.radius === undefined
      ? boxHandles(t("Wall {number}", { number: index + 1 }), obstacle, model, camera, change)
      : ballHandles(t("Boulder {number}", { number: index + 1 }), obstacle, model, camera, change);
  });
  const ofPlanet = values.planet && movesPlanet ? planetHandles(values.planet, model, values, camera, edit) : [];
  return [...ofObstacles, ...ofPlanet, ...burnHandles(model, values, camera, edit)];
}

/** One moves it, and one on its top corner resizes it. */
function boxHandles(
  label: string,
  box: Obstacle,
  { world }: Stage,
  camera: Camera,
  change: (box: Obstacle) => void,
): Handle[] {
  const [min, max] = [components(box.min ?? []), components(box.max ?? [])];
  const middle = add(min, between(min, max), 0.5);
  const move = (to: number[]): void => {
    const shift = between(middle, to);
    change({ min: tidy(add(min, shift)), max: tidy(add(max, shift)) });
  };
  // A corner stops where it would pass the other one.
  const resize = (to: number[]): void =>
    world.is_upside_down
      ? change({ min: min.map((part, axis) => Math.min(to[axis] ?? part, max[axis] ?? part)), max })
      : change({ min, max: max.map((part, axis) => Math.max(to[axis] ?? part, min[axis] ?? part)) });
  const corner = world.is_upside_down ? min : max;
  return [
    ...placeHandles(camera, { label, at: middle, colour: "muted", move }),
    ...placeHandles(camera, {
      label: t("{label}, corner", { label }),
      at: corner,
      colour: "muted",
      hollow: true,
      move: resize,
    }),
  ];
}

type Round = Pick<Obstacle, "center" | "radius">;

/** One moves it, and one on its rim resizes it. */
function ballHandles(
  label: string,
  ball: Round,
  stage: Stage,
  camera: Camera,
  change: (ball: Round) => void,
): Handle[] {
  const center = components(ball.center ?? Array<number>(stage.dimension).fill(0));
  const middle = camera.project(center);
  const move = (to: number[]): void => change({ ...ball, center: to });
  const rim = ball.radius && {
    label: t("{label}, radius", { label }),
    at: add(middle, polar(ball.radius, RIM)),
    colour: "muted" as const,
    hollow: true,
    value: measure(ball.radius, stage.world.length),
    move(to: Point, round: (value: number) => number): void {
      const radius = round(Math.hypot(...between(middle, to)));
      if (radius > 0) change({ ...ball, radius });
    },
  };
  return [...placeHandles(camera, { label, at: center, colour: "muted", move }), ...(rim ? [rim] : [])];
}

/** A planet that moves or grows pushes the cannon and the target ahead of it. */
function planetHandles(planet: Planet, model: Stage, values: CannonValues, camera: Camera, edit: Edit): Handle[] {
  return ballHandles(t("Planet"), planet, model, camera, (changes) => {
    const changed = { planet: { ...planet, ...changes } };
    const hasTarget = values.to && values.mode !== "launch";
    edit({
      ...changed,
      from: outOfPlanet(values.from, changed),
      ...(hasTarget && { to: outOfPlanet(values.to ?? [], changed) }),
    });
  });
}

/** It slides along the arc, where the motor stops. */
function burnHandles({ chosen, world }: Stage, { thrust }: CannonValues, camera: Camera, edit: Edit): Handle[] {
  if (!thrust || !chosen) return [];
  const path = chosen.points.map(camera.project);
  const move = (to: Point): void => {
    const nearest = Math.max(
      1,
      minIndex(path, (at) => Math.hypot(...between(at, to))),
    );
    edit({ thrust: { ...thrust, duration: significant((chosen.time * nearest) / (path.length - 1), 3) } });
  };
  // A motor that burns all the way would have its handle under the target's.
  const at = pointAlong(path, Math.min(0.85, thrust.duration / chosen.time));
  return [
    {
      label: t("End of the burn"),
      at,
      colour: "orange",
      hollow: true,
      value: measure(thrust.duration, world.time),
      move,
    },
  ];
}
