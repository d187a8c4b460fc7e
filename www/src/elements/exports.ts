// Buttons that hand something to the reader. They wait while a field is wrong, so that nothing stale leaves the lab.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { t } from "../language/language.js";
import type { HangtimeError } from "../solver/error.js";
import { button } from "./widgets.js";

export interface ExportHost extends ReactiveControllerHost {
  readonly faults: readonly HangtimeError[];
  labelOf(field: string): string | undefined;
}

export class Exports {
  /** The last copy. If the browser forbade it, its text is shown to copy by hand. */
  private copied: { what: string; text: string; succeeded: boolean } | undefined;

  constructor(private readonly host: ExportHost) {}

  get isWaiting(): boolean {
    return this.host.faults.length > 0;
  }

  button(label: string, press: () => void, kind: "" | "primary" | "quiet" = ""): TemplateResult {
    return button(label, press, kind, this.isWaiting);
  }

  copyButton(label: string, what: string, text: string): TemplateResult {
    return this.button(label, () => this.copy(what, text));
  }

  async copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copied = { what, text, succeeded: true };
    } catch {
      this.copied = { what, text, succeeded: false };
    }
    this.host.requestUpdate();
  }

  /** Beside the buttons: why they wait, or what was copied, for as long as that is one of the `current` texts. */
  note(current: () => readonly string[] = () => [], objection?: HangtimeError): TemplateResult {
    const fault = this.host.faults[0] ?? objection;
    const copied = !fault && this.copied && current().includes(this.copied.text) ? this.copied : undefined;
    const waiting =
      fault && t("Waiting until “{field}” is fixed.", { field: this.host.labelOf(fault.field) ?? fault.field });
    const outcome =
      copied &&
      (copied.succeeded
        ? t("Copied the {what}.", { what: t(copied.what) })
        : t("Copy the {what} from here:", { what: t(copied.what) }));
    return html`<span class="note">${waiting}<span aria-live="polite">${outcome}</span></span>
      ${copied?.succeeded === false ? this.box(copied.what, copied.text) : nothing}`;
  }

  /** Text to read, or to copy by hand. It is withheld while it would be stale. */
  box(label: string, text: string, rows = 3): TemplateResult {
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`<textarea readonly rows=${rows} aria-label=${label} placeholder="Withheld while it is stale."
      .value=${this.isWaiting ? "" : text} @focus=${selectAll}></textarea>`;
  }
}
