// A button that copies text. Where the browser forbids that, it shows the text to copy by hand.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { button } from "./controls.js";

export class Clipboard {
  private outcome: { what: string; uncopied?: string } | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  async copy(what: string, text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.outcome = { what };
    } catch {
      this.outcome = { what, uncopied: text };
    }
    this.host.requestUpdate();
  }

  button(label: string, what: string, text: () => string, kind: "" | "quiet" = ""): TemplateResult {
    return button(label, () => this.copy(what, text()), kind);
  }

  render(): TemplateResult {
    const { what, uncopied } = this.outcome ?? {};
    return html`<span class="note" aria-live="polite">${what && (uncopied ? `Copy the ${what} from here:` : `Copied the ${what}.`)}</span>
      ${uncopied ? codeBox(what ?? "", uncopied) : nothing}`;
  }
}

export function codeBox(label: string, text: string, rows = 3): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<textarea readonly rows=${rows} aria-label=${label} .value=${text} @focus=${selectAll}></textarea>`;
}
