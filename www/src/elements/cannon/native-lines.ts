// The lines that fire the shot on show in C#, GDScript or Minecraft, where the package is not to be had.

import type { AimRequest, GameName, Vector } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { triple } from "../../view/vector.js";
import type { Arc } from "./arc.js";
import { GAMES, parameters } from "./parameters.js";
import { lines } from "./script-lines.js";

/** A game's vectors hold no more digits than this. */
const DIGITS = 8;
const FIXED = ["speed", "pitch", "time", "lateral_speed", "apex", "least_speed"] as const;

export interface NativeShot {
  request: AimRequest;
  index: number;
  arc: Arc;
  /** At the muzzle. */
  gravity: number[];
  isFlat: boolean;
  /** What else the game must do or know. */
  notes: readonly string[];
}

/** The fields of a request that the one-file solvers do not take. With any, the shot is given as numbers. */
function beyondTheFile({ request, index }: NativeShot): string[] {
  const isKnown = (field: string): boolean => "isInGameFiles" in Reflect.get(parameters, field);
  // The gentlest shot over a wall is not among those that there are without it.
  const shapesShot = (field: string): boolean => field === "obstacles" && index < 0;
  return Object.keys(request).filter((field) => !isKnown(field) || shapesShot(field));
}

const digits = (value: number): string => String(significant(value, DIGITS));

function partsOf(vector: Vector | undefined, isFlat: boolean): string[] {
  return triple(vector as number[] | undefined)
    .slice(0, isFlat ? 2 : 3)
    .map(digits);
}

/** The words that name the call, and the numbers that it takes. */
function callFor(request: AimRequest): { names: string[]; values: string[] } {
  const names = FIXED.filter((name) => request[name] !== undefined);
  const values = names.map((name) => request[name]).filter((value) => typeof value === "number");
  return { names, values: values.map(digits) };
}

function comments(mark: string, shot: NativeShot): string[] {
  const beyond = beyondTheFile(shot);
  const excuse = `This one shot is worked out here, as the file does not take ${beyond.join(", ")}.`;
  return [...(beyond.length > 0 ? [excuse] : []), ...shot.notes].map((note) => `${mark} ${note}`);
}

export function gdscriptLines(shot: NativeShot): string {
  const { request, index, arc, isFlat } = shot;
  const size = isFlat ? 2 : 3;
  const vector = (value: Vector | undefined): string => `Vector${size}(${partsOf(value, isFlat).join(", ")})`;
  const start = [
    ...comments("#", shot),
    `func fire(shell: RigidBody${size}D) -> void:`,
    `\tshell.global_position = ${vector(arc.muzzle)}`,
  ];
  if (beyondTheFile(shot).length > 0) return lines(...start, `\tshell.linear_velocity = ${vector(arc.velocity)}`);

  const { names, values } = callFor(request);
  const name = request.least_speed ? "least_speed" : `by_${names.join("_and_")}`;
  const moving = request.target_velocity ? [vector(request.target_velocity)] : [];
  const call = `${name}(${["shell.global_position", "target", ...values, "world", ...moving].join(", ")})`;
  return lines(
    'const Hangtime = preload("res://hangtime.gd")',
    "",
    ...start,
    `\tvar target := ${vector(request.to)}`,
    "\tvar world := Hangtime.World.of_body(shell)",
    `\tvar shots := Hangtime.${call}`,
    `\tif shots.size() > ${index}:`,
    `\t\tshell.linear_velocity = shots[${index}].velocity`,
    ...(names.length > 1 ? [`\t\tshell.gravity_scale *= shots[${index}].gravity_scale`] : []),
  );
}

/** How C# names a `shell`'s position and velocity, and scales its gravity. */
function csharpNames(game: GameName): { position: string; velocity: string; scale(by: string): string } {
  if (game === "dotnet")
    return { position: "shell.Position", velocity: "shell.Velocity", scale: (by) => `shell.Gravity *= ${by};` };
  if (GAMES[game].engine === "godot")
    return {
      position: "shell.GlobalPosition",
      velocity: "shell.LinearVelocity",
      scale: (by) => `shell.GravityScale *= ${by};`,
    };
  // A body in Unity 3D has no gravity scale of its own.
  const asForce = (by: string): string =>
    `shell.gameObject.AddComponent<ConstantForce>().force = Physics.gravity * (shell.mass * (${by} - 1));`;
  const scale = game === "unity_3d" ? asForce : (by: string): string => `shell.gravityScale *= ${by};`;
  return { position: "shell.position", velocity: "shell.linearVelocity", scale };
}

export function csharpLines(game: GameName, shot: NativeShot): string {
  const { request, index, arc, isFlat } = shot;
  const vector = (value: Vector | undefined): string =>
    `new Vector${isFlat ? 2 : 3}(${partsOf(value, isFlat).join("f, ")}f)`;
  const { position, velocity, scale } = csharpNames(game);
  const start = [...comments("//", shot), `${position} = ${vector(arc.muzzle)};`];
  if (beyondTheFile(shot).length > 0) return lines(...start, `${velocity} = ${vector(arc.velocity)};`);

  const { names, values } = callFor(request);
  const word = (names[0] ?? "").replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
  const name = request.least_speed ? word : `By${word}`;
  const exactly = (): string => {
    const gravity = vector(shot.gravity);
    return request.linear_drag ? `LinearDrag(${gravity}, ${digits(request.linear_drag)})` : `Vacuum(${gravity})`;
  };
  const given = [
    position,
    "target",
    ...values,
    "world",
    request.target_velocity ? vector(request.target_velocity) : "default",
  ];
  return lines(
    ...start,
    `var target = ${vector(request.to)};`,
    `var world = Hangtime.World.${game === "dotnet" ? exactly() : "Of(shell)"};`,
    "var shots = new Hangtime.Shot[Hangtime.Ballistics.MostShots]; // Keep this, and use it again.",
    `int count = Hangtime.Ballistics.${name}(${given.join(", ")}, shots);`,
    `if (count > ${index}) ${velocity} = shots[${index}].Velocity${isFlat ? "2D" : ""};`,
    ...(names.length > 1 ? [`if (count > ${index}) ${scale(`shots[${index}].GravityScale`)}`] : []),
  );
}

/** Coordinates are written with a point, since a whole number would stand for the middle of a block. */
export function commandLines(game: GameName, { arc, notes }: NativeShot): string {
  const entity = game === "minecraft" ? "arrow" : "snowball";
  const place = arc.muzzle.map((part) => part.toFixed(3)).join(" ");
  const motion = arc.velocity.map((part) => `${part.toFixed(6)}d`).join(",");
  const remarks = notes.map((note) => `# ${note}`);
  // The game would silently change such a command, so it is not given.
  if (notes.some((note) => note.includes("/summon"))) return lines(...remarks);
  return lines(...remarks, `summon minecraft:${entity} ${place} {Motion:[${motion}]}`);
}
