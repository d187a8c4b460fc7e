// A class list, as it is pasted from a spreadsheet, a document or a message.

import { group } from "d3-array";
import { dsvFormat } from "d3-dsv";
import { studentCalled } from "../exercise/progress.js";

export const MOST_STUDENTS = 200;
/** What a column of names is headed, in the shipped languages. */
const NAME_HEADER =
  /^(?!y$|et$)((first|last|full|given|family|students?|pupil|names?|surname|et|y|nom|prénom|élève|nombres?|apellidos?|alumn[oa]s?|学生|姓名|姓|名)\s*)+$/i;
/** Each of these may also be a name, and so does not make a header by itself. */
const QUALIFIER = /^(first|last|full|given|family)$/i;
const BULLET = /^(\d+(\.-|[.)])\s+|\d+、|[-•*]\s+)/;
const ADDRESS = /<?[^\s;,]+@[^\s;,]+/g;
const MOST_TITLES = 3;
/** It overlooks case, accents, spaces, hyphens and apostrophes. */
const SPELLING = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** "Lee, Ann" is one name, but a single line with more commas than that is a list. */
function entriesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length !== 1) return lines;
  const mark = [/[;；]/, /[，、](?<!\d、)/, /(?<=>),/].find((each) => each.test(text));
  return mark ? text.split(new RegExp(mark, "g")) : /,.*,/.test(text) ? text.split(",") : lines;
}

function isHeader(cells: readonly string[]): boolean {
  const headings = cells.filter((cell) => NAME_HEADER.test(cell));
  return headings.length > 1 || headings.some((heading) => !QUALIFIER.test(heading));
}

/** Whether a cell has words, and no digit, besides any bullet or email address. */
const isWords = (cell: string): boolean => /^\D+$/.test(cell.replace(BULLET, "").replace(ADDRESS, "").trim());

/** The cells that make up each name: those under a header for names, or else all that are words. */
function nameCells(entries: readonly string[]): string[][] {
  // One stray tab or semicolon does not make a table.
  const isUsed = (mark: string): boolean =>
    2 * entries.filter((entry) => entry.includes(mark)).length >= entries.length;
  const delimiter = ["\t", ";"].find(isUsed) ?? ",";
  const { parseRows } = dsvFormat(delimiter);
  const table = entries.map((entry) => (parseRows(entry.trimEnd())[0] ?? []).map((cell) => cell.trim()));
  // A title may come before the header.
  const at = table.slice(0, MOST_TITLES + 1).findIndex(isHeader);
  const header = table[at] ?? [];
  const columns = header.flatMap((cell, column) => (NAME_HEADER.test(cell) ? column : []));
  const rows = table.slice(at + 1);
  if (header.length > 1) return rows.map((cells) => columns.map((column) => cells[column] ?? ""));
  return rows.map((cells) => {
    // The comma of "Lee, Ann" is a part of the name.
    if (delimiter === "," && cells.every(isWords)) return [cells.join(", ")];
    return cells.some(isWords) ? cells.filter(isWords) : cells;
  });
}

/** Every name, as often as it is listed. */
export function namesListed(text = ""): string[] {
  const tidy = (cells: string[]): string => {
    const bare = cells.join(" ").replaceAll('"', "").trim().replace(BULLET, "");
    return (bare.replace(ADDRESS, "").trim() || bare).replace(/[\s,;]+$/, "").replace(/\s+/g, " ");
  };
  return nameCells(entriesIn(text))
    .map(tidy)
    .filter((name) => /[\p{L}\p{N}]/u.test(name));
}

/** The names, each once. */
export const readRoll = (text?: string): string[] =>
  [...group(namesListed(text), studentCalled).values()].map(([first]) => first as string);

/** In alphabetical order, since a student may type them in any. */
const wordsOf = (name: string): string[] => (name.match(/[^\s,.;‐-]+/g) ?? []).sort(SPELLING.compare);

const isSpeltAs = (a: string, b: string): boolean => SPELLING.compare(a, b) === 0;

/** For each of the `typed` names, the one on the `roll` that the student meant, if just one fits. */
export function listedNames(roll: readonly string[], typed: readonly string[]): Map<string, string | undefined> {
  const words = new Map([...roll, ...typed].map((name) => [name, wordsOf(name)]));
  const inOrder = (name: string): string => words.get(name)?.join(" ") ?? "";
  const only = (names: readonly string[]): string | undefined => (names.length === 1 ? names[0] : undefined);
  const inFull = (name: string): string | undefined =>
    roll.find((listed) => studentCalled(listed) === studentCalled(name)) ??
    only(roll.filter((listed) => isSpeltAs(listed, name) || isSpeltAs(inOrder(listed), inOrder(name))));
  const found = new Map(typed.map((name) => [name, inFull(name)]));

  // A second name may be left out. But if that student has handed in under their full name, this may be another.
  const taken = new Set(found.values());
  const inPart = (name: string): string | undefined => {
    const own = words.get(name) ?? [];
    const holds = (listed: string): boolean =>
      own.every((word) => words.get(listed)?.some((each) => isSpeltAs(each, word)));
    const listed = own.length > 1 ? only(roll.filter(holds)) : undefined;
    return taken.has(listed) ? undefined : listed;
  };
  return new Map(typed.map((name) => [name, found.get(name) ?? inPart(name)]));
}
