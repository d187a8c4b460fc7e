// The set of exercises. Every lab on the page adds to the same one, which is a document with an Undo of its own.

import { History } from "../history.js";
import type { Saved } from "../snippets.js";
import { isOwnPage, keep, recall, warnOfLoss } from "../storage.js";

export interface Item extends Saved {
  /** For the teacher's list. */
  title: string;
}

export interface SetDocument {
  title: string;
  items: readonly Item[];
}

const KEY = "exercises";
const EMPTY: SetDocument = { title: "Exercises", items: [] };

export class ExerciseSet extends EventTarget {
  document = (isOwnPage() && recall<SetDocument>(KEY)) || EMPTY;
  isKept = isOwnPage();
  readonly history = new History(this.document, (a, b) => JSON.stringify(a) === JSON.stringify(b));

  constructor() {
    super();
    // Another tab may add to it too.
    addEventListener("storage", () => {
      const stored = this.isKept && recall<SetDocument>(KEY);
      if (!stored) return;
      this.history.record(stored, {});
      this.show(stored);
    });
  }

  /** The changes of one `gesture` are one step. */
  edit(changes: Partial<SetDocument>, gesture: object = {}): void {
    const changed = { ...this.document, ...changes };
    this.history.record(changed, gesture);
    this.save(changed);
  }

  travel(direction: "undo" | "redo"): void {
    this.save(this.history[direction]() ?? this.document);
  }

  private save(document: SetDocument): void {
    this.isKept = isOwnPage() && keep(KEY, document);
    warnOfLoss(this, !this.isKept && document.items.length > 0);
    this.show(document);
  }

  private show(document: SetDocument): void {
    this.document = document;
    this.dispatchEvent(new Event("change"));
  }
}

let ofPage: ExerciseSet | undefined;

export function setOfPage(): ExerciseSet {
  ofPage ??= new ExerciseSet();
  return ofPage;
}
