// Taking a build away: as a Minecraft file with the steps that load it.

import { html, nothing, type TemplateResult } from "lit";
import { catenary_file } from "../../formats/api.js";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FileGuide, FileRequest } from "../../solver/labs.js";
import { figure } from "../../view/format.js";
import { triple } from "../../view/vector.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import { message } from "../messages.js";
import { button } from "../widgets.js";
import { chosenMaterials } from "./materials.js";
import type { Laid, Model } from "./model.js";
import type { ChainValues } from "./parameters.js";

/** A plain line's `block` and a bridge's cable are each kept while the other is on show. */
export function fileFields(
  values: ChainValues,
): Pick<FileRequest, "format" | "version" | "name" | "block" | "materials"> {
  const { format, version, name } = values;
  return { format, version, name, block: values.bridge ? undefined : values.block, materials: chosenMaterials(values) };
}

export function buildName(model: Model, values: ChainValues): string | HangtimeError {
  return attempt(() => callFormats((formats) => formats.build_name({ ...model.build, ...fileFields(values) })));
}

export class Downloads {
  private fault: { model: Model; text: string } | undefined;

  private readonly exports: Exports;

  constructor(private readonly host: ExportHost) {
    this.exports = new Exports(host);
  }

  render(
    model: Model,
    values: ChainValues,
    guide: FileGuide | HangtimeError,
    called: string | HangtimeError,
  ): TemplateResult {
    const objection = [guide, called].find((each) => each instanceof HangtimeError);
    const isReady = !(guide instanceof HangtimeError) && !(called instanceof HangtimeError);
    const name = isReady ? `${called}.${guide.extension}` : "the file";
    const save = (): void => {
      const file = attempt(() => catenary_file({ ...model.build, ...fileFields(values) }));
      this.fault = file instanceof HangtimeError ? { model, text: file.message } : undefined;
      if (!(file instanceof HangtimeError)) download(name, file);
      this.host.requestUpdate();
    };
    return html`<div class="wide stack">
      <div class="row">${button(`Download ${name}`, save, "primary", Boolean(objection) || this.exports.isWaiting)}${this.exports.note(undefined, objection)}</div>
      <div role="alert">${this.fault?.model === model ? html`<p class="warning">${message(this.fault.text, (field) => this.host.labelOf(field))}</p>` : nothing}</div>
      ${isReady ? instructions(model, guide, called) : nothing}</div>`;
  }
}

/** If any block is outside the `heights` that the game builds in. */
export function heightWarning({ least, most }: Laid, [bottom, top]: readonly [number, number]): unknown {
  if (bottom <= least[1] && most[1] <= top) return nothing;
  return html`<p class="warning">Part of this is outside the Overworld's heights, ${figure(bottom)} to ${top}, where no block can be.</p>`;
}

function instructions({ laid, posts }: Model, { steps, heights }: FileGuide, name: string): TemplateResult {
  const anchor = triple(posts[0]);
  const corner = laid?.least ?? anchor;
  const step = (text: string): TemplateResult => {
    const pieces = text
      .replace("{name}", name)
      .replace("{anchor}", anchor.join(" "))
      .replace("{corner}", corner.join(" "))
      .split("`");
    return html`<li>${pieces.map((piece, index) => (index % 2 ? html`<code>${piece}</code>` : piece))}</li>`;
  };
  return html`${laid ? heightWarning(laid, heights) : nothing}
    <ol class="list">${steps.map(step)}</ol>`;
}
