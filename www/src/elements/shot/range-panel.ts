// The ball and the goal: a game's own, or whatever a team types.

import { html, nothing, type TemplateResult } from "lit";
import { callFormats } from "../../formats/load.js";
import type { Season } from "../../solver/labs.js";
import { RANGE_FIELDS } from "./groups.js";
import type { Host } from "./host.js";
import { tablesOf } from "./named-tables.js";
import type { ShotValues } from "./parameters.js";

const LENGTHS = ["release_height", "goal_height", "goal_radius", "ball_radius"] as const;
/** In metres. No game has a goal as high or as wide. */
const LONGEST_LIKELY = 5;

export function rangePanel(lab: Host, values: ShotValues): TemplateResult {
  const seasons = callFormats((formats) => formats.seasons());
  const isChosen = ({ settings }: Season): boolean =>
    (["goal_height", "goal_radius", "ball_radius"] as const).every((name) => values[name] === settings[name]);
  const choose = ({ settings }: Season): void => {
    // A threshold that the team has set is theirs, whatever the game.
    const isPreset = seasons.some((season) => season.settings.hold_chance === values.hold_chance);
    lab.edit(isPreset ? settings : { ...settings, hold_chance: values.hold_chance });
  };
  const [first] = tablesOf(values);
  const tooLong = LENGTHS.find((name) => (values[name] ?? 0) > LONGEST_LIKELY);
  const chip = (season: Season): TemplateResult =>
    html`<button type="button" aria-pressed=${isChosen(season)} @click=${() => choose(season)}>${season.label}</button>`;
  // A game sets the ball and the field, which all the tables share, and the goal of the first.
  const games = first?.texts
    ? html`<p class="wide note">The game is chosen with your first table, “${first.name}”. Type this table's goal here.</p>`
    : html`<div class="wide chips" role="group" aria-label="Games">${seasons.map(chip)}</div>
      <p class="wide note">${seasons.find(isChosen)?.source ?? "Choose a game, or type its figures. You can type units, such as 72 in."}</p>`;
  return html`${games}${lab.ui.fields(...RANGE_FIELDS, "field")}
    ${tooLong ? html`<p class="wide warning">${lab.labelOf(tooLong)} is ${values[tooLong]} metres. If you meant inches, type “${values[tooLong]} in”.</p>` : nothing}
    <p class="wide note">The goal is taken as a level circle, and a touch of the rim counts as a miss. Distances are from where the ball leaves to the goal's centre.</p>`;
}
