// Calls that are made in a worker, by code that is written as if they were not.
//
// A call that has no answer yet is sent off, and throws `Pending`. When the answer comes, the caller runs again from its
// start, and this time gets past that call.

import { HangtimeError } from "../solver/error.js";
import { CALLS, type Calls, type Done } from "./jobs.js";
import { Latest } from "./latest.js";

export class Pending extends Error {}

export class Deferred {
  private readonly latest: Latest;
  private answers = new Map<string, Done>();
  /** Those that the run under way has used. */
  private used = new Map<string, Done>();

  readonly calls = Object.fromEntries(
    Object.keys(CALLS).map((name) => [name, (...args: unknown[]) => this.call(name as keyof Calls, args)]),
  ) as Calls;

  constructor(onAnswer: () => void) {
    this.latest = new Latest((done, key) => {
      this.answers.set(key, done);
      onAnswer();
    });
  }

  /** What `work` gives; or undefined, while it waits for a call. Answers that it did not use are dropped. */
  run<T>(work: () => T): T | undefined {
    this.used = new Map();
    try {
      const outcome = work();
      this.pause();
      return outcome;
    } catch (error) {
      if (error instanceof Pending) return undefined;
      throw error;
    } finally {
      this.answers = this.used;
    }
  }

  pause(): void {
    this.latest.pause();
  }

  private call(call: keyof Calls, args: unknown[]): unknown {
    const key = JSON.stringify({ call, args });
    const done = this.answers.get(key);
    if (!done) {
      this.latest.askAfresh({ call, args });
      throw new Pending();
    }
    this.used.set(key, done);
    if (done.refusal) throw new HangtimeError("limit", done.field ?? "request", done.refusal);
    return done.returned;
  }
}
