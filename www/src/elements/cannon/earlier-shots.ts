// The shots that were fired by hand. They stay, to be compared, until they are cleared or the set-up is another.

import { figure, measure } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import type { Arc } from "./arc.js";
import type { Stage } from "./model.js";
import { BY_HAND, CANNON, type CannonValues, PHYSICS, parameters, SURROUNDINGS } from "./parameters.js";

const MOST_SHOTS = 12;
const MOST_NAMED = 3;
const COLOURS: readonly Colour[] = ["purple", "teal", "orange", "red", "green", "muted"];
/** What can make one flight differ from another. */
const CAUSES = [...BY_HAND, ...CANNON, ...SURROUNDINGS, ...PHYSICS];

type Cause = (typeof CAUSES)[number];

export interface Ghost {
  arc: Arc;
  colour: Colour;
  /** How it differs from the shot on show. */
  label: string;
  /** Whether only its aim does. */
  sharesSetup: boolean;
}

interface Fired {
  arc: Arc;
  colour: Colour;
  values: CannonValues;
  setup: string;
  /** Where it can be shown. */
  stage: string;
}

export class EarlierShots {
  private fired: Fired[] = [];
  private count = 0;

  /** Its `framing` rises with each new set-up. */
  constructor(private readonly host: { readonly framing: number }) {}

  /** `values` are as they were given, before any is worked out from another. */
  beside(model: Stage, values: CannonValues): Ghost[] {
    const now = { ...values, power: model.power };
    return this.in(model, values).flatMap(({ arc, colour, values: then, setup }) => {
      const causes = differences(then, now);
      const label = causes.slice(0, MOST_NAMED).map((name) => inWords(name, then, model));
      return causes.length > 0
        ? { arc, colour, label: label.join(", "), sharesSetup: setup === JSON.stringify(model.request) }
        : [];
    });
  }

  isEmpty(model: Stage, values: CannonValues): boolean {
    return this.in(model, values).length === 0;
  }

  /** Keeps the shot on show, if it was aimed by hand and is not kept already. */
  keep(model: Stage, given: CannonValues): void {
    const { chosen, power, request } = model;
    const values = { ...given, power };
    if (
      !chosen ||
      values.mode === "solve" ||
      this.in(model, values).some((shot) => differences(shot.values, values).length === 0)
    )
      return;
    const colour = COLOURS[this.count++ % COLOURS.length] ?? "muted";
    this.fired = [
      ...this.fired,
      { arc: chosen, colour, values, setup: JSON.stringify(request), stage: this.stageOf(model, values) },
    ].slice(-MOST_SHOTS);
  }

  clear(): void {
    this.fired = [];
    this.count = 0;
  }

  private in(model: Stage, values: CannonValues): Fired[] {
    return this.fired.filter((shot) => shot.stage === this.stageOf(model, values));
  }

  private stageOf({ world }: Stage, { mode }: CannonValues): string {
    return [this.host.framing, mode, world.scene, world.system].join();
  }
}

function differences(a: CannonValues, b: CannonValues): Cause[] {
  return CAUSES.filter((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]));
}

function inWords(name: Cause, values: CannonValues, { world }: Stage): string {
  const { label, options } = parameters[name];
  const value = values[name];
  if (name === "angle") return `${figure(values.angle)}°`;
  if (name === "power") return measure(values.power ?? 0, world.speed);
  if (name === "object" && value === "none") return "no object";
  if ((name === "world" && value === "other") || (name === "gravity" && value === undefined))
    return values.world === "other" && values.gravity === undefined ? "Earth" : `other ${label.toLowerCase()}`;
  if (options) return options[String(value)] ?? "";
  if (value === undefined) return `no ${label.toLowerCase()}`;
  const numbers = [value].flat().filter((part) => typeof part === "number");
  return `${label.toLowerCase()} ${numbers.map((part) => figure(part)).join(" ") || "as it was"}`;
}
