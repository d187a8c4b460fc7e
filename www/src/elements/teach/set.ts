// The set of exercises. Every lab on the page adds to the same one, which is a document with an Undo of its own.

import { group, sum } from "d3-array";
import { languageOf, loadLanguage } from "../../language/catalogues.js";
import { ENGLISH, type Language, phrase } from "../../language/language.js";
import { digest, type Result } from "../exercise/result.js";
import { History } from "../history.js";
import { namesIn } from "../parameter.js";
import type { Saved } from "../snippets.js";
import { isOwnPage, keep, recall, warnOfLoss } from "../storage.js";
import { MOST_STUDENTS, readRoll } from "./roll.js";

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
export const MOST_RESULTS = 1000;

/** It is the same wherever the exercise stands, and changes if the exercise does. */
export const idOf = ({ lab, entries }: Saved): string => digest(JSON.stringify([lab, entries.toSorted()]));

export const attributeOf = ({ entries }: Saved, name: string): string | undefined => new Map(entries).get(name);

export const partsIn = (item: Saved): number => namesIn(attributeOf(item, "ask")).length;

export const questionsIn = (items: readonly Saved[]): number => sum(items, partsIn);

/** Throws an error whose message follows the words "cannot be opened, because". */
export function requireRoom(count: number, most: number, things: string): void {
  if (count > most) throw new Error(`the set would have ${count} ${things}, and holds at most ${most}`);
}

/** `ours`, and then those of `theirs` that it lacks. One that they have twice and we have once is lacked once. */
function together<T>(ours: readonly T[], theirs: readonly T[], keyOf: (each: T) => string): T[] {
  const unmatched = group(ours, keyOf);
  return [...ours, ...theirs.filter((each) => unmatched.get(keyOf(each))?.pop() === undefined)];
}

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

  /**
   * The set with what a file holds after it. Its own exercises keep their places, which students' numbers depend on.
   * Throws as `requireRoom` does.
   */
  joinedWith(opened: SetDocument): SetDocument {
    const own = this.document;
    const [ours = "", theirs = ""] = [own.students, opened.students];
    const hasTwoLists = ours && theirs && ours !== theirs;
    const students = hasTwoLists ? together(readRoll(ours), readRoll(theirs), String).join("\n") : ours || theirs;
    const items = together(own.items, opened.items, idOf);
    const results = together(own.results ?? [], opened.results ?? [], (result) => JSON.stringify(result));
    requireRoom(questionsIn(items), MOST_QUESTIONS, "questions");
    requireRoom(readRoll(students).length, MOST_STUDENTS, "students");
    requireRoom(results.length, MOST_RESULTS, "results");
    const { title, lang = "" } = own.items.length > 0 ? own : opened;
    return { title, lang, items, students, results };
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
