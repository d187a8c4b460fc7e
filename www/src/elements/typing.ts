// What the reader types into a number field, which may have units. Attributes and links hold plain numbers.

import { convertUnits, refuseSpacedThousands } from "../solver/labs.js";
import { formatNumbers, parseNumber } from "./numbers.js";
import type { Parameter } from "./parameter.js";

/** It starts as a number does, or is `g`, and it has a unit or a fraction somewhere. */
const HAS_UNIT = /^(?=\s*[([]?\s*[-+−–]?[\d.,¼½¾g]).*[^\d\s.,;()[\]+−–-]/;

/** The attribute's text for what was typed. Throws as the parameter's own parser does, or a `HangtimeError`. */
export function plainText(
  text: string,
  { control, parse }: Pick<Parameter<unknown>, "control" | "parse">,
  unit: string,
  frameRate?: number,
): string {
  const holdsNumbers = control === "number" || control === "vector" || control === "number-or-vector";
  if (holdsNumbers) refuseSpacedThousands(text, control !== "vector");
  try {
    parse(text);
    return text;
  } catch (error) {
    if (!holdsNumbers || !HAS_UNIT.test(text)) throw error;
  }
  const converted = formatNumbers(convertUnits(text, unit, frameRate));
  parse(converted);
  return converted;
}

/** One number in `unit`, from a field that is not a parameter. Throws as `plainText` does. */
export function typedNumber(text: string, unit: string, frameRate?: number): number {
  return parseNumber(plainText(text, { control: "number", parse: parseNumber }, unit, frameRate));
}
