// Gravity that changes with time, as a dial in the picture's corner. It has an arrow to drag for each change.

import { t } from "../../language/language.js";
import type { World } from "../../solver/labs.js";
import type { Camera } from "../../view/camera.js";
import { measure, roundTo, tuple } from "../../view/format.js";
import type { Pen } from "../../view/pen.js";
import { add, between, components, type Point } from "../../view/vector.js";
import type { Viewport } from "../../view/viewport.js";
import type { Handle } from "../handles.js";
import type { Edit } from "./handles.js";
import { type CannonValues, MOST_ENTRIES } from "./parameters.js";

/** The dial's hub, in pixels from the top right corner. */
const HUB: Point = [-118, 46];
/** The length of an arrow of 1 m/s². */
const PIXELS = 4.5;

interface Dial {
  hub: Point;
  /** The length in the picture of a unit of gravity. */
  scale: number;
  arrows: { gravity: number[]; time: number; tip: Point }[];
}

function dialOf(viewport: Viewport, camera: Camera, world: World, { gravity_path = [] }: CannonValues): Dial {
  const hub = viewport.toWorld(add(HUB, [viewport.rect.left + viewport.rect.width, viewport.rect.top]));
  const scale = PIXELS / (world.units["m/s²"]?.[1] ?? 1) / viewport.scale[0];
  const arrows = gravity_path.slice(0, MOST_ENTRIES).map(({ time, gravity: given }) => {
    const gravity = typeof given === "number" ? add([0, 0], world.up, -given) : components(given);
    return { gravity, time, tip: add(hub, camera.project(gravity), scale) };
  });
  return { hub, scale, arrows };
}

export function drawDial(pen: Pen, camera: Camera, world: World, values: CannonValues): void {
  const { hub, arrows } = dialOf(pen.viewport, camera, world, values);
  for (const { tip, time } of arrows) {
    pen.arrow(hub, tip, "green");
    pen.label(t("g at {time}", { time: measure(time, world.time) }), tip, "green", [1, 1]);
  }
}

export function dialHandles(
  viewport: Viewport,
  camera: Camera,
  world: World,
  values: CannonValues,
  edit: Edit,
): Handle[] {
  const { hub, scale, arrows } = dialOf(viewport, camera, world, values);
  const pixel = 1 / (scale * viewport.scale[0]);
  return arrows.map(({ gravity, time, tip }, index) => ({
    label: t("Gravity {number}", { number: index + 1 }),
    at: tip,
    tail: hub,
    colour: "green",
    value: t("{gravity} at {time}", { gravity: tuple(gravity), time: measure(time, world.time) }),
    move(to): void {
      const moved = camera.slide(gravity, between(hub, to, 1 / scale)).map((part) => roundTo(part, pixel));
      const entry = { time, gravity: moved.slice(0, moved[2] ? 3 : gravity.length) };
      edit({ gravity_path: values.gravity_path?.with(index, entry) });
    },
  }));
}
