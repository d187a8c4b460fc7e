// <hangtime-towers>: turrets that track, choose and hit, and what each thing that they allow for is worth.

import { html } from "lit";
import { t } from "../../language/language.js";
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
          ? t("The towers hold their fire, since they have no shot.")
          : t("{hits} of {shots} shots hit, which is {share}.", {
              hits: hits.length,
              shots: shots.length,
              share: percent(hits.length / shots.length),
            }),
      player: this.player.offer(
        t("Play"),
        duration,
        t("{hits} of {shots} so far", { hits: landed(hits), shots: landed(shots) }),
      ),
      side: () => html`<div class="heading">${t("Allow for")}</div>${this.ui.fields(...SWITCHES, "game", ...SETTINGS)}`,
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
