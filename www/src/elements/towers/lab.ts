// <hangtime-towers>: turrets that track, choose and hit, and what each thing that they allow for is worth.

import { html } from "lit";
import type { Battle } from "../../solver/labs.js";
import { model, type Work } from "../../tiles/runner.js";
import { percent } from "../../view/format.js";
import { Figure } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import { Player } from "../player.js";
import { type Parameters, parameters, SETTINGS, SWITCHES, setupOf, type TowersValues } from "./parameters.js";
import { battleScene } from "./scene.js";

export interface Model {
  result: Battle;
}

export class TowersLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = {};
  private readonly figure = new Figure(this);
  private readonly player = new Player(this, 0.3, { longest: 60, ending: 0.3, rest: 0 });

  protected *solve(values: TowersValues): Work<Model> {
    return { result: yield* model("towers", setupOf(values)) };
  }

  protected face({ result }: Model): Face {
    const { duration, shots } = result;
    const now = this.player.progress * duration;
    const hits = shots.filter((shot) => shot.hits);
    const landed = (list: typeof shots): number => list.filter((shot) => shot.landed <= now).length;
    return {
      figure: this.figure.show(battleScene(result, now)),
      summary:
        shots.length === 0
          ? "The towers hold their fire, since they have no shot."
          : `${hits.length} of ${shots.length} shots hit, which is ${percent(hits.length / shots.length)}.`,
      player: this.player.offer("Play", duration, `${landed(hits)} of ${landed(shots)} so far`),
      side: () => html`<div class="heading">Allow for</div>${this.ui.fields(...SWITCHES, "game", ...SETTINGS)}`,
    };
  }

  protected tabulate({ result }: Model): Cell[][] {
    const rows = result.shots.map((shot) => [
      shot.tower + 1,
      shot.target + 1,
      shot.left,
      shot.landed,
      Number(shot.hits),
    ]);
    return [["Tower", "Creep", "Left (s)", "Landed (s)", "Hit"], ...rows];
  }
}
