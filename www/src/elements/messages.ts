// What a lab says when something is wrong.

import { html, type TemplateResult } from "lit";
import { phrase } from "../language/language.js";
import { attributeName } from "./parameter.js";

/** A solver's message, with each `field` as its label for a reader, or as its attribute for an author. */
export function message(text: string, label: (name: string) => string | undefined = () => undefined): TemplateResult {
  const part = (piece: string, index: number): unknown =>
    index % 2 === 0 ? piece : label(piece) ? html`<b>${label(piece)}</b>` : html`<code>${attributeName(piece)}</code>`;
  return html`${text.split("`").map(part)}`;
}

export function explainLoadFailure(error: unknown): string {
  if (typeof WebAssembly === "undefined") {
    return phrase(
      "This figure needs WebAssembly, which is turned off here. Turn it on (on Apple devices, Lockdown Mode blocks it), or use another browser.",
    );
  }
  if (/content security|csp|unsafe-eval|disallowed by embedder/i.test(String(error))) {
    return "This page's Content Security Policy forbids WebAssembly. Its author can add `'wasm-unsafe-eval'` to `script-src`, or embed the figure as an iframe.";
  }
  return `This figure's WebAssembly could not start. It needs Chrome 110, Firefox 115, Safari 16.4 or later. (${String(error)})`;
}
