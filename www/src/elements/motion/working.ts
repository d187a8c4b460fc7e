// Chooses the equations for what is known, and writes them out with their numbers.

import { t } from "../../language/language.js";
import type { Moment, Motion, PartlyKnown } from "../../solver/labs.js";
import { figure, tuple } from "../../view/format.js";
import type { Quantity } from "./parameters.js";

export const SYMBOLS: Readonly<Record<Quantity, string>> = {
  displacement: "s",
  initial_velocity: "u",
  final_velocity: "v",
  acceleration: "a",
  time: "t",
};

/** For each pair of unknowns, an expression for each in turn. A capital is a quantity to fill in. */
const METHODS: Readonly<Record<string, readonly [string, string]>> = {
  su: ["u = V − A · T", "s = \\frac{U + V}{2} · T"],
  sv: ["v = U + A · T", "s = U · T + \\frac{1}{2} · A · T^2"],
  sa: ["a = \\frac{V − U}{T}", "s = \\frac{U + V}{2} · T"],
  st: ["t = \\frac{V − U}{A}", "s = \\frac{U + V}{2} · T"],
  uv: ["u = \\frac{S}{T} − \\frac{1}{2} · A · T", "v = U + A · T"],
  ua: ["u = \\frac{2 · S}{T} − V", "a = \\frac{V − U}{T}"],
  ut: ["u = ± \\sqrt{V^2 − 2 · A · S}", "t = \\frac{V − U}{A}"],
  va: ["v = \\frac{2 · S}{T} − U", "a = \\frac{V − U}{T}"],
  vt: ["v = ± \\sqrt{U^2 + 2 · A · S}", "t = \\frac{V − U}{A}"],
  at: ["t = \\frac{2 · S}{U + V}", "a = \\frac{V − U}{T}"],
};

/** One vector cannot be divided by another, so an unknown time is found from an equation that every axis must meet. */
const BY_AXIS: Readonly<Record<string, readonly [string, string]>> = {
  st: ["t : V = U + A · t", "s = \\frac{U + V}{2} · T"],
  ut: ["t : S = V · t − \\frac{1}{2} · A · t^2", "u = V − A · T"],
  vt: ["t : S = U · t + \\frac{1}{2} · A · t^2", "v = U + A · T"],
  at: ["t : S = \\frac{U + V}{2} · t", "a = \\frac{V − U}{T}"],
};

export const asList = (value: number | number[]): number[] => (typeof value === "number" ? [value] : value);

/** Two lines of TeX. `units` gives each quantity's. */
export function working(
  motion: Motion,
  unknowns: readonly Quantity[],
  units: Readonly<Record<Quantity, string>>,
): string[] {
  const key = unknowns.map((name) => SYMBOLS[name]).join("");
  const quantity = (symbol: string): Quantity =>
    (Object.keys(SYMBOLS) as Quantity[]).find((name) => SYMBOLS[name] === symbol.toLowerCase()) ?? "time";
  const value = (symbol: string): string => tuple(asList(motion[quantity(symbol)]), 4);
  const isPlain = typeof motion.acceleration === "number" && (motion.acceleration !== 0 || key === "at");
  const lines = (isPlain ? undefined : BY_AXIS[key]) ?? METHODS[key] ?? [];
  return lines.map((line) => {
    const [unknown, expression] = [line.slice(0, 1), line.slice(4)];
    const symbols = expression.replace(/[A-Z]/g, (symbol) => symbol.toLowerCase()).replaceAll(" · ", " ");
    const numbers = expression.replace(/[A-Z]/g, (symbol) =>
      value(symbol).startsWith("−") ? `(${value(symbol)})` : value(symbol),
    );
    const answer = `${value(unknown)}\\text{ ${units[quantity(unknown)]}}`;
    return line[2] === ":"
      ? `${symbols} \\quad ${numbers} \\quad t = ${answer}`
      : `${unknown} = ${symbols} = ${numbers} = ${answer}`;
  });
}

export function unitsIn(length: string): Record<Quantity, string> {
  const velocity = `${length}/s`;
  return {
    displacement: length,
    initial_velocity: velocity,
    final_velocity: velocity,
    acceleration: `${length}/s²`,
    time: "s",
  };
}

/** The same for any problem. With a vector such as (?, 0), an axis that is known gives the time first. */
export function workingWithPart(
  motion: Motion,
  unknowns: readonly Quantity[],
  units: Readonly<Record<Quantity, string>>,
  part: PartlyKnown | null,
): string[] {
  if (!part) return working(motion, unknowns, units);
  const axis = part.axes.find((each) => asList(motion.acceleration)[each] !== 0) ?? part.axes[0] ?? 0;
  const onAxis = Object.entries(motion).map(([name, value]) => [name, name === "time" ? value : asList(value)[axis]]);
  const first = working(
    Object.fromEntries(onAxis),
    unknowns.filter((name) => name !== part.field),
    units,
  );
  const then = working(
    motion,
    unknowns.filter((name) => name !== "time"),
    units,
  );
  return [...first.map((line) => `\\text{${t("In {axis}:", { axis: "xyz".charAt(axis) })}  }${line}`), ...then];
}

/** The velocity and displacement part way through, as two more lines. */
export function atMoment(
  motion: Motion,
  { time, position, velocity }: Moment,
  units: Readonly<Record<Quantity, string>>,
): string[] {
  const part = (vector: number[]): number | number[] => (vector.length === 1 ? (vector[0] ?? 0) : vector);
  const soFar = { ...motion, time, displacement: part(position), final_velocity: part(velocity) };
  return working(soFar, ["displacement", "final_velocity"], units).map(
    (line) => `\\text{${t("At {time} s:", { time: figure(time, 4) })}  }${line}`,
  );
}

/** A line of working in pieces, so that a narrow screen can break it between them. */
export function breakable(line: string): string[] {
  return line.includes("\\quad") ? line.split(/(?=\\quad)/) : line.split(/(?<= = .*)(?= = )/);
}
