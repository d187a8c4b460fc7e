import type { EngineName, EngineSettings, GravityPoint, Obstacle, Planet, Thrust } from "../../../generated/types.js";
import { parseNumbers } from "../numbers.js";
import { choice, flag, json, number, numberOrVector, orbit, presentation, type Values, vector } from "../parameter.js";
import { labelsOf, OBJECTS, WORLDS } from "./catalogue.js";
import { GAME_NAMES } from "./games.js";

export interface Stop {
  time: number;
  position: number[];
}

export const parameters = {
  ...presentation,
  ...orbit,
  mode: choice({ label: "Mode", options: { solve: "Solve", try: "Try it", launch: "Launch" }, default: "solve" }),
  from: vector({ label: "Cannon", unit: "m", default: [0, 0] }),
  to: vector({ label: "Target", unit: "m", default: [100, 10], group: "target" }),
  target_path: json<Stop[]>({
    label: "Target's path",
    group: "target",
    example: '[{"time": 0, "position": [50, 10]}]',
  }),
  target_velocity: vector({ label: "Target velocity", unit: "m/s" }),
  target_acceleration: vector({ label: "Target acceleration", unit: "m/s²" }),
  target_falls: flag({ label: "The target falls" }),
  shooter_velocity: vector({ label: "Cannon velocity", unit: "m/s" }),
  speed: number({ label: "Speed", unit: "m/s", default: 40, range: [1, 100, 0.5], group: "fixed" }),
  pitch: number({ label: "Pitch", unit: "°", range: [-89, 89, 0.5], within: [-90, 90], group: "fixed" }),
  time: number({ label: "Flight time", unit: "s", range: [0.1, 12, 0.1], group: "fixed" }),
  apex: number({ label: "Apex", unit: "m", range: [0.5, 100, 0.5], group: "fixed", partner: "lateral_speed" }),
  lateral_speed: number({ label: "Lateral speed", unit: "m/s", range: [1, 100, 0.5], group: "fixed", partner: "apex" }),
  least_speed: flag({ label: "Least speed", group: "fixed" }),
  fire_time: number({ label: "Fire at time", unit: "s", range: [0, 10, 0.1], group: "timing" }),
  hit_time: number({ label: "Hit at time", unit: "s", range: [0.1, 15, 0.1], group: "timing" }),
  hit_point: vector({ label: "Hit near point", unit: "m", group: "timing" }),
  barrel: number({ label: "Barrel", unit: "m", range: [0, 10, 0.1] }),
  muzzle_offset: {
    ...vector({ label: "Muzzle offset", unit: "m, up and right", measure: "m" }),
    parse: (text: string): number[] | undefined => parseNumbers(text, [1, 2], "one number or two: up, and right"),
  },
  pitch_limits: vector({ label: "Pitch limits", unit: "°, least and most", measure: "°", flat: true }),
  thrust: json<Thrust>({ label: "Thrust", example: '{"acceleration": 40, "duration": 5}' }),
  clear: flag({ label: "Only clear shots", default: true }),
  game: choice({ label: "Your game", options: GAME_NAMES, default: "javascript" }),
  gravity: numberOrVector({ label: "Gravity", unit: "m/s², or a vector", measure: "m/s²" }),
  gravity_path: json<GravityPoint[]>({
    label: "Gravity's path",
    group: "gravity",
    example: '[{"time": 0, "gravity": [0, -9.8]}, {"time": 3, "gravity": [5, 0]}]',
  }),
  planet: json<Planet>({ label: "Planet", group: "gravity", example: '{"mu": 398600, "radius": 6371}' }),
  light_speed: number({ label: "Speed of light", unit: "m/s" }),
  up: vector({ label: "Up" }),
  linear_drag: number({ label: "Linear drag", unit: "1/s", range: [0, 1, 0.01] }),
  world: choice({ label: "World", options: { other: "As set", ...labelsOf(WORLDS) }, default: "other" }),
  object: choice({ label: "Object", options: { none: "None", ...labelsOf(OBJECTS) }, default: "none" }),
  mass: number({ label: "Mass", unit: "kg", within: [1e-9, 1e9] }),
  diameter: number({ label: "Diameter", unit: "m", within: [0, 1000] }),
  drag_coefficient: number({ label: "Drag coefficient", within: [0, 100] }),
  air_density: number({ label: "Air density", unit: "kg/m³", within: [0, 100_000] }),
  arrows: choice({
    label: "Arrows",
    options: { velocity: "Velocity", acceleration: "Acceleration", forces: "Forces" },
    default: "velocity",
  }),
  quadratic_drag: number({ label: "Quadratic drag", unit: "1/m", range: [0, 0.03, 0.0002] }),
  magnus: numberOrVector({ label: "Spin (Magnus)", unit: "rad/s; a vector in 3D", measure: "rad/s" }),
  wind: vector({ label: "Wind", unit: "m/s" }),
  engine: json<EngineSettings>({
    label: "Engine",
    example: "",
    otherwise: (name) => ({ name: name.trim().toLowerCase().replaceAll("-", "_") as EngineName }),
  }),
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
  obstacles: json<Obstacle[]>({ label: "Obstacles", example: '[{"min": [40, 0], "max": [44, 25]}]' }),
  max_time: number({ label: "Longest flight", unit: "s" }),
  textbook: flag({ label: "Show the textbook shot" }),
  chain: flag({ label: "Lay a chain over the shot" }),
  shot: number({ label: "Shot", default: 1, within: [1, 1000] }),
  angle: number({ label: "Angle", unit: "°", default: 40, range: [-30, 89, 0.1], within: [-90, 90] }),
  power: number({ label: "Power", unit: "m/s", range: [1, 100, 0.5], within: [0.001, 1e15] }),
  ground: number({ label: "Ground height", unit: "m", default: 0 }),
};

export type Parameters = typeof parameters;
export type CannonValues = Values<Parameters>;
