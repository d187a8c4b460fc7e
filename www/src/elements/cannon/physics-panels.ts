// What acts on the shot, in each scene's own terms.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import type { World } from "../../solver/labs.js";
import { figure } from "../../view/format.js";
import type { Controls } from "../controls.js";
import { bodyAndWorld } from "./launch-panel.js";
import { type CannonValues, GAMES, type Parameters } from "./parameters.js";
import { PARTS } from "./parts.js";
import { AIR, type Host } from "./scenes.js";

export class PhysicsPanels {
  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {}

  /** `values` are as they were given. */
  render(world: World, values: CannonValues): TemplateResult {
    const { ui } = this;
    switch (world.scene) {
      case "ground":
        return html`${ui.disclosure(t("Air and gravity"), () => this.air(world, values))}
          ${ui.disclosure(t("Relativity"), () => this.relativity(values))}`;
      case "planet":
        return ui.disclosure(t("Planet and relativity"), () => this.planet(values));
      case "game":
        return ui.disclosure(t("Gravity and engine"), () => this.engine(world, values));
    }
  }

  /** A launch has these under its figure. */
  body(world: World, values: CannonValues): TemplateResult {
    const edit: Host["edit"] = (changes) => this.host.edit(changes);
    return html`${world.scene === "ground" ? bodyAndWorld(this.ui, world, values, edit) : nothing}${this.ui.field("arrows")}`;
  }

  private gravity({ gravity }: World): unknown {
    return gravity === null ? nothing : this.ui.field("gravity", undefined, { placeholder: figure(gravity, 6) });
  }

  private air(world: World, values: CannonValues): TemplateResult {
    return html`${values.mode === "launch" ? nothing : this.body(world, values)}${this.gravity(world)}
      ${this.ui.fields("units", ...AIR, "textbook")}`;
  }

  private relativity({ light_speed, mode }: CannonValues): TemplateResult {
    return html`${this.lightSpeed()}${mode === "launch" && light_speed ? this.ui.field("chain") : nothing}`;
  }

  private lightSpeed(): TemplateResult {
    return this.ui.field("light_speed", undefined, { placeholder: t("infinite") });
  }

  planet({ mode }: CannonValues): TemplateResult {
    const { ui } = this;
    const { mu, radius, center } = PARTS.planet;
    // Without its mass there would be no planet, so a field that is left empty keeps what it had.
    const changes = (typed: string | undefined): object => ui.withParts("planet", typed ? { mu: mu.parse(typed) } : {});
    return html`${ui.partField("planet", "mu", mu, { isOptional: false, changes })}${ui.partField("planet", "radius", radius)}
      ${ui.partField("planet", "center", center)}${this.lightSpeed()}
      ${mode === "launch" ? nothing : ui.field("arrows")}${ui.fields("units", "textbook")}`;
  }

  engine(world: World, { engine, mode }: CannonValues): TemplateResult {
    const { ui } = this;
    const parts = GAMES[world.game].has_substeps
      ? (["dt", "damping", "substeps"] as const)
      : (["dt", "damping"] as const);
    const fields = parts.map((part) => ui.partField("engine", part, PARTS.engine[part], { placeholder: t("default") }));
    return html`${this.gravity(world)}${engine ? fields : ui.fields(...AIR)}
      ${mode === "launch" ? nothing : ui.field("arrows")}${ui.fields("units", "textbook")}`;
  }
}
