// The everyday controls of a launch: where from, with what, and on which world.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import type { World } from "../../solver/labs.js";
import { figure, measure } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import type { Controls } from "../controls.js";
import { translated } from "../controls.js";
import { parseNumber } from "../numbers.js";
import type { Changes } from "../parameter.js";
import { scroller, select } from "../widgets.js";
import type { LaunchModel } from "./model.js";
import { type CannonValues, type Parameters, parameters } from "./parameters.js";
import { setting } from "./scenes.js";

type Edit = (changes: Changes<Parameters>) => void;

const MEASURES = ["mass", "diameter", "drag_coefficient"] as const;

export function heightField(ui: Controls<Parameters>, { from, planet, up }: CannonValues): unknown {
  if (planet || up) return nothing;
  return ui.textField({
    field: "from.height",
    label: "Height",
    unit: "m",
    text: String(from[1]),
    control: "number",
    parse: parseNumber,
    isOptional: false,
    changes: (text) => ({ from: from.with(1, parseNumber(text ?? "0")) }),
  });
}

// Each choice clears what was typed for the one before.

export function worldMenu(world: World, values: CannonValues, edit: Edit): TemplateResult {
  const choose = (name: string): void =>
    edit(
      name === "other"
        ? { world: undefined, gravity: values.gravity }
        : { ...setting(["gravity", "air_density"]), world: name },
    );
  return select(t("World"), translated(parameters.world.options), world.name ?? "other", choose);
}

export function objectMenu(values: CannonValues, edit: Edit): TemplateResult {
  const choose = (name: string): void =>
    edit({ ...setting([...MEASURES, "quadratic_drag"]), object: name === "none" ? undefined : name });
  return select(t("Object"), translated(parameters.object.options), values.object, choose);
}

export function bodyAndWorld(ui: Controls<Parameters>, world: World, values: CannonValues, edit: Edit): TemplateResult {
  const { body } = world;
  const measureField = (name: (typeof MEASURES)[number]): TemplateResult =>
    ui.field(name, undefined, { placeholder: body ? figure(body[name]) : t("none") });
  return html`${worldMenu(world, values, edit)}${objectMenu(values, edit)}${MEASURES.map(measureField)}
    ${body ? ui.field("air_density", undefined, { placeholder: figure(world.air_density, 4) }) : nothing}`;
}

/** The equations of the flight, with its numbers. */
export function launchEquations(
  { chosen, cannon, world }: LaunchModel,
  { gravity = world.gravity ?? [] }: CannonValues,
): unknown {
  const { quadratic_drag } = cannon;
  const plain = ["from", "velocity", "gravity", "quadratic_drag"];
  if (typeof gravity !== "number" || Object.keys(cannon).some((name) => !plain.includes(name))) return nothing;
  const [[x, y], [across, up]] = [chosen.muzzle, chosen.velocity];
  const start = (value: number): string => (value === 0 ? "" : `${figure(value)} + `);
  const lines = quadratic_drag
    ? [`a = (0, −${figure(gravity)}) − k |v| v`, `k = \\text{${measure(quadratic_drag, `/${world.length}`)}}`]
    : [`x = ${start(x)}${figure(across)} t`, `y = ${start(y)}${figure(up)} t − \\frac{1}{2} · ${figure(gravity)} t^2`];
  return scroller(t("The equations"), html`<div class="formulas">${lines.map((line) => formula(line))}</div>`);
}
