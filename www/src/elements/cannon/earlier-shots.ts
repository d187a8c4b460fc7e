// The shots that were fired by hand. They stay, to be compared, until they are cleared or the set-up is another.

import { t } from "../../language/language.js";
import { figure, measure } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import type { Arc } from "./arc.js";
import { type AnyModel, isLaunch, type Stage } from "./model.js";
import { BY_HAND, CANNON, type CannonValues, PHYSICS, parameters, SURROUNDINGS } from "./parameters.js";

const MOST_SHOTS = 12;
const MOST_NAMED = 3;
const COLOURS: readonly Colour[] = ["purple", "teal", "orange", "red", "green", "muted"];
/** What can make one flight differ from another. */
const CAUSES = [...BY_HAND, ...CANNON, ...SURROUNDINGS, ...PHYSICS, "slope", "scatter"] as const;

type Cause = (typeof CAUSES)[number];

export interface Ghost {
  arc: Arc;
  colour: Colour;
  /** How it differs from the shot on show. */
  label: string;
  /** Of a launch that landed. */
  range: string | undefined;
  /** Whether only its aim does. */
  sharesSetup: boolean;
}

interface Fired {
  arc: Arc;
  colour: Colour;
  range: number | undefined;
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
    return this.in(model, values).flatMap(({ arc, colour, range, values: then, setup }) => {
      const causes = differences(then, now);
      const isOnShow = causes.length === 0 && (!values.scatter || arc === model.chosen);
      if (isOnShow) return [];
      const named = causes.length > 0 ? causes.slice(0, MOST_NAMED) : (["angle"] as const);
      return {
        arc,
        colour,
        label: named.map((name) => inWords(name, then, model)).join(", "),
        range: range === undefined ? undefined : measure(range, model.world.length),
        sharesSetup: setup === JSON.stringify(model.request),
      };
    });
  }

  isEmpty(model: Stage, values: CannonValues): boolean {
    return this.in(model, values).length === 0;
  }

  /** Keeps the shot on show, if it was aimed by hand and is not kept already. */
  keep(model: AnyModel, given: CannonValues): void {
    const { chosen, power, request } = model;
    const values = { ...given, power };
    const isKept =
      !values.scatter && this.in(model, values).some((shot) => differences(shot.values, values).length === 0);
    if (!chosen || values.mode === "solve" || isKept) return;
    const range = isLaunch(model) && model.study.ending === "landed" ? model.study.range : undefined;
    const colour = COLOURS[this.count++ % COLOURS.length] ?? "muted";
    this.fired = [
      ...this.fired,
      { arc: chosen, colour, range, values, setup: JSON.stringify(request), stage: this.stageOf(model, values) },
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
  const { options } = parameters[name];
  const label = t(parameters[name].label).toLowerCase();
  const value = values[name];
  if (name === "angle") return `${figure(values.angle)}°`;
  if (name === "power") return measure(values.power ?? 0, world.speed);
  if (name === "object" && value === "none") return t("no {label}", { label });
  if ((name === "world" && value === "other") || (name === "gravity" && value === undefined))
    return values.world === "other" && values.gravity === undefined ? t("Earth") : t("other {label}", { label });
  if (options) return t(options[String(value)] ?? "");
  if (value === undefined) return t("no {label}", { label });
  const numbers = [value].flat().filter((part) => typeof part === "number");
  return `${label} ${numbers.map((part) => figure(part)).join(" ") || t("as it was")}`;
}
