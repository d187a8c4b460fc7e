// A robotics team's job: bring a firing table, describe the robot, check the table on the move, and take the code.

import { html, nothing } from "lit";
import type { Job, Step, Work } from "../tool/job.js";
import { iterationFields, LAUNCHER_FIELDS, PLACE_FIELDS, THRESHOLD_FIELDS, TURRET_FIELDS } from "./groups.js";
import type { ShotLab } from "./lab.js";
import type { Model } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { numbers } from "./readouts.js";
import { PANELS } from "./table.js";
import { Workbench } from "./workbench.js";

export class RobotsJob implements Job<ShotValues, Model> {
  private readonly workbench: Workbench;

  constructor(private readonly lab: ShotLab) {
    this.workbench = new Workbench(lab, lab.ui, lab.background.check);
  }

  tabs({ face }: Work): unknown {
    return face.tabs;
  }

  steps({ model, values }: Work<ShotValues, Model>): Step[] {
    const { lab, workbench } = this;
    const { ui } = lab;
    return [
      ["Bring your table", html`${workbench.bringing(values)}${lab.ownTableButton()}`],
      ["Give it flight times", workbench.timing(values)],
      ["Describe your robot", ui.fields(...LAUNCHER_FIELDS, ...TURRET_FIELDS)],
      [
        "Check it on the move",
        html`<p class="wide note">Drag the robot, its arrow or the goal in the picture.</p>
          ${ui.fields(...PLACE_FIELDS)}${iterationFields(ui, values)}
          <div class="wide stack">${numbers(model, values, lab.background.curves(values))}</div>
          ${values.table ? workbench.findings(values) : nothing}
          <div class="heading">When to warn and hold</div>${ui.fields(...THRESHOLD_FIELDS)}
          ${ui.disclosure(PANELS.strategy, () => workbench.strategyPanel(values))}`,
      ],
      ["Take the code", workbench.codePanel(model, values)],
    ];
  }
}
