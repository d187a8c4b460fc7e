// A game programmer's job for one shot: choose an engine, set a turret up, choose its shot, and take the code.

import { html, type TemplateResult } from "lit";
import type { Job, Step, Work } from "../tool/job.js";
import { sceneTabs } from "../towers/job.js";
import type { CannonLab } from "./lab.js";
import { type AnyModel, inForce, isLaunch } from "./model.js";
import { cannonFields, placeFields, turretFields } from "./panels.js";
import type { CannonValues } from "./parameters.js";
import { SETUPS } from "./setups.js";

export class GamesJob implements Job<CannonValues, AnyModel> {
  constructor(private readonly lab: CannonLab) {}

  tabs(): TemplateResult {
    return html`${sceneTabs(this.lab)}${this.lab.ui.tabs("view")}`;
  }

  steps({ model, values: given, face }: Work<CannonValues, AnyModel>): Step[] {
    const { ui, gamePanel, physicsPanels, additions } = this.lab;
    const values = inForce(given, model);
    return [
      [
        "Choose your engine",
        html`<p class="wide note">An engine moves a body in steps and damps it, so the textbook's shot misses. Hangtime aims by your engine's own rule.</p>
          ${gamePanel.choice(model, values)}${physicsPanels.engine(model.world, given)}
          <div class="wide">${ui.setups("Examples", SETUPS.game)}</div>`,
      ],
      [
        "Place the turret and its target",
        html`${isLaunch(model) ? cannonFields(ui) : placeFields(ui, model, values)}${turretFields(ui, values)}
          <div class="wide stack">${additions.render(model, given)}</div>`,
      ],
      ["Choose the shot", html`<div class="wide stack">${face.side?.()}</div>`],
      ["Take the code", gamePanel.takeaway(model, values)],
    ];
  }
}
