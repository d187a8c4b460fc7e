// What the cannon lab shows when there is a target: the solved shots, or one aimed by hand.

import {
  type AimResult,
  type AimShot,
  type MissCurve,
  type Pull,
  type ThrowRequest,
  type Trial,
  tracks,
} from "../../solver/labs.js";
import type { Deferred } from "../../tiles/deferred.js";
import { CALLS, type Calls } from "../../tiles/jobs.js";
import { significant } from "../../view/format.js";
import { DEGREE, type Triple, triple, unflatten } from "../../view/vector.js";
import { type Arc, arcOf, type Ball, ballAt, pullsAlong, sample } from "./arc.js";
import type { CannonValues } from "./parameters.js";
import { buildRequests, type Requests, withFieldsNamed } from "./request.js";
import { type World, worldOf } from "./world.js";

const MOST_ARCS = 8;
/** Of waypoints, obstacles and changes of gravity, for a set-up that is solved at once. */
const MOST_ENTRIES = 1000;
const BOUNDARY_DIRECTIONS = 192;
/** With no shot to wait for, the target is followed for this many of its velocity arrows. */
const IDLE_ARROWS = 3;

/** What every mode has. */
export interface Stage extends Requests {
  world: World;
  arcs: Arc[];
  /** The arc that is fired and read out. */
  chosen: Arc | undefined;
  textbook: Arc | undefined;
  /** Gravity along the chosen arc, if it changes with time. */
  pulls: Pull[];
  power: number;
}

export interface Model extends Stage {
  result: AimResult;
  /** The shot of each arc, unless that is aimed by hand. */
  shots: AimShot[];
  /** The hits that there would be with nothing in the way. */
  unhindered: AimShot[];
  /** The result's `needed_speed`, in few digits. */
  advisedSpeed: number | undefined;
  boundary: Triple[];
  /** The target's track until the last arc ends. */
  track: Triple[];
  /** The shot that is aimed by hand, and the miss at every angle. */
  tried: Trial | undefined;
  misses: MissCurve | undefined;
}

type Followed = Pick<AimShot, "pitch" | "time" | "fire_time" | "blocked"> & {
  muzzle: readonly number[];
  velocity: readonly number[];
  miss: number | null;
};

/** Whether its lists are so long that solving could hold the page up, even with nothing to integrate. */
function isHuge({ target_path, gravity_path, obstacles }: CannonValues): boolean {
  return [target_path, gravity_path, obstacles].reduce((sum, list) => sum + (list?.length ?? 0), 0) > MOST_ENTRIES;
}

/** The index of the first shot that nothing blocks; 0 if there is none. */
export function firstClear(shots: readonly AimShot[]): number {
  const index = shots.findIndex((shot) => !shot.blocked);
  return Math.max(0, index);
}

/** The hits, with those that are blocked among them; or else the closest miss. */
function shotsToDraw({ shots, closest }: AimResult, unhindered: readonly AimShot[]): AimShot[] {
  if (closest) return [closest];
  const all = [...shots.filter((shot) => !shot.blocked), ...unhindered.filter((shot) => shot.blocked)];
  all.sort((a, b) => a.time - b.time);
  const clear = all[firstClear(all)];
  const drawn = all.slice(0, MOST_ARCS);
  return clear && !drawn.includes(clear) ? drawn.with(-1, clear) : drawn;
}

/** `isSet` says whether an attribute is given. Unless `shot` is, the first that nothing blocks is followed. */
export function solve(values: CannonValues, isSet: (name: "shot" | "clear") => boolean, deferred?: Deferred): Model {
  const rationed = deferred?.rationed ?? CALLS;
  const calls = deferred && isHuge(values) ? deferred.calls : rationed;
  const { aim, missCurve, speedToAdvise, textbookShot, tryShot } = calls;
  const requests = buildRequests(values);
  const { request, dimension } = requests;
  const result: AimResult = aim(request);
  const world = worldOf(values, requests);

  const canBeBlocked = values.obstacles !== undefined || values.planet?.radius !== undefined;
  const unhindered = canBeBlocked && values.clear ? aim({ ...request, clear: false }).shots : result.shots;
  const shots = shotsToDraw(result, values.clear && isSet("clear") ? [] : unhindered);
  const index = isSet("shot") ? Math.min(Math.round(values.shot), shots.length) - 1 : firstClear(shots);
  const power = values.power ?? values.speed ?? significant(shots[index]?.speed ?? 40, 3);
  const trial = values.mode === "try" ? { ...request, angle: values.angle * DEGREE, power } : undefined;
  const tried = trial && withFieldsNamed({ speed: "power", velocity: "power" }, () => tryShot(trial));
  const arcs = tried
    ? [follow(rationed, requests, { ...tried, muzzle: tried.from, pitch: trial.angle, blocked: isStopped(tried) })]
    : shots.map((shot) => follow(rationed, fromMuzzle(requests, world, shot.gravity), shot));
  const chosen = arcs[trial ? 0 : index];
  // The edge is that of a barrel that turns freely about its muzzle's axis.
  const hasEdge = !trial && !values.pitch_limits && !values.muzzle_offset;
  const ideal = values.textbook && !trial ? textbookShot(request).shot : null;

  const ends = arcs.map((arc) => arc.fireTime + arc.time);
  const until = arcs.length > 0 ? Math.max(...ends) : IDLE_ARROWS * world.arrowSeconds.target;
  return {
    ...requests,
    world,
    result,
    shots,
    unhindered,
    advisedSpeed: result.needed_speed && speedToAdvise(request, result.needed_speed),
    arcs,
    chosen,
    textbook: ideal ? follow(rationed, fromMuzzle(requests, world), { ...ideal, blocked: false }) : undefined,
    pulls: pullsAlong(chosen, Infinity, rationed),
    boundary:
      values.speed && hasEdge ? unflatten(edgeOfReach(calls, requests, values.speed, shots[index]), dimension) : [],
    track: tracksUntil(request, until).target,
    power,
    tried,
    misses: trial && missCurve(trial),
  };
}

const isStopped = ({ outcome }: Trial): boolean => outcome === "blocked" || outcome === "pitch_limited";

/** Obstacles make no difference to them, and a long list takes time to pass over. */
function tracksUntil(request: Requests["request"], until: number): ReturnType<typeof tracks> {
  return tracks({ ...request, obstacles: [], until });
}

/** For a shot that is given from its muzzle, and that may have a `gravity` of its own. */
function fromMuzzle(requests: Requests, { localUp }: World, gravity?: number): Requests {
  const own = gravity === undefined ? {} : { gravity, up: localUp.slice(0, requests.dimension) };
  return { ...requests, cannon: { ...requests.cannon, barrel: undefined, muzzle_offset: undefined, ...own } };
}

function follow(calls: Calls, { cannon, dimension }: Requests, shot: Followed): Arc {
  const launch: ThrowRequest = {
    ...cannon,
    // Without a radius the planet is no ground, so that a blocked shot is drawn right through it.
    planet: cannon.planet && { ...cannon.planet, radius: undefined },
    from: triple([...shot.muzzle]).slice(0, dimension),
    velocity: triple([...shot.velocity]).slice(0, dimension),
    fire_time: shot.fire_time,
    duration: shot.time,
  };
  return arcOf(launch, sample(calls, launch), { pitch: shot.pitch, miss: shot.miss, blocked: shot.blocked });
}

/** From where the cannon is as it fires the `shot`, and in that shot's plane. */
function edgeOfReach(
  { aimBoundary }: Calls,
  { request, physics, dimension }: Requests,
  speed: number,
  shot?: AimShot,
): Float64Array {
  const { shooter_velocity, barrel } = request;
  const fire_time = shot?.fire_time ?? 0;
  const from = tracksUntil(request, fire_time).shooter.slice(0, dimension);
  const yaw = dimension === 3 ? (shot?.yaw ?? 0) : 0;
  const count = BOUNDARY_DIRECTIONS;
  return aimBoundary({ ...physics, from, shooter_velocity, barrel, fire_time, yaw, speed, count }).points;
}

/** The scene at one moment of an arc, counted from time 0. */
export interface Moment {
  time: number;
  /** The target and the shooter, where there is a target. */
  places?: { target: Triple; shooter: Triple };
  /** Absent until the shot is fired. */
  ball: Ball | undefined;
  pull: Pull | undefined;
}

export function momentOf(arc: Arc, progress: number, model?: Model): Moment {
  const time = progress * (arc.fireTime + arc.time);
  const moment = { time, ball: ballAt(arc, time), pull: pullsAlong(arc, time).at(-1) };
  if (!model) return moment;
  const { target, shooter } = tracksUntil(model.request, time);
  return { ...moment, places: { target: triple(target.at(-1)), shooter } };
}
