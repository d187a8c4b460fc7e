// Holds back the parts of a lab that read or write files, until the code for that has loaded.

import { html, nothing, type ReactiveControllerHost } from "lit";
import { areFormatsSettled, formatsFailure, loadFormats } from "../formats/load.js";

export class FormatsGate {
  /** Whether this lab has asked for them, and they have yet to come. */
  isWaiting = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Whether the wait is over. If not, they are sent for, and the lab is updated when they come. */
  isOpen(): boolean {
    if (areFormatsSettled()) return true;
    this.isWaiting = true;
    void loadFormats().then(() => {
      this.isWaiting = false;
      this.host.requestUpdate();
    });
    return false;
  }

  show(content: () => unknown): unknown {
    if (!this.isOpen()) return nothing;
    const failure = formatsFailure();
    return failure ? html`<p class="wide warning" role="alert">${failure}</p>` : content();
  }
}
