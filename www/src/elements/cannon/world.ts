// Which way is up in the cannon's world, and what its units are called.

import { type OrbitScales, type Surroundings, surroundings } from "../../solver/labs.js";
import { between, type Triple, triple } from "../../view/vector.js";
import type { Units } from "../controls.js";
import type { CannonValues } from "./parameters.js";
import type { Requests } from "./request.js";

/** Downward gravity this strong, on a flat screen, is taken to be in pixels. */
const LEAST_PIXEL_GRAVITY = 50;

const UNITS = {
  metres: {},
  kilometres: {
    m: ["km", 100],
    s: ["s", 500],
    "m/s": ["km/s", 0.2],
    "m/s²": ["km/s²", 0.001],
    "m³/s²": ["km³/s²", 1],
    "1/m": ["1/km", 0.01],
  },
  pixels: { m: ["px", 20], "m/s": ["px/s", 20], "m/s²": ["px/s²", 20], "1/m": ["1/px", 0.05] },
  minecraft: {
    m: ["blocks", 1],
    s: ["ticks", 20],
    "m/s": ["blocks/tick", 0.05],
    "m/s²": ["blocks/tick²", 0.0025],
    "1/s": ["1/tick", 0.05],
    "1/m": ["1/block", 1],
    "rad/s": ["rad/tick", 0.05],
  },
} as const satisfies Record<string, Units>;

export interface World extends Omit<Surroundings, "up"> {
  /** Any vector that points up; empty for +y. */
  up: number[];
  /** The unit vector that is up at the cannon. */
  localUp: Triple;
  /** Whether the vertical coordinate grows downwards, as on a screen. */
  isUpsideDown: boolean;
  units: Units;
  /** The names of the units. */
  length: string;
  time: string;
  speed: string;
  /** Velocities are drawn as this many seconds of travel. */
  arrowSeconds: { target: number; shot: number };
}

/** A shot's arrow, as a share of a target's. */
const SHOT_ARROW = 0.6;
/** A cannon is taken to be meant for orbits if they need less than this, in metres a second or the units' like. */
const FASTEST_SLIDER_ORBIT = 200;

export function worldOf(values: CannonValues, { cannon, dimension }: Requests): World {
  const { up: localUp, orbit, horizon } = surroundings(cannon);
  const against = Array.isArray(values.gravity) ? values.gravity.map((part) => -part) : [];
  const hasOwnWayDown = values.gravity_path || (values.engine?.name === "matter" && values.gravity === undefined);
  const up = values.up ?? (hasOwnWayDown ? localUp : against);
  const [, y, z] = triple(up);
  const isUpsideDown = (Math.abs(z) > Math.abs(y) ? z : y) < 0;
  const units: Units =
    UNITS[values.units === "auto" ? likelyUnits(values, isUpsideDown && dimension === 2) : values.units];
  const name = (unit: string): string => units[unit]?.[0] ?? unit;
  const seconds = orbit ? arrowSecondsRound(orbit, values, units) : 1;
  return {
    up,
    localUp,
    orbit,
    horizon,
    isUpsideDown,
    units,
    length: name("m"),
    time: name("s"),
    speed: name("m/s"),
    arrowSeconds: { target: seconds, shot: SHOT_ARROW * seconds },
  };
}

/** Round a planet a flight may take seconds or months. This must not depend on a velocity, which the arrows set. */
function arrowSecondsRound(orbit: OrbitScales, { mode, from, to }: CannonValues, units: Units): number {
  if (mode !== "launch" && to) return Math.sqrt(Math.hypot(...between(from, triple(to))) / orbit.gravity) / 3 || 1;
  return orbit.circular_speed < FASTEST_SLIDER_ORBIT * (units["m/s"]?.[1] ?? 1) ? orbit.radian_time : 1;
}

function likelyUnits({ engine, gravity = 0 }: CannonValues, isScreen: boolean): keyof typeof UNITS {
  if (engine?.name === "minecraft" || engine?.name === "minecraft_thrown") return "minecraft";
  if (engine?.name === "matter" || engine?.name === "arcade") return "pixels";
  return isScreen && Math.hypot(...[gravity].flat()) >= LEAST_PIXEL_GRAVITY ? "pixels" : "metres";
}
