// The cannon lab's fields for the cannon and its target.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import { significant } from "../../view/format.js";
import { triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import type { Model } from "./model.js";
import { type CannonValues, GAMES, type Parameters } from "./parameters.js";

type Ui = Controls<Parameters>;

export const rounded = (value: number | undefined, otherwise: number): number => significant(value ?? otherwise, 3);

export function placeFields(ui: Ui, { chosen, track, dimension }: Model, values: CannonValues): TemplateResult {
  const end = triple(chosen?.points.at(-1) ?? track.at(-1)).slice(0, dimension);
  const timings = {
    fire_time: 0,
    hit_time: rounded(chosen && chosen.time + 1, 5),
    hit_point: end.map((part) => rounded(part, 0)),
  };
  return html`${ui.fields("from", "shooter_velocity", "barrel")}
    ${values.target_path ? nothing : ui.fields("to", "target_velocity", "target_acceleration", "target_falls")}
    <div class="stack">${ui.oneOf(t("Timing"), timings)}</div>${ui.field("max_time")}`;
}

export const cannonFields = (ui: Ui): TemplateResult => ui.fields("from", "shooter_velocity", "barrel", "max_time");

export function turretFields(ui: Ui, { mode, game, muzzle_offset }: CannonValues): TemplateResult {
  const hasOffset = muzzle_offset || !game || GAMES[game].language === "javascript";
  return html`${hasOffset ? ui.field("muzzle_offset") : nothing}${mode === "launch" ? nothing : ui.fields("pitch_limits", "clear")}`;
}
