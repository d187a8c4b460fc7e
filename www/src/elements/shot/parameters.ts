import catalogue from "../../../generated/catalogue.js";
import type { FiringTable, LoggedShot, View } from "../../../generated/types.js";
import { read_table } from "../../formats/api.js";
import type { Texts } from "../document.js";
import { parseNumbers } from "../numbers.js";
import { choice, json, number, type Parameter, presentation, text, type Values, vector } from "../parameter.js";

const table = {
  example: '{"time_of_flight": [[2, 0.8], [5, 1.3]]}',
  takes: (value: object): boolean =>
    "time_of_flight" in value &&
    Object.keys(value).every((key) => ["time_of_flight", "time_source", "controls"].includes(key)),
  otherwise: (text: string): FiringTable => read_table(text).table,
};

const tableAsJson = json<FiringTable | undefined>({ ...table, label: "", otherwise: () => undefined });

/** Whether an attribute's text is a table as the lab itself writes it, and not some other kind of file. */
export const isTableJson = (text: string): boolean => tableAsJson.parse(text) !== undefined;

function corners(text: string): View {
  const numbers = parseNumbers(text, [4], "four numbers: the least vx and vy, then the greatest");
  return { min: numbers.slice(0, 2), max: numbers.slice(2) };
}

/** A distance, and a time in seconds or frames. Either may be still to come. */
export type TimedShot = [distance: number | null, time: number | null];

const isTimedShot = (shot: unknown): boolean =>
  Array.isArray(shot) && shot.length === 2 && shot.every((part) => part === null || typeof part === "number");
export const MOST_TIMED_SHOTS = 100;

/** One of a robot's tables. The one in use has no `texts`, since the lab's own attributes hold those. */
export interface NamedTable {
  /** It stays the same when the name or the order changes. */
  id: number;
  name: string;
  texts?: Texts;
}

export const MOST_TABLES = 16;

function areNamedTables(list: object): boolean {
  const isTable = (entry: Partial<NamedTable> | null): boolean =>
    typeof entry?.id === "number" &&
    typeof entry.name === "string" &&
    Object.values(entry.texts ?? {}).every((text) => typeof text === "string");
  return (
    Array.isArray(list) &&
    list.length <= MOST_TABLES &&
    list.every(isTable) &&
    list.filter(({ texts }) => !texts).length === 1
  );
}

const twoEnds = (label: string, unit?: string): Parameter<number[] | undefined> =>
  vector({ label, unit: `${unit ? `${unit}, ` : ""}least and most`, measure: unit ?? "", flat: true });

const DEFAULTS = catalogue.defaults.shot;

export const parameters = {
  ...presentation,
  mode: choice({
    label: "Mode",
    options: { simulation: "Simulation", iterations: "Iterations", stability: "Stability" },
    default: "simulation",
  }),
  robot: vector({ label: "Robot", unit: "m", default: DEFAULTS.robot, flat: true }),
  target: vector({ label: "Target", unit: "m", default: DEFAULTS.target, flat: true }),
  robot_velocity: vector({ label: "Robot velocity", unit: "m/s", default: DEFAULTS.robot_velocity, flat: true }),
  robot_acceleration: vector({
    label: "Robot acceleration",
    unit: "m/s²",
    default: DEFAULTS.robot_acceleration,
    flat: true,
  }),
  target_velocity: vector({ label: "Target velocity", unit: "m/s", default: DEFAULTS.target_velocity, flat: true }),
  projectile_speed: number({
    label: "Projectile speed",
    unit: "m/s",
    default: DEFAULTS.projectile_speed,
    range: [1, 15, 0.1],
    group: "launcher",
  }),
  table: json<FiringTable>({ label: "Firing table", group: "launcher", ...table }),
  table_note: text({ label: "Where the table is from" }),
  compare: json<FiringTable>({ label: "Table to compare with", ...table }),
  compare_note: text({ label: "Where the compared table is from" }),
  pass_table: json<FiringTable>({ label: "Passing table", ...table }),
  tables: json<NamedTable[]>({ label: "Tables", example: '[{"id": 1, "name": "goal"}]', takes: areNamedTables }),
  method: choice({ label: "Method", options: { fixed_point: "Recursion", newton: "Newton" }, default: "fixed_point" }),
  tolerance: number({
    label: "Tolerance",
    unit: "m",
    default: DEFAULTS.tolerance,
    range: [0.01, 0.5, 0.01],
    group: "tolerance",
  }),
  time_tolerance: number({ label: "Time tolerance", unit: "s", range: [0.001, 0.1, 0.001], group: "tolerance" }),
  max_iterations: number({
    label: "Iterations",
    default: DEFAULTS.max_iterations,
    range: [1, 30, 1],
    within: [1, 1000],
    isWhole: true,
  }),
  step: number({ label: "Step", within: [1, 1000] }),
  linear_drag: number({ label: "Linear drag", unit: "1/s", default: DEFAULTS.linear_drag, range: [0, 1, 0.01] }),
  heading: number({ label: "Heading", unit: "°", default: DEFAULTS.heading, range: [-180, 180, 1] }),
  angular_velocity: number({ label: "Spin", unit: "°/s", default: DEFAULTS.angular_velocity, range: [-360, 360, 5] }),
  launcher_offset: vector({
    label: "Launcher offset",
    unit: "m forward, left",
    measure: "m",
    default: DEFAULTS.launcher_offset,
    flat: true,
  }),
  latency: number({ label: "Latency", unit: "s", default: DEFAULTS.latency, range: [0, 0.3, 0.005] }),
  mounting_angle: number({
    label: "Turret's zero",
    unit: "°",
    default: DEFAULTS.mounting_angle,
    range: [-180, 180, 5],
    within: [-360, 360],
  }),
  turret_limits: vector({ label: "Turret limits", unit: "°, least and most", measure: "°", flat: true }),
  goal_radius: number({ label: "Goal radius", unit: "m", range: [0.05, 1, 0.05] }),
  warn_speed: number({ label: "Warn above speed", unit: "m/s", default: DEFAULTS.warn_speed, range: [0, 8, 0.1] }),
  hold_speed: number({ label: "Hold above speed", unit: "m/s", default: DEFAULTS.hold_speed, range: [0, 8, 0.1] }),
  warn_stability: number({ label: "Warn above |φ′|", default: DEFAULTS.warn_stability, range: [0, 1, 0.01] }),
  hold_stability: number({ label: "Hold above |φ′|", default: DEFAULTS.hold_stability, range: [0, 1, 0.01] }),
  hold_chance: number({
    label: "Hold under a chance of",
    unit: "%",
    default: DEFAULTS.hold_chance,
    range: [0, 100, 1],
    within: [0, 100],
  }),
  top_speed: number({
    label: "Top speed",
    unit: "m/s",
    default: DEFAULTS.top_speed,
    range: [0.5, 8, 0.1],
    within: [0.001, 1e6],
  }),
  probe: number({ label: "Probe distance", unit: "m", within: [0, 1e15] }),
  release_height: number({ label: "Release height", unit: "m" }),
  goal_height: number({ label: "Goal height", unit: "m" }),
  ball_radius: number({ label: "Ball radius", unit: "m", within: [0, 10] }),
  magnus: number({ label: "Lift from backspin", unit: "rad/s", within: [-5, 5] }),
  field: vector({ label: "Field", unit: "m, along x and y", measure: "m", flat: true }),
  estimate_from: choice({
    label: "Estimate from",
    options: { timed: "Timed shots", angle: "A launch angle" },
    default: "timed",
  }),
  launch_angle: number({ label: "Launch angle", unit: "°", range: [5, 85, 1], within: [-89, 89] }),
  flywheel: text({ label: "Flywheel" }),
  hood: text({ label: "Hood" }),
  hood_angles: vector({ label: "Launch angles", unit: "°", flat: true }),
  timed_unit: choice({
    label: "Times are in",
    options: { auto: "Frames, if there is a frame rate", s: "Seconds", frames: "Video frames" },
    default: "auto",
  }),
  timed: json<TimedShot[]>({
    label: "Timed shots",
    example: "[[1.5, 0.9], [5, 1.3]]",
    takes: (shots) => Array.isArray(shots) && shots.length <= MOST_TIMED_SHOTS && shots.every(isTimedShot),
  }),
  frame_rate: number({ label: "Video frames a second", within: [1, 100_000] }),
  quadratic_drag: number({ label: "Ball's drag", unit: "1/m", default: DEFAULTS.quadratic_drag, within: [0, 1] }),
  driving_speed: number({ label: "Driving speed", unit: "m/s", default: DEFAULTS.driving_speed, within: [0, 100] }),
  shots: json<LoggedShot[]>({
    label: "Logged shots",
    example: '[{"distance": 2, "controls": {"rpm": 2500}}]',
    takes: Array.isArray,
  }),
  fitted_to: json<FiringTable>({ label: "Table that the launcher is fitted to", ...table }),
  wheel_diameter: number({ label: "Wheel diameter", unit: "m", within: [0.01, 1] }),
  design_span: twoEnds("Distances", "m"),
  hood_limits: twoEnds("Hood limits"),
  flywheel_limits: twoEnds("Flywheel limits"),
  speed_scatter: number({
    label: "Scatter in speed",
    unit: "%",
    default: DEFAULTS.speed_scatter,
    range: [0, 5, 0.1],
    within: [0, 20],
  }),
  pitch_scatter: number({
    label: "Scatter in pitch",
    unit: "°",
    default: DEFAULTS.pitch_scatter,
    range: [0, 3, 0.1],
    within: [0, 10],
  }),
  yaw_scatter: number({
    label: "Scatter in yaw",
    unit: "°",
    default: DEFAULTS.yaw_scatter,
    range: [0, 3, 0.1],
    within: [0, 10],
  }),
  position_scatter: number({
    label: "Error in position",
    unit: "m",
    default: DEFAULTS.position_scatter,
    range: [0, 0.3, 0.01],
    within: [0, 2],
  }),
  velocity_scatter: number({
    label: "Error in velocity",
    unit: "m/s",
    default: DEFAULTS.velocity_scatter,
    range: [0, 0.5, 0.01],
    within: [0, 2],
  }),
  view: json<View>({ label: "Velocities in view", example: "", otherwise: corners }),
};

export type Parameters = typeof parameters;
export type ShotValues = Values<Parameters>;
