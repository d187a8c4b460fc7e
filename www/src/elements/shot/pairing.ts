// Pairing another table's controls with the first table's, so that one robot has one name for each.

import { html, nothing, type TemplateResult } from "lit";
import type { FiringTable } from "../../solver/labs.js";
import type { Note, Notebook } from "../document.js";
import { typedNumber } from "../typing.js";
import { button, input, select } from "../widgets.js";

const FIXED = " fixed";

const namesIn = ({ controls = {} }: FiringTable): string[] => Object.keys(controls);

export function haveSameControls(first: FiringTable, other: FiringTable): boolean {
  return String(namesIn(first).sort()) === String(namesIn(other).sort());
}

/** The team's answers, by the first table's names, until they are put in force. */
interface Answers {
  /** One of the other table's controls, or `FIXED`. */
  partners: Readonly<Record<string, string>>;
  fixed: Readonly<Record<string, string>>;
}

const ANSWERS: Note<Answers> = { name: "pairing", initial: { partners: {}, fixed: {} } };

export class Pairing {
  constructor(private readonly host: Notebook) {}

  private answer(kind: keyof Answers, name: string): string | undefined {
    return new Map(Object.entries(this.host.noted(ANSWERS)[kind])).get(name);
  }

  render(
    first: FiringTable,
    other: FiringTable,
    otherName: string,
    accept: (paired: FiringTable) => void,
  ): TemplateResult {
    const options = {
      "": "Choose one",
      ...Object.fromEntries(namesIn(other).map((name) => [name, name])),
      [FIXED]: "A fixed value",
    };
    const field = (name: string): TemplateResult => {
      const set =
        (kind: keyof Answers) =>
        (text: string): void => {
          const answers = this.host.noted(ANSWERS);
          this.host.note(ANSWERS, { ...answers, [kind]: { ...answers[kind], [name]: text } });
        };
      const partner = this.partnerOf(name, other);
      return html`${select(`In ${otherName}, ${name} is`, options, partner, set("partners"))}
        ${partner === FIXED ? input(`Fixed value of ${name}`, this.answer("fixed", name) ?? "", set("fixed")) : nothing}`;
    };
    const partners = namesIn(first).map((name) => this.partnerOf(name, other));
    const twice = namesIn(other).find((name) => partners.indexOf(name) !== partners.lastIndexOf(name));
    const paired = twice ? undefined : this.paired(first, other);
    const unused = namesIn(other).filter((name) => !partners.includes(name));
    return html`<p class="wide warning" role="alert">The table “${otherName}” names its controls differently from the first. Say which is which, so that the robot has every setting in both.</p>
      ${namesIn(first).map(field)}
      <div class="wide row">${button("Pair them", () => paired && accept(paired), "primary", !paired)}
        ${twice ? html`<span class="note">${twice} can be only one of them.</span>` : nothing}
        ${paired && unused.length > 0 ? html`<span class="note">This leaves out ${unused.join(", ")}.</span>` : nothing}</div>`;
  }

  /** Until the team says, it is one whose name ends in the same word. */
  private partnerOf(name: string, other: FiringTable): string {
    const lastWord = (text: string): string | undefined => text.split("_").at(-1);
    const chosen = this.answer("partners", name);
    if (chosen !== undefined && [...namesIn(other), FIXED].includes(chosen)) return chosen;
    const alike = namesIn(other).filter((each) => lastWord(each) === lastWord(name));
    return alike.find((each) => each === name) ?? (alike.length === 1 ? (alike[0] ?? "") : "");
  }

  /** The other table under the first's names; undefined while a control has no partner. */
  private paired(first: FiringTable, other: FiringTable): FiringTable | undefined {
    const curveFor = (name: string): number[][] | undefined => {
      const partner = this.partnerOf(name, other);
      if (partner !== FIXED) return other.controls?.[partner];
      try {
        return [[other.time_of_flight?.[0]?.[0] ?? 0, typedNumber(this.answer("fixed", name) ?? "", "")]];
      } catch {
        return undefined;
      }
    };
    const controls = namesIn(first).map((name) => [name, curveFor(name)]);
    return controls.every(([, curve]) => curve) ? { ...other, controls: Object.fromEntries(controls) } : undefined;
  }
}
