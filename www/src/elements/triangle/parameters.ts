import catalogue from "../../../generated/catalogue.js";
import { choice, flag, number, numberOrVector, presentation, type Values, vector } from "../parameter.js";

const DEFAULTS = catalogue.defaults.triangle;

export const parameters = {
  ...presentation,
  mode: choice({
    label: "Mode",
    options: { triangle: "Triangle", reticle: "Reticle", shots: "Three shots" },
    default: "triangle",
  }),
  to: vector({ label: "Target", unit: "m", default: DEFAULTS.to, flat: true }),
  speed: number({ label: "Speed", unit: "m/s", default: DEFAULTS.speed, range: [10, 120, 1] }),
  gravity: numberOrVector({ label: "Gravity", unit: "m/s²", default: DEFAULTS.gravity }),
  target_velocity: vector({ label: "Target velocity", unit: "m/s", default: DEFAULTS.target_velocity, flat: true }),
  y_down: flag({ label: "y points down, as on a screen" }),
  stick: number({
    label: "Stick angle",
    unit: "°",
    default: DEFAULTS.stick,
    range: [-180, 180, 1],
    within: [-360, 360],
  }),
  sensitivity: number({
    label: "Sensitivity",
    unit: "px a frame",
    default: DEFAULTS.sensitivity,
    range: [0.5, 10, 0.5],
    within: [0, 1000],
  }),
};

export type Parameters = typeof parameters;
export type TriangleValues = Values<Parameters>;
