// What the labs with a 3D view share: the camera, the drag that orbits it, and handles for a point in space.

import { t } from "../language/language.js";
import { Camera } from "../view/camera.js";
import { roundTo, tuple } from "../view/format.js";
import type { Colour } from "../view/palette.js";
import { clamp, DEGREE, type Triple, triple } from "../view/vector.js";
import type { Handle } from "./handles.js";
import type { orbit, Values } from "./parameter.js";
import type { SurfaceActions } from "./surface.js";

type Orbit = Values<typeof orbit>;

/** The 3D camera, or else one that is side on to the line from `a` to `b`. `upright` is any vector up or down. */
export function cameraFor(
  { view, turn, tilt }: Orbit,
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  upright: readonly number[] = [],
): Camera {
  const zUp = Math.abs(upright[2] ?? 0) > Math.abs(upright[1] ?? 0);
  return view === "3d" ? new Camera(turn * DEGREE, tilt * DEGREE, zUp) : Camera.beside(a, b, zUp);
}

export function orbiting(
  { view, turn, tilt }: Orbit,
  edit: (changes: Partial<Orbit>) => void,
): SurfaceActions | undefined {
  const drag: SurfaceActions["drag"] = ([across, down]) =>
    edit({
      turn: roundTo(((turn - 0.4 * across + 540) % 360) - 180, 0.1),
      tilt: roundTo(clamp(tilt + 0.4 * down, 5, 80), 0.1),
    });
  return view === "3d" ? { drag } : undefined;
}

export interface Place {
  label: string;
  at: readonly number[];
  colour: Colour;
  hollow?: boolean;
  isThing?: boolean;
  /** If set, the point snaps to whole numbers. */
  step?: 1;
  /** Given a vector of the dimension of `at`, unless the move took it into the third. */
  move(to: number[]): void;
}

/** A handle that moves a point sideways and up; and, given the height of the `ground`, one on its shadow that moves it about. */
export function placeHandles(camera: Camera, { label, at, move, ...look }: Place, ground?: number): Handle[] {
  const settle = (to: Triple, round: (value: number) => number): void => {
    const moved = to.map((value, axis) =>
      Math.abs(value - (at[axis] ?? 0)) < 1e-9 ? (at[axis] ?? 0) : look.step ? Math.round(value) + 0 : round(value),
    );
    move(at.length === 2 && moved[2] === 0 ? moved.slice(0, 2) : moved);
  };
  const handles: Handle[] = [
    {
      ...look,
      label,
      at: camera.project(at),
      value: tuple(at, 5),
      move: (to, round) => settle(camera.slide(at, to), round),
    },
  ];
  if (ground === undefined) return handles;
  const shadow = camera.atHeight(at, ground);
  const glide: Handle["move"] = (to, round) =>
    settle(camera.atHeight(camera.glide(shadow, to), triple(at)[camera.axes.up]), round);
  return [
    {
      ...look,
      label: t("{label}, along the ground", { label }),
      at: camera.project(shadow),
      value: tuple(at, 5),
      hollow: true,
      isThing: false,
      move: glide,
    },
    ...handles,
  ];
}
