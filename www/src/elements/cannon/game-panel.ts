// "Use it in your game": a choice of engine, its file, and the lines that fire the shot on show.

import { html, nothing, type TemplateResult } from "lit";
import { game_code } from "../../formats/api.js";
import type { AimShot, Game, GameName } from "../../solver/labs.js";
import { figure, measure } from "../../view/format.js";
import { triple } from "../../view/vector.js";
import type { Controls } from "../controls.js";
import type { LabDocument } from "../document.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import { pick } from "../parameter.js";
import type { ToolsGate } from "../tools-gate.js";
import { select } from "../widgets.js";
import type { Arc } from "./arc.js";
import { type AnyModel, firstClear, isLaunch, type Model, type Stage } from "./model.js";
import { commandLines, csharpLines, FIXED, gdscriptLines, type NativeShot } from "./native-lines.js";
import { AIMING, CANNON, type CannonValues, GAMES, type Parameters, parameters, TARGET } from "./parameters.js";
import { PARTS } from "./parts.js";
import type { Host as SceneHost } from "./scenes.js";
import { launchLines, scriptLines } from "./script-lines.js";
import { asInGame, GAME_STARTS } from "./setups.js";

interface Host extends SceneHost, ExportHost {
  readonly toolsGate: ToolsGate;
  readonly document: LabDocument;
}

/** Laying out a list of thousands of waypoints would hold the page up for half a second. */
const LONGEST_LINE_SHOWN = 2000;
const NOTHING_FIXED = Object.fromEntries(FIXED.map((name) => [name, undefined]));
const FILES = { gdscript: "hangtime.gd", csharp: "Hangtime.cs" } as const;

export class GamePanel {
  private readonly exports: Exports;

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {
    this.exports = new Exports(host);
  }

  render(model: AnyModel, values: CannonValues): TemplateResult {
    const hasChoice = model.world.scene === "game" || (model.world.scene === "ground" && !isLaunch(model));
    const code = codeFor(model, values);
    return html`<div class="lesson game" role="group" aria-label="Use it in your game">
      <div class="stack"><b>Use it in your game</b>
        ${hasChoice ? html`${this.choice(model, values)}${this.file(GAMES[model.world.game])}` : nothing}${this.copying(code)}
      </div>
      <pre>${abridged(code)}</pre></div>`;
  }

  choice(model: AnyModel, values: CannonValues): TemplateResult {
    const choose = (chosen: string): void => this.choose(chosen as GameName, model);
    return html`${select("Made with", parameters.game.options ?? {}, model.world.game, choose)}${this.version(values)}`;
  }

  /** The engine's file, and the lines that fire the shot on show. */
  takeaway(model: AnyModel, values: CannonValues): TemplateResult {
    const code = codeFor(model, values);
    return html`<div class="wide stack game">${this.file(GAMES[model.world.game])}<pre>${abridged(code)}</pre>${this.copying(code)}</div>`;
  }

  private copying(code: string): TemplateResult {
    return html`<div class="row">${this.exports.copyButton("Copy as code", "code", code)}${this.exports.note(() => [code])}</div>`;
  }

  /** A thrown item moves by another rule in older versions. */
  private version({ engine }: CannonValues): unknown {
    if (engine?.name !== "minecraft_thrown") return nothing;
    return this.ui.partField("engine", "version", PARTS.engine.version, { placeholder: "newest" });
  }

  private file({ language }: Game): unknown {
    if (language !== "gdscript" && language !== "csharp") return nothing;
    const name = FILES[language];
    const save = (): void => download(name, game_code({ language }));
    return html`<p class="note">Add this one file to your project. It aims while your game runs.</p>
      ${this.host.toolsGate.show(() => html`<div class="row">${this.exports.button(`Download ${name}`, save, "primary")}</div>`)}`;
  }

  /** The cannon and its target are taken along if the game can have them. What acts on the shot is the game's own. */
  private choose(name: GameName, { world, dimension }: Stage): void {
    const { host } = this;
    const { engine, units, is_flat } = GAMES[name];
    const own = asInGame(name);
    host.setAside(world.scene === "game" ? `game.${world.game}` : world.scene);
    if (!engine && (world.scene === "ground" || !GAMES[world.game].engine)) {
      host.edit(own);
      return;
    }

    const fits =
      world.system === units && world.is_upside_down === (units === "pixels") && !(is_flat && dimension === 3);
    const earlier = host.aside(`game.${name}`);
    if (!fits) {
      host.restart({ ...own, ...(earlier ?? GAME_STARTS[units]) });
      return;
    }
    const shot = [...CANNON, ...TARGET, ...AIMING, "thrust", "mode", "angle", "power", "view", "shot", "textbook"];
    host.restart({ ...own, ...pick(earlier ?? {}, "engine", "gravity"), ...pick(host.document.texts, ...shot) });
  }
}

function codeFor(model: AnyModel, values: CannonValues): string {
  const name = model.world.game;
  const isScript = GAMES[name].language === "javascript";
  if (isLaunch(model)) return isScript ? launchLines(model) : byHand(name, model.chosen);
  return model.tried && model.chosen && !isScript ? byHand(name, model.chosen) : aimLines(name, model, values);
}

function nativeLines(name: GameName, shot: NativeShot): string {
  const { language } = GAMES[name];
  if (language === "gdscript") return gdscriptLines(shot);
  return language === "csharp" ? csharpLines(name, shot) : commandLines(name, shot);
}

/** A shot whose angle and power the reader has chosen, so that there is nothing to solve. */
const byHand = (name: GameName, arc: Arc): string =>
  nativeLines(name, {
    request: {},
    index: 0,
    isFirstAllowed: true,
    arc,
    gravity: [],
    isFlat: GAMES[name].is_flat,
    notes: [],
  });

function abridged(code: string): string {
  const shortened = (line: string): string =>
    line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, 200)}… // “Copy as code” gives it all.` : line;
  return code.split("\n").map(shortened).join("\n");
}

function aimLines(name: GameName, model: Model, values: CannonValues): string {
  const { arcs, shots, chosen, tried, result, unhindered } = model;
  const { language, is_flat: isFlat } = GAMES[name];
  const hit = result.closest ? undefined : shots[chosen && !tried ? arcs.indexOf(chosen) : firstClear(shots)];
  const indexAmong = (list: readonly AimShot[]): number => list.findIndex((each) => each.time === hit?.time);
  const notes = hit ? [...notesOn(hit, GAMES[name], model, values), ...result.notes] : [];
  if (language === "javascript") {
    const asked = tried ? { ...model.request, ...NOTHING_FIXED, speed: model.power } : model.request;
    const request = hit?.blocked ? { ...asked, clear: false } : asked;
    const index = Math.max(0, indexAmong(hit?.blocked ? unhindered : result.shots));
    return scriptLines(name, { request, index, isFlat, notes });
  }
  if (!hit || !chosen) return "There is no shot to fire.";
  const gravity = model.first_forces?.weight.map((part) => part / model.world.mass) ?? [];
  const isFirstAllowed = indexAmong(result.shots) === 0;
  // The files count the shots that are blocked too.
  const index = indexAmong(unhindered);
  return nativeLines(name, { gravity, request: model.request, index, isFirstAllowed, arc: chosen, isFlat, notes });
}

/** What the lines themselves do not do. */
function notesOn(hit: AimShot, game: Game, { world, dimension }: Model, values: CannonValues): string[] {
  const { thrust, planet } = values;
  const isScript = game.language === "javascript";
  const differences = isScript || !game.engine ? [] : differencesFrom(game, world.gravity, values);
  return [
    hit.blocked && `${planet ? "The planet or an obstacle" : "An obstacle"} blocks this shot.`,
    game.is_flat && dimension === 3 && "This engine is 2D, and the shot on show is not.",
    hit.fire_time > 0 && `Fire after ${measure(hit.fire_time, world.time)}.`,
    thrust &&
      `Accelerate it by ${figure(thrust.acceleration)} along its barrel, for ${measure(thrust.duration, world.time)}.`,
    isScript && hit.gravity !== undefined && "Give the body the shot's own `gravity`.",
    differences.length > 0 && `For the shot on show, set ${differences.join(" and ")} in your project.`,
  ].filter((note) => typeof note === "string");
}

function differencesFrom(game: Game, strength: number | null, { gravity, engine }: CannonValues): string[] {
  const usualVector = [0, game.units === "pixels" ? game.gravity : -game.gravity, 0];
  const isUsualGravity = Array.isArray(gravity)
    ? String(triple(gravity)) === String(usualVector)
    : strength === game.gravity;
  const pairs = [
    ["gravity", isUsualGravity ? undefined : (gravity ?? strength), undefined],
    ["the time step", engine?.dt, game.dt],
    ["damping", engine?.damping, undefined],
  ] as const;
  const differs = ([, given, usual]: (typeof pairs)[number]): boolean =>
    given !== undefined && String(given) !== String(usual);
  return pairs.filter(differs).map(([what, given]) => `${what} to ${[given].flat().join(", ")}`);
}
