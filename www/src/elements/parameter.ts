// A lab declares each parameter once. Its attribute, property, control and place in a link all follow from that.

import { phrase, t } from "../language/language.js";
import { localNumerals } from "../language/numerals.js";
import { formatNumbers, parseNumber, parseNumberOrVector, parseNumbers } from "./numbers.js";

interface Common {
  label: string;
  /** As the label shows it. */
  unit?: string;
  /** The unit that typed values are converted to, where `unit` is absent or has other words in it. */
  measure?: string;
  /** Parameters of one group displace each other. */
  group?: string;
  /** Another of its group, with which it may stand. */
  partner?: string;
  /** Parameters of one problem come into force all together, or not at all. */
  problem?: string;
}

export interface Parameter<T> extends Common {
  /** What its field holds once some text is pasted between two others, if not simply the three together. */
  pasted?(text: string, before: string, after: string): string | undefined;
  /** The first three hold numbers, and can be typed with units. A `structure` is a list or an object, and has no one field. */
  control: "number" | "vector" | "number-or-vector" | "text" | "choice" | "flag" | "structure";
  default: T;
  /** A slider's least, most and step. Typed values may go beyond them. */
  range?: readonly [number, number, number];
  options?: Readonly<Record<string, string>>;
  /** Throws an error whose message follows the words "must be". */
  parse(text: string): T;
  format(value: NonNullable<T>): string;
}

export type Table = Readonly<Record<string, Parameter<unknown>>>;
export type Values<P extends Table> = { [K in keyof P]: P[K]["default"] };
/** For each parameter, a value, the text of one, or `undefined` for its default. */
export type Changes<P extends Table> = { [K in keyof P]?: P[K]["default"] | string | undefined };

type Camel<S> = S extends `${infer Head}_${infer Tail}` ? `${Head}${Capitalize<Camel<Tail>>}` : S;
/** A property reads `undefined` when another of its group is set, and goes back to its default when given that. */
export type Properties<P extends Table> = { -readonly [K in keyof P as Camel<K>]: P[K]["default"] | undefined };

export const attributeName = (name: string): string => name.replaceAll("_", "-");
export const propertyName = (name: string): string =>
  name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

/** With a `default` the value is always there; without one it may be absent. */
type Declared<T, D> = Parameter<undefined extends D ? T | undefined : T>;

function declare<T, D>(
  spec: Common & { default?: D },
  rest: Omit<Parameter<T>, keyof Common | "default">,
): Declared<T, D> {
  return { default: undefined, ...spec, ...rest } as unknown as Declared<T, D>;
}

interface NumberSpec<D> extends Common {
  default?: D;
  range?: readonly [number, number, number];
  /** Bounds for values that no solver call checks. */
  within?: readonly [number, number];
  isWhole?: true;
}

export function number<D extends number | undefined = undefined>(spec: NumberSpec<D>): Declared<number, D> {
  const [least, most] = spec.within ?? [-Infinity, Infinity];
  const bound = (value: number): string =>
    `${localNumerals(String(value))}${spec.unit === "°" ? "°" : ""}`.replace("-", "−");
  const parse = (text: string): number => {
    const value = parseNumber(text);
    if (spec.isWhole && !(Number.isInteger(value) && least <= value && value <= most))
      throw new Error(t("a whole number from {least} to {most}", { least, most }));
    if (value < least || value > most)
      throw new Error(t("between {least} and {most}", { least: bound(least), most: bound(most) }));
    return value;
  };
  return declare(spec, { control: "number", parse, format: String });
}

export function vector<D extends number[] | undefined = undefined>(
  spec: Common & { default?: D; flat?: true },
): Declared<number[], D> {
  const example = spec.flat ? phrase("two numbers, such as 3, 4") : phrase("two or three numbers, such as 100, 10");
  return declare(spec, {
    control: "vector",
    parse: (text) => parseNumbers(text, spec.flat ? [2] : [2, 3], example),
    format: formatNumbers,
  });
}

export function numberOrVector<D extends number | undefined = undefined>(
  spec: Common & { default?: D },
): Declared<number | number[], D> {
  return declare(spec, { control: "number-or-vector", parse: parseNumberOrVector, format: formatNumbers });
}

export function choice<const O extends Record<string, string>>(
  spec: Common & { options: O; default: NoInfer<keyof O & string> },
): Parameter<keyof O & string> {
  const parse = (text: string): keyof O & string => {
    const key = text.trim().toLowerCase().replaceAll("-", "_");
    if (Object.hasOwn(spec.options, key)) return key;
    throw new Error(`one of ${Object.keys(spec.options).join(", ")}`);
  };
  return { ...spec, control: "choice", parse, format: String };
}

export function flag(spec: Common & { default?: true }): Parameter<boolean> {
  const parse = (text: string): boolean => !["false", "0", "no", "off"].includes(text.trim().toLowerCase());
  return { default: false, ...spec, control: "flag", parse, format: String };
}

export function text<D extends string | undefined = undefined>(spec: Common & { default?: D }): Declared<string, D> {
  return declare(spec, { control: "text", parse: String, format: String });
}

interface JsonSpec<T> extends Common {
  example: string;
  /** Reads text that is not JSON, or is JSON that `takes` turns down. */
  otherwise?: (text: string) => T;
  takes?: (value: object) => boolean;
}

/** A value that is written as JSON. The solver checks its shape. */
export function json<T>({ example, otherwise, takes = () => true, ...spec }: JsonSpec<T>): Parameter<T | undefined> {
  const parse = (text: string): T => {
    try {
      const value: unknown = JSON.parse(text);
      if (typeof value === "object" && value !== null && takes(value)) return value as T;
    } catch {
      // It may be in the other form.
    }
    if (otherwise) return otherwise(text);
    throw new Error(`JSON, such as ${example}`);
  };
  return declare<T, undefined>(spec, { control: "structure", parse, format: (value) => JSON.stringify(value) });
}

/** How far off an exercise's answer may be: a percentage, or else in the answer's own unit. */
export interface Tolerance {
  size: number;
  isPercent: boolean;
}

const tolerance: Parameter<Tolerance> = {
  label: "Tolerance",
  control: "text",
  default: { size: 2, isPercent: true },
  parse(typed) {
    const [, digits = "", percent] = /^\s*([\d.,]+)\s*(%)?\s*$/.exec(typed) ?? [];
    if (!/[1-9]/.test(digits))
      throw new Error("a percentage such as 2%, or a number in the answer's own unit, and more than 0");
    return { size: parseNumber(digits), isPercent: percent !== undefined };
  },
  format: ({ size, isPercent }) => `${size}${isPercent ? "%" : ""}`,
};

/** The names in a list such as `angle, target-velocity`, as a table of parameters has them. */
export const namesIn = (list = ""): string[] =>
  list
    .toLowerCase()
    .replaceAll("-", "_")
    .match(/[^\s,]+/g) ?? [];

const PARTS_TO_HIDE = ["axes", "legend", "sentence", "graphs"] as const;
export type Part = (typeof PARTS_TO_HIDE)[number];

function parsePartsToHide(list: string): string {
  const isPart = (name: string): boolean => PARTS_TO_HIDE.some((part) => part === name);
  if (namesIn(list).every(isPart)) return namesIn(list).join(" ");
  throw new Error(`any of ${PARTS_TO_HIDE.join(", ")}`);
}

const controls: Parameter<string> = {
  ...text({ label: "Controls", default: "all" }),
  options: { all: "All", basic: "Basic", none: "None" },
  parse: (list) => namesIn(list).map(attributeName).join(" "),
};

/** What an author sets on any lab. */
export const presentation = {
  controls,
  autoplay: flag({ label: "Play by itself" }),
  hide: { ...text({ label: "Hide" }), parse: (list: string): string | undefined => parsePartsToHide(list) },
  height: number({ label: "Height", unit: "px", within: [120, 4000] }),
  theme: choice({ label: "Theme", options: { auto: "Auto", light: "Light", dark: "Dark" }, default: "auto" }),
  caption: text({ label: "Caption" }),
  lang: text({ label: "Language" }),
  ask: text({ label: "Ask for" }),
  question: text({ label: "Question" }),
  story: text({ label: "Story" }),
  vary: text({ label: "Ranges" }),
  locked: text({ label: "Locked controls" }),
  within: tolerance,
  seed: text({ label: "Seed" }),
};

export type LabTable = Table & typeof presentation;

/** The camera of a lab that has a 3D view. */
export const orbit = {
  view: choice({ label: "View", options: { side: "Side", "3d": "3D" }, default: "side" }),
  turn: number({ label: "Turn", unit: "°", default: -30, range: [-180, 180, 1], within: [-360, 360] }),
  tilt: number({ label: "Tilt", unit: "°", default: 24, range: [5, 80, 1], within: [5, 80] }),
};

/** The named values that are present, for a request. */
export function pick<V extends object, K extends keyof V>(values: V, ...names: readonly K[]): Pick<V, K> {
  return Object.fromEntries(
    names.filter((name) => values[name] !== undefined).map((name) => [name, values[name]]),
  ) as Pick<V, K>;
}
