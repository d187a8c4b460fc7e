// Ready-made set-ups for each of the cannon's scenes.

import type { CannonScene, GameName, UnitSystem } from "../../solver/labs.js";
import type { Changes } from "../parameter.js";
import { GAMES, type Parameters } from "./parameters.js";

const PATROL = [
  [50, 25, -20],
  [85, 32, -15],
  [80, 18, 25],
  [40, 22, 20],
  [50, 25, -20],
];

type Setups = Readonly<Record<string, Changes<Parameters>>>;

const GROUND: Setups = {
  "Off a cliff": { mode: "launch", from: [0, 45], angle: 0, power: 25, world: "earth" },
  "Onto a roof": { mode: "launch", ground: 20, angle: 55, power: 35, world: "earth" },
  Moon: { gravity: 1.62, speed: 15 },
  "No gravity": { gravity: 0, to: [70, 5], target_velocity: [-8, 16] },
  Baseball: { from: [0, 1], to: [90, 1], object: "baseball", textbook: true },
  Crosswind: {
    view: "3d",
    to: [70, 8, 0],
    quadratic_drag: 0.006,
    wind: [0, 0, 14],
    speed: 38,
    textbook: true,
    turn: -55,
  },
  "Monkey and hunter": { to: [60, 40], target_falls: true, speed: 32 },
  "Patrolling drone": {
    view: "3d",
    target_path: PATROL.map((position, index) => ({ time: 3 * index, position })),
    hit_point: [82, 25, 5],
  },
  "Over a wall": { obstacles: [{ min: [48, 0], max: [52, 28] }] },
  Rocket: { to: [120, 40], target_velocity: [0, 6], speed: 8, thrust: { acceleration: 40, duration: 1.2 } },
  Mortar: { least_speed: true, pitch_limits: [60, 85], obstacles: [{ min: [70, 0], max: [74, 45] }] },
};

export const SMALL_PLANET = { planet: { mu: 100_000, radius: 100 }, from: [0, 100], to: [110, 20], speed: 30 };
const EARTH = { planet: { mu: 398_600, radius: 6371 }, units: "kilometres" } as const;

const PLANET: Setups = {
  "Small planet": SMALL_PLANET,
  "Newton's cannon": { ...EARTH, mode: "launch", from: [0, 7200], angle: 0, power: 6.5 },
  Satellite: {
    ...EARTH,
    from: [0, 6371],
    to: [-6400, 4800],
    target_velocity: [4.24, 5.65],
    target_falls: true,
    speed: 5.6,
  },
};

/** Where a game starts, by its units. */
export const GAME_STARTS: Readonly<Record<UnitSystem, Changes<Parameters>>> = {
  metres: { to: [30, 2], speed: 22 },
  kilometres: {},
  pixels: { from: [100, 500], to: [700, 400], speed: 1100 },
  minecraft: { from: [0, 65, 0], to: [30, 66, 0], speed: 1.5 },
};

/** The engine and the gravity that a new project has. */
export function asInGame(game: GameName): Changes<Parameters> {
  const { engine, dt, units, gravity } = GAMES[game];
  if (!engine) return { game, engine: undefined };
  const pull = { metres: gravity, kilometres: gravity, pixels: [0, gravity], minecraft: undefined }[units];
  return { game, engine: { name: engine, dt: dt ?? undefined }, gravity: pull };
}

const GAME: Setups = {
  "Textbook aim in Godot": { to: [30, 0], speed: 20, gravity: 9.8, engine: "godot", textbook: true },
  "Leading a runner in Unity": { to: [30, 0], target_velocity: [-4, 0], speed: 20, ...asInGame("unity_3d") },
  "Ender pearl": { ...GAME_STARTS.minecraft, ...asInGame("minecraft_thrown") },
};

export const SETUPS: Readonly<Record<CannonScene, Setups>> = { ground: GROUND, planet: PLANET, game: GAME };
