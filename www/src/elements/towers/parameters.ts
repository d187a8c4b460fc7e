import catalogue from "../../../generated/catalogue.js";
import type { TowersSetup } from "../../../generated/types.js";
import { choice, flag, number, pick, presentation, type Values, vector } from "../parameter.js";

const DEFAULTS = catalogue.defaults.towers;

export const parameters = {
  ...presentation,
  game: choice({ label: "Engine", options: { godot_3d: "Godot 4", unity_3d: "Unity" }, default: "godot_3d" }),
  speed: number({ label: "Speed", unit: "m/s", default: DEFAULTS.speed, range: [12, 40, 0.5], within: [1, 200] }),
  turn_rate: number({
    label: "Turn rate",
    unit: "°/s",
    default: DEFAULTS.turn_rate,
    range: [0, 360, 5],
    within: [0, 3600],
  }),
  pitch_limits: vector({ label: "Pitch limits", unit: "°", default: DEFAULTS.pitch_limits, flat: true }),
  barrel: number({ label: "Barrel", unit: "m", default: DEFAULTS.barrel, within: [0, 3] }),
  delay: number({ label: "Delay", unit: "s", default: DEFAULTS.delay, range: [0, 1, 0.05], within: [0, 2] }),
  reload_time: number({ label: "Reload time", unit: "s", default: DEFAULTS.reload_time, within: [0.25, 20] }),
  priority: choice({
    label: "Shoot at",
    options: { first: "The first", nearest: "The nearest", soonest: "The soonest hit" },
    default: "nearest",
  }),
  arc: choice({ label: "Arc", options: { low: "Low", high: "High" }, default: "low" }),
  spread: number({ label: "Spread", unit: "°", default: DEFAULTS.spread, range: [0, 10, 0.5], within: [0, 45] }),
  creep_speed: number({
    label: "Creeps' speed",
    unit: "m/s",
    default: DEFAULTS.creep_speed,
    range: [0, 10, 0.5],
    within: [0, 20],
  }),
  lead: flag({ label: "Lead", default: true }),
  drop: flag({ label: "Drop", default: true }),
  engine_rule: flag({ label: "The engine's rule", default: true }),
  acceleration: flag({ label: "Acceleration", default: true }),
  allow_for_delay: flag({ label: "The delay", default: true }),
};

export type Parameters = typeof parameters;
export type TowersValues = Values<Parameters>;

/** What the towers can allow for. */
export const SWITCHES = ["lead", "drop", "engine_rule", "acceleration", "allow_for_delay"] as const;
export const SETTINGS = [
  "speed",
  "turn_rate",
  "pitch_limits",
  "barrel",
  "delay",
  "reload_time",
  "priority",
  "arc",
  "spread",
  "creep_speed",
] as const;

export const setupOf = (values: TowersValues): TowersSetup => pick(values, "game", ...SETTINGS, ...SWITCHES);
