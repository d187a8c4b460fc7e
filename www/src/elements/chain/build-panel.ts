// "Build it in Minecraft": the style, its measures and materials, and the file.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { Bridge, FileGuide, FileRequest } from "../../solver/labs.js";
import type { Controls } from "../controls.js";
import type { ExportHost } from "../exports.js";
import type { FormatsGate } from "../formats-gate.js";
import { parseNumber } from "../numbers.js";
import type { Changes } from "../parameter.js";
import { check } from "../widgets.js";
import { buildName, Downloads, fileFields } from "./downloads.js";
import { materialsOf, PART_LABELS, type PartName, PRESETS, USUAL } from "./materials.js";
import type { Model } from "./model.js";
import type { ChainValues, Parameters } from "./parameters.js";
import { stylePictures } from "./styles.js";

interface Host extends ExportHost {
  readonly formatsGate: FormatsGate;
  edit(changes: Changes<Parameters>): void;
}

const SUGGESTIONS = "block-names";
const BRIDGE_LABELS = {
  width: "Width",
  light_every: "A light every",
  hanger_every: "A hanger every",
  tower_height: "Tower height",
} as const;

/** The label of a part of `bridge` or `materials`. */
export function labelOfPart(field: string): string | undefined {
  const [whole, part = ""] = field.split(".");
  const labels: Readonly<Record<string, string>> =
    whole === "bridge" ? BRIDGE_LABELS : whole === "materials" ? PART_LABELS : {};
  return Object.hasOwn(labels, part) ? labels[part] : undefined;
}

/** A request with these names and no length, since the parts and their names alone decide the guide. */
function namesOnly(values: ChainValues): FileRequest {
  const { bridge, slabs, light_every } = values;
  const style = bridge ? { bridge } : { slabs, light_every: light_every || undefined };
  return { from: [0, 0, 0], to: [0, 0, 0], slack: 0, ...style, ...fileFields(values), name: undefined };
}

export class BuildPanel {
  private readonly downloads: Downloads;
  /** Looking names up takes longer than a drag can spare. */
  private known: { request: string; guide: FileGuide | HangtimeError } | undefined;

  constructor(
    private readonly host: Host,
    private readonly ui: Controls<Parameters>,
  ) {
    this.downloads = new Downloads(host);
  }

  render(model: Model, values: ChainValues): TemplateResult {
    return html`<div class="lesson" role="group" aria-label="Build it in Minecraft"><b>Build it in Minecraft</b>
      ${stylePictures(model, values, (changes) => this.host.edit(changes))}
      <p class="note">Stand at each end, press F3 + C, and paste that into From and To.</p>
      ${model.laid ? this.host.formatsGate.show(() => this.fields(model, values)) : nothing}</div>`;
  }

  /** Or why no file can be written with these blocks and this version. */
  guide(values: ChainValues): FileGuide | HangtimeError {
    const request = JSON.stringify(namesOnly(values));
    if (this.known?.request !== request)
      this.known = { request, guide: attempt(() => callFormats((formats) => formats.file_guide(namesOnly(values)))) };
    return this.known.guide;
  }

  private fields(model: Model, values: ChainValues): TemplateResult {
    const { ui } = this;
    const guide = this.guide(values);
    const objectionTo = (...fields: string[]): HangtimeError | undefined =>
      guide instanceof HangtimeError && fields.includes(guide.field) ? guide : undefined;
    const material = (part: PartName): TemplateResult => this.material(part, values, objectionTo(`materials.${part}`));
    const lights = values.bridge ? values.bridge.light_every : values.light_every;
    const block = {
      list: SUGGESTIONS,
      placeholder: materialsOf(values).cable,
      objection: objectionTo("block", "slabs"),
    };
    const version = {
      placeholder: guide instanceof HangtimeError ? "" : guide.version,
      objection: objectionTo("version"),
    };
    const called = buildName(model, values);
    const name = called instanceof HangtimeError ? { objection: called } : { placeholder: called };
    const design = values.bridge
      ? html`${this.measures(values.bridge, model)}${this.presets(values)}${partsOf(values.bridge).map(material)}`
      : html`${ui.fields("deck_width", "thickness")}${ui.field("light_every", undefined, { placeholder: "none" })}${ui.field("connect")}
        <div>${ui.fields("slabs", "arch")}</div>${ui.field("block", undefined, block)}`;
    return html`<div class="panel">${design}${lights ? material("light") : nothing}</div>
      <div class="panel">${ui.field("format")}${ui.field("version", undefined, version)}${ui.field("name", undefined, name)}
        ${this.downloads.render(model, values, guide)}</div>
      <datalist id=${SUGGESTIONS}>${guard([values.version, values.format], () => suggestions(values))}</datalist>`;
  }

  private measures(bridge: Bridge, { clearances }: Model): TemplateResult {
    const placeholders = {
      width: "3",
      light_every: "none",
      hanger_every: "3",
      tower_height: `${clearances?.tower_height}`,
    };
    const field = (part: keyof typeof BRIDGE_LABELS): TemplateResult =>
      this.ui.textField({
        field: `bridge.${part}`,
        label: BRIDGE_LABELS[part],
        unit: "blocks",
        text: String(bridge[part] ?? ""),
        placeholder: placeholders[part],
        control: "number",
        parse: parseNumber,
        isOptional: true,
        changes: (text) => ({ bridge: { ...bridge, [part]: text === undefined ? undefined : parseNumber(text) } }),
      });
    const hasRails = bridge.rails !== false;
    const toggle = (): void => this.host.edit({ bridge: { ...bridge, rails: hasRails ? false : undefined } });
    return html`${field("width")}${field("tower_height")}${bridge.style === "suspension" ? field("hanger_every") : nothing}${field("light_every")}
      ${check("Rails at the sides", hasRails, toggle)}`;
  }

  private presets({ materials }: ChainValues): TemplateResult {
    const chip = ([name, preset]: [string, ChainValues["materials"]]): TemplateResult => {
      const isChosen = JSON.stringify({ ...USUAL, ...preset }) === JSON.stringify({ ...USUAL, ...materials });
      return html`<button type="button" aria-pressed=${isChosen} @click=${() => this.host.edit({ materials: preset })}>${name}</button>`;
    };
    return html`<div class="wide chips" role="group" aria-label="Materials"><span>Materials</span>${Object.entries(PRESETS).map(chip)}</div>`;
  }

  private material(part: PartName, { materials }: ChainValues, objection: HangtimeError | undefined): TemplateResult {
    return this.ui.textField({
      field: `materials.${part}`,
      label: PART_LABELS[part],
      text: materials?.[part] ?? "",
      placeholder: USUAL[part],
      list: SUGGESTIONS,
      objection,
      control: "text",
      parse: String,
      isOptional: true,
      changes: (text) => ({ materials: { ...materials, [part]: text } }),
    });
  }
}

function partsOf({ style, rails }: Bridge): PartName[] {
  const railed = rails === false ? [] : (["rail"] as const);
  return ["deck", ...railed, "tower", ...(style === "suspension" ? (["cable", "hanger"] as const) : [])];
}

function suggestions(values: ChainValues): TemplateResult[] {
  const names = attempt(() => callFormats((formats) => formats.block_names(namesOnly(values))));
  return names instanceof HangtimeError ? [] : names.map((name) => html`<option value=${name}></option>`);
}
