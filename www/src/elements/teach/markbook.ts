// The class's results, marked again from their answers.

import { greatest, group, rollups, sum, transpose } from "d3-array";
import { HangtimeError } from "../../solver/error.js";
import { score } from "../../solver/labs.js";
import { count } from "../../view/format.js";
import { marked } from "../exercise/marking.js";
import { studentCalled } from "../exercise/progress.js";
import type { Result, Work } from "../exercise/result.js";
import { letterOf } from "../exercise/story.js";
import type { Cell } from "../files.js";
import { listedNames, readRoll } from "./roll.js";
import { type Item, partsIn, type SetDocument } from "./set.js";
import { markingIdOf, versionOf } from "./versions.js";

/** A spreadsheet would turn these into numbers or dates, and lose something: 007, 3-4, 1e5, or a very long id. */
const LOOKS_NUMERIC = /^(0\d+|\d+[-/.:e]\d[-/.:\d]*|\d{12,})$/i;

export interface Mark {
  /** Undefined if the question was not tried. */
  score: number | undefined;
  /** The hints for the slips that its wrong answers show. */
  slips: string[];
}

export interface Row {
  student: string;
  /** One for each question. Undefined if the student has handed nothing in. */
  marks: Mark[] | undefined;
  total: number | undefined;
  remarks: string[];
}

export interface Markbook {
  /** Such as 1, 2(a) and 2(b). */
  questions: string[];
  rows: Row[];
}

const UNTRIED: Mark = { score: undefined, slips: [] };
/** Posing a problem takes a moment, and a class has hundreds. */
const known = new WeakMap<Result, Map<string, Mark[]>>();

function markPart(item: Item, student: string, place: number, part: number, { answers, sawSteps, chosen }: Work): Mark {
  const versions = (chosen ?? [undefined]).map((texts) => versionOf(item, { student, place, chosen: texts }));
  const verdicts = answers.flatMap((answer, index) => {
    const version = versions[index] ?? versions[0];
    const problem = version && !(version instanceof HangtimeError) && version.problems[part];
    return problem ? marked(problem, answer, version.tolerance) : [];
  });
  if (verdicts.length === 0) return UNTRIED;
  const attempt = verdicts.findIndex(({ isRight }) => isRight) + 1;
  return {
    score: attempt > 0 ? score(attempt, sawSteps) : 0,
    slips: [...new Set(verdicts.flatMap(({ hint }) => hint ?? []))],
  };
}

/** An exercise of the set, as a result knows it. The set may have been reordered since it went out. */
interface Identified {
  item: Item;
  id: string;
  /** How many before it have the same id. */
  occurrence: number;
}

function identified(items: readonly Item[]): Identified[] {
  const ids = items.map(markingIdOf);
  return ids.map((id, index) => ({
    item: items[index] as Item,
    id,
    occurrence: ids.slice(0, index).filter((each) => each === id).length,
  }));
}

function markItem(result: Result, { item, id, occurrence }: Identified): Mark[] {
  const place = result.exercises.flatMap((each, index) => (each.id === id ? index : []))[occurrence] ?? -1;
  const ofResult = known.get(result) ?? new Map<string, Mark[]>();
  const markAt = (_: unknown, part: number): Mark => {
    const work = result.exercises[place]?.parts[part];
    return work?.answers.length ? markPart(item, result.student, place, part, work) : UNTRIED;
  };
  const marks = ofResult.get(`${id} ${place}`) ?? Array.from({ length: partsIn(item) }, markAt);
  known.set(result, ofResult.set(`${id} ${place}`, marks));
  return marks;
}

function rowOf(student: string, handed: readonly Result[], set: readonly Identified[], isListed: boolean): Row {
  const ids = set.map(({ id }) => id);
  const strays = ({ exercises }: Result): number => exercises.filter(({ id }) => !ids.includes(id)).length;
  const results = handed.filter((each) => strays(each) < each.exercises.length);
  const result = greatest(results, ({ time }) => time);
  if (!result)
    return {
      student,
      marks: undefined,
      total: undefined,
      remarks: [handed.length > 0 ? "Handed in another set" : "Missing"],
    };
  // Work is lost to a student who retypes their name or changes computer, so an untried question replaces nothing.
  const latestFirst = results.toSorted((a, b) => b.time - a.time);
  const marks = set.flatMap((exercise) => {
    const tries = latestFirst.map((each) => markItem(each, exercise));
    return transpose<Mark>(tries).map((ofPart) => ofPart.find((mark) => mark.score !== undefined) ?? UNTRIED);
  });
  const remarks = [
    !isListed && "Not on the class list",
    studentCalled(result.student) !== studentCalled(student) && `Handed in as “${result.student}”`,
    results.length > 1 && `Handed in ${results.length} times, and the last try at each question counts`,
    strays(result) > 0 && `Did ${count(strays(result), "exercise")} that you have since changed or removed`,
  ];
  return {
    student,
    marks,
    total: sum(marks, (mark) => mark.score),
    remarks: remarks.filter((remark) => remark !== false),
  };
}

/** The class list comes first, and then anyone else who has handed in. */
export function markbookOf({ items, students, results = [] }: SetDocument): Markbook {
  const roll = readRoll(students);
  const set = identified(items);
  const names = listedNames(roll, [...new Set(results.map(({ student }) => student))]);
  const byStudent = group(results, ({ student }) => studentCalled(names.get(student) ?? student));
  const others = [...byStudent.values()].filter(([first]) => !names.get(first?.student ?? ""));
  const labelsOf = (item: Item, index: number): string[] =>
    Array.from({ length: partsIn(item) }, (_, part) => `${index + 1}${partsIn(item) > 1 ? letterOf(part) : ""}`);
  return {
    questions: items.flatMap(labelsOf),
    rows: [
      ...roll.map((student) => rowOf(student, byStudent.get(studentCalled(student)) ?? [], set, true)),
      ...others.map((handed) => rowOf(handed[0]?.student ?? "", handed, set, roll.length === 0)),
    ],
  };
}

/** Each slip in each question, with how many students made it. The commonest come first. */
export function slipsIn({ questions, rows }: Markbook): { question: string; hint: string; students: number }[] {
  const ofQuestion = (question: string, index: number): ReturnType<typeof slipsIn> =>
    rollups(
      rows.flatMap(({ marks }) => marks?.[index]?.slips ?? []),
      (same) => same.length,
      (hint) => hint,
    ).map(([hint, students]) => ({ question, hint, students }));
  return questions.flatMap(ofQuestion).sort((a, b) => b.students - a.students);
}

export function cellsOf({ questions, rows }: Markbook): Cell[][] {
  const cells = ({ student, marks, total, remarks }: Row): Cell[] => [
    LOOKS_NUMERIC.test(student) ? `'${student}` : student,
    ...questions.map((_, index) => marks?.[index]?.score),
    total,
    remarks.join("; "),
  ];
  return [
    ["Student", ...questions.map((question) => `Q${question}`), `Total of ${questions.length}`, "Remarks"],
    ...rows.map(cells),
  ];
}
