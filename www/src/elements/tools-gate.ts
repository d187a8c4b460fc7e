// Holds back a lab's tools, and whatever reads or writes a file, until the code for those has loaded.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { formatsFailure, loadFormats } from "../formats/load.js";
import { ENGLISH, inLanguage } from "../language/language.js";
import { origin } from "./origin.js";

export type Tools = typeof import("./tools.js");

let loading: Promise<unknown> | undefined;
/** Null if they could not be loaded. */
let tools: Tools | null | undefined;

async function loadTools(): Promise<void> {
  await loadFormats();
  tools = (await origin.tools?.().catch(() => null)) ?? null;
}

export class ToolsGate {
  /** Whether this lab has asked for them, and they have yet to come. */
  isWaiting = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Whether the wait is over. If not, they are sent for, and the lab is updated when they come. */
  isOpen(): boolean {
    if (tools !== undefined) return true;
    this.isWaiting = true;
    loading ??= loadTools();
    void loading.then(() => {
      this.isWaiting = false;
      this.host.requestUpdate();
    });
    return false;
  }

  /** Tools are in English. */
  show(content: (tools: Tools) => unknown): unknown {
    if (!this.isOpen()) return nothing;
    const failure = formatsFailure();
    if (tools && !failure) return inLanguage(ENGLISH, () => content(tools as Tools));
    return html`<p class="wide warning" role="alert">${failure ?? "This part of the lab could not be loaded."}</p>`;
  }
}
