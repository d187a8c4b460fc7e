// The parts of the cannon's parameters that are objects, or lists of objects.

import { number, numberOrVector, text, vector } from "../parameter.js";

export const PARTS = {
  planet: {
    mu: number({ label: "Planet's G × mass", unit: "m³/s²" }),
    radius: number({ label: "Planet's radius", unit: "m" }),
    center: vector({ label: "Planet's centre", unit: "m" }),
  },
  engine: {
    dt: number({ label: "Time step", unit: "s" }),
    damping: number({ label: "Linear damping", unit: "1/s" }),
    substeps: number({ label: "Substeps" }),
    version: text({ label: "Java version" }),
  },
  thrust: {
    acceleration: number({ label: "Thrust", unit: "m/s²", range: [0, 60, 1] }),
    duration: number({ label: "Burn time", unit: "s", range: [0.1, 5, 0.1] }),
  },
  obstacles: {
    min: vector({ label: "Least corner", unit: "m" }),
    max: vector({ label: "Greatest corner", unit: "m" }),
    center: vector({ label: "Centre", unit: "m" }),
    radius: number({ label: "Radius", unit: "m" }),
  },
  target_path: { time: number({ label: "Time", unit: "s" }), position: vector({ label: "Position", unit: "m" }) },
  gravity_path: {
    time: number({ label: "Time", unit: "s" }),
    gravity: numberOrVector({ label: "Gravity", unit: "m/s²" }),
  },
  from: { height: number({ label: "Height", unit: "m" }) },
};
