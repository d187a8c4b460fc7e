// What a student hands in: their answers, as text that survives an email or a chat.
//
// Teachers keep results, so a change to their form needs a new version. The checksum finds damage, and not forgery.

import type { Texts } from "../document.js";

const VERSION = "1";
const LINE = /.{1,64}/g;
/** A result. One that was cut short runs up to the next. */
const FOUND = /HANGTIME-RESULT-(\d+)([\s\S]*?)(?:END-OF-RESULT|(?=HANGTIME-RESULT-)|$)/g;

export interface Work {
  /** In order, up to the first that was right. */
  answers: readonly number[];
  /** Whether the steps were seen before that. */
  sawSteps: boolean;
  /** For each answer, the texts of the controls that the student may change, if there are any. */
  chosen?: readonly Texts[] | undefined;
}

export interface Result {
  student: string;
  /** In milliseconds since 1970, by the student's clock. */
  time: number;
  /** In the set's order, which a student's numbers depend on. */
  exercises: readonly { id: string; parts: readonly Work[] }[];
}

/** FNV-1a, as seven letters and digits. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const mark of text) hash = Math.imul(hash ^ (mark.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, "0");
}

/** The `heading` is for a person, and is not read back. */
export function writeResult(result: Result, heading: string): string {
  const payload = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(result))));
  const lines = `${digest(payload)}${payload}`.match(LINE) ?? [];
  return [heading, `HANGTIME-RESULT-${VERSION}`, ...lines, "END-OF-RESULT", ""].join("\n");
}

export function isResult(value: unknown): value is Result {
  const { student, time, exercises } = Object(value);
  const isTexts = (texts: unknown): boolean => Object.values(Object(texts)).every((text) => typeof text === "string");
  const isWork = (work: Work): boolean =>
    Array.isArray(work?.answers) &&
    work.answers.every(Number.isFinite) &&
    (work.chosen === undefined || (Array.isArray(work.chosen) && work.chosen.every(isTexts)));
  const isExercise = (each: Result["exercises"][0]): boolean => Array.isArray(each?.parts) && each.parts.every(isWork);
  return (
    typeof student === "string" && Number.isFinite(time) && Array.isArray(exercises) && exercises.every(isExercise)
  );
}

/** Undefined if it is damaged. A mail program may have wrapped it, or put > before each line. */
function decoded(body: string): Result | undefined {
  const text = body.replace(/[^\w+/=]/g, "");
  const [check, payload] = [text.slice(0, 7), text.slice(7)];
  if (digest(payload) !== check) return undefined;
  try {
    const result: unknown = JSON.parse(
      new TextDecoder().decode(Uint8Array.from(atob(payload), (mark) => mark.charCodeAt(0))),
    );
    return isResult(result) ? result : undefined;
  } catch {
    return undefined;
  }
}

/** Every result in some text; and for each that cannot be read, a sentence that says so. */
export function readResults(text: string): { results: Result[]; faults: string[] } {
  const results: Result[] = [];
  const faults: string[] = [];
  for (const { 1: version, 2: body = "", index } of text.matchAll(FOUND)) {
    const result = version === VERSION && decoded(body);
    const heading = text
      .slice(Math.max(0, index - 200), index)
      .replace(/[\s>"]+$/, "")
      .split("\n")
      .at(-1);
    const which = heading ? `The result under “${heading.trim().slice(0, 80)}”` : "A result";
    if (result) results.push(result);
    else
      faults.push(
        version === VERSION
          ? `${which} is damaged or cut short. Ask for it again.`
          : `${which} is from a newer version of Hangtime.`,
      );
  }
  return { results, faults };
}
