// The set of exercises. Every lab on the page adds to the same one, which is a document with an Undo of its own.

import { languageOf, loadLanguage } from "../../language/catalogues.js";
import { ENGLISH, type Language, phrase } from "../../language/language.js";
import { digest, type Result } from "../exercise/result.js";
import { toldBy } from "../exercise/story.js";
import { History } from "../history.js";
import type { Entries } from "../link.js";
import { namesIn } from "../parameter.js";
import type { Saved } from "../snippets.js";
import { isOwnPage, keep, recall, warnOfLoss } from "../storage.js";
import { readRoll } from "./roll.js";

export interface Item extends Saved {
  /** For the teacher's list. */
  title: string;
}

export interface SetDocument {
  title: string;
  items: readonly Item[];
  /** The code of the class's language. */
  lang?: string;
  /** The class list, as it was pasted. Neither it nor the results go into a file for students. */
  students?: string;
  results?: readonly Result[];
}

/** A course site has room for the marks of no more. */
export const MOST_QUESTIONS = 100;

/** It is the same wherever the exercise stands, and changes if the exercise does. */
export const idOf = ({ lab, entries }: Saved): string => digest(JSON.stringify([lab, entries.toSorted()]));

/** What a result knows it by. Rewording a story changes neither the numbers nor the answers, and so keeps this. */
export function markingIdOf(saved: Saved): string {
  const entries = saved.entries.map(([name, text]): Entries[0] => [
    name,
    name === "story" ? String([...new Set(toldBy(text))].sort()) : text,
  ]);
  return idOf({ ...saved, entries });
}

export const attributeOf = ({ entries }: Saved, name: string): string | undefined => new Map(entries).get(name);

export const partsIn = (item: Saved): number => namesIn(attributeOf(item, "ask")).length;

const KEY = "exercises";
const EMPTY: SetDocument = { title: phrase("Exercises"), items: [] };

export const titleIn = (language: Language, { title }: SetDocument): string =>
  title === EMPTY.title ? language.say(title) : title;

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

  /** The class's. It is English until that has loaded. */
  get language(): Language {
    const { lang = "" } = this.document;
    const loaded = languageOf(lang);
    if (!loaded) void loadLanguage(lang).then(() => this.show(this.document));
    return loaded ?? ENGLISH;
  }

  /** As students read it. Until the teacher gives one, it is a message. */
  get title(): string {
    return titleIn(this.language, this.document);
  }

  /** Adds what a file holds. Whatever the file lacks may have been saved nowhere, so it stays. */
  join(opened: SetDocument): void {
    const { items, results = [], students } = this.document;
    const together = <T>(theirs: readonly T[], ours: readonly T[], keyOf: (each: T) => string): T[] => {
      const keys = new Set(theirs.map(keyOf));
      return [...theirs, ...ours.filter((each) => !keys.has(keyOf(each)))];
    };
    this.edit({
      ...opened,
      items: together(opened.items, items, idOf),
      results: together(opened.results ?? [], results, (result) => JSON.stringify(result)),
      students:
        students && opened.students && students !== opened.students
          ? together(readRoll(opened.students), readRoll(students), String).join("\n")
          : opened.students || students || "",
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
