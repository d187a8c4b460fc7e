// The exercise that a teacher is setting, as it stands in their fields; and that as attributes.

import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { Note } from "../document.js";
import { BY_NAME } from "../exercise/exercise.js";
import { readRules, writeRule } from "../exercise/rules.js";
import type { Entries } from "../link.js";
import { attributeName, namesIn } from "../parameter.js";
import type { Saved } from "../snippets.js";
import { attributeOf, idOf } from "./set.js";

/** The two ends of a range, as they were typed; or null for a given that is pinned. */
export type Limits = readonly [string, string] | null;

export interface Choices {
  /** The name of each part's question, parted by spaces. */
  ask: string;
  story: string;
  /** Words that go before the question. */
  question: string;
  within: string;
  isPersonal: boolean;
  /** The controls that a student may change. */
  free: readonly string[];
  /** By a given's name, or that of one of its components. */
  limits: Readonly<Record<string, Limits>>;
  /** The id of the exercise in the set that these are changes to. */
  editing: string;
  /** The place that it had then, which tells it from any twin. */
  editedPlace: number;
}

/** Those of them that are for one problem, and do not carry over to the next. */
export const UNCHOSEN = { ask: "", story: "", question: "", free: [], limits: {}, editing: "", editedPlace: 0 };

export const CHOICES: Note<Partial<Choices>> = { name: "exercise", initial: {} };

export const inFull = (noted: Partial<Choices>): Choices => ({ ...UNCHOSEN, within: "2%", isPersonal: true, ...noted });

/** `givens` are the controls that a student could be given. */
export function entriesOf(
  { ask, story, question, within, isPersonal, free, limits }: Choices,
  givens: readonly string[],
): Entries {
  const locked = givens.filter((name) => !free.includes(name));
  const attributes = {
    ask,
    locked: locked.length < givens.length ? locked.map(attributeName).join(" ") || "none" : "",
    within,
    story,
    question,
    seed: isPersonal ? BY_NAME : "",
    vary: isPersonal
      ? Object.entries(limits)
          .map(([given, range]) => writeRule(given, range ?? undefined))
          .join("; ")
      : "",
  };
  return Object.entries(attributes).filter(([, text]) => text.trim() !== "");
}

/** `names` are those of all its lab's parameters. */
export function choicesOf(
  saved: Saved,
  givens: readonly string[],
  names: readonly string[],
): Omit<Choices, "editedPlace"> {
  const text = (name: string): string => attributeOf(saved, name) ?? "";
  const locked = namesIn(text("locked") || "all");
  const rules = attempt(() => readRules(text("vary"), names));
  const limits = (rules instanceof HangtimeError ? [] : rules).map(({ name, axis, range }) => [
    axis === undefined ? name : `${name}.${"xyz"[axis]}`,
    range?.map(String) ?? null,
  ]);
  return {
    ask: namesIn(text("ask")).join(" "),
    story: text("story"),
    question: text("question"),
    within: text("within") || "2%",
    isPersonal: text("seed") === BY_NAME,
    free: locked.includes("all") ? [] : givens.filter((name) => !locked.includes(name)),
    limits: Object.fromEntries(limits),
    editing: idOf(saved),
  };
}
