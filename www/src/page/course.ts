// A student's marks, as a course site keeps them through SCORM 1.2.

import { type Progress, UNTRIED } from "../elements/exercise/progress.js";
import { localNumerals } from "../language/numerals.js";

/** The SCORM 1.2 run-time. */
export interface Course {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** A course site puts it on a window above the lesson's, or above the one that opened it. */
export function findCourse(start: Window | null): Course | undefined {
  try {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent)
      if ("API" in frame) return frame.API as Course;
  } catch {
    // That window is another site's.
  }
  return undefined;
}

/** Progress, by the id of its part. */
export type Marks = Readonly<Record<string, Progress>>;
/** A course site has room for 4,096 characters, so it gets no more than this of each. */
type Brief = [attempts: number, score: number | null, sawSteps: 0 | 1, guess: number | null];

function progressOf([attempts, score, sawSteps, guess]: Brief): Progress {
  return {
    ...UNTRIED,
    attempts,
    showsSteps: sawSteps === 1,
    ...(score !== null && { score }),
    ...(guess !== null && { guess, text: localNumerals(String(guess)) }),
  };
}

/** `ids` are those of the set's parts, in order. Marks for any others are left out. */
export function marksIn(course: Course, ids: readonly string[]): Marks {
  const saved = course.LMSGetValue("cmi.suspend_data");
  const briefs: Record<string, Brief> = saved.startsWith("{") ? JSON.parse(saved).marks : fromVersion1(saved, ids);
  return Object.fromEntries(ids.flatMap((id) => (briefs[id] ? [[id, progressOf(briefs[id])]] : [])));
}

/** Version 1 is the scores in order. Its length is all that says which set it is of. */
function fromVersion1(saved: string, ids: readonly string[]): Record<string, Brief> {
  const scores = saved.split(",");
  const briefOf = (score: number): Brief => [score === 1 ? 1 : 2, score, score === 0 ? 1 : 0, null];
  const entries = scores.flatMap((score, index) => (score ? [[ids[index], briefOf(Number(score))]] : []));
  return scores.length === ids.length ? Object.fromEntries(entries) : {};
}

export function report(course: Course, ids: readonly string[], marks: Marks): void {
  const briefOf = ({ attempts, score, showsSteps, guess }: Progress): Brief => [
    attempts,
    score ?? null,
    showsSteps ? 1 : 0,
    guess === undefined ? null : Number(guess.toPrecision(6)),
  ];
  const all = ids.map((id) => marks[id] ?? UNTRIED);
  const total = all.reduce((sum, { score = 0 }) => sum + score, 0);
  const isDone = all.every(({ score }) => score !== undefined);
  const briefs = Object.entries(marks).map(([id, progress]) => [id, briefOf(progress)]);
  const record = {
    "cmi.core.score.min": "0",
    "cmi.core.score.max": "100",
    // A student who has only looked has no score, which is not the same as 0.
    "cmi.core.score.raw": all.some(({ attempts }) => attempts > 0)
      ? String(Math.round((100 * total) / ids.length))
      : "",
    "cmi.core.lesson_status": isDone ? "completed" : "incomplete",
    "cmi.core.exit": "suspend",
    "cmi.suspend_data": JSON.stringify({ version: 2, marks: Object.fromEntries(briefs) }),
  };
  for (const [name, value] of Object.entries(record)) course.LMSSetValue(name, value);
  course.LMSCommit("");
}
