// The one way to run a model: on the page, within an allowance of steps; and if that is not enough, in a worker.
//
// Code that needs models is a generator, which yields each call and is handed its answer. An async function would read
// the same, but could not be finished at once, as a script that reads a lab's `result` needs.

import { HangtimeError } from "../solver/error.js";
import { type Call, type Done, type Models, make } from "./jobs.js";
import { Latest } from "./latest.js";

/** The integrator's steps that a call may take on the page: about 0.1 s. Everyday set-ups take fewer. */
const ALLOWANCE = 120_000;

export type Work<T> = Generator<Call, T, unknown>;
type ModelOf<Name extends keyof Models> = NonNullable<ReturnType<Models[Name]>>;

/** The model of a set-up. Throws a `HangtimeError` if that is bad. */
export function* model<Name extends keyof Models>(name: Name, setup: Parameters<Models[Name]>[0]): Work<ModelOf<Name>> {
  return (yield { model: name, setup }) as ModelOf<Name>;
}

/** For a model that is always quick, and so needs no allowance. */
// biome-ignore lint/correctness/useYield: it has no call to wait for.
export function* quickly<T>(work: () => T): Work<T> {
  return work();
}

/** What some `work` gives, or its refusal. */
export function* attempted<T>(work: Work<T>): Work<T | HangtimeError> {
  try {
    return yield* work;
  } catch (error) {
    if (error instanceof HangtimeError) return error;
    throw error;
  }
}

/** Answers calls on the page, until the `work` is done or one needs more than the `allowance`. */
function advance<T>(work: Work<T>, first: IteratorResult<Call, T>, allowance?: number): IteratorResult<Call, T> {
  let step = first;
  while (!step.done) {
    let answer: unknown;
    try {
      answer = make(step.value, allowance);
    } catch (error) {
      step = work.throw(error);
      continue;
    }
    if (answer === undefined) break;
    step = work.next(answer);
  }
  return step;
}

/** For a caller that cannot wait. Every call is made on the page, however long it takes. */
export function atOnce<T>(work: Work<T>): T {
  return advance(work, work.next()).value as T;
}

/** Runs one piece of work at a time. A new one replaces any that is waiting. */
export class Runner<T> {
  /** What the last work to finish gave. */
  outcome: T | undefined;

  private readonly latest = new Latest((done, key) => this.resume(done, key));
  private waiting: { work: Work<T>; key: string } | undefined;
  /** What the work that `outcomeFor` last started depends on. */
  private subject: string | undefined;

  /** `onAnswer` is called when a worker has answered. */
  constructor(private readonly onAnswer: () => void) {}

  get isWaiting(): boolean {
    return this.waiting !== undefined;
  }

  start(work: Work<T>): void {
    this.carryOn(work, work.next());
  }

  finishAtOnce(work: Work<T>): void {
    this.stop();
    this.outcome = atOnce(work);
  }

  /** What `work` gives, or undefined while it waits. It is started only if its `subject` has changed. */
  outcomeFor(subject: unknown, work: Work<T>): T | undefined {
    const key = JSON.stringify(subject);
    if (key !== this.subject) this.start(work);
    this.subject = key;
    return this.waiting ? undefined : this.outcome;
  }

  stop(): void {
    this.waiting = undefined;
    this.latest.pause();
  }

  private carryOn(work: Work<T>, first: IteratorResult<Call, T>): void {
    const step = advance(work, first, ALLOWANCE);
    if (step.done) {
      this.stop();
      this.outcome = step.value;
    } else {
      this.waiting = { work, key: JSON.stringify(step.value) };
      this.latest.askAfresh(step.value);
    }
  }

  private resume({ refusal, code = "limit", field = "request", returned }: Done, key: string): void {
    if (key !== this.waiting?.key) return;
    const { work } = this.waiting;
    this.carryOn(work, refusal ? work.throw(new HangtimeError(code, field, refusal)) : work.next(returned));
    this.onAnswer();
  }
}
