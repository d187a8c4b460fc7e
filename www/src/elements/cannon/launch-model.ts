// What the cannon lab shows when there is no target: one shot, followed to the ground.

import { type FlightStudy, type FlyResult, launchVelocity, type ThrowRequest } from "../../solver/labs.js";
import { CALLS, type Calls } from "../../tiles/jobs.js";
import { DEGREE } from "../../view/vector.js";
import { pick } from "../parameter.js";
import { type Arc, arcOf, sample } from "./arc.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";
import { buildRequests, withFieldsNamed } from "./request.js";
import { type World, worldOf } from "./world.js";

const DEFAULT_POWER = 40;
/** A flight with a set duration may go round many times. */
const MANY_TURNS_SAMPLES = 1537;
/** With no surface to end it, a flight lasts while a circular orbit turns this many radians. */
const ENDLESS_RADIANS = 12;

export interface LaunchModel extends Stage {
  result: FlyResult;
  chosen: Arc;
  study: FlightStudy;
}

export function solveLaunch(values: CannonValues, calls: Calls = CALLS): LaunchModel {
  const requests = buildRequests(values);
  const world = worldOf(values, requests);
  const power = values.power ?? values.speed ?? DEFAULT_POWER;
  const pitch = values.angle * DEGREE;
  const launch: ThrowRequest = {
    ...requests.cannon,
    ...limitsOf(values, world),
    velocity: [...launchVelocity(requests.cannon, pitch, power)],
  };
  const follow = (request: ThrowRequest): { flown: FlyResult; arc: Arc } => {
    const count = request.planet && request.duration ? MANY_TURNS_SAMPLES : undefined;
    const flown = withFieldsNamed({ velocity: "power", duration: "max_time" }, () => sample(calls, request, count));
    return { flown, arc: arcOf(request, flown, { pitch, miss: null, blocked: false }) };
  };
  const { flown, arc } = follow(launch);
  const study = calls.studyFlight(launch);
  return {
    ...requests,
    world,
    result: flown,
    arcs: [arc],
    chosen: arc,
    textbook: values.textbook ? follow(byTheTextbook(launch, study)).arc : undefined,
    pulls: launch.gravity_path ? study.pulls : [],
    power,
    study,
  };
}

/** What ends the flight. */
function limitsOf({ planet, ground, max_time }: CannonValues, { orbit }: World): Partial<ThrowRequest> {
  if (!orbit) return { ground, duration: max_time };
  return { duration: max_time ?? (planet?.radius ? undefined : ENDLESS_RADIANS * orbit.radian_time) };
}

/** The same launch in a vacuum, under steady gravity and Newton's laws. */
function byTheTextbook(launch: ThrowRequest, { pulls }: FlightStudy): ThrowRequest {
  const kept = pick(
    launch,
    "from",
    "velocity",
    "shooter_velocity",
    "barrel",
    "muzzle_offset",
    "thrust",
    "ground",
    "duration",
    "up",
    "planet",
  );
  const dimension = (launch.velocity as number[]).length;
  return launch.planet ? kept : { ...kept, gravity: pulls[0]?.gravity.slice(0, dimension) };
}
