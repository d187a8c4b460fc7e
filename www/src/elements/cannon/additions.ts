// What a reader can add to the cannon's scene: a button for each, and then its fields.

import { html, nothing, type TemplateResult } from "lit";
import { labelled, t } from "../../language/language.js";
import type { Obstacle } from "../../solver/labs.js";
import { triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import type { Parameter } from "../parameter.js";
import type { Settings } from "../settings.js";
import { button } from "../widgets.js";
import { type AnyModel, isLaunch, type Model } from "./model.js";
import { NEW_GRAVITY, NEW_THRUST, newBoulder, newWall, Way, withAnotherChange, withAnotherStop } from "./new-things.js";
import { type CannonValues, GAMES, MOST_ENTRIES, type Parameters } from "./parameters.js";
import { PARTS } from "./parts.js";
import { enterScene, type Host as SceneHost, setting } from "./scenes.js";

interface Host extends SceneHost {
  readonly settings: Settings<Parameters>;
  readonly ui: Controls<Parameters>;
}

export const ADDITIONS = ["obstacles", "target_path", "thrust", "gravity_path"] as const;
export type Addition = (typeof ADDITIONS)[number];
type List = Exclude<Addition, "thrust">;

const SINGLE_TARGET = ["to", "target_velocity", "target_acceleration", "target_falls", "hit_point"] as const;
const UNIFORM_GRAVITY = ["gravity", "light_speed"] as const;

export class Additions {
  constructor(private readonly host: Host) {}

  /** A button for each that suits the scene, and the fields of those that it has. */
  render(model: AnyModel, values: CannonValues): TemplateResult {
    const { scene } = model.world;
    // The files for C# and GDScript know nothing of rockets.
    const hasThrust = scene !== "planet" && GAMES[model.world.game].language === "javascript";
    const offered = ADDITIONS.filter((name) =>
      name === "gravity_path" ? scene === "ground" : name !== "thrust" || hasThrust,
    );
    const planet =
      scene === "ground" ? button(t("Move to a planet"), () => enterScene(this.host, scene, "planet")) : nothing;
    return html`<div class="chips" role="group" aria-label=${t("Add to the scene")}>${offered.map((name) => this.buttons(name, model, values))}${planet}</div>
      ${ADDITIONS.map((name) => this.fields(name, model))}`;
  }

  /** For a figure, whose picture has the handles. */
  control(name: Addition, model: AnyModel, values: CannonValues): TemplateResult {
    const hasFields = name === "thrust" && values.thrust;
    return hasFields ? this.thrustFields() : html`<div class="chips">${this.buttons(name, model, values)}</div>`;
  }

  private buttons(name: Addition, model: AnyModel, values: CannonValues): unknown {
    if (name === "gravity_path") return button(t("Add a change of gravity"), () => this.addGravity(values));
    if (name === "thrust")
      return button(t("Add thrust"), () => this.host.edit({ thrust: NEW_THRUST }), "", this.host.settings.isSet(name));
    if (name === "target_path")
      return isLaunch(model) ? nothing : button(t("Add a waypoint"), () => this.addStop(model, values));
    return html`${button(t("Add a wall"), () => this.addObstacle(newWall, model, values))}${button(t("Add a boulder"), () => this.addObstacle(newBoulder, model, values))}`;
  }

  private fields(name: Addition, model: AnyModel): unknown {
    const isUnused = isLaunch(model) && name === "target_path";
    if (!this.host.settings.isSet(name) || isUnused) return nothing;
    const label = t(this.host.settings.parameter(name).label);
    const remove = button(t("Remove {thing}", { thing: label.toLowerCase() }), () => this.remove(name, model), "quiet");
    return html`<div class="addition" role="group" aria-label=${label}><div class="row"><b>${label}</b>${remove}</div>
      ${name === "thrust" ? html`<div class="entry">${this.thrustFields()}</div>` : this.entries(name, model)}</div>`;
  }

  private thrustFields(): TemplateResult {
    const field = (part: keyof typeof NEW_THRUST): TemplateResult =>
      this.host.ui.partField("thrust", part, PARTS.thrust[part], { isOptional: false });
    return html`${field("acceleration")}${field("duration")}`;
  }

  private entries(name: List, model: AnyModel): TemplateResult {
    const { ui } = this.host;
    const list = ui.wantedList<object>(name);
    const row = (entry: object, index: number): TemplateResult => {
      const parts: Readonly<Record<string, Parameter<unknown>>> = PARTS[name];
      const [title = "", ...names] = describe(name, entry, index + 1);
      const field = (part: string): TemplateResult => {
        const parameter = parts[part] as Parameter<unknown>;
        return ui.entryField(name, index, part, {
          ...parameter,
          label: labelled(title, t(parameter.label).toLowerCase()),
        });
      };
      const remove = (): void =>
        list.length > 1 ? this.host.edit({ [name]: list.toSpliced(index, 1) }) : this.remove(name, model);
      return html`<div class="entry">${names.map(field)}<button type="button" class="quiet" aria-label=${t("Remove {thing}", { thing: title.toLowerCase() })} @click=${remove}>✕</button></div>`;
    };
    const rest = list.length - MOST_ENTRIES;
    return html`${list.slice(0, MOST_ENTRIES).map(row)}${rest > 0 ? html`<p class="note">${t("There are {rest} more.", { rest })}</p>` : nothing}`;
  }

  private addObstacle(place: typeof newWall, model: AnyModel, values: CannonValues): void {
    const obstacles = this.host.ui.wantedList<Obstacle>("obstacles");
    this.host.edit({ obstacles: [...obstacles, place(new Way(model, values), obstacles.length)] });
  }

  private addStop(model: Model, values: CannonValues): void {
    const { host } = this;
    const longer = withAnotherStop(new Way(model, values), values.target_path);
    if (values.target_path) {
      host.edit({ target_path: longer });
      return;
    }
    host.setAside("single_target", SINGLE_TARGET);
    const earlier = host.aside("waypoints")?.target_path;
    host.edit({
      ...setting(["target_velocity", "target_acceleration", "target_falls"]),
      target_path: earlier ?? longer,
    });
  }

  private addGravity({ gravity_path }: CannonValues): void {
    const { host } = this;
    if (gravity_path) {
      host.edit({ gravity_path: withAnotherChange(gravity_path) });
      return;
    }
    host.setAside("uniform", UNIFORM_GRAVITY);
    host.edit({ ...setting(UNIFORM_GRAVITY), gravity_path: host.aside("gravity_path")?.gravity_path ?? NEW_GRAVITY });
  }

  /** What it displaced comes back. */
  private remove(name: Addition, model: AnyModel): void {
    const { host } = this;
    if (name === "target_path" && !isLaunch(model)) {
      const earlier = host.aside("single_target");
      const start = { to: triple(model.track[0]).slice(0, model.dimension) };
      host.setAside("waypoints", [name]);
      host.edit({ ...setting(SINGLE_TARGET, earlier), ...(!earlier && start), target_path: undefined });
    } else if (name === "gravity_path") {
      host.setAside(name, [name]);
      host.edit({ ...setting(UNIFORM_GRAVITY, host.aside("uniform")), gravity_path: undefined });
    } else {
      host.edit({ [name]: undefined });
    }
  }
}

/** What an entry of a list is called, and its parts. */
function describe(name: List, entry: object, number: number): string[] {
  if (name === "target_path") return [t("Waypoint {number}", { number }), "time", "position"];
  if (name === "gravity_path") return [t("Change {number}", { number }), "time", "gravity"];
  return "radius" in Object(entry)
    ? [t("Boulder {number}", { number }), "center", "radius"]
    : [t("Wall {number}", { number }), "min", "max"];
}
