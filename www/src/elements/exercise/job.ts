// A teacher's job: choose a problem, set its numbers, ask a question of it, and hand out the set.

import { html, type TemplateResult } from "lit";
import type { Texts } from "../document.js";
import type { LabTable, Values } from "../parameter.js";
import { type AnyLab, labNameOf, openOnPage } from "../tool/host.js";
import type { Job, Step, Work } from "../tool/job.js";
import { Author, CHOICES } from "./author.js";
import { setOfPage } from "./set.js";
import { setPanel } from "./set-panel.js";

interface Topic {
  title: string;
  lab: string;
  texts: Texts;
  /** The settings that its problems are made of. */
  fields: readonly string[];
}

const TOPICS: readonly Topic[] = [
  {
    title: "A launch",
    lab: "cannon",
    texts: { mode: "launch", from: "0, 20", angle: "30", power: "25", world: "earth" },
    fields: ["angle", "power", "from", "ground", "world", "object"],
  },
  {
    title: "Hitting a target",
    lab: "cannon",
    texts: { to: "80, 15", speed: "35", world: "earth" },
    fields: ["to", "speed", "from", "world"],
  },
  {
    title: "Speeding up and slowing down",
    lab: "motion",
    texts: { initial_velocity: "24 m/s", final_velocity: "0 m/s", acceleration: "-6 m/s²" },
    fields: ["displacement", "initial_velocity", "final_velocity", "acceleration", "time"],
  },
  {
    title: "Crossing a river",
    lab: "motion",
    texts: { mode: "river" },
    fields: ["river_width", "current", "boat_speed", "heading"],
  },
  { title: "An angle from two sides", lab: "triangle", texts: { to: "72, 30" }, fields: ["to"] },
  {
    title: "An orbit",
    lab: "cannon",
    texts: { mode: "launch", planet: '{"mu":100000,"radius":100}', from: "0, 115", angle: "0", power: "30" },
    fields: ["from", "power", "planet"],
  },
  {
    title: "Shooting on the move",
    lab: "shot",
    texts: { target: "0, 6", robot_velocity: "3, 0", projectile_speed: "5" },
    fields: ["target", "robot_velocity", "projectile_speed"],
  },
  {
    title: "A hanging chain",
    lab: "chain",
    texts: { from: "0, 0", to: "40, 0", tension: "50", weight: "2" },
    fields: ["from", "to", "tension", "weight"],
  },
];

export class TeachJob implements Job<Values<LabTable>> {
  readonly hasLinks = true;
  private readonly author: Author<LabTable, { result: unknown }>;

  constructor(private readonly lab: AnyLab) {
    this.author = new Author(lab, lab.share);
  }

  steps({ values, face }: Work<Values<LabTable>>): Step[] {
    const { lab } = this;
    const { texts } = lab.document;
    const isOnShow = (topic: Topic): boolean =>
      topic.lab === labNameOf(lab) && topic.texts.mode === texts.mode && !topic.texts.planet === !texts.planet;
    const present = TOPICS.find(isOnShow);
    const chip = (topic: Topic): TemplateResult =>
      html`<button type="button" aria-pressed=${topic === present} @click=${() => topic !== present && this.choose(topic)}>${topic.title}</button>`;
    const fields = present
      ? present.fields.map((name) => lab.pickedControl(name, face))
      : html`<div class="wide stack">${face.side?.()}</div>`;
    const set = setOfPage();
    const isEmpty = set.document.items.length === 0;
    return [
      ["Choose a problem", html`<div class="wide chips" role="group" aria-label="Problems">${TOPICS.map(chip)}</div>`],
      [
        "Set its numbers",
        html`<p class="wide note">Drag things in the picture, or type their values here. You can type units, such as 60 mph.</p>${fields}`,
      ],
      ["Ask the question", this.author.question(lab.setter, values)],
      [
        "Hand it out",
        html`${isEmpty ? html`<p class="wide">Press “Add to the set”, and your exercises gather here. A set saves as one HTML file, or as a package for your course site.</p>` : ""}
          ${setPanel(set)}${lab.ui.disclosure("Where links point", () => lab.share.baseField())}`,
      ],
    ];
  }

  /** The tolerance and the like carry over to the next problem, but the wording does not. */
  private async choose({ lab, texts }: Topic): Promise<void> {
    const choices = { ...this.lab.noted(CHOICES), ask: "", question: "", free: [] };
    const next = openOnPage(this.lab, lab, {
      texts,
      drafts: [],
      notes: { ...this.lab.document.notes, [CHOICES.name]: choices },
    });
    await next.updateComplete;
    next.shadowRoot?.querySelector<HTMLElement>('.chips [aria-pressed="true"]')?.focus();
  }
}
