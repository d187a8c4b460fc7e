// Numbers as a textbook prints them.

import { t } from "../language/language.js";
import { hasDecimalComma, localNumerals } from "../language/numerals.js";
import { DEGREE } from "./vector.js";

/** `value` to so many significant figures, as a number. */
export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** To so many significant figures, but never rounding away whole units. */
export function figure(value: number, digits = 3): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "–" : value > 0 ? "∞" : "−∞";
  if (size < 1e-12) return "0";
  const plain = size >= 10 ** digits ? Math.round(value) : significant(value, digits);
  return localNumerals(size >= 1e9 || size < 1e-4 ? value.toExponential(1) : String(plain)).replace("-", "−");
}

/** `value` rounded up to so many significant figures, for advice that must be enough. */
export function atLeast(value: number, digits: number): number {
  const nearest = significant(value, digits);
  const lastPlace = 10 ** (Math.floor(Math.log10(value)) - digits + 1);
  return nearest >= value ? nearest : significant(nearest + lastPlace, digits);
}

export function measure(value: number, unit: string, digits = 3): string {
  return `${figure(value, digits)}\u00a0${t(unit)}`;
}

/** With every digit, for advice that works only as it stands. */
export function exactly(value: number, unit: string): string {
  return `${localNumerals(String(value))}\u00a0${t(unit)}`;
}

/** The title of an axis or a column. */
export const titled = (name: string, unit: string): string => `${name} (${t(unit)})`;

export function degrees(radians: number): string {
  return `${figure(Math.round((radians / DEGREE) * 10) / 10, 4)}°`;
}

export function tuple(vector: readonly number[], digits = 3): string {
  const parts = vector.map((value) => figure(value, digits)).join(hasDecimalComma() ? "; " : ", ");
  return vector.length > 1 ? `(${parts})` : parts;
}

export const stepCount = (steps: number): string => t("{steps, plural, one {# step} other {# steps}}", { steps });

/** For the tools, which are in English. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `value` to the decimal place of `step`, with none of binary arithmetic's trailing digits. */
export function roundTo(value: number, step: number): number {
  const places = -Math.floor(Math.log10(step) + 1e-9);
  return places > 0 ? Number(value.toFixed(Math.min(places, 100))) + 0 : Math.round(value) + 0;
}

/** A chance in whole percent. */
export function percent(chance: number): string {
  return t("{number}%", { number: Math.round(100 * chance) });
}
