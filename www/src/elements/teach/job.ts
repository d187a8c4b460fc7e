// A teacher's job: choose a problem, set its numbers, ask a question of it, hand out the set, and take it in.

import { html, nothing, type TemplateResult } from "lit";
import { ENGLISH } from "../../language/language.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { CannonLab } from "../cannon/lab.js";
import type { CannonValues } from "../cannon/parameters.js";
import type { Texts } from "../document.js";
import { askedIn } from "../exercise/posing.js";
import type { Entries } from "../link.js";
import { QUANTITIES } from "../motion/parameters.js";
import type { LabTable, Values } from "../parameter.js";
import { type AnyLab, labNameOf, openOnPage } from "../tool/host.js";
import type { Job, Step, Work } from "../tool/job.js";
import { select } from "../widgets.js";
import { Author } from "./author.js";
import { CHOICES, type Choices, choicesOf, inFull, UNCHOSEN } from "./choices.js";
import { ClassPanels } from "./class-panels.js";
import { READY } from "./ready.js";
import { type Item, setOfPage } from "./set.js";
import { languageMenu, setPanel } from "./set-panel.js";
import { labFor } from "./versions.js";
import { wallFields } from "./wall-fields.js";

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
    fields: ["angle", "power", "from", "ground", "slope", "gravity", "world", "object"],
  },
  {
    title: "Hitting a target",
    lab: "cannon",
    texts: { to: "80, 15", speed: "35", world: "earth" },
    fields: ["to", "speed", "pitch", "from", "gravity", "world"],
  },
  {
    title: "Speeding up and slowing down",
    lab: "motion",
    texts: { initial_velocity: "24 m/s", final_velocity: "0 m/s", acceleration: "-6 m/s²" },
    fields: ["displacement", "initial_velocity", "final_velocity", "acceleration", "time", "mover"],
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

/** The lab that a student predicts and fires in, without its expert's panels. */
const LAB_TO_DO: Entries = [
  ["predict", ""],
  ["tape", ""],
  ["controls", "basic"],
];

export class TeachJob implements Job<Values<LabTable>> {
  readonly hasLinks = true;
  private readonly author: Author<LabTable, { result: unknown }>;
  private readonly panels: ClassPanels;

  constructor(private readonly lab: AnyLab) {
    this.author = new Author(lab, lab.share);
    this.panels = new ClassPanels(lab);
  }

  steps(work: Work<Values<LabTable>>): Step[] {
    const { lab } = this;
    const { texts } = lab.document;
    const isOnShow = (topic: Topic): boolean =>
      topic.lab === labNameOf(lab) && topic.texts.mode === texts.mode && !topic.texts.planet === !texts.planet;
    const present = TOPICS.find(isOnShow);
    const set = setOfPage();
    const isEmpty = set.document.items.length === 0;
    return [
      ["Choose a problem", html`${this.problems(present)}${languageMenu(set)}`],
      [
        "Set its numbers",
        html`<p class="wide note">Drag things in the picture, or type their values here. You can type units, such as 60 mph.</p>${this.fields(present, work)}`,
      ],
      ["Ask the question", this.author.question(lab.setter, work.values)],
      [
        "Hand it out",
        html`${isEmpty ? html`<p class="wide">Press “Add to the set”, and your exercises gather here. A set prints, or saves as one HTML file, or as a package for your course site. “Open a file” brings either back.</p>` : ""}
          ${setPanel(set, (item, place) => this.edit(item, place))}${this.panels.roll()}
          ${present === TOPICS[0] ? lab.ui.disclosure("A lab to do", () => this.labToDo()) : nothing}
          ${lab.ui.disclosure("Where links point", () => lab.share.baseField())}`,
      ],
      ["Take it in", this.panels.results()],
    ];
  }

  private get choices(): Choices {
    return inFull(this.lab.noted(CHOICES));
  }

  /** Whether students get numbers of their own carries over to the next problem, but the wording does not. */
  private problems(present: Topic | undefined): TemplateResult {
    const { story, isPersonal, within } = this.choices;
    const chosen = Object.keys(READY).find((title) => READY[title]?.story === story) ?? "";
    const chooseReady = (title: string): void => {
      const { lab, texts, ...choices } = READY[title] ?? { lab: labNameOf(this.lab), texts: this.lab.document.texts };
      void this.open(lab, texts, { isPersonal, ...choices }, "select");
    };
    const chip = (topic: Topic): TemplateResult => {
      const isChosen = topic === present && !chosen;
      const choose = (): unknown =>
        isChosen ||
        this.open(
          topic.lab,
          topic.texts,
          { isPersonal, within: chosen ? inFull({}).within : within },
          '.chips [aria-pressed="true"]',
        );
      return html`<button type="button" aria-pressed=${isChosen} @click=${choose}>${topic.title}</button>`;
    };
    const titles = {
      "": "None: start from a kind below",
      ...Object.fromEntries(Object.keys(READY).map((title) => [title, title])),
    };
    return html`<div class="wide">${select("A ready problem", titles, chosen, chooseReady)}</div>
      <div class="wide chips" role="group" aria-label="Problems">${TOPICS.map(chip)}</div>`;
  }

  private fields(topic: Topic | undefined, { values, face }: Work<Values<LabTable>>): TemplateResult {
    const { lab } = this;
    if (!topic) return html`<div class="wide stack">${face.side?.()}</div>`;
    const isLaunch = topic === TOPICS[0];
    const hasThrower = (this.choices.story || lab.settings.isSet("thrower")) && (isLaunch || topic === TOPICS[1]);
    const hasFrames = Object.values(lab.document.texts).some((text) => text.includes("frame"));
    const names = [...topic.fields, ...(hasThrower ? ["thrower"] : []), ...(hasFrames ? ["frame_rate"] : [])];
    // A problem's quantities keep their units, which a figure's sliders would convert.
    const field = (name: string): unknown =>
      topic.lab === "motion" && QUANTITIES.some((quantity) => quantity === name)
        ? lab.ui.field(name, undefined, { isQuantity: true, placeholder: "unknown" })
        : lab.pickedControl(name, face);
    return html`${names.map(field)}
      ${isLaunch ? wallFields(lab as unknown as CannonLab, values as CannonValues) : nothing}`;
  }

  private labToDo(): TemplateResult {
    const { share, settings } = this.lab;
    const { language } = setOfPage();
    const lang: Entries = language === ENGLISH ? [] : [["lang", language.tag]];
    const texts = share.texts({ lab: "cannon", entries: [...settings.entries(), ...LAB_TO_DO, ...lang] });
    return html`<p class="wide">Students open this launch with its path hidden. They predict the range, fire, and plot a table of their trials.</p>
      ${this.lab.ui.field("scatter", undefined, { placeholder: "none" })}
      <div class="wide row"><a href=${texts.link} target="_blank">Try the lab</a>${share.exports.copyButton("Copy the lab's link", "link", texts.link)}
        ${share.exports.note(() => [texts.link])}</div>`;
  }

  private edit(item: Item, editedPlace: number): void {
    const { setter, settings, document } = labFor(item);
    const values = settings.valuesOf(document.texts);
    const lead = setter.questions[askedIn(values)[0] ?? ""];
    const base = attempt(() => lead?.setUp(values));
    const givens = base && !(base instanceof HangtimeError) ? lead?.givens(base) : undefined;
    // An author may leave out the mode that a question implies.
    const mode: Texts = base && "mode" in base && !lead?.suits(values) ? { mode: String(base.mode) } : {};
    void this.open(
      item.lab,
      { ...document.texts, ...mode },
      { ...choicesOf(item, givens ?? [], Object.keys(settings.table)), editedPlace },
      "textarea",
    );
  }

  /** The focus goes to the first that matches a `selector`, since the lab that had it may be hidden. */
  private async open(lab: string, texts: Texts, choices: Partial<Choices>, selector: string): Promise<void> {
    const notes = { ...this.lab.document.notes, [CHOICES.name]: { ...UNCHOSEN, ...choices } };
    const next = openOnPage(this.lab, lab, { texts, drafts: [], notes });
    await next.updateComplete;
    next.shadowRoot?.querySelector<HTMLElement>(`.steps ${selector}`)?.focus();
  }
}
