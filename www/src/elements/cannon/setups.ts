import type { Changes } from "../parameter.js";
import type { Parameters } from "./parameters.js";

const PATROL = [
  [50, 25, -20],
  [85, 32, -15],
  [80, 18, 25],
  [40, 22, 20],
  [50, 25, -20],
];

export const SETUPS: Readonly<Record<string, Changes<Parameters>>> = {
  "Off a cliff": { mode: "launch", from: [0, 45], angle: 0, power: 25, world: "earth" },
  "Onto a roof": { mode: "launch", ground: 20, angle: 55, power: 35, world: "earth" },
  Moon: { gravity: 1.62, speed: 15 },
  "No gravity": { gravity: 0, to: [70, 5], target_velocity: [-8, 16] },
  Baseball: { from: [0, 1], to: [90, 1], quadratic_drag: 0.0057, textbook: true },
  Crosswind: {
    view: "3d",
    to: [70, 8, 0],
    quadratic_drag: 0.006,
    wind: [0, 0, 14],
    speed: 38,
    textbook: true,
    turn: -55,
  },
  "Falling target": { to: [60, 40], target_falls: true, speed: 32 },
  "Patrolling drone": {
    view: "3d",
    target_path: PATROL.map((position, index) => ({ time: 3 * index, position })),
    hit_point: [82, 25, 5],
  },
  "Over a wall": { obstacles: [{ min: [48, 0], max: [52, 28] }] },
  Rocket: { to: [120, 40], target_velocity: [0, 6], speed: 8, thrust: { acceleration: 40, duration: 1.2 } },
  Mortar: { least_speed: true, pitch_limits: [60, 85], obstacles: [{ min: [70, 0], max: [74, 45] }] },
  "Small planet": { planet: { mu: 100_000, radius: 100 }, from: [0, 100], to: [110, 20], speed: 30 },
  "Textbook aim in Godot": { to: [30, 0], speed: 20, gravity: 9.8, engine: "godot", textbook: true },
};
