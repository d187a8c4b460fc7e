// Numbers and vectors as people type them. Links hold this text, so what it means is fixed.
// Each parser throws an error whose message follows the words "must be".

import type { Vector } from "../../generated/types.js";
import { phrase } from "../language/language.js";
import { components } from "../view/vector.js";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const UNAMBIGUOUS = phrase(
  "typed so that no comma could be a decimal mark: “0.5” is a half, and “0,\u00a05” is two numbers",
);

/** NaN unless it is one. */
export function toNumber(text: string): number {
  const typed = text.trim().replace(/[−–]/, "-").replace(",", ".");
  return NUMBER.test(typed) ? Number(typed) : NaN;
}

export function parseNumber(text: string): number {
  if (/^\s*[−–-]?[1-9]\d{0,2},\d{3}\s*$/.test(text))
    throw new Error(phrase("typed without that comma, which could mark decimals or thousands"));
  const value = toNumber(text);
  if (!Number.isFinite(value)) throw new Error(phrase("a number"));
  return value;
}

/** The numbers in `100, 10`, `0 70 0`, `[1,2]` or `1,5; 2,5`, of which there must be one of `counts`. */
export function parseNumbers(text: string, counts: readonly number[], example: string): number[] {
  const bare = text.replace(/[[\]()]/g, " ").trim();
  const fits = (parts: string[]): boolean =>
    counts.includes(parts.length) && parts.map(toNumber).every(Number.isFinite);
  // A comma with nothing beside it either parts two numbers or marks decimals.
  const readings = bare.includes(";") ? [bare.split(";")] : [bare.split(/\s*,\s*|\s+/), bare.split(/\s*,\s+|\s+,?/)];
  const [parts, other] = readings.filter(fits);
  if (!parts) throw new Error(example);
  if (other && other.length !== parts.length) throw new Error(UNAMBIGUOUS);
  return parts.map(parseNumber);
}

/** `9,81` is a number and `0, 980` a vector. `0,5` could well be either. */
export function parseNumberOrVector(text: string): number | number[] {
  if (/^\s*0,[1-9]\d*\s*$/.test(text)) throw new Error(UNAMBIGUOUS);
  if (!Number.isNaN(toNumber(text))) return parseNumber(text);
  return parseNumbers(text, [2, 3], phrase("a number, or a vector such as 0, -9.8"));
}

export function formatNumbers(value: number | Vector): string {
  return typeof value === "object" ? components(value).join(", ") : String(value);
}
