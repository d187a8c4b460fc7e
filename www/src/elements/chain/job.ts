// A builder's job: paste two ends, choose a style and its blocks, and take a file or a guide.

import { html, nothing, type TemplateResult } from "lit";
import type { Job, Step, Work } from "../tool/job.js";
import { BuildFields } from "./build-fields.js";
import { HandGuide } from "./guide/guide.js";
import type { ChainLab } from "./lab.js";
import type { Model } from "./model.js";
import { type ChainValues, parseWorldPlace } from "./parameters.js";
import { stylePictures } from "./styles.js";
import { easing } from "./words.js";

export class MinecraftJob implements Job<ChainValues, Model> {
  private readonly fields: BuildFields;
  private readonly guide: HandGuide;

  constructor(private readonly lab: ChainLab) {
    this.fields = new BuildFields(lab, lab.ui);
    this.guide = new HandGuide(lab);
  }

  /** On a phone the last step is a long way down, so the guide has a button here too. */
  tabs({ model, values }: Work<ChainValues, Model>): TemplateResult {
    const { lab, guide } = this;
    return html`${lab.ui.tabs("view")}${model.laid ? guide.opener(model, model.laid, lab.shown(values), "Guide") : nothing}`;
  }

  steps({ model, values: given }: Work<ChainValues, Model>): Step[] {
    const { lab, fields, guide } = this;
    const { ui } = lab;
    const { laid } = model;
    const values = lab.shown(given);
    const noBlocks = html`<p class="wide note">Choose a style first.</p>`;
    // An end that is left empty stays where it was.
    const end = (name: "from" | "to"): TemplateResult =>
      ui.field(name, undefined, { parse: parseWorldPlace, changes: (text) => ({ [name]: text ?? values[name] }) });
    return [
      [
        "Paste its two ends",
        html`<p class="wide note">Stand at each end, press F3 + C, and paste that here. Three numbers will do too.</p>
          ${values.posts ? html`<div class="wide">${ui.field("posts")}<p class="note">A position that you paste replaces the post at the caret. To add one, type a semicolon first.</p></div>` : [end("from"), end("to")]}
          <div class="wide row">${lab.postButtons(model, values)}</div>`,
      ],
      [
        "Choose a style",
        html`<div class="wide">${stylePictures(model, values, lab)}</div>
          ${values.sags ? ui.field("sags") : lab.hangField("sag", model)}${laid ? fields.shape(model, values) : nothing}
          ${model.eased_sags ? html`<p class="wide warning">${easing(model, values)}</p>` : nothing}`,
      ],
      ["Choose its blocks", laid ? fields.materials(laid, values) : noBlocks],
      ["Take it as a file", laid ? fields.file(model, values) : noBlocks],
      ["Or build it by hand", laid ? guide.render(model, laid, values) : noBlocks],
    ];
  }
}
