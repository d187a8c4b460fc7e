// Pairing a passing table's controls with the goal table's, so that one robot has one name for each.

import { html, nothing, type TemplateResult } from "lit";
import type { FiringTable } from "../../solver/labs.js";
import type { Note, Notebook } from "../document.js";
import { parseNumber } from "../numbers.js";
import { button, input, select } from "../widgets.js";

const FIXED = " fixed";

const namesIn = ({ controls = {} }: FiringTable): string[] => Object.keys(controls);

export function haveSameControls(goal: FiringTable, pass: FiringTable): boolean {
  return String(namesIn(goal).sort()) === String(namesIn(pass).sort());
}

/** The team's answers, by the goal table's names, until they are put in force. */
interface Answers {
  /** One of the passing table's controls, or `FIXED`. */
  partners: Readonly<Record<string, string>>;
  fixed: Readonly<Record<string, string>>;
}

const ANSWERS: Note<Answers> = { name: "pairing", initial: { partners: {}, fixed: {} } };

export class Pairing {
  constructor(private readonly host: Notebook) {}

  private answer(kind: keyof Answers, name: string): string | undefined {
    return new Map(Object.entries(this.host.noted(ANSWERS)[kind])).get(name);
  }

  render(goal: FiringTable, pass: FiringTable, accept: (paired: FiringTable) => void): TemplateResult {
    const options = {
      "": "Choose one",
      ...Object.fromEntries(namesIn(pass).map((name) => [name, name])),
      [FIXED]: "A fixed value",
    };
    const field = (name: string): TemplateResult => {
      const set =
        (kind: keyof Answers) =>
        (text: string): void => {
          const answers = this.host.noted(ANSWERS);
          this.host.note(ANSWERS, { ...answers, [kind]: { ...answers[kind], [name]: text } });
        };
      const partner = this.partnerOf(name, pass);
      return html`${select(`When passing, ${name} is`, options, partner, set("partners"))}
        ${partner === FIXED ? input(`Fixed value of ${name}`, this.answer("fixed", name) ?? "", set("fixed")) : nothing}`;
    };
    const partners = namesIn(goal).map((name) => this.partnerOf(name, pass));
    const twice = namesIn(pass).find((name) => partners.indexOf(name) !== partners.lastIndexOf(name));
    const paired = twice ? undefined : this.paired(goal, pass);
    const unused = namesIn(pass).filter((name) => !partners.includes(name));
    return html`<p class="wide warning" role="alert">The two tables name their controls differently. Say which is which, so that the robot has every setting in both.</p>
      ${namesIn(goal).map(field)}
      <div class="wide row">${button("Pair them", () => paired && accept(paired), "primary", !paired)}
        ${twice ? html`<span class="note">${twice} can be only one of them.</span>` : nothing}
        ${paired && unused.length > 0 ? html`<span class="note">This leaves out ${unused.join(", ")}.</span>` : nothing}</div>`;
  }

  /** Until the team says, it is one whose name ends in the same word. */
  private partnerOf(name: string, pass: FiringTable): string {
    const lastWord = (text: string): string | undefined => text.split("_").at(-1);
    const chosen = this.answer("partners", name);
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
        return [[pass.time_of_flight?.[0]?.[0] ?? 0, parseNumber(this.answer("fixed", name) ?? "")]];
      } catch {
        return undefined;
      }
    };
    const controls = namesIn(goal).map((name) => [name, curveFor(name)]);
    return controls.every(([, curve]) => curve) ? { ...pass, controls: Object.fromEntries(controls) } : undefined;
  }
}
