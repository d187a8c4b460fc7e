// The cannon lab's settings for gravity that is not uniform, and for relativity.

import { html, nothing, type TemplateResult } from "lit";
import type { Planet } from "../../solver/labs.js";
import { add, between, triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import { formatNumbers } from "../numbers.js";
import { number, type Parameter, vector } from "../parameter.js";
import { select } from "../widgets.js";
import type { Stage } from "./model.js";
import { AIR, type Host, rounded, setting } from "./panels.js";
import type { CannonValues, Parameters } from "./parameters.js";

const KINDS = { uniform: "The same everywhere", gravity_path: "Changing with time", planet: "Round a planet" };
export const PLANET_PARTS = {
  mu: number({ label: "Planet's G × mass", unit: "m³/s²" }),
  radius: number({ label: "Planet's radius", unit: "m" }),
  center: vector({ label: "Planet's centre", unit: "m" }),
};

/** What does not go with a planet. */
const FLAT_ONLY = [...AIR, "engine", "up", "gravity"] as const;
const EARTH_GRAVITY = 9.8;
const NEW_PATH = [
  { time: 1, gravity: [0, -EARTH_GRAVITY] },
  { time: 4, gravity: [-6, -14] },
];
/** A new planet lies under the cannon. Its radius is this many times the length of the shot on show. */
const NEW_PLANET_SIZE = 1.5;

export class GravityPanel {
  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {}

  render(model: Stage, { planet, gravity_path, light_speed, mode }: CannonValues): TemplateResult {
    const { ui } = this;
    const kind = planet ? "planet" : gravity_path ? "gravity_path" : "uniform";
    return html`${select("Gravity is", KINDS, kind, (chosen) => this.choose(chosen, model))}
      ${gravity_path ? ui.field("gravity_path") : nothing}${planet ? this.planetFields(planet) : nothing}
      ${ui.field("light_speed", undefined, { placeholder: "infinite" })}
      ${mode === "launch" && light_speed && !planet ? ui.field("chain") : nothing}`;
  }

  /** What a choice sets aside comes back when that choice is taken back. */
  private choose(kind: string, model: Stage): void {
    const { history } = this.host;
    if (kind === "planet") {
      const earlier = history.recall((texts) => texts.planet)?.planet;
      this.host.edit({ ...setting(FLAT_ONLY), planet: earlier ?? planetUnder(model) });
    } else if (kind === "gravity_path") {
      const earlier = history.recall((texts) => texts.gravity_path)?.gravity_path;
      this.host.edit({ ...setting(["engine", "gravity", "light_speed"]), gravity_path: earlier ?? NEW_PATH });
    } else {
      const earlier = history.recall((texts) => !texts.planet && !texts.gravity_path);
      const restored = setting([...FLAT_ONLY, "light_speed"], earlier);
      this.host.edit({ ...restored, planet: undefined, gravity_path: undefined });
    }
  }

  private planetFields(planet: Planet): TemplateResult[] {
    return Object.entries<Parameter<unknown>>(PLANET_PARTS).map(([part, parameter]) => {
      const value: number | number[] | undefined = Reflect.get(planet, part);
      return this.ui.textField({
        ...parameter,
        field: `planet.${part}`,
        text: value === undefined ? "" : formatNumbers(value),
        isOptional: part !== "mu",
        changes(text) {
          // Without its mass there is no planet.
          if (part === "mu" && text === undefined) return { planet: undefined };
          return { planet: { ...planet, [part]: text === undefined ? undefined : parameter.parse(text) } };
        },
      });
    });
  }
}

/** A small planet with Earth's gravity, so that the scene stays as it is, but for the curve of the ground. */
function planetUnder({ chosen, cannon, dimension }: Stage): Planet {
  const from = triple(cannon.from);
  const length = chosen && Math.hypot(...between(from, triple(chosen.points.at(-1))));
  const radius = rounded(length ? NEW_PLANET_SIZE * length : undefined, 150);
  return {
    mu: rounded(EARTH_GRAVITY * radius * radius, 0),
    radius,
    center: add(from, [0, -radius]).slice(0, dimension),
  };
}
