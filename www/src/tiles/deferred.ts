// Calls that are made in a worker, by code that is written as if they were not.
//
// A call that has no answer yet is sent off, and throws `Pending`. When the answer comes, the caller runs again from its
// start, and this time gets past that call. Outside a run nothing could wait, so there a call is simply made.

import { attempt } from "../solver/attempt.js";
import { HangtimeError } from "../solver/error.js";
import { rationSteps } from "../solver/labs.js";
import { CALLS, type Call, type Calls, type Done, make } from "./jobs.js";
import { Latest } from "./latest.js";

/** The integrator's steps that one run may take on the main thread: about 0.1 s. Everyday set-ups take fewer. */
const RATION = 120_000;

export class Pending extends Error {}

/** What a call returned, or the error with which it was refused. */
type Answer = unknown;

export class Deferred {
  /** For a set-up that is known to be huge. */
  readonly calls = callsThrough((call) => this.answerTo(call));
  /** For one whose cost cannot be told in advance. They are tried here, and sent off only if they prove long. */
  readonly rationed = callsThrough((call) => this.withinRation(call));

  private readonly latest: Latest;
  private answers = new Map<string, Answer>();
  /** Those that the run under way has used. */
  private used = new Map<string, Answer>();
  /** Undefined unless a run is under way. */
  private stepsLeft: number | undefined;

  constructor(onAnswer: () => void) {
    this.latest = new Latest((done, key) => {
      this.answers.set(key, answerIn(done));
      onAnswer();
    });
  }

  /** What `work` gives; or undefined, while it waits for a call. Answers that it did not use are dropped. */
  run<T>(work: () => T): T | undefined {
    this.used = new Map();
    this.stepsLeft = RATION;
    try {
      const outcome = work();
      this.pause();
      return outcome;
    } catch (error) {
      if (error instanceof Pending) return undefined;
      throw error;
    } finally {
      this.answers = this.used;
      this.stepsLeft = undefined;
    }
  }

  /** For a caller that cannot wait. Every call is made here, however long it takes. */
  runAtOnce<T>(work: () => T): T {
    this.pause();
    return work();
  }

  pause(): void {
    this.latest.pause();
  }

  private withinRation(call: Call): unknown {
    if (this.stepsLeft === undefined) return make(call);
    const key = JSON.stringify(call);
    // A call that has been sent off has already used up a ration.
    if (!this.answers.has(key) && !this.latest.isAwaiting(key)) {
      rationSteps(this.stepsLeft);
      try {
        this.answers.set(
          key,
          attempt(() => make(call)),
        );
      } finally {
        this.stepsLeft = rationSteps() ?? 0;
      }
      if (this.stepsLeft === 0) this.answers.delete(key);
    }
    return this.answerTo(call, key);
  }

  /** If there is none yet, a worker is asked. */
  private answerTo(call: Call, key = JSON.stringify(call)): unknown {
    if (this.stepsLeft === undefined) return make(call);
    if (!this.answers.has(key)) {
      this.latest.askAfresh(call);
      throw new Pending();
    }
    const answer = this.answers.get(key);
    this.used.set(key, answer);
    if (answer instanceof HangtimeError) throw answer;
    return answer;
  }
}

function answerIn({ refusal, code = "limit", field = "request", returned }: Done): Answer {
  return refusal ? new HangtimeError(code, field, refusal) : returned;
}

function callsThrough(handle: (call: Call) => unknown): Calls {
  const names = Object.keys(CALLS) as (keyof Calls)[];
  return Object.fromEntries(names.map((call) => [call, (...args: unknown[]) => handle({ call, args })])) as Calls;
}
