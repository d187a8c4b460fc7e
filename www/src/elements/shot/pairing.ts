// Pairing a passing table's controls with the goal table's, so that one robot has one name for each.

import { html, nothing, type TemplateResult } from "lit";
import type { FiringTable } from "../../solver/labs.js";
import { parseNumber } from "../numbers.js";
import { button, input, select } from "../widgets.js";

const FIXED = " fixed";

const namesIn = ({ controls = {} }: FiringTable): string[] => Object.keys(controls);

export function haveSameControls(goal: FiringTable, pass: FiringTable): boolean {
  return String(namesIn(goal).sort()) === String(namesIn(pass).sort());
}

/** The team's answers, until they are put in force. */
export class Pairing {
  /** For each of the goal's controls: one of the passing table's, or `FIXED`. */
  private readonly partners = new Map<string, string>();
  private readonly fixed = new Map<string, string>();

  constructor(private readonly onChange: () => void) {}

  render(goal: FiringTable, pass: FiringTable, accept: (paired: FiringTable) => void): TemplateResult {
    const options = {
      "": "Choose one",
      ...Object.fromEntries(namesIn(pass).map((name) => [name, name])),
      [FIXED]: "A fixed value",
    };
    const field = (name: string): TemplateResult => {
      const set =
        (answers: Map<string, string>) =>
        (text: string): void => {
          answers.set(name, text);
          this.onChange();
        };
      const partner = this.partnerOf(name, pass);
      return html`${select(`When passing, ${name} is`, options, partner, set(this.partners))}
        ${partner === FIXED ? input(`Fixed value of ${name}`, this.fixed.get(name) ?? "", set(this.fixed)) : nothing}`;
    };
    const paired = this.paired(goal, pass);
    const unused = namesIn(pass).filter((name) => namesIn(goal).every((own) => this.partnerOf(own, pass) !== name));
    return html`<p class="wide warning" role="alert">The two tables name their controls differently. Say which is which, so that the robot has every setting in both.</p>
      ${namesIn(goal).map(field)}
      <div class="wide row">${button("Pair them", () => paired && accept(paired), "primary", !paired)}
        ${paired && unused.length > 0 ? html`<span class="note">This leaves out ${unused.join(", ")}.</span>` : nothing}</div>`;
  }

  /** Until the team says, it is one whose name ends in the same word. */
  private partnerOf(name: string, pass: FiringTable): string {
    const lastWord = (text: string): string | undefined => text.split("_").at(-1);
    const chosen = this.partners.get(name);
    if (chosen !== undefined && [...namesIn(pass), FIXED].includes(chosen)) return chosen;
    const alike = namesIn(pass).filter((other) => lastWord(other) === lastWord(name));
    return alike.find((other) => other === name) ?? (alike.length === 1 ? (alike[0] ?? "") : "");
  }

  /** The passing table under the goal's names; undefined while a control has no partner. */
  private paired(goal: FiringTable, pass: FiringTable): FiringTable | undefined {
    const curveFor = (name: string): number[][] | undefined => {
      const partner = this.partnerOf(name, pass);
      if (partner !== FIXED) return pass.controls?.[partner];
      try {
        return [[pass.time_of_flight?.[0]?.[0] ?? 0, parseNumber(this.fixed.get(name) ?? "")]];
      } catch {
        return undefined;
      }
    };
    const controls = namesIn(goal).map((name) => [name, curveFor(name)]);
    return controls.every(([, curve]) => curve) ? { ...pass, controls: Object.fromEntries(controls) } : undefined;
  }
}
