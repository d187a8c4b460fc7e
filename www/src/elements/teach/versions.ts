// An exercise of the set as one student has it, with no lab on show.

import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import { atOnce } from "../../tiles/runner.js";
import type { LabDocument, Texts } from "../document.js";
import { BY_NAME } from "../exercise/exercise.js";
import { pose, problemsOf, type Setter, untold } from "../exercise/posing.js";
import type { Problem } from "../exercise/question.js";
import { inOneLine, type Wording, wordingOf } from "../exercise/story.js";
import { type LabTable, namesIn, type Tolerance } from "../parameter.js";
import type { Settings } from "../settings.js";
import type { Saved } from "../snippets.js";
import { attributeOf, idOf } from "./set.js";

export interface Version {
  problems: Problem[];
  /** With any words that the teacher has put in front. */
  wording: Wording;
  tolerance: Tolerance;
}

/** A student, and the place that the exercise has in their set, counted from 0. */
export interface Seat {
  student: string;
  place: number;
  /** The texts of the controls that they were free to change. */
  chosen?: Texts | undefined;
}

interface SettingLab extends Element {
  readonly settings: Settings<LabTable>;
  readonly setter: Setter<LabTable, unknown>;
  readonly document: LabDocument;
}

const labs = new WeakMap<Saved, SettingLab>();

/** One that is never put on the page. */
export function labFor(saved: Saved): SettingLab {
  const known = labs.get(saved);
  if (known) return known;
  const lab = document.createElement(`hangtime-${saved.lab}`) as unknown as SettingLab;
  for (const [name, text] of saved.entries) lab.setAttribute(name, text);
  labs.set(saved, lab);
  return lab;
}

/** The same as a saved set gives. */
export const seedFor = ({ student, place }: Seat): string => student.trim() && `${place + 1} ${student.trim()}`;

/** In the present language. With no `seat`, it has the teacher's own numbers. */
export function versionOf(saved: Saved, seat: Seat = { student: "", place: 0 }): Version | HangtimeError {
  const lab = labFor(saved);
  const values = lab.settings.valuesOf({ ...lab.document.texts, ...seat.chosen });
  return attempt(() => {
    const problems = problemsOf(
      atOnce(pose(lab.setter, values, values.seed === BY_NAME ? seedFor(seat) : values.seed)),
    );
    const wording = wordingOf(problems, values.story);
    const prompt = [values.question, wording.prompt].filter(Boolean).join(" ");
    return { problems, wording: { ...wording, prompt }, tolerance: values.within };
  });
}

export function titleOf(saved: Saved): string {
  const version = versionOf(saved);
  return version instanceof HangtimeError ? version.message : inOneLine(version.wording);
}

/** These change how an exercise reads, looks or is marked, and none of its numbers. */
const DRESSING = ["story", "question", "within", "theme", "thrower", "mover"];

/** What a result knows it by. Of its story, all that matters is which givens that keeps a seed from varying. */
export function markingIdOf(saved: Saved): string {
  const [lead = ""] = namesIn(attributeOf(saved, "ask"));
  const varied = attributeOf(saved, "seed") ? labFor(saved).setter.questions[lead]?.varied : [];
  const pinned = untold(attributeOf(saved, "story"), varied ?? []);
  const entries = saved.entries.filter(([name]) => !DRESSING.includes(name));
  return idOf({ ...saved, entries: [...entries, ["pinned", JSON.stringify(pinned)]] });
}
