// The shots that were fired by hand, which stay on show while the set-up is the same.

import type { Arc } from "./arc.js";
import type { Stage } from "./model.js";
import type { CannonValues } from "./parameters.js";

const MOST_SHOTS = 12;

export class EarlierShots {
  private setup = "";
  private arcs: Arc[] = [];

  /** Those that were fired in this model's set-up. */
  in(model: Stage, values: CannonValues): readonly Arc[] {
    return setupOf(model, values) === this.setup ? this.arcs : [];
  }

  /** Keeps the shot on show, if it was aimed by hand. */
  keep(model: Stage, values: CannonValues): void {
    const { chosen } = model;
    if (!chosen || values.mode === "solve") return;
    const others = this.in(model, values).filter((arc) => arc !== chosen);
    this.arcs = [...others, chosen].slice(-MOST_SHOTS);
    this.setup = setupOf(model, values);
  }

  clear(): void {
    this.arcs = [];
  }
}

function setupOf({ request }: Stage, { mode }: CannonValues): string {
  return JSON.stringify({ request, mode });
}
