// The cannon's three scenes. Each has its own start, set-ups and fields, and nothing passes between them unasked.

import { html, nothing, type TemplateResult } from "lit";
import type { CannonScene } from "../../solver/labs.js";
import type { Controls } from "../controls.js";
import type { Texts } from "../document.js";
import type { Changes } from "../parameter.js";
import { segments } from "../widgets.js";
import { type Name, type Parameters, PHYSICS, SURROUNDINGS } from "./parameters.js";
import { asInGame, GAME_STARTS, SETUPS, SMALL_PLANET } from "./setups.js";

export interface Host {
  edit(changes: Changes<Parameters>): void;
  restart(changes: Changes<Parameters>): void;
  setAside(key: string, names?: readonly Name[]): void;
  aside(key: string): Texts | undefined;
}

export const AIR = ["linear_drag", "quadratic_drag", "wind", "magnus"] as const;

const LABELS: Readonly<Record<CannonScene, string>> = { ground: "Ground", planet: "Planet", game: "Game" };
const STARTS: Readonly<Record<CannonScene, Changes<Parameters>>> = {
  ground: {},
  planet: SMALL_PLANET,
  game: { ...GAME_STARTS.metres, ...asInGame("godot_3d") },
};
/** Of the parameters that say what acts on a shot, those that each scene has fields for. */
const OWN: Readonly<Record<CannonScene, readonly Name[]>> = {
  ground: [...SURROUNDINGS, ...AIR, "gravity", "gravity_path", "light_speed", "thrust"],
  planet: ["planet", "light_speed"],
  game: ["gravity", "engine", "thrust"],
};

/** Changes that give these parameters their `texts`, or else clear them. */
export function setting(names: readonly Name[], texts: Texts = {}): Changes<Parameters> {
  return Object.fromEntries(names.map((name) => [name, texts[name]]));
}

/** A scene comes back as it was left. */
export function sceneTabs(host: Host, scene: CannonScene): TemplateResult {
  return segments("Scene", LABELS, scene, (chosen) => {
    if (chosen === scene) return;
    host.setAside(scene);
    host.restart(host.aside(chosen) ?? STARTS[chosen as CannonScene]);
  });
}

/** An author may mix scenes. What is in force then has a field all the same. */
export function sceneSetups(
  ui: Controls<Parameters>,
  scene: CannonScene,
  isStray: (name: Name) => boolean,
): TemplateResult {
  const strays = [...PHYSICS, ...SURROUNDINGS].filter((name) => !OWN[scene].includes(name) && isStray(name));
  return html`<div class="lesson">${ui.setups("Set-ups", SETUPS[scene])}
    ${strays.length > 0 ? html`<div class="panel" role="group" aria-label="Also set">${ui.fields(...strays)}</div>` : nothing}</div>`;
}
