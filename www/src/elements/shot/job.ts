// A robotics team's job: bring a firing table, fit the launcher, design a better table, see where it scores, and take the code.

import { html, nothing, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import { measure } from "../../view/format.js";
import type { Note } from "../document.js";
import { Figure } from "../figure.js";
import type { Face } from "../layout.js";
import type { Job, Step, Work } from "../tool/job.js";
import { button, segments } from "../widgets.js";
import { ChanceMap } from "./chance-map.js";
import {
  iterationFields,
  LAUNCHER_FIELDS,
  PLACE_FIELDS,
  SCATTER_FIELDS,
  THRESHOLD_FIELDS,
  TURRET_FIELDS,
} from "./groups.js";
import type { ShotLab } from "./lab.js";
import type { Model } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { rangePanel } from "./range-panel.js";
import { numbers } from "./readouts.js";
import { PANELS } from "./table.js";
import { Workbench } from "./workbench.js";

const PICTURES = { arcs: "Arcs", position: "Field", velocity: "Velocities", recursion: "Recursion" };
type Picture = keyof typeof PICTURES;
const PICTURE: Note<Picture | undefined> = { name: "picture", initial: undefined };

export class RobotsJob implements Job<ShotValues, Model> {
  private readonly workbench: Workbench;
  private readonly map: ChanceMap;
  private readonly arcs: Figure;

  constructor(private readonly lab: ShotLab) {
    this.workbench = new Workbench(lab);
    this.map = new ChanceMap(lab);
    this.arcs = new Figure(lab);
  }

  /** Until the reader chooses, it is the most that can be shown. */
  private chosen({ values, face }: Work<ShotValues, Model>): Picture {
    const usual = values.mode !== "simulation" ? "recursion" : face.awaits ? "arcs" : "position";
    return this.lab.noted(PICTURE) ?? usual;
  }

  tabs(work: Work<ShotValues, Model>): TemplateResult {
    const chosen = this.chosen(work);
    return html`${segments("Picture", PICTURES, chosen, (key) => this.lab.note(PICTURE, key as Picture))}${chosen === "recursion" ? work.face.tabs : nothing}`;
  }

  face(work: Work<ShotValues, Model>): Face {
    const { model, values, face } = work;
    const chosen = this.chosen(work);
    if (chosen === "recursion") return face;
    const arcs = (chosen === "arcs" || face.awaits) && this.workbench.sideView(values, true);
    if (arcs && chosen !== "arcs")
      return {
        figure: this.arcs.show(arcs),
        summary: "The map needs times of flight. Press “Use these times”, in step 3.",
      };
    if (arcs)
      return { figure: this.arcs.show(arcs), summary: `${arcs.description} The rim and the ball are to scale.` };
    const { scoring, lack, study } = this.workbench.knowledge(values) ?? {};
    const canMap = chosen !== "arcs" && scoring && study && !face.awaits;
    const map = canMap ? this.map.face(chosen, model, values, scoring) : lack;
    if (typeof map === "object" && !(map instanceof HangtimeError)) return map;
    const reason = map instanceof HangtimeError ? "See steps 2 and 3." : (map ?? "Press “Use this table”, in step 4.");
    return { ...face, summary: `The chance of scoring is not yet known. ${reason}` };
  }

  steps({ model, values }: Work<ShotValues, Model>): Step[] {
    const { lab, workbench } = this;
    const { ui } = lab;
    const recursion = (): TemplateResult => html`${iterationFields(ui, values)}${ui.fields(...THRESHOLD_FIELDS)}
      <div class="wide stack">${numbers(model, values, lab.background.curves(values))}</div>${values.table ? workbench.findings(values) : nothing}`;
    return [
      ["Bring your table", html`${workbench.bringing(values)}${lab.ownTableButton()}`],
      ["Describe the ball and the goal", rangePanel(lab, values)],
      ["Fit your launcher", workbench.fitting(values)],
      ["Design a better table", workbench.designPanel(values)],
      [
        "See where it scores",
        html`<p class="wide note">Point at the map to see a shot's scatter at the rim. Drag the robot, or its arrow.</p>
          ${ui.fields(...PLACE_FIELDS, ...LAUNCHER_FIELDS)}${this.dragAdvice(values)}${ui.fields(...TURRET_FIELDS, "hold_chance")}
          <div class="heading">How much shots differ</div>
          <p class="wide note">Each is one standard deviation. The defaults are guesses at a good robot, so put in your own if you have measured them.</p>
          ${ui.fields(...SCATTER_FIELDS)}${ui.disclosure("The recursion, and when to warn", recursion)}
          ${ui.disclosure(PANELS.strategy, () => workbench.strategyPanel(values))}`,
      ],
      ["Take the code", workbench.codePanel(model, values)],
    ];
  }

  private dragAdvice(values: ShotValues): unknown {
    const linear_drag = this.workbench.knowledge(values)?.study?.linear_drag;
    if (linear_drag === undefined || Math.abs(linear_drag - values.linear_drag) < 0.02) return nothing;
    return html`<div class="wide row">${button(`Use ${measure(linear_drag, "/s")}`, () => this.lab.edit({ linear_drag }))}
      <span class="note">That linear drag best stands for this ball's air.</span></div>`;
  }
}
