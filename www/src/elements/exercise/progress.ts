// How far a student has got. It is all that a lab stores on a page that is not Hangtime's own.

import type { Texts } from "../document.js";
import { forget, keep, keysStartingWith, type Place, recall } from "../storage.js";

/** With one part of an exercise. */
export interface Progress {
  text: string;
  fault?: string | undefined;
  /** The last answer. */
  guess?: number;
  attempts: number;
  /** Those that were given until one was right, for the teacher to mark again. */
  answers: readonly number[];
  /** The texts of the controls that the student may change, as they were for the last of those. */
  chosen?: Texts;
  /** Set once it has been answered rightly. */
  score?: number;
  showsSteps: boolean;
}

export const UNTRIED: Progress = { text: "", attempts: 0, answers: [], showsSteps: false };

/** Case and stray spaces do not make another student. */
export const studentCalled = (name: string): string => name.normalize().trim().toLowerCase().replace(/\s+/g, " ");

/** One student's records on this page. They also last, until it closes, where storage is refused. */
export class Records {
  private readonly unkept = new Map<string, unknown>();

  /** `student` is "" for one with no name. A teacher who is only trying an exercise is none, and leaves no records. */
  constructor(private readonly student: () => string | undefined) {}

  /** Records with no name on them go with their tab, so that the next student at this computer does not get them. */
  private get place(): Place {
    return this.student() ? "localStorage" : "sessionStorage";
  }

  get<T>(name: string): T | undefined {
    const key = this.keyOf(name);
    // Storage comes first, as another tab may have added to it.
    return recall<T>(key, this.place) ?? (this.unkept.get(key) as T | undefined);
  }

  set(name: string, value: unknown): void {
    const key = this.keyOf(name);
    if (this.student() !== undefined && keep(key, value, this.place)) return;
    forget(key, this.place);
    this.unkept.set(key, value);
  }

  /** Those of every exercise on the page. */
  clear(): void {
    this.unkept.clear();
    for (const key of keysStartingWith(this.keyOf(""), this.place)) forget(key, this.place);
  }

  private keyOf(name: string): string {
    return `progress.${JSON.stringify([location.pathname, this.student()])}.${name}`;
  }
}
