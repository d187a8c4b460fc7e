// Taking a build away: as a Minecraft file with the steps that load it.

import { html, nothing, type TemplateResult } from "lit";
import { catenary_file } from "../../solver/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FileGuide, FileRequest } from "../../solver/labs.js";
import { figure } from "../../view/format.js";
import { triple } from "../../view/vector.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import { message } from "../messages.js";
import { button } from "../widgets.js";
import type { Model } from "./model.js";
import type { ChainValues } from "./parameters.js";

/** A plain line's `block` and a bridge's cable are each kept while the other is on show. */
export function fileFields(values: ChainValues): Pick<FileRequest, "format" | "version" | "block" | "materials"> {
  const { format, version, materials } = values;
  const block = values.bridge ? undefined : values.block;
  return { format, version, block, materials: block ? { ...materials, cable: undefined } : materials };
}

export class Downloads {
  private fault: { model: Model; text: string } | undefined;

  private readonly exports: Exports;

  constructor(private readonly host: ExportHost) {
    this.exports = new Exports(host);
  }

  render(model: Model, values: ChainValues, guide: FileGuide | HangtimeError): TemplateResult {
    const objection = guide instanceof HangtimeError ? guide : undefined;
    const name = guide instanceof HangtimeError ? "the file" : guide.file_name;
    const save = (): void => {
      const file = attempt(() => catenary_file({ ...model.build, ...fileFields(values) }));
      this.fault = file instanceof HangtimeError ? { model, text: file.message } : undefined;
      if (!(file instanceof HangtimeError)) download(name, file);
      this.host.requestUpdate();
    };
    return html`<div class="wide stack">
      <div class="row">${button(`Download ${name}`, save, "primary", Boolean(objection) || this.exports.isWaiting)}${this.exports.note(undefined, objection)}</div>
      <div role="alert">${this.fault?.model === model ? html`<p class="warning">${message(this.fault.text, (field) => this.host.labelOf(field))}</p>` : nothing}</div>
      ${guide instanceof HangtimeError ? nothing : instructions(model, guide)}</div>`;
  }
}

function instructions({ laid, posts }: Model, { steps, heights: [bottom, top] }: FileGuide): TemplateResult {
  const anchor = triple(posts[0]);
  const { least: corner = anchor, most = anchor } = laid ?? {};
  const isOutside = corner[1] < bottom || most[1] > top;
  const step = (text: string): TemplateResult => {
    const pieces = text.replace("{anchor}", anchor.join(" ")).replace("{corner}", corner.join(" ")).split("`");
    return html`<li>${pieces.map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}</li>`;
  };
  return html`${isOutside ? html`<p class="warning">Part of this is outside the Overworld's heights, ${figure(bottom)} to ${top}, and would be lost.</p>` : nothing}
    <ol class="list">${steps.map(step)}</ol>`;
}
