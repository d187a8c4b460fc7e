// The lines that fire the shot on show in C#, GDScript or Minecraft, where the package is not to be had.

import type { AimRequest, GameName, Vector, Waypoint } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { between, triple } from "../../view/vector.js";
import type { Arc } from "./arc.js";
import { GAMES, parameters } from "./parameters.js";
import { lines } from "./script-lines.js";
import { FIXED } from "./shot-on-show.js";

/** A game's vectors hold no more digits than this. */
const DIGITS = 8;

const WALL_TESTS: Partial<Record<GameName, string>> = {
  unity_3d: 'Physics.Linecast(a, b, LayerMask.GetMask("Walls"));',
  unity_2d: 'Physics2D.Linecast(a, b, LayerMask.GetMask("Walls"));',
};

export interface NativeShot {
  /** Empty for a launch, which is aimed at nothing. */
  request: AimRequest;
  index: number;
  /** Whether no quicker shot keeps to the limits and clears the obstacles. */
  isFirstAllowed: boolean;
  arc: Arc;
  /** At the muzzle. */
  gravity: number[];
  isFlat: boolean;
  /** What else the game must do or know. */
  notes: readonly string[];
}

/** The fields that only a `Turret` takes, and only at a fixed speed. */
const OF_TURRET = ["target_acceleration", "target_path", "barrel", "pitch_limits", "obstacles"];

const isLaunch = ({ request }: NativeShot): boolean => Object.keys(request).length === 0;
/** Where the low shot is blocked, a turret lobs without being told to. */
const isLob = ({ index, isFirstAllowed }: NativeShot): boolean => index === 1 && !isFirstAllowed;
const needsTurret = ({ request }: NativeShot): boolean => OF_TURRET.some((field) => field in request);

/** Why the one-file solvers cannot fire this shot, if they cannot. */
function excuse(file: string, { request, index }: NativeShot): string | undefined {
  const isTaken = (field: string): boolean =>
    OF_TURRET.includes(field)
      ? request.speed !== undefined && index < 2
      : "isInGameFiles" in Reflect.get(parameters, field);
  const beyond = Object.keys(request).filter((field) => !isTaken(field));
  const labels = beyond.map((field) => `“${Reflect.get(parameters, field).label}”`).join(" or ");
  const cure = beyond.every((field) => OF_TURRET.includes(field)) ? "Fix the speed" : "Take that out";
  return labels
    ? `${file} cannot make this shot with ${labels}. ${cure}, or choose an engine for JavaScript.`
    : undefined;
}

/** The target's position after `seconds`, as an expression. A path is a sum of its legs, each as far as it has got. */
function whereIs(
  request: AimRequest,
  vector: (value: Vector | undefined) => string,
  language: "gdscript" | "csharp",
): string {
  const { to, target_velocity, target_acceleration, target_path = [] } = request;
  const [clamp, suffix] = language === "csharp" ? ["System.Math.Clamp", "f"] : ["clampf", ""];
  const scalar = (value: number): string => `${digits(value)}${suffix}`;
  const legs = target_path.slice(1).map(({ time, position }, before) => {
    const start = target_path[before] as Waypoint;
    const velocity = between(triple(start.position), triple(position), 1 / (time - start.time));
    return `${vector(velocity)} * ${clamp}(seconds - (${scalar(start.time)}), 0, ${scalar(time - start.time)})`;
  });
  const terms = [
    vector(to ?? target_path[0]?.position),
    target_velocity && `${vector(target_velocity)} * seconds`,
    target_acceleration && `${vector(target_acceleration)} * (seconds * seconds / 2)`,
    ...legs,
  ];
  return terms.filter(Boolean).join(" + ");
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

const comments = (mark: string, { notes }: NativeShot): string[] => notes.map((note) => `${mark} ${note}`);

export function gdscriptLines(shot: NativeShot): string {
  const { request, index, arc, isFlat } = shot;
  const size = isFlat ? 2 : 3;
  const vector = (value: Vector | undefined): string => `Vector${size}(${partsOf(value, isFlat).join(", ")})`;
  const start = [
    ...comments("#", shot),
    `func fire(shell: RigidBody${size}D) -> void:`,
    `\tshell.global_position = ${vector(arc.muzzle)}`,
  ];
  if (isLaunch(shot)) return lines(...start, `\tshell.linear_velocity = ${vector(arc.velocity)}`);
  const refusal = excuse("hangtime.gd", shot);
  if (refusal) return refusal;
  if (needsTurret(shot))
    return lines(
      'const Hangtime = preload("res://hangtime.gd")',
      "",
      ...start.slice(0, -1),
      "\tvar where := func(seconds: float) -> Variant:",
      `\t\treturn ${whereIs(request, vector, "gdscript")}`,
      "\tvar turret := Hangtime.Turret.new()",
      `\tturret.speed = ${digits(request.speed ?? 0)}`,
      "\tturret.turn_rate = 1e9  # It fires at once. To turn at a real rate, call update() in each frame.",
      "\tturret.max_time = INF",
      `\tturret.high = ${isLob(shot)}`,
      ...(request.pitch_limits
        ? [`\tturret.pitch_limits = Vector2(${request.pitch_limits.map(digits).join(", ")})`]
        : []),
      ...(request.obstacles
        ? [
            `\tturret.is_blocked = func(a: Vector${size}, b: Vector${size}) -> bool:`,
            `\t\tvar ray := PhysicsRayQueryParameters${size}D.create(a, b, 1, [shell.get_rid()])  # Walls are on layer 1.`,
            `\t\treturn not shell.get_world_${size}d().direct_space_state.intersect_ray(ray).is_empty()`,
          ]
        : []),
      `\tturret.barrel = ${digits(request.barrel ?? 0)}`,
      `\tvar from := ${vector(request.from)}`,
      "\tvar plan := turret.aim(from, Hangtime.World.of_body(shell), [where])",
      "\tif plan:",
      "\t\tshell.global_position = from + plan.shot.velocity.normalized() * turret.barrel",
      "\t\tshell.linear_velocity = plan.shot.velocity",
    );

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
  return { position: "shell.position", velocity: "", scale };
}

export function csharpLines(game: GameName, shot: NativeShot): string {
  const { request, index, arc, isFlat } = shot;
  const vector = (value: Vector | undefined): string =>
    `new Vector${isFlat ? 2 : 3}(${partsOf(value, isFlat).join("f, ")}f)`;
  const { position, velocity, scale } = csharpNames(game);
  const start = [...comments("//", shot), `${position} = ${vector(arc.muzzle)};`];
  // Unity renamed a body's velocity in version 6, and `Launch` knows both names.
  const launch = (fired: string): string =>
    game.startsWith("unity") ? `${fired}.Launch(shell);` : `${velocity} = ${fired}.Velocity${isFlat ? "2D" : ""};`;
  if (isLaunch(shot)) return lines(...start, launch(`new Hangtime.Shot(${vector(arc.velocity)}, 0)`));
  const refusal = excuse("Hangtime.cs", shot);
  if (refusal) return refusal;

  const { names, values } = callFor(request);
  const word = (names[0] ?? "").replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
  const name = request.least_speed ? word : `By${word}`;
  const exactly = (): string => {
    const gravity = vector(shot.gravity);
    return request.linear_drag ? `LinearDrag(${gravity}, ${digits(request.linear_drag)})` : `Vacuum(${gravity})`;
  };
  const world = `var world = Hangtime.World.${game === "dotnet" ? exactly() : "Of(shell)"};`;
  if (needsTurret(shot))
    return lines(
      ...comments("//", shot),
      world,
      `Hangtime.Where where = seconds => (Hangtime.Vector3D)(${whereIs(request, vector, "csharp")});`,
      "// It fires at once. To turn at a real rate, call Update in each step.",
      `var turret = new Hangtime.Turret { Speed = ${digits(request.speed ?? 0)}, Barrel = ${digits(request.barrel ?? 0)}, High = ${isLob(shot)}, TurnRate = 1e9 };`,
      "turret.MaxTime = double.PositiveInfinity;",
      ...(request.pitch_limits ? [`turret.PitchLimits = (${request.pitch_limits.map(digits).join(", ")});`] : []),
      ...(request.obstacles
        ? [`turret.IsBlocked = (a, b) => ${WALL_TESTS[game] ?? "IsWallBetween(a, b); // Your own ray cast."}`]
        : []),
      `var from = ${vector(request.from)};`,
      "if (turret.Aim(from, world, new[] { where }) is Hangtime.Plan plan)",
      "{",
      `    ${position} = from + plan.Shot.Velocity${isFlat ? "2D" : ""} * (float)(turret.Barrel / turret.Speed);`,
      `    ${launch("plan.Shot")}`,
      "}",
    );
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
    world,
    "var shots = new Hangtime.Shot[Hangtime.Ballistics.MostShots]; // Keep this, and use it again.",
    `int count = Hangtime.Ballistics.${name}(${given.join(", ")}, shots);`,
    `if (count > ${index}) ${launch(`shots[${index}]`)}`,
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
