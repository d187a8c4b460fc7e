// How far a student has got. It is all that a lab stores on a page that is not Hangtime's own.

import { forget, keep, keysStartingWith, recall } from "../storage.js";

/** With one problem. */
export interface Progress {
  text: string;
  fault?: string | undefined;
  guess?: number;
  verdict: string;
  attempts: number;
  /** Set once it has been answered rightly. */
  score?: number;
  showsSteps: boolean;
}

export const UNTRIED: Progress = { text: "", verdict: "", attempts: 0, showsSteps: false };

/** One student's records on this page. They also last, until it closes, where storage is refused. */
export class Records {
  private readonly unkept = new Map<string, unknown>();

  /** `student` is who a course site says they are, if one does. A teacher who is only trying an exercise is none. */
  constructor(private readonly student: () => string | undefined) {}

  get<T>(name: string): T | undefined {
    const key = this.keyOf(name);
    // Storage comes first, as another tab may have added to it.
    return (this.student() === undefined ? undefined : recall<T>(key)) ?? (this.unkept.get(key) as T | undefined);
  }

  set(name: string, value: unknown): void {
    const key = this.keyOf(name);
    if (this.student() !== undefined && keep(key, value)) return;
    forget(key);
    this.unkept.set(key, value);
  }

  /** Those of every exercise on the page, as on a computer that is shared. */
  clear(): void {
    this.unkept.clear();
    if (this.student() !== undefined) keysStartingWith(this.keyOf("")).forEach(forget);
  }

  private keyOf(name: string): string {
    return `progress.${JSON.stringify([location.pathname, this.student()])}.${name}`;
  }
}
