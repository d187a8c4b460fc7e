// The cannon lab's panels for the cannon and its target. What a choice sets aside comes back when that choice is taken back.

import { html, nothing, type TemplateResult } from "lit";
import type { World } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import { add, triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import { parseNumber } from "../numbers.js";
import { button } from "../widgets.js";
import type { Model } from "./model.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { PARTS } from "./physics-panels.js";
import { type Host, setting } from "./scenes.js";

/** A thrust that is given only one of its parts starts with these. */
const FIRST_THRUST = { acceleration: 10, duration: 1 };

const SINGLE_TARGET = ["to", "target_velocity", "target_acceleration", "target_falls", "hit_point"] as const;
/** A new path starts at the target. Its later waypoints are these shares of the target's distance back, and up. */
const NEW_PATH = [
  { time: 0, back: 0, up: 0 },
  { time: 3, back: 0.15, up: 0.12 },
  { time: 6, back: 0.4, up: 0.2 },
];

export const rounded = (value: number | undefined, otherwise: number): number => significant(value ?? otherwise, 3);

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

  turret({ scene }: World, { mode }: CannonValues): TemplateResult {
    const { ui } = this;
    const thrust = ui.wanted("thrust");
    const thrustField = (part: keyof typeof FIRST_THRUST): TemplateResult =>
      ui.partField("thrust", part, PARTS.thrust[part], {
        placeholder: "none",
        isOptional: Object.keys(thrust).length === 0,
        changes: (text) => ({ thrust: text && { ...FIRST_THRUST, ...ui.wanted("thrust"), [part]: parseNumber(text) } }),
      });
    return html`${ui.field("muzzle_offset")}${scene === "planet" ? nothing : [thrustField("acceleration"), thrustField("duration")]}
      ${mode === "launch" ? nothing : ui.fields("pitch_limits", "clear")}`;
  }

  private useWaypoints({ track, dimension, world }: Model, values: CannonValues): void {
    const target = triple(track[0]).slice(0, dimension);
    const toCannon = add(triple(values.from), target, -1);
    const rise = Math.hypot(...toCannon);
    const fresh = NEW_PATH.map((stop) => {
      const position = add(add(target, toCannon, stop.back), world.up, stop.up * rise);
      return { time: stop.time, position: stop.time === 0 ? target : position.map((part) => rounded(part, 0)) };
    });
    this.host.setAside("single_target", SINGLE_TARGET);
    const earlier = this.host.aside("waypoints")?.target_path;
    this.host.edit({
      ...setting(["target_velocity", "target_acceleration", "target_falls"]),
      target_path: earlier ?? fresh,
    });
  }

  private useSingleTarget({ track, dimension }: Model): void {
    this.host.setAside("waypoints", ["target_path"]);
    const earlier = this.host.aside("single_target");
    const start = { to: triple(track[0]).slice(0, dimension) };
    this.host.edit({ ...setting(SINGLE_TARGET, earlier), ...(!earlier && start), target_path: undefined });
  }
}
