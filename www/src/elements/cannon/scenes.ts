// The cannon's three scenes. Each has its own start, set-ups and fields, and nothing passes between them unasked.

import { html, nothing, type TemplateResult } from "lit";
import { phrase, t } from "../../language/language.js";
import type { CannonScene } from "../../solver/labs.js";
import type { Controls } from "../controls.js";
import { translated } from "../controls.js";
import type { Texts } from "../document.js";
import type { Changes } from "../parameter.js";
import { button, segments } from "../widgets.js";
import { type Name, type Parameters, PHYSICS, parameters, SURROUNDINGS } from "./parameters.js";
import { asInGame, GAME_STARTS, SMALL_PLANET } from "./setups.js";

export interface Host {
  edit(changes: Changes<Parameters>): void;
  restart(changes: Changes<Parameters>): void;
  setAside(key: string, names?: readonly Name[]): void;
  aside(key: string): Texts | undefined;
}

export const AIR = ["linear_drag", "quadratic_drag", "wind", "magnus"] as const;

const LABELS: Readonly<Record<CannonScene, string>> = {
  ground: phrase("Ground"),
  planet: phrase("Planet"),
  game: phrase("Game"),
};
const STARTS: Readonly<Record<CannonScene, Changes<Parameters>>> = {
  ground: {},
  planet: SMALL_PLANET,
  game: { ...GAME_STARTS.metres, ...asInGame("godot_3d") },
};
/** Of the parameters that say what acts on a shot, those that each scene has fields for. */
const OWN: Readonly<Record<CannonScene, readonly Name[]>> = {
  ground: [...SURROUNDINGS, ...AIR, "gravity", "light_speed"],
  planet: ["planet", "light_speed"],
  game: ["gravity", "engine"],
};
/** These have fields wherever they are set. */
const ANYWHERE: readonly Name[] = ["gravity_path", "thrust"];

/** Changes that give these parameters their `texts`, or else clear them. */
export function setting(names: readonly Name[], texts: Texts = {}): Changes<Parameters> {
  return Object.fromEntries(names.map((name) => [name, texts[name]]));
}

/** A scene comes back as it was left. */
export function enterScene(host: Host, present: CannonScene, chosen: CannonScene): void {
  if (chosen === present) return;
  host.setAside(present);
  host.restart(host.aside(chosen) ?? STARTS[chosen]);
}

export const sceneTabs = (host: Host, scene: CannonScene): TemplateResult =>
  segments(t("Scene"), translated(LABELS), scene, (chosen) => enterScene(host, scene, chosen as CannonScene));

/** An author may mix scenes. What is in force then has a field all the same, or a button that removes it. */
export function strayFields(
  host: Host,
  ui: Controls<Parameters>,
  scene: CannonScene,
  isStray: (name: Name) => boolean,
): unknown {
  const strays = [...PHYSICS, ...SURROUNDINGS].filter(
    (name) => ![...ANYWHERE, ...OWN[scene]].includes(name) && isStray(name),
  );
  const field = (name: Name): TemplateResult =>
    parameters[name].control === "structure"
      ? button(t("Remove the {thing}", { thing: t(parameters[name].label).toLowerCase() }), () =>
          host.edit({ [name]: undefined }),
        )
      : ui.field(name);
  return strays.length > 0
    ? html`<div class="panel" role="group" aria-label=${t("Also set")}>${strays.map(field)}</div>`
    : nothing;
}
