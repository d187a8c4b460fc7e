// "Use it in your game": a choice of engine, its file, and the lines that fire the shot on show.

import { html, nothing, type TemplateResult } from "lit";
import { game_code } from "../../solver/api.js";
import type { AimShot } from "../../solver/labs.js";
import { figure, measure } from "../../view/format.js";
import type { Controls } from "../controls.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import type { FormatsGate } from "../formats-gate.js";
import type { Changes } from "../parameter.js";
import { select } from "../widgets.js";
import { GAME_NAMES, GAMES, type Game, type GameName, gameFor } from "./games.js";
import type { LaunchModel } from "./launch-model.js";
import { firstClear, type Model, type Stage } from "./model.js";
import { commandLines, csharpLines, gdscriptLines } from "./native-lines.js";
import { AIR, type Host as PanelHost, setting } from "./panels.js";
import type { CannonValues, Parameters } from "./parameters.js";
import { launchLines, scriptLines } from "./script-lines.js";

interface Host extends PanelHost, ExportHost {
  readonly formatsGate: FormatsGate;
  restart(changes: Changes<Parameters>): void;
}

/** Laying out a list of thousands of waypoints would hold the page up for half a second. */
const LONGEST_LINE_SHOWN = 2000;
const FILES = { gdscript: "hangtime.gd", csharp: "Hangtime.cs" } as const;
const LENGTHS = { metres: "m", pixels: "px", minecraft: "blocks" } as const;
/** Where a game starts, if the set-up on show is in other units. */
const SCENES: Readonly<Record<keyof typeof LENGTHS, Changes<Parameters>>> = {
  metres: { to: [30, 2], speed: 22 },
  pixels: { from: [100, 500], to: [700, 400], speed: 1100 },
  minecraft: { from: [0, 65, 0], to: [30, 66, 0], speed: 1.5 },
};

export class GamePanel {
  private readonly exports: Exports;

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {
    this.exports = new Exports(host);
  }

  render(model: Model | LaunchModel, values: CannonValues): TemplateResult {
    const { exports } = this;
    const name = gameFor(values.game, values.engine, model.world.length === LENGTHS.pixels);
    const code = "study" in model ? launchLines(model) : aimLines(name, model, values);
    const choose = (chosen: string): void => this.choose(chosen as GameName, model, values);
    return html`<div class="lesson game" role="group" aria-label="Use it in your game">
      <div class="stack"><b>Use it in your game</b>
        ${"study" in model ? nothing : html`${select("Made with", GAME_NAMES, name, choose)}${this.file(GAMES[name])}${this.version(values)}`}
        <div class="row">${exports.copyButton("Copy as code", "code", code)}${exports.note(() => [code])}</div>
      </div>
      <pre>${abridged(code)}</pre></div>`;
  }

  /** A thrown item moves by another rule in older versions. */
  private version({ engine }: CannonValues): unknown {
    if (engine?.name !== "minecraft_thrown") return nothing;
    return this.ui.textField({
      label: "Java version",
      field: "engine.version",
      text: engine.version ?? "",
      placeholder: "newest",
      control: "text",
      parse: String,
      isOptional: true,
      changes: (version) => ({ engine: { ...engine, version } }),
    });
  }

  private file({ language }: Game): unknown {
    if (language !== "gdscript" && language !== "csharp") return nothing;
    const name = FILES[language];
    const save = (): void => download(name, game_code({ language }));
    return html`<p class="note">Add this one file to your project. It aims while your game runs.</p>
      ${this.host.formatsGate.show(() => html`<div class="row">${this.exports.button(`Download ${name}`, save, "primary")}</div>`)}`;
  }

  /** The set-up on show stays if the game can have it. Otherwise Undo, or a game that can, brings it back. */
  private choose(name: GameName, { world, dimension }: Stage, values: CannonValues): void {
    const { engine, units, gravity, isFlat } = GAMES[name];
    if (!units) {
      this.host.edit({ game: name === "javascript" ? undefined : name, engine: undefined });
      return;
    }
    const changes = { ...setting([...AIR, "up", "units"]), game: name, engine, gravity };
    const hasOwnLaw = values.planet ?? values.gravity_path ?? values.light_speed;
    const isTurnedRight = world.isUpsideDown === (units === "pixels");
    if (world.length === LENGTHS[units] && isTurnedRight && !hasOwnLaw && !(isFlat && dimension === 3)) {
      this.host.edit(changes);
      return;
    }
    const earlier = this.host.history.recall((texts) => texts.game === name);
    this.host.restart(earlier ?? { ...SCENES[units], ...changes });
  }
}

function abridged(code: string): string {
  const shortened = (line: string): string =>
    line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, 200)}… // “Copy as code” gives it all.` : line;
  return code.split("\n").map(shortened).join("\n");
}

function aimLines(name: GameName, model: Model, values: CannonValues): string {
  const { arcs, shots, chosen, tried, result, unhindered } = model;
  const { language, isFlat = false } = GAMES[name];
  const hit = result.closest ? undefined : shots[chosen && !tried ? arcs.indexOf(chosen) : firstClear(shots)];
  const indexAmong = (list: readonly AimShot[]): number => list.findIndex((each) => each.time === hit?.time);
  const notes = hit ? [...notesOn(hit, GAMES[name], model, values), ...result.notes] : [];
  if (language === "javascript") {
    const request = hit?.blocked ? { ...model.request, clear: false } : model.request;
    const index = Math.max(0, indexAmong(hit?.blocked ? unhindered : result.shots));
    return scriptLines(name, { request, index, isFlat, notes });
  }
  // The files know of no obstacles, so they count the shots that are blocked too.
  const shot = { request: model.request, index: indexAmong(unhindered), isFlat, notes };
  const arc = hit && !tried ? chosen : undefined;
  if (!arc) return tried ? "Choose “Solve” for the lines." : "There is no shot to fire.";
  if (language === "gdscript") return gdscriptLines({ ...shot, arc });
  return language === "csharp" ? csharpLines(name, { ...shot, arc }) : commandLines(name, { ...shot, arc });
}

/** What the lines themselves do not do. */
function notesOn(hit: AimShot, game: Game, { world, dimension }: Model, values: CannonValues): string[] {
  const { thrust, planet } = values;
  const isScript = game.language === "javascript";
  const differences = isScript || !game.engine ? [] : differencesFrom(game, values);
  return [
    hit.blocked && `${planet ? "The planet or an obstacle" : "An obstacle"} blocks this shot.`,
    game.isFlat && dimension === 3 && "This engine is 2D, and the shot on show is not.",
    hit.fire_time > 0 && `Fire after ${measure(hit.fire_time, world.time)}.`,
    thrust &&
      `Accelerate it by ${figure(thrust.acceleration)} along its barrel, for ${measure(thrust.duration, world.time)}.`,
    isScript && hit.gravity !== undefined && "Give the body the shot's own `gravity`.",
    differences.length > 0 && `For the shot on show, set ${differences.join(" and ")} in your project.`,
  ].filter((note) => typeof note === "string");
}

function differencesFrom(game: Game, { gravity, engine }: CannonValues): string[] {
  const pairs = [
    ["gravity", gravity ?? (game.gravity && 9.80665), game.gravity],
    ["the time step", engine?.dt, game.engine?.dt],
    ["damping", engine?.damping, game.engine?.damping],
  ] as const;
  const differs = ([, given, usual]: (typeof pairs)[number]): boolean =>
    given !== undefined && String(given) !== String(usual);
  return pairs.filter(differs).map(([what, given]) => `${what} to ${[given].flat().join(", ")}`);
}
