import catalogue from "../../../generated/catalogue.js";
import type {
  EngineName,
  EngineSettings,
  Game,
  GameName,
  GravityPoint,
  Obstacle,
  Planet,
  Thrust,
} from "../../../generated/types.js";
import { parseNumbers } from "../numbers.js";
import { choice, flag, json, number, numberOrVector, orbit, presentation, type Values, vector } from "../parameter.js";

export interface Stop {
  time: number;
  position: number[];
}

/** Of a longer list of obstacles, waypoints or changes of gravity, only so many have handles and fields. */
export const MOST_ENTRIES = 24;

const DEFAULTS = catalogue.defaults.cannon;

function labelsOf<Name extends string>(things: readonly [Name, { label: string }][]): Record<Name, string> {
  return Object.fromEntries(things.map(([name, { label }]) => [name, label])) as Record<Name, string>;
}

export const GAMES = Object.fromEntries(catalogue.games) as Readonly<Record<GameName, Game>>;
const GAME_NAMES = labelsOf(catalogue.games.toSorted(([, a], [, b]) => a.label.localeCompare(b.label, "en")));

/** Marks a parameter that the C# and GDScript files take, or that leaves their list of shots as it is. */
const inGameFiles = <P extends object>(parameter: P): P => ({ ...parameter, isInGameFiles: true });

/** Where the cannon is, and how it is made. */
const cannon = {
  from: inGameFiles(vector({ label: "Cannon", unit: "m", default: DEFAULTS.from })),
  shooter_velocity: vector({ label: "Cannon velocity", unit: "m/s" }),
  barrel: number({ label: "Barrel", unit: "m", range: [0, 10, 0.1] }),
  muzzle_offset: {
    ...vector({ label: "Muzzle offset", unit: "m, up and right", measure: "m" }),
    parse: (text: string): number[] | undefined => parseNumbers(text, [1, 2], "one number or two: up, and right"),
  },
};

/** What it fires at. */
const target = {
  to: inGameFiles(vector({ label: "Target", unit: "m", default: DEFAULTS.to, group: "target" })),
  target_path: json<Stop[]>({
    label: "Target's path",
    group: "target",
    example: '[{"time": 0, "position": [50, 10]}]',
  }),
  target_velocity: inGameFiles(vector({ label: "Target velocity", unit: "m/s" })),
  target_acceleration: vector({ label: "Target acceleration", unit: "m/s²" }),
  target_falls: flag({ label: "The target falls" }),
};

/** What is asked of the shot. */
const aiming = {
  speed: inGameFiles(
    number({ label: "Speed", unit: "m/s", default: DEFAULTS.speed, range: [1, 100, 0.5], group: "fixed" }),
  ),
  pitch: inGameFiles(number({ label: "Pitch", unit: "°", range: [-89, 89, 0.5], within: [-90, 90], group: "fixed" })),
  time: inGameFiles(number({ label: "Flight time", unit: "s", range: [0.1, 12, 0.1], group: "fixed" })),
  lateral_speed: inGameFiles(
    number({ label: "Lateral speed", unit: "m/s", range: [1, 100, 0.5], group: "fixed", partner: "apex" }),
  ),
  apex: inGameFiles(
    number({ label: "Apex", unit: "m", range: [0.5, 100, 0.5], group: "fixed", partner: "lateral_speed" }),
  ),
  least_speed: inGameFiles(flag({ label: "Least speed", group: "fixed" })),
  fire_time: number({ label: "Fire at time", unit: "s", range: [0, 10, 0.1], group: "timing" }),
  hit_time: number({ label: "Hit at time", unit: "s", range: [0.1, 15, 0.1], group: "timing" }),
  hit_point: vector({ label: "Hit near point", unit: "m", group: "timing" }),
  pitch_limits: vector({ label: "Pitch limits", unit: "°, least and most", measure: "°", flat: true }),
  obstacles: inGameFiles(json<Obstacle[]>({ label: "Obstacles", example: '[{"min": [40, 0], "max": [44, 25]}]' })),
  clear: inGameFiles(flag({ label: "Only clear shots", default: true })),
  max_time: inGameFiles(number({ label: "Longest flight", unit: "s" })),
};

/** What acts on it, as a request says so. */
const physics = {
  gravity: inGameFiles(numberOrVector({ label: "Gravity", unit: "m/s², or a vector", measure: "m/s²" })),
  gravity_path: json<GravityPoint[]>({
    label: "Gravity's path",
    group: "gravity",
    example: '[{"time": 0, "gravity": [0, -9.8]}, {"time": 3, "gravity": [5, 0]}]',
  }),
  planet: json<Planet>({ label: "Planet", group: "gravity", example: '{"mu": 398600, "radius": 6371}' }),
  light_speed: number({ label: "Speed of light", unit: "m/s" }),
  up: inGameFiles(vector({ label: "Up" })),
  linear_drag: inGameFiles(number({ label: "Linear drag", unit: "1/s", range: [0, 1, 0.01] })),
  quadratic_drag: number({ label: "Quadratic drag", unit: "1/m", range: [0, 0.03, 0.0002] }),
  magnus: numberOrVector({ label: "Spin (Magnus)", unit: "rad/s; a vector in 3D", measure: "rad/s" }),
  wind: vector({ label: "Wind", unit: "m/s" }),
  engine: inGameFiles(
    json<EngineSettings>({
      label: "Engine",
      example: "",
      otherwise: (name) => ({ name: name.trim().toLowerCase().replaceAll("-", "_") as EngineName }),
    }),
  ),
  thrust: json<Thrust>({ label: "Thrust", example: '{"acceleration": 40, "duration": 5}' }),
};

/** Friendlier ways to say the gravity and the drag. */
const surroundings = {
  world: choice({ label: "World", options: { other: "As set", ...labelsOf(catalogue.worlds) }, default: "other" }),
  object: choice({ label: "Object", options: { none: "None", ...labelsOf(catalogue.objects) }, default: "none" }),
  mass: number({ label: "Mass", unit: "kg", within: [1e-9, 1e9] }),
  diameter: number({ label: "Diameter", unit: "m", within: [0, 1000] }),
  drag_coefficient: number({ label: "Drag coefficient", within: [0, 100] }),
  air_density: number({ label: "Air density", unit: "kg/m³", within: [0, 100_000] }),
};

/** A shot that the reader aims. */
const byHand = {
  angle: number({ label: "Angle", unit: "°", default: DEFAULTS.angle, range: [-30, 89, 0.1], within: [-90, 90] }),
  power: number({ label: "Speed", unit: "m/s", range: [1, 100, 0.5], within: [0.001, 1e15] }),
  ground: number({ label: "Ground height", unit: "m", default: DEFAULTS.ground }),
};

/** What a launch lands on, besides its ground and its obstacles; and the moments that a question can name. */
const launch = {
  slope: number({ label: "Slope", unit: "°", range: [-60, 60, 1], within: [-89, 89] }),
  at_time: number({ label: "At the time", unit: "s", within: [0, 1e6] }),
  at_distance: number({ label: "At the distance", unit: "m", within: [0, 1e12] }),
  thrower: choice({
    label: "Thrown from",
    options: {
      none: "Not drawn",
      cannon: "A cannon",
      person: "A person",
      edge: "An edge",
      table: "A table",
      bird: "A bird",
      plane: "A plane",
    },
    default: "none",
  }),
};

/** A launch as an experiment. */
const experiment = {
  predict: flag({ label: "Predict first" }),
  prediction: number({ label: "Your prediction of the range", unit: "m", within: [0, 1e12] }),
  scatter: number({ label: "Scatter", unit: "%", range: [0, 10, 0.5], within: [0, 20] }),
  tape: flag({ label: "Measuring tape" }),
  tape_from: vector({ label: "Start of the tape", unit: "m", flat: true }),
  tape_to: vector({ label: "End of the tape", unit: "m", flat: true }),
};

/** What is shown of it all. */
const display = {
  mode: choice({ label: "Mode", options: { solve: "Solve", try: "Try it", launch: "Launch" }, default: "solve" }),
  game: choice({ label: "Your game", options: GAME_NAMES, default: "javascript" }),
  units: choice({
    label: "Units",
    options: {
      auto: "To suit the set-up",
      metres: "Metres and seconds",
      kilometres: "Kilometres and seconds",
      pixels: "Pixels and seconds",
      minecraft: "Blocks and ticks",
    },
    default: "auto",
  }),
  arrows: choice({
    label: "Arrows",
    options: { velocity: "Velocity", acceleration: "Acceleration", forces: "Forces" },
    default: "velocity",
  }),
  textbook: flag({ label: "Show the textbook shot" }),
  chain: flag({ label: "Lay a chain over the shot" }),
  shot: number({ label: "Shot", default: DEFAULTS.shot, within: [1, 1000] }),
};

export const parameters = {
  ...presentation,
  ...orbit,
  ...display,
  ...cannon,
  ...target,
  ...aiming,
  ...physics,
  ...surroundings,
  ...byHand,
  ...launch,
  ...experiment,
};

export type Parameters = typeof parameters;
export type CannonValues = Values<Parameters>;
export type Name = keyof Parameters;

const namesOf = <Group extends object>(group: Group): (keyof Group)[] => Object.keys(group) as (keyof Group)[];

export const CANNON = namesOf(cannon);
export const TARGET = namesOf(target);
export const AIMING = namesOf(aiming);
export const PHYSICS = namesOf(physics);
export const SURROUNDINGS = namesOf(surroundings);
export const BY_HAND = namesOf(byHand);
export const ONLY_LAUNCH = [...namesOf(launch), ...namesOf(experiment)];
