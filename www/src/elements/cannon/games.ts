// What a game may be made with, and the units, axes and defaults that come with each.

import type { EngineSettings } from "../../../generated/types.js";

export interface Game {
  label: string;
  /** What its lines are written in. */
  language: "javascript" | "gdscript" | "csharp" | "command";
  /** Left out for a game that moves its shots by exact formulas. */
  engine?: EngineSettings;
  /** With an engine: what it measures in. Pixels have y downwards. */
  units?: "metres" | "pixels" | "minecraft";
  isFlat?: true;
  /** As a new project has it. */
  gravity?: number | number[];
}

const GODOT_3D = { engine: { name: "godot" }, units: "metres", gravity: 9.8 } as const;
const GODOT_2D = { engine: { name: "godot" }, units: "pixels", isFlat: true } as const;
const IN_METRES = { language: "javascript", units: "metres" } as const;
const IN_PIXELS = { language: "javascript", units: "pixels", isFlat: true } as const;

const games = {
  javascript: { label: "JavaScript, no engine", language: "javascript" },
  godot_3d: { label: "Godot 4, 3D", language: "gdscript", ...GODOT_3D },
  godot_2d: { label: "Godot 4, 2D", language: "gdscript", ...GODOT_2D, gravity: [0, 980] },
  godot_3d_csharp: { label: "Godot 4, 3D, in C#", language: "csharp", ...GODOT_3D },
  godot_2d_csharp: { label: "Godot 4, 2D, in C#", language: "csharp", ...GODOT_2D, gravity: [0, 980] },
  unity_3d: { label: "Unity, 3D", language: "csharp", engine: { name: "physx" }, units: "metres", gravity: 9.81 },
  planck: { label: "planck (Box2D 2)", ...IN_METRES, engine: { name: "box2d2" }, isFlat: true, gravity: 10 },
  unity_2d: {
    label: "Unity, 2D",
    language: "csharp",
    engine: { name: "box2d2", dt: 0.02 },
    units: "metres",
    isFlat: true,
    gravity: 9.81,
  },
  dotnet: { label: ".NET, no engine", language: "csharp" },
  box2d3: { label: "Box2D 3", ...IN_METRES, engine: { name: "box2d3" }, isFlat: true, gravity: 10 },
  rapier: { label: "Rapier, 3D", ...IN_METRES, engine: { name: "rapier" }, gravity: 9.81 },
  cannon_es: { label: "cannon-es", ...IN_METRES, engine: { name: "cannon_es" }, gravity: 9.82 },
  jolt: { label: "Jolt", ...IN_METRES, engine: { name: "jolt" }, gravity: 9.81 },
  matter: { label: "Matter", ...IN_PIXELS, engine: { name: "matter" }, gravity: [0, 1000] },
  // Phaser has no gravity until it is given some.
  phaser: { label: "Phaser Arcade", ...IN_PIXELS, engine: { name: "arcade" }, gravity: [0, 1000] },
  minecraft: { label: "Minecraft arrow", language: "command", engine: { name: "minecraft" }, units: "minecraft" },
  minecraft_thrown: {
    label: "Minecraft snowball or pearl",
    language: "command",
    engine: { name: "minecraft_thrown" },
    units: "minecraft",
  },
} satisfies Record<string, Game>;

export type GameName = keyof typeof games;
export const GAMES: Readonly<Record<GameName, Game>> = games;
const NAMES = Object.keys(GAMES) as GameName[];
export const GAME_NAMES = Object.fromEntries(
  NAMES.toSorted((a, b) => GAMES[a].label.localeCompare(GAMES[b].label, "en")).map((name) => [name, GAMES[name].label]),
) as Readonly<Record<GameName, string>>;

/** The game that was `chosen`, unless the engine or the units have changed since. Then it is the first that suits them. */
export function gameFor(chosen: GameName, engine: EngineSettings | undefined, isInPixels: boolean): GameName {
  const candidates = [chosen, ...NAMES].filter((name) => GAMES[name].engine?.name === engine?.name);
  const suitsUnits = (name: GameName): boolean => !engine || (GAMES[name].units === "pixels") === isInPixels;
  return candidates.find(suitsUnits) ?? candidates[0] ?? "javascript";
}
