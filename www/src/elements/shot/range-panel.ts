// The ball and the goal: a game's own, or whatever a team types.

import { html, type TemplateResult } from "lit";
import { callFormats } from "../../formats/load.js";
import type { Season } from "../../solver/labs.js";
import { RANGE_FIELDS } from "./groups.js";
import type { Host } from "./host.js";
import type { ShotValues } from "./parameters.js";

export function rangePanel(lab: Host, values: ShotValues): TemplateResult {
  const seasons = callFormats((formats) => formats.seasons());
  const isChosen = ({ settings }: Season): boolean =>
    (["goal_height", "goal_radius", "ball_radius"] as const).every((name) => values[name] === settings[name]);
  const chip = (season: Season): TemplateResult =>
    html`<button type="button" aria-pressed=${isChosen(season)} @click=${() => lab.edit(season.settings)}>${season.label}</button>`;
  return html`<div class="wide chips" role="group" aria-label="Games">${seasons.map(chip)}</div>
    <p class="wide note">${seasons.find(isChosen)?.source ?? "Choose a game, or type its figures. You can type units, such as 72 in."}</p>
    ${lab.ui.fields(...RANGE_FIELDS, "field")}
    <p class="wide note">The goal is taken as a level circle, and a touch of the rim counts as a miss. Distances are from where the ball leaves to the goal's centre.</p>`;
}
