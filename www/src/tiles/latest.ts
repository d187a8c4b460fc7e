// Keeps the answer to a slow question up to date without blocking the main thread.

import type { Done, Job } from "./jobs.js";
import { abandon, type Client, forget, type Task, wake } from "./pool.js";

export class Latest implements Client {
  readonly isIndivisible = true;
  /** The newest answer, which during a drag may be a moment old. */
  done: Done | undefined;

  private key = "";
  private waiting: Job | undefined;
  private running: { task: Task; isAbandoned: boolean } | undefined;

  /** `onDone` is given the job's JSON too. */
  constructor(private readonly onDone: (done: Done, key: string) => void) {}

  get isPending(): boolean {
    return this.running !== undefined || this.waiting !== undefined;
  }

  ask(job: Job): void {
    const key = JSON.stringify(job);
    if (key === this.key) return;
    this.key = key;
    this.waiting = job;
    this.stopIfSlow();
    wake(this);
  }

  /** The same, for a caller that has not kept the last answer. */
  askAfresh(job: Job): void {
    if (!this.isPending) this.key = "";
    this.ask(job);
  }

  /** What is not yet answered has to be asked again. */
  pause(): void {
    if (this.isPending) this.key = "";
    this.waiting = undefined;
    this.stopIfSlow();
    forget(this);
  }

  nextTask(): Task | undefined {
    const { waiting: job, key } = this;
    if (!job || this.running) return undefined;
    const finish = (done: Done): void => {
      this.done = done;
      this.moveOn();
      this.onDone(done, key);
    };
    this.waiting = undefined;
    this.running = { task: { job, finish }, isAbandoned: false };
    return this.running.task;
  }

  private stopIfSlow(): void {
    if (!this.running || this.running.isAbandoned) return;
    this.running.isAbandoned = true;
    abandon(this.running.task, () => this.moveOn());
  }

  private moveOn(): void {
    this.running = undefined;
    if (this.waiting) wake(this);
  }
}
