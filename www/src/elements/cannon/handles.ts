// What can be dragged in the cannon lab.

import { t } from "../../language/language.js";
import type { Camera } from "../../view/camera.js";
import { degrees, measure, roundTo, significant, tuple } from "../../view/format.js";
import { add, between, clamp, DEGREE, type Point, polar, triple } from "../../view/vector.js";
import type { Handle } from "../handles.js";
import { type Place, placeHandles } from "../orbit.js";
import type { Changes } from "../parameter.js";
import type { Model, Stage } from "./model.js";
import { type CannonValues, MOST_ENTRIES, type Parameters } from "./parameters.js";

/** A point that rests on a planet is given to this many digits, and lifted enough that rounding cannot bury it. */
const RESTING_DIGITS = 9;
const RESTING_LIFT = 1e-8;

export type Edit = (changes: Changes<Parameters>) => void;

/** `ground` is the height of the ground, in the 3D view. */
export function handles(
  model: Model,
  values: CannonValues,
  camera: Camera,
  ground: number | undefined,
  edit: Edit,
): Handle[] {
  const { to, target_path: path = [], hit_point } = values;
  const { world } = model;
  const places: (Place | undefined)[] = [
    cannonPlace(values, edit),
    to && {
      label: t("Target"),
      at: to,
      colour: "orange",
      isThing: true,
      move: (moved) => edit({ to: outOfPlanet(moved, values) }),
    },
    ...path.slice(0, MOST_ENTRIES).map(
      (stop, index): Place => ({
        label: t("Waypoint {number}", { number: index + 1 }),
        at: triple(stop.position),
        colour: "orange",
        move: (moved) =>
          edit({
            target_path: path.with(index, { ...stop, position: moved.slice(0, moved[2] ? 3 : model.dimension) }),
          }),
      }),
    ),
  ];
  // In 3D only the target has a handle on the ground; more would crowd the picture.
  const all = places.flatMap((place) =>
    place ? placeHandles(camera, place, place.label === t("Target") ? ground : undefined) : [],
  );
  if (to) {
    const velocity = triple(values.target_velocity);
    const tip = add(triple(to), velocity, world.arrow_seconds.target);
    const move: Handle["move"] = (moved, round) => {
      const seconds = world.arrow_seconds.target;
      const arrow = between(to, camera.slide(tip, moved)).map(round);
      const changed = seconds === 1 ? arrow : arrow.map((part) => significant(part / seconds, 3));
      edit({ target_velocity: changed.slice(0, changed[2] ? 3 : model.dimension) });
    };
    all.unshift({
      label: t("Target velocity"),
      at: camera.project(tip),
      tail: camera.project(to),
      colour: "orange",
      value: `${tuple(velocity.slice(0, model.dimension))} ${t(world.speed)}`,
      move,
    });
  }
  if (hit_point && values.mode === "solve") {
    const at = model.result.shots[0]?.point ?? hit_point;
    all.push(
      ...placeHandles(camera, {
        label: t("Hit point"),
        at,
        colour: "green",
        move: (moved) => edit({ hit_point: moved }),
      }),
    );
  }
  const [least = -30, most = 89] = values.pitch_limits ?? [];
  if (values.mode === "try" && values.view === "side")
    all.unshift(aimHandle(model, values, camera, [least, most], edit));
  return all;
}

export function launchHandles(model: Stage, values: CannonValues, camera: Camera, edit: Edit): Handle[] {
  const cannon = placeHandles(camera, cannonPlace(values, edit));
  return values.view === "side" ? [aimHandle(model, values, camera, [-90, 90], edit), ...cannon] : cannon;
}

function cannonPlace(values: CannonValues, edit: Edit): Place {
  const move = (moved: number[]): void => edit({ from: outOfPlanet(moved, values) });
  return { label: t("Cannon"), at: values.from, colour: "blue", isThing: true, move };
}

/** The tip of the muzzle velocity. It sets the speed, and the angle within some `limits`. */
function aimHandle(
  { world, chosen, power }: Stage,
  values: CannonValues,
  camera: Camera,
  limits: Point,
  edit: Edit,
): Handle {
  const seconds = world.arrow_seconds.shot;
  const tail = camera.project(values.from);
  const directionOf = ([x, y]: Point): number => Math.atan2(y, x);
  const upwards = directionOf(camera.project(world.local_up));
  const rightwards = upwards - Math.PI / 2;
  const facing = Math.cos(directionOf(camera.project(triple(chosen?.firing.velocity))) - rightwards) < -1e-9 ? -1 : 1;
  const move: Handle["move"] = (moved) => {
    const velocity = between(tail, moved, 1 / seconds);
    const [along, up] = polar(1, directionOf(velocity) - rightwards);
    const speed = Math.hypot(...velocity);
    edit({
      angle: roundTo(clamp(Math.atan2(up, facing * along) / DEGREE, ...limits), 0.1),
      power: world.orbit ? Math.max(0.001, significant(speed, 3)) : Math.max(0.1, roundTo(speed, 0.1)),
    });
  };
  return {
    label: t("Aim"),
    at: add(tail, polar(power * seconds, upwards - facing * (90 - values.angle) * DEGREE)),
    tail,
    colour: "blue",
    value: t("{angle} at {speed}", { angle: degrees(values.angle * DEGREE), speed: measure(power, world.speed) }),
    move,
  };
}

/** A point that is dragged into a planet comes to rest on its surface. */
export function outOfPlanet(point: number[], { planet }: Pick<CannonValues, "planet">): number[] {
  if (!planet?.radius) return point;
  const center = triple(planet.center);
  const outwards = between(center, triple(point));
  const depth = planet.radius / Math.hypot(...outwards);
  if (depth <= 1 || !Number.isFinite(depth)) return point;
  const resting = add(center, outwards, depth * (1 + RESTING_LIFT));
  return resting.slice(0, resting[2] ? 3 : point.length).map((part) => significant(part, RESTING_DIGITS));
}
