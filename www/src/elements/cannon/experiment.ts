// A launch as an experiment: its shot may be hidden until it is fired, and may differ a little each time.

import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { scattered } from "../../solver/labs.js";
import { atOnce } from "../../tiles/runner.js";
import { type LaunchModel, solve } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** All that the flight depends on. */
const setupOf = ({ setup }: LaunchModel, { scatter, predict }: CannonValues): string =>
  JSON.stringify([setup, scatter, predict]);

export class Experiment {
  /** The last shot, for as long as its set-up stands. */
  private fired: { setup: string; shot: LaunchModel } | undefined;

  /** The shot to show in place of the one that was `solved`. It is undefined while it is to be predicted. */
  shot(solved: LaunchModel, values: CannonValues): LaunchModel | undefined {
    if (!values.predict && !values.scatter) return solved;
    if (!this.isNew(solved, values)) return this.fired?.shot;
    return values.predict ? undefined : solved;
  }

  /** Whether the set-up has changed since the last shot. */
  isNew(solved: LaunchModel, values: CannonValues): boolean {
    return this.fired?.setup !== setupOf(solved, values);
  }

  fire(solved: LaunchModel, values: CannonValues): LaunchModel {
    const shot = values.scatter ? withScatter(solved, values, values.scatter) : solved;
    this.fired = { setup: setupOf(solved, values), shot };
    return shot;
  }
}

/** Its `power` is still the speed that was set, since that is what the controls show. */
function withScatter(solved: LaunchModel, values: CannonValues, percent: number): LaunchModel {
  const [power, angle = 0] = scattered(solved.power, values.angle, percent, String(Math.random()));
  const shot = attempt(() => atOnce(solve<LaunchModel>({ ...values, power, angle })));
  // Scatter may take a shot past the speed of light.
  return shot instanceof HangtimeError ? solved : { ...shot, power: solved.power };
}
