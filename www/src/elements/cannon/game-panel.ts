// "Use it in your game": a choice of engine, its file, and the lines that fire the shot on show.

import { html, nothing, type TemplateResult } from "lit";
import { game_code } from "../../formats/api.js";
import { ENGLISH, inLanguage } from "../../language/language.js";
import type { Game, GameName } from "../../solver/labs.js";
import type { Controls } from "../controls.js";
import type { LabDocument } from "../document.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import { pick } from "../parameter.js";
import type { ToolsGate } from "../tools-gate.js";
import { select } from "../widgets.js";
import { type AnyModel, isLaunch, type Stage } from "./model.js";
import { AIMING, CANNON, type CannonValues, GAMES, type Parameters, parameters, TARGET } from "./parameters.js";
import { PARTS } from "./parts.js";
import type { Host as SceneHost } from "./scenes.js";
import { launchLines, scriptLines } from "./script-lines.js";
import { asInGame, GAME_STARTS } from "./setups.js";
import { FIXED, shotOnShow } from "./shot-on-show.js";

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

  /** It is a programmer's tool, and so is in English. */
  render(model: AnyModel, values: CannonValues): TemplateResult {
    return inLanguage(ENGLISH, () => this.panel(model, values));
  }

  private panel(model: AnyModel, values: CannonValues): TemplateResult {
    const hasChoice = model.world.scene === "game" || (model.world.scene === "ground" && !isLaunch(model));
    return html`<div class="lesson game" lang="en" role="group" aria-label="Use it in your game">
      <div class="stack"><b>Use it in your game</b>
        ${hasChoice ? html`${this.choice(model, values)}${this.file(GAMES[model.world.game])}` : nothing}
        ${this.withCode(model, values, (code) => this.copying(code))}
      </div>
      ${this.withCode(model, values, listing)}</div>`;
  }

  choice(model: AnyModel, values: CannonValues): TemplateResult {
    const choose = (chosen: string): void => this.choose(chosen as GameName, model);
    return html`${select("Made with", parameters.game.options ?? {}, model.world.game, choose)}${this.version(values)}`;
  }

  /** The engine's file, and the lines that fire the shot on show. */
  takeaway(model: AnyModel, values: CannonValues): TemplateResult {
    const shown = (code: string): TemplateResult => html`${listing(code)}${this.copying(code)}`;
    return html`<div class="wide stack game">${this.file(GAMES[model.world.game])}${this.withCode(model, values, shown)}</div>`;
  }

  /** The lines for other languages than JavaScript come with their files, in the second script. */
  private withCode(model: AnyModel, values: CannonValues, render: (code: string) => TemplateResult): unknown {
    if (GAMES[model.world.game].language === "javascript") return render(scriptCode(model, values));
    return this.host.toolsGate.show((tools) => render(tools.nativeCode(model, values)));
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

function scriptCode(model: AnyModel, values: CannonValues): string {
  if (isLaunch(model)) return launchLines(model);
  const name = model.world.game;
  const { hit, indexAmong, notes } = shotOnShow(model, values);
  const asked = model.tried ? { ...model.request, ...NOTHING_FIXED, speed: model.power } : model.request;
  return scriptLines(name, {
    request: hit?.blocked ? { ...asked, clear: false } : asked,
    index: Math.max(0, indexAmong(hit?.blocked ? model.unhindered : model.result.shots)),
    isFlat: GAMES[name].is_flat,
    notes: hit?.gravity === undefined ? notes : [...notes, "Give the body the shot's own `gravity`."],
  });
}

function listing(code: string): TemplateResult {
  const shortened = (line: string): string =>
    line.length > LONGEST_LINE_SHOWN ? `${line.slice(0, 200)}… // “Copy as code” gives it all.` : line;
  return html`<pre>${code.split("\n").map(shortened).join("\n")}</pre>`;
}
