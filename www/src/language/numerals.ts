// Numbers as the present language writes them. Attributes and links always hold them as English does.

import { ENGLISH, languageNow, phrase, t } from "./language.js";

/** A catalogue gives each of these its own spellings, parted by spaces. */
const UNIT_NAMES = {
  km: phrase("kilometre kilometres"),
  cm: phrase("centimetre centimetres"),
  m: phrase("metre metres"),
  h: phrase("hour hours"),
  min: phrase("minute minutes"),
  s: phrase("second seconds"),
  rad: phrase("radian radians"),
  "°": phrase("degree degrees"),
  frame: phrase("frame frames"),
  "/": phrase("per"),
};
/** From a full-width character, as a Chinese keyboard types it, to its ASCII twin. */
const FULL_WIDTH_OFFSET = 0xfee0;

export const hasDecimalComma = (): boolean => languageNow().marks.decimal === ",";

/** Plain numbers, or a vector of them. Beside decimal commas, it is semicolons that part a vector's components. */
export function localNumerals(plain: string): string {
  return hasDecimalComma() ? plain.replaceAll(", ", "; ").replace(/(?<=\d)\.(?=\d)/g, ",") : plain;
}

/** The same for numbers with their units. Only English has a word that is read back as the `at` of 50 m/s at 30°. */
export function localQuantity(plain: string): string {
  if (languageNow() === ENGLISH) return plain;
  // In brackets, a bare comma parts two numbers.
  const spaced = /^[([]/.test(plain) && !/, |;/.test(plain) ? plain.replaceAll(",", ", ") : plain;
  return localNumerals(spaced.replace(" at ", " ∠ ").replace(/frames?/g, t("frame")));
}

/**
 * What was typed, as it would be typed in English. If the field `takesOneNumber`, a space in it parts thousands.
 * Throws an error whose message follows the words "must be".
 */
export function englishNumerals(typed: string, takesOneNumber: boolean): string {
  const narrow = typed
    .replace(/[\uff01-\uff5e]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll("。", ".");
  if (languageNow() === ENGLISH) return narrow;
  const text = withUnitSymbols(narrow);
  if (!hasDecimalComma()) return text;
  if (languageNow().marks.group === "." && /(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?!\d)/.test(text))
    throw new Error(t("typed without that point, which could mark decimals or thousands"));
  const joined = takesOneNumber ? text.replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "") : text;
  return joined.replace(/(?<=\d),(?=\d)/g, ".");
}

function withUnitSymbols(text: string): string {
  const symbols = new Map(
    Object.entries(UNIT_NAMES).flatMap(([symbol, names]) =>
      t(names)
        .split(" ")
        .map((name) => [name, symbol]),
    ),
  );
  // The longest first, since Chinese has no spaces to end a word.
  const names = [...symbols.keys()].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(`(?<![a-zà-ÿ])(?:${names.join("|")})(?![a-zà-ÿ])`, "gi");
  return text.replace(anyName, (name) => `${symbols.get(name.toLowerCase())} `);
}
