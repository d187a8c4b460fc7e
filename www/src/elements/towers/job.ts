// A game programmer's job: set towers up, see what each allowance is worth, and take a turret away.

import { html, nothing, type TemplateResult } from "lit";
import { game_code } from "../../formats/api.js";
import { callFormats } from "../../formats/load.js";
import { Exports } from "../exports.js";
import { download } from "../files.js";
import type { AnyLab } from "../tool/host.js";
import type { Job, Step, Work } from "../tool/job.js";
import { segments } from "../widgets.js";
import type { Model, TowersLab } from "./lab.js";
import { csharpTower, gdscriptTower } from "./lines.js";
import { SETTINGS, SWITCHES, setupOf, type TowersValues } from "./parameters.js";

/** The page has a lab for each. */
export function sceneTabs(lab: HTMLElement): TemplateResult {
  const turnTo = (tag: string): void => {
    const next = lab.parentElement?.querySelector<AnyLab>(tag);
    if (!next) return;
    (lab as AnyLab).giveWayTo(next);
    next.edit({});
  };
  return segments("Scene", { "hangtime-towers": "Towers", "hangtime-cannon": "One shot" }, lab.localName, turnTo);
}

export class TowersJob implements Job<TowersValues, Model> {
  private readonly exports: Exports;

  constructor(private readonly lab: TowersLab) {
    this.exports = new Exports(lab);
  }

  tabs(): TemplateResult {
    return sceneTabs(this.lab);
  }

  steps({ values }: Work<TowersValues, Model>): Step[] {
    const { ui } = this.lab;
    const isGodot = values.game === "godot_3d";
    const code = isGodot ? gdscriptTower(values) : csharpTower(values);
    return [
      [
        "See what a hit takes",
        html`<p class="wide note">The towers allow for all five. Switch one off, and watch the count.</p>${ui.fields(...SWITCHES)}`,
      ],
      [
        "Set your turret up",
        html`${ui.fields("game", ...SETTINGS)}
          <p class="wide note">For Box2D, Rapier, Phaser, Minecraft and other engines, choose <b>One shot</b>, over the picture.</p>`,
      ],
      ["Drop it into your scene", isGodot ? this.forGodot(values) : this.forUnity()],
      [
        "Or write your own tower",
        html`<div class="wide stack game"><p class="note">This is the tower on show. It needs only the one file.</p>
          <div class="row">${isGodot ? this.saver("hangtime.gd", () => game_code({ language: "gdscript" })) : nothing}
          ${this.exports.copyButton("Copy as code", "code", code)}${this.exports.note(() => [code])}</div><pre>${code}</pre></div>`,
      ],
    ];
  }

  private saver(name: string, contents: () => string | Uint8Array, kind: "" | "primary" = ""): TemplateResult {
    return this.exports.button(`Download ${name}`, () => download(name, contents()), kind);
  }

  private forGodot(values: TowersValues): TemplateResult {
    const demo = (): Uint8Array => callFormats((formats) => formats.godot_demo(setupOf(values)));
    const addon = (): Uint8Array => callFormats((formats) => formats.godot_addon());
    return html`<p class="wide note">The demo is this scene with your settings, allowing for everything. Import it in Godot's project manager, and press Play.
        For your own game, unpack the addon in its folder, enable it, and add a HangtimeTurret3D or a HangtimeTurret2D.
        Give that a scene for its shell, and put your targets in the group <code>enemies</code>.</p>
      <div class="wide row">${this.saver("hangtime-demo.zip", demo, "primary")}${this.saver("hangtime-addon.zip", addon)}</div>`;
  }

  private forUnity(): TemplateResult {
    const component = (): string => callFormats((formats) => formats.unity_component());
    return html`<p class="wide note">Put both files in your assets, and add the Hangtime Turret component to an object. They need Unity 2022 LTS or later.
        They are compiled against stand-ins for Unity's classes, and have not been run in Unity itself.</p>
      <div class="wide row">${this.saver("Hangtime.cs", () => game_code({ language: "csharp" }), "primary")}${this.saver("HangtimeTurret.cs", component)}</div>`;
  }
}
