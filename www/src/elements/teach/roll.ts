// A class list, as it is pasted from a spreadsheet, a document or a message.

import { group } from "d3-array";
import { studentCalled } from "../exercise/progress.js";

export const MOST_STUDENTS = 200;
/** What a column of names is headed, in the shipped languages. */
const NAME_HEADER =
  /^(?!y$|et$)((first|last|full|given|family|students?|pupil|names?|surname|et|y|nom|prénom|élève|nombres?|apellidos?|alumn[oa]s?|学生|姓名|姓|名)\s*)+$/i;
const BULLET = /^(\d+(\.-|[.)])\s+|\d+、|[-•*]\s+)/;
const ADDRESS = /<?[^\s;,]+@[^\s;,]+/g;
const MOST_TITLES = 3;
const CELL_BREAK = /[\t;]/;

/** "Lee, Ann" is one name, but a single line with more commas than that is a list. */
function entriesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length !== 1) return lines;
  const mark = [/[;；]/, /[，、](?<!\d、)/, /(?<=>),/].find((each) => each.test(text));
  return mark ? text.split(new RegExp(mark, "g")) : /,.*,/.test(text) ? text.split(",") : lines;
}

/** The cells that make up each name: those under a header for names, or else all that have no digit. */
function nameCells(entries: readonly string[]): string[][] {
  const bare = entries.map((entry) => entry.replaceAll('"', ""));
  const cellsBy = (mark: RegExp): string[][] => bare.map((entry) => entry.split(mark).map((cell) => cell.trim()));
  const table = cellsBy(bare.some((entry) => CELL_BREAK.test(entry) && !entry.startsWith("sep=")) ? CELL_BREAK : /,/);
  // A title may come before the header.
  const at = table.slice(0, MOST_TITLES + 1).findIndex((cells) => cells.some((cell) => NAME_HEADER.test(cell)));
  const header = table[at] ?? [];
  const columns = header.flatMap((cell, column) => (NAME_HEADER.test(cell) ? column : []));
  if (header.length === 1) return cellsBy(CELL_BREAK).slice(at + 1);
  if (header.length > 1) return table.slice(at + 1).map((cells) => columns.map((column) => cells[column] ?? ""));
  return cellsBy(CELL_BREAK).map((cells) => {
    const words = cells.filter((cell) => cell && !/\d/.test(cell.replace(BULLET, "").replace(ADDRESS, "")));
    return words.length > 0 ? words : cells;
  });
}

/** Every name, as often as it is listed. */
export function namesListed(text = ""): string[] {
  const tidy = (cells: string[]): string => {
    const bare = cells.join(" ").trim().replace(BULLET, "");
    return (bare.replace(ADDRESS, "").trim() || bare).replace(/[\s,;]+$/, "").replace(/\s+/g, " ");
  };
  return nameCells(entriesIn(text)).map(tidy).filter(Boolean);
}

/** The names, each once. */
export const readRoll = (text?: string): string[] =>
  [...group(namesListed(text), studentCalled).values()].map(([first]) => first as string);

/** The name on the `roll` that a student meant, if just one fits. They may leave out a second name. */
export function listedAs(roll: readonly string[], name: string): string | undefined {
  const words = wordsOf(name);
  const fits = [
    (listed: string): boolean => studentCalled(listed) === studentCalled(name),
    (listed: string): boolean => String(wordsOf(listed)) === String(words),
    (listed: string): boolean => words.length > 1 && words.every((word) => wordsOf(listed).includes(word)),
  ];
  const found = fits.map((fit) => roll.filter(fit)).find((names) => names.length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

/** The same for every way that a student might type their name: in any case and order, with or without accents. */
function wordsOf(name: string): string[] {
  const words = name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .split(/[\s,.;]+/);
  return words.filter(Boolean).sort();
}
