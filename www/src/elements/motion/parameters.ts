import { choice, number, orbit, presentation, text, type Values, vector } from "../parameter.js";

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
  answer: number({ label: "Answer", default: 2, within: [1, 2] }),
  frame_rate: number({ label: "Frame rate", unit: "Hz", default: 10, range: [1, 120, 1] }),
  screen: number({ label: "Screen width" }),
  start: vector({ label: "Start", measure: "m", default: [50, 400] }),
  end: vector({ label: "End", measure: "m", default: [550, 100] }),
  via: vector({ label: "By way of", measure: "m" }),
  trip_time: number({ label: "Time taken", unit: "s", default: 5, range: [1, 20, 0.5] }),
  drop_height: number({ label: "Height", unit: "m", default: 20, range: [1, 60, 0.5], within: [0.001, 1e6] }),
  throw_velocity: vector({ label: "Throw, level: x and z", unit: "m/s", default: [12, 0], flat: true }),
  river_width: number({ label: "River's width", unit: "m", default: 80, range: [10, 200, 1], within: [0.001, 1e6] }),
  current: number({ label: "Current", unit: "m/s", default: 1.5, range: [0, 6, 0.1], within: [-1e6, 1e6] }),
  boat_speed: number({
    label: "Boat, through the water",
    unit: "m/s",
    default: 3,
    range: [0.5, 8, 0.1],
    within: [0.001, 1e6],
  }),
  heading: number({ label: "Heading, upstream", unit: "°", default: 0, range: [-80, 80, 1], within: [-89, 89] }),
};

export const QUANTITIES = ["displacement", "initial_velocity", "final_velocity", "acceleration", "time"] as const;

export type Quantity = (typeof QUANTITIES)[number];
export type Parameters = typeof parameters;
export type MotionValues = Values<Parameters>;
