import catalogue from "../../../generated/catalogue.js";
import { choice, number, orbit, presentation, text, type Values, vector } from "../parameter.js";

const DEFAULTS = catalogue.defaults.motion;

export const parameters = {
  ...presentation,
  ...orbit,
  mode: choice({
    label: "Mode",
    options: { equations: "Equations", vectors: "Vectors", falling: "Drop and throw", river: "River" },
    default: "equations",
  }),
  displacement: text({ label: "Displacement", problem: "equations" }),
  initial_velocity: text({ label: "Initial velocity", problem: "equations" }),
  final_velocity: text({ label: "Final velocity", problem: "equations" }),
  acceleration: text({ label: "Acceleration", problem: "equations" }),
  time: text({ label: "Time", problem: "equations" }),
  mover: choice({
    label: "Drawn as",
    options: {
      auto: "Whatever suits it",
      car: "A car",
      rocket: "A rocket",
      rock: "A falling rock, with down positive",
      tossed_ball: "A tossed ball, with up positive",
      ball: "A ball",
    },
    default: "auto",
  }),
  answer: number({ label: "Answer", default: DEFAULTS.answer, within: [1, 2] }),
  frame_rate: number({ label: "Frame rate", unit: "Hz", default: DEFAULTS.frame_rate, range: [1, 120, 1] }),
  screen: number({ label: "Screen width" }),
  start: vector({ label: "Start", measure: "m", default: DEFAULTS.start }),
  end: vector({ label: "End", measure: "m", default: DEFAULTS.end }),
  via: vector({ label: "By way of", measure: "m" }),
  trip_time: number({ label: "Time taken", unit: "s", default: DEFAULTS.trip_time, range: [1, 20, 0.5] }),
  drop_height: number({
    label: "Height",
    unit: "m",
    default: DEFAULTS.drop_height,
    range: [1, 60, 0.5],
    within: [0.001, 1e6],
  }),
  throw_velocity: vector({ label: "Throw, level: x and z", unit: "m/s", default: DEFAULTS.throw_velocity, flat: true }),
  river_width: number({
    label: "River's width",
    unit: "m",
    default: DEFAULTS.river_width,
    range: [10, 200, 1],
    within: [0.001, 1e6],
  }),
  current: number({
    label: "Current",
    unit: "m/s",
    default: DEFAULTS.current,
    range: [0, 6, 0.1],
    within: [-1e6, 1e6],
  }),
  boat_speed: number({
    label: "Boat, through the water",
    unit: "m/s",
    default: DEFAULTS.boat_speed,
    range: [0.5, 8, 0.1],
    within: [0.001, 1e6],
  }),
  heading: number({
    label: "Heading, upstream",
    unit: "°",
    default: DEFAULTS.heading,
    range: [-80, 80, 1],
    within: [-89, 89],
  }),
};

export const QUANTITIES = ["displacement", "initial_velocity", "final_velocity", "acceleration", "time"] as const;

export type Quantity = (typeof QUANTITIES)[number];
export type Parameters = typeof parameters;
export type MotionValues = Values<Parameters>;
