// A class list, as it is pasted from a spreadsheet, a document or a message.

import { group } from "d3-array";
import { studentCalled } from "../exercise/progress.js";

export const MOST_STUDENTS = 200;
/** A first line that has nothing but these words is a header. */
const HEADER =
  /^((first|last|full|given|family|student|students|pupil|name|names|surname|id|number|e-?mail)[\s,;]*)+$/i;
const BULLET = /^(\d+[.)]|[-•*])\s+/;
const ADDRESS = /<?\S+@\S+/g;

/** The names, each once. A line that has several cells, such as a first and a last name, is one name. */
export function readRoll(text = ""): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  // "Lee, Ann" is one name, but a single line with more commas than that is a list.
  const isOneLine = lines.length === 1 && /;|,.*,/.test(text);
  const entries = isOneLine ? text.split(text.includes(";") ? ";" : ",") : lines;
  const tidy = (entry: string): string => {
    const bare = entry.replaceAll('"', "").trim().replace(BULLET, "");
    return (bare.replace(ADDRESS, "").trim() || bare).replace(/[\s,;]+$/, "").replace(/\s+/g, " ");
  };
  const names = entries.map(tidy).filter((name, index) => name && !(index === 0 && HEADER.test(name)));
  return [...group(names, studentCalled).values()].map(([first]) => first as string);
}

/** The same for every way that a student might type their name: in any case and order, with or without accents. */
export function likeness(name: string): string {
  const words = name
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .split(/[\s,.;]+/);
  return words.filter(Boolean).sort().join(" ");
}
