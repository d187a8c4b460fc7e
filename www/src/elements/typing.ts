// What the reader types into a number field, which may have units. Attributes and links hold plain numbers.

import { ENGLISH, languageNow, t } from "../language/language.js";
import { englishNumerals, hasDecimalComma, localNumerals, localQuantity } from "../language/numerals.js";
import { HangtimeError } from "../solver/error.js";
import { convertUnits, refuseSpacedThousands } from "../solver/labs.js";
import { formatNumbers, parseNumber } from "./numbers.js";
import type { Parameter } from "./parameter.js";

/** It starts as a number does, after any `t =`, or is `g`; and it has a unit or a fraction somewhere. */
const HAS_UNIT = /^(?=(\s*\p{L}+\s*=)?\s*[([]?\s*[-+−–]?[\d.,¼½¾g]).*[^\d\s.,;()[\]+−–-]/u;

export interface Typeable extends Pick<Parameter<unknown>, "control" | "parse"> {
  /** Whether it is text that holds numbers with their units, which its model reads. */
  isQuantity?: true;
}

const holdsNumbers = ({ control }: Typeable): boolean => ["number", "vector", "number-or-vector"].includes(control);

/** What was typed, as it would be in English. */
export function inEnglish(typed: string, field: Typeable): string {
  const takesOneNumber = field.control === "number" || field.isQuantity === true;
  return holdsNumbers(field) || field.isQuantity ? englishNumerals(typed, takesOneNumber).trimEnd() : typed;
}

/** An attribute's text, as its field shows it. */
export function shownText(text: string, field: Typeable): string {
  if (field.isQuantity) return localQuantity(text);
  if (!holdsNumbers(field) || !hasDecimalComma()) return text;
  try {
    // An author's `3,4` is two numbers.
    return localNumerals(formatNumbers(field.parse(text) as number));
  } catch {
    return text;
  }
}

/** The attribute's text for what was typed. Throws as the parameter's own parser does, or a `HangtimeError`. */
export function plainText(typed: string, field: Typeable, unit: string, frameRate?: number): string {
  const text = inEnglish(typed, field);
  if (holdsNumbers(field)) refuseSpacedThousands(text, field.control !== "vector");
  try {
    field.parse(text);
    return text;
  } catch (error) {
    if (!holdsNumbers(field) || !HAS_UNIT.test(text)) throw error;
  }
  const converted = formatNumbers(inUnit(text, unit, frameRate));
  field.parse(converted);
  return converted;
}

/** One number in `unit`, from a field that is not a parameter. Throws as `plainText` does. */
export function typedNumber(text: string, unit: string, frameRate?: number): number {
  return parseNumber(plainText(text, { control: "number", parse: parseNumber }, unit, frameRate));
}

/** The solver says just what is wrong with a unit, but only in English. */
function inUnit(text: string, unit: string, frameRate?: number): number[] {
  try {
    return Array.from(convertUnits(text, unit, frameRate));
  } catch (error) {
    if (languageNow() === ENGLISH || !(error instanceof HangtimeError)) throw error;
    throw new Error(unit ? t("in {unit}, or another unit of that kind", { unit: t(unit) }) : t("a number"));
  }
}
