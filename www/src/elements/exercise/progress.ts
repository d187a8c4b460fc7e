// How far a student has got. It is all that a lab stores on a page that is not Hangtime's own.

import type { Texts } from "../document.js";
import { forget, keep, keysStartingWith, type Place, recall, warnOfLoss } from "../storage.js";

/** With one part of an exercise. */
export interface Progress {
  text: string;
  fault?: string | undefined;
  /** The last answer. */
  guess?: number;
  attempts: number;
  /** Those that were given until one was right, for the teacher to mark again. */
  answers: readonly number[];
  /** For each of those, the texts of the controls that the student may change. */
  chosen?: readonly Texts[];
  /** Set once it has been answered rightly. */
  score?: number;
  showsSteps: boolean;
}

export const UNTRIED: Progress = { text: "", attempts: 0, answers: [], showsSteps: false };

/** Case and stray spaces do not make another student. */
export const studentCalled = (name: string): string => name.normalize().trim().toLowerCase().replace(/\s+/g, " ");

/** What storage has refused. Every exercise on the page shares it, as they do storage. */
const REFUSED = new Map<string, unknown>();

/** One student's records on this page. They also last, until it closes, where storage is refused or full. */
export class Records {
  /** Those that are not to be stored at all. */
  private readonly passing = new Map<string, unknown>();

  /** `student` is "" for one with no name. A teacher who is only trying an exercise is none, and leaves no records. */
  constructor(private readonly student: () => string | undefined) {}

  /** Records with no name on them go with their tab, so that the next student at this computer does not get them. */
  private get place(): Place {
    return this.student() ? "localStorage" : "sessionStorage";
  }

  private get unkept(): Map<string, unknown> {
    return this.student() === undefined ? this.passing : REFUSED;
  }

  get<T>(name: string): T | undefined {
    const key = this.keyOf(name);
    return (this.unkept.get(key) as T | undefined) ?? recall<T>(key, this.place);
  }

  /** If it cannot be stored, what was stored before stays. */
  set(name: string, value: unknown): void {
    const key = this.keyOf(name);
    if (this.student() !== undefined && keep(key, value, this.place)) this.unkept.delete(key);
    else this.unkept.set(key, value);
    warnOfLoss(REFUSED, REFUSED.size > 0);
  }

  /** Those whose names have this `start`. */
  clear(start: string): void {
    const prefix = this.keyOf(start);
    for (const key of this.unkept.keys()) if (key.startsWith(prefix)) this.unkept.delete(key);
    for (const key of keysStartingWith(prefix, this.place)) forget(key, this.place);
    warnOfLoss(REFUSED, REFUSED.size > 0);
  }

  private keyOf(name: string): string {
    return `progress.${JSON.stringify([location.pathname, this.student()])}.${name}`;
  }
}
