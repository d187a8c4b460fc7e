// Keeps the curves of velocity space up to date without blocking the main thread.

import type { CurvesRequest, CurvesResult } from "../solver/labs.js";
import { type Client, forget, type Task, wake } from "./pool.js";

export class LatestCurves implements Client {
  /** The newest answer, which during a drag may be a moment old. */
  curves: CurvesResult | undefined;

  private key = "";
  private waiting: CurvesRequest | undefined;
  private running = false;

  constructor(private readonly onChange: () => void) {}

  get isPending(): boolean {
    return this.running || this.waiting !== undefined;
  }

  show(request: CurvesRequest): void {
    const key = JSON.stringify(request);
    if (key === this.key) return;
    [this.key, this.waiting] = [key, request];
    wake(this);
  }

  pause(): void {
    if (this.waiting) [this.key, this.waiting] = ["", undefined];
    forget(this);
  }

  nextTask(): Task | undefined {
    const request = this.waiting;
    if (!request || this.running) return undefined;
    [this.waiting, this.running] = [undefined, true];
    return {
      job: { curves: request },
      finish: ({ curves }) => {
        [this.curves, this.running] = [curves, false];
        if (this.waiting) wake(this);
        this.onChange();
      },
    };
  }
}
