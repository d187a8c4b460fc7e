// The cannon lab's two panels of settings. What a choice sets aside comes back when that choice is taken back.

import { html, nothing, type TemplateResult } from "lit";
import type { EngineName, EngineSettings } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { add, triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import type { History } from "../history.js";
import { parseNumber } from "../numbers.js";
import type { Changes } from "../parameter.js";
import { button, select } from "../widgets.js";
import type { Model } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";

export interface Host {
  readonly history: History;
  edit(changes: Changes<Parameters>): void;
}

const ENGINES: Readonly<Record<EngineName | "", string>> = {
  "": "None: exact physics",
  box2d2: "Box2D 2, planck",
  box2d3: "Box2D 3",
  physx: "PhysX, Unity 3D",
  godot: "Godot",
  rapier: "Rapier",
  matter: "Matter",
  arcade: "Phaser Arcade",
  cannon_es: "cannon-es",
  jolt: "Jolt",
  minecraft: "Minecraft arrow",
  minecraft_thrown: "Minecraft pearl or snowball",
};
export const ENGINE_PARTS = {
  dt: { label: "Time step", unit: "s" },
  damping: { label: "Linear damping", unit: "1/s" },
  substeps: { label: "Substeps" },
} as const;

export const THRUST_PARTS = {
  acceleration: { label: "Thrust", unit: "m/s²" },
  duration: { label: "Burn time", unit: "s" },
} as const;
/** A thrust that is given only one of its parts starts with these. */
const FIRST_THRUST = { acceleration: 10, duration: 1 };
const USUAL_GRAVITY: Readonly<Record<string, string>> = {
  minecraft: "0.05",
  minecraft_thrown: "0.03",
  matter: "0, 1000",
};

export const AIR = ["linear_drag", "quadratic_drag", "wind", "magnus"] as const;
const SINGLE_TARGET = ["to", "target_velocity", "target_acceleration", "target_falls", "hit_point"] as const;
/** A new path starts at the target. Its later waypoints are these shares of the target's distance back, and up. */
const NEW_PATH = [
  { time: 0, back: 0, up: 0 },
  { time: 3, back: 0.15, up: 0.12 },
  { time: 6, back: 0.4, up: 0.2 },
];

export const rounded = (value: number | undefined, otherwise: number): number => significant(value ?? otherwise, 3);

/** Changes that give these parameters their `texts`, or else clear them. */
export function setting(
  names: readonly (keyof Parameters)[],
  texts: Readonly<Record<string, string>> = {},
): Changes<Parameters> {
  return Object.fromEntries(names.map((name) => [name, texts[name]]));
}

export class Panels {
  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {}

  places(model: Model, values: CannonValues): TemplateResult {
    const { ui } = this;
    const { chosen, track, dimension } = model;
    const end = triple(chosen?.points.at(-1) ?? track.at(-1)).slice(0, dimension);
    const timings = {
      fire_time: 0,
      hit_time: rounded(chosen && chosen.time + 1, 5),
      hit_point: end.map((part) => rounded(part, 0)),
    };
    const swap = values.target_path
      ? button("Use a single target", () => this.useSingleTarget(model))
      : button("Use waypoints", () => this.useWaypoints(model, values));
    return html`<div class="wide">${swap}</div>${ui.fields("from", "shooter_velocity", "barrel")}
      ${values.target_path ? ui.field("target_path") : ui.fields("to", "target_velocity", "target_acceleration", "target_falls")}
      <div class="stack">${ui.oneOf("Timing", timings)}</div>${ui.fields("obstacles", "max_time")}`;
  }

  cannon(): TemplateResult {
    const { ui } = this;
    return html`${ui.fields("from", "shooter_velocity", "barrel")}${ui.field("max_time")}`;
  }

  turret({ mode, thrust }: CannonValues): TemplateResult {
    const { ui } = this;
    const thrustField = (part: keyof typeof THRUST_PARTS): TemplateResult =>
      ui.textField({
        ...THRUST_PARTS[part],
        field: `thrust.${part}`,
        text: String(thrust?.[part] ?? ""),
        placeholder: "none",
        control: "number",
        parse: parseNumber,
        isOptional: thrust === undefined,
        changes: (text) => ({ thrust: text && { ...FIRST_THRUST, ...thrust, [part]: parseNumber(text) } }),
      });
    return html`${ui.field("muzzle_offset")}${thrustField("acceleration")}${thrustField("duration")}
      ${mode === "launch" ? nothing : ui.fields("pitch_limits", "clear")}`;
  }

  /** `gravity` is the one in force, which may be a world's. */
  physics({ engine, planet, gravity_path }: CannonValues, gravity: CannonValues["gravity"]): TemplateResult {
    const { ui } = this;
    const placeholder = String(gravity ?? USUAL_GRAVITY[engine?.name ?? ""] ?? "9.80665");
    return html`${planet || gravity_path ? nothing : ui.field("gravity", undefined, { placeholder })}
      ${select("Game engine", ENGINES, engine?.name ?? "", (name) => this.chooseEngine(name as EngineName | ""))}
      ${ui.field("units")}${engine ? this.engineFields(engine) : ui.fields(...AIR)}${ui.field("textbook")}`;
  }

  private useWaypoints({ track, dimension, world }: Model, values: CannonValues): void {
    const target = triple(track[0]).slice(0, dimension);
    const toCannon = add(triple(values.from), target, -1);
    const up = world.up.some(Boolean) ? world.up : [0, 1];
    const rise = Math.hypot(...toCannon) / Math.hypot(...up);
    const fresh = NEW_PATH.map((stop) => {
      const position = add(add(target, toCannon, stop.back), up, stop.up * rise);
      return { time: stop.time, position: stop.time === 0 ? target : position.map((part) => rounded(part, 0)) };
    });
    const earlier = this.host.history.recall((texts) => texts.target_path)?.target_path;
    this.host.edit({
      ...setting(["target_velocity", "target_acceleration", "target_falls"]),
      target_path: earlier ?? fresh,
    });
  }

  private useSingleTarget({ track, dimension }: Model): void {
    const earlier = this.host.history.recall((texts) => !texts.target_path);
    const start = { to: triple(track[0]).slice(0, dimension) };
    this.host.edit({ ...setting(SINGLE_TARGET, earlier), ...(!earlier && start), target_path: undefined });
  }

  private chooseEngine(name: EngineName | ""): void {
    const { history } = this.host;
    if (name === "") {
      const earlier = history.recall((texts) => !texts.engine);
      this.host.edit({ ...setting(AIR, earlier), engine: undefined });
    } else {
      const earlier = history.recall((texts) => texts.engine === name || texts.engine?.includes(`"${name}"`));
      this.host.edit({ ...setting(AIR), engine: earlier?.engine ?? { name } });
    }
  }

  private engineFields(engine: EngineSettings): TemplateResult[] {
    const hasSubsteps = engine.name === "box2d3" || engine.name === "rapier";
    const parts = hasSubsteps ? (["dt", "damping", "substeps"] as const) : (["dt", "damping"] as const);
    return parts.map((part) =>
      this.ui.textField({
        ...ENGINE_PARTS[part],
        field: `engine.${part}`,
        text: String(engine[part] ?? ""),
        placeholder: "default",
        control: "number",
        parse: parseNumber,
        isOptional: true,
        changes: (text) => ({ engine: { ...engine, [part]: text === undefined ? undefined : parseNumber(text) } }),
      }),
    );
  }
}
