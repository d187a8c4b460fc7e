// A shot to draw: solved, aimed by hand, or by the textbook.

import type { FlyResult, Pull, ThrowRequest } from "../../solver/labs.js";
import { CALLS, type Calls } from "../../tiles/jobs.js";
import { type Triple, triple, unflatten } from "../../view/vector.js";

const SAMPLES = 97;
/** Samples are even in time, and an orbit takes its sharpest turn in a moment. */
const ORBIT_SAMPLES = 385;

export interface Arc {
  /** What flies it again. */
  launch: ThrowRequest;
  points: Triple[];
  velocities: Triple[];
  muzzle: Triple;
  /** With the cannon's own. */
  velocity: Triple;
  pitch: number;
  fireTime: number;
  time: number;
  miss: number | null;
  blocked: boolean;
}

export interface Ball {
  /** Since the firing. */
  time: number;
  position: Triple;
  velocity: Triple;
}

export function sample(
  { fly }: Calls,
  launch: ThrowRequest,
  count = launch.planet ? ORBIT_SAMPLES : SAMPLES,
): FlyResult {
  return fly({ ...launch, count });
}

export function arcOf(launch: ThrowRequest, flown: FlyResult, outcome: Pick<Arc, "pitch" | "miss" | "blocked">): Arc {
  const dimension = flown.points.length / flown.times.length;
  const points = unflatten(flown.points, dimension);
  return {
    ...outcome,
    launch,
    points,
    velocities: unflatten(flown.velocities, dimension),
    muzzle: triple(points[0]),
    velocity: triple(flown.velocities.slice(0, dimension)),
    fireTime: launch.fire_time ?? 0,
    time: flown.times.at(-1) ?? 0,
  };
}

/** The shot at a `time` on the scene's clock; undefined before it is fired. */
export function ballAt(arc: Arc, time: number): Ball | undefined {
  if (time < arc.fireTime) return undefined;
  const { points, velocities } = sample(CALLS, { ...arc.launch, duration: time - arc.fireTime }, 2);
  const end = points.length / 2;
  return { time: time - arc.fireTime, position: triple(points.slice(end)), velocity: triple(velocities.slice(end)) };
}

/** Gravity along an arc, up to a `time` on the scene's clock. None unless it changes with time. */
export function pullsAlong(arc: Arc | undefined, time: number, { studyFlight }: Calls = CALLS): Pull[] {
  if (!arc?.launch.gravity_path || time < arc.fireTime) return [];
  return studyFlight({ ...arc.launch, duration: Math.min(arc.time, time - arc.fireTime) }).pulls;
}
