// <hangtime-triangle>: from a position to an angle, and back.

import { type TriangleResult, triangle } from "../../solver/labs.js";
import { quickly, type Work } from "../../tiles/runner.js";
import { DEGREE } from "../../view/vector.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import { pick } from "../parameter.js";
import { Player } from "../player.js";
import { angleFace } from "./angle.js";
import { rowsOf } from "./numbers.js";
import { type Parameters, parameters, type TriangleValues } from "./parameters.js";
import { QUESTIONS } from "./questions.js";
import { reticleFace } from "./reticle.js";
import { shotsFace } from "./shots.js";

interface Model {
  result: TriangleResult;
}

/** The parameters that only some modes use. */
const MODES_OF: Readonly<Record<string, readonly TriangleValues["mode"][]>> = {
  to: ["triangle", "shots"],
  speed: ["shots"],
  gravity: ["shots"],
  target_velocity: ["shots"],
  stick: ["reticle"],
  sensitivity: ["reticle"],
};

export class TriangleLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly parts = { figure: new Figure(this), inset: new Figure(this), player: new Player(this, 1) };

  protected solve(values: TriangleValues): Work<Model> {
    return quickly(() => ({
      result: triangle({
        ...pick(values, "to", "speed", "gravity", "target_velocity", "sensitivity"),
        stick: values.stick * DEGREE,
      }),
    }));
  }

  protected face({ result }: Model, values: TriangleValues): Face {
    const face = { triangle: angleFace, reticle: reticleFace, shots: shotsFace }[values.mode];
    return {
      tabs: this.ui.tabs("mode"),
      ...face(result, { ...this.parts, values, ui: this.ui, edit: (changes) => this.edit(changes) }),
    };
  }

  protected override uses(name: string, { mode }: TriangleValues): boolean {
    return MODES_OF[name]?.includes(mode) ?? true;
  }

  protected tabulate({ result }: Model, values: TriangleValues): Cell[][] {
    return rowsOf(result, values);
  }
}
