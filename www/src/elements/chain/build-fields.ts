// The fields of "Build it in Minecraft": a style's measures and materials, and the file.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import catalogue from "../../../generated/catalogue.js";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { Bridge, FileGuide, FileRequest, Preset } from "../../solver/labs.js";
import type { Controls } from "../controls.js";
import type { ExportHost } from "../exports.js";
import { lastOf } from "../last-of.js";
import { type Changes, number, text } from "../parameter.js";
import { check } from "../widgets.js";
import { buildName, Downloads, fileFields } from "./downloads.js";
import { BRIDGE_LABELS, materialsOf, PART_LABELS, type PartName, partsOf } from "./materials.js";
import type { Laid, Model } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";

interface Host extends ExportHost {
  edit(changes: Changes<Parameters>): void;
}

const SUGGESTIONS = "block-names";

/** A request with these names and no length, since the parts and their names alone decide the guide. */
function namesOnly(values: ChainValues): FileRequest {
  const { bridge, slabs, light_every } = values;
  const style = bridge ? { bridge } : { slabs, light_every: light_every || undefined };
  return { from: [0, 0, 0], to: [0, 0, 0], slack: 0, ...style, ...fileFields(values), name: undefined };
}

export class BuildFields {
  private readonly downloads: Downloads;
  /** Looking names up takes longer than a drag can spare. */
  private readonly guideFor = lastOf((request: string) =>
    attempt(() => callFormats((formats) => formats.file_guide(JSON.parse(request)))),
  );

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {
    this.downloads = new Downloads(host);
  }

  /** Or why no file can be written with these blocks and this version. */
  private guide(values: ChainValues): FileGuide | HangtimeError {
    return this.guideFor(JSON.stringify(namesOnly(values)));
  }

  render(model: Model, laid: Laid, values: ChainValues): TemplateResult {
    return html`<div class="panel">${this.shape(model, values)}${this.materials(laid, values)}</div>
      <div class="panel">${this.file(model, values)}</div>`;
  }

  shape(model: Model, { bridge }: ChainValues): TemplateResult {
    const { ui } = this;
    if (bridge) return this.measures(bridge, model);
    return html`${ui.fields("deck_width", "thickness")}${ui.field("light_every", undefined, { placeholder: "none" })}${ui.field("connect")}
      <div>${ui.fields("slabs", "arch")}</div>`;
  }

  materials(laid: Laid, values: ChainValues): TemplateResult {
    const { ui } = this;
    const material = (part: PartName): TemplateResult =>
      ui.partField("materials", part, text({ label: PART_LABELS[part] }), {
        placeholder: laid.usual[part],
        list: SUGGESTIONS,
        objection: this.objectionTo(values, `materials.${part}`),
      });
    const block = {
      list: SUGGESTIONS,
      placeholder: materialsOf(laid, values).cable,
      objection: this.objectionTo(values, "block", "slabs", "materials.cable", "materials.hanger"),
    };
    return html`${values.bridge ? this.presets(laid, values) : ui.field("block", undefined, block)}${partsOf(values).map(material)}
      <datalist id=${SUGGESTIONS}>${guard([values.version, values.format], () => suggestions(values))}</datalist>`;
  }

  file(model: Model, values: ChainValues): TemplateResult {
    const { ui } = this;
    const guide = this.guide(values);
    const version = {
      placeholder: guide instanceof HangtimeError ? "" : guide.version,
      objection: this.objectionTo(values, "version"),
    };
    const called = buildName(model, values);
    const name = called instanceof HangtimeError ? { objection: called } : { placeholder: called };
    return html`${ui.field("format")}${ui.field("version", undefined, version)}${ui.field("name", undefined, name)}
      ${this.downloads.render(model, values, guide, called)}`;
  }

  private objectionTo(values: ChainValues, ...fields: string[]): HangtimeError | undefined {
    const guide = this.guide(values);
    return guide instanceof HangtimeError && fields.includes(guide.field) ? guide : undefined;
  }

  private measures(bridge: Bridge, { clearances }: Model): TemplateResult {
    const placeholders = {
      width: String(catalogue.defaults.chain.bridge_width),
      light_every: "none",
      hanger_every: String(catalogue.defaults.chain.hanger_every),
      tower_height: `${clearances?.tower_height}`,
    };
    const field = (part: keyof typeof BRIDGE_LABELS): TemplateResult =>
      this.ui.partField("bridge", part, number({ label: BRIDGE_LABELS[part], unit: "blocks" }), {
        placeholder: placeholders[part],
      });
    const hasRails = this.ui.wanted("bridge").rails !== false;
    const toggle = (): void => this.host.edit(this.ui.withParts("bridge", { rails: hasRails ? false : undefined }));
    return html`${field("width")}${field("tower_height")}${bridge.style === "suspension" ? field("hanger_every") : nothing}${field("light_every")}
      ${check("Rails at the sides", hasRails, toggle)}`;
  }

  private presets({ usual }: Laid, { materials }: ChainValues): TemplateResult {
    const chip = ({ label, blocks }: Preset): TemplateResult => {
      const isChosen = JSON.stringify({ ...usual, ...blocks }) === JSON.stringify({ ...usual, ...materials });
      const choose = (): void => this.host.edit({ materials: Object.keys(blocks).length > 0 ? blocks : undefined });
      return html`<button type="button" aria-pressed=${isChosen} @click=${choose}>${label}</button>`;
    };
    return html`<div class="wide chips" role="group" aria-label="Materials"><span>Materials</span>${catalogue.materials.map(chip)}</div>`;
  }
}

function suggestions(values: ChainValues): TemplateResult[] {
  const names = attempt(() => callFormats((formats) => formats.block_names(namesOnly(values))));
  return names instanceof HangtimeError ? [] : names.map((name) => html`<option value=${name}></option>`);
}
