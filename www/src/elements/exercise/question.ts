// What a lab can ask. Each lab has a table of questions, and the rest of this folder sets and marks them.

import { t } from "../../language/language.js";
import { figure, tuple } from "../../view/format.js";
import type { Scene } from "../figure.js";
import type { Table, Values } from "../parameter.js";

/** An answer that a common mistake leads to, and what to say of it. */
export type Slip = readonly [answer: number, hint: string];
/** A sentence, and the TeX that goes with it. */
export type Step = readonly [words: string, ...tex: string[]];

export interface Attempt {
  /** The student's last answer, if they have given one. */
  guess: number | undefined;
  /** Of the flight, from 0 to 1. */
  progress: number;
}

/** One of a problem's givens, as a story tells it. */
export interface Fact {
  /** What a story calls it: a parameter's name, or a part of one such as `to.x`. */
  name: string;
  label: string;
  /** With its unit. */
  text: string;
  /** What the student is told if the story leaves it out; by default its label and its text. Empty if nothing need be. */
  sentence?: string | undefined;
}

/** A question with its numbers. */
export interface Problem {
  /** What happens. It is the same for every part of an exercise. */
  setting: string;
  /** The question itself. The two give all that the student needs. */
  asks: string;
  /** The same, for a teacher who words it another way. */
  facts: readonly Fact[];
  /** Their signs say what kind of problem it is, such as whether a car slows down. A seed keeps those signs. */
  traits?: readonly number[];
  /** Any one of them is right. */
  answers: readonly number[];
  /** No answer that is not greater than this is right, however near it is. */
  over?: number | undefined;
  unit: string;
  slips: readonly Slip[];
  steps: readonly Step[];
  /** The givens, and what an answer would do. No number in it may give the true answer away. */
  picture(attempt: Attempt): Scene;
  /** What an answer would do, in words. */
  outcome(guess: number): string;
}

export interface Question<P extends Table, Model> {
  label: string;
  /** Questions of one kind can be parts of one exercise. */
  kind: string;
  /** The settings that only this question has, for a teacher to fill in. */
  needs?: readonly (keyof P & string)[];
  /** Whether to offer it to a teacher who has this set-up on show. */
  suits(values: Values<P>): boolean;
  /** The controls that a student could be given. */
  givens(values: Values<P>): readonly (keyof P & string)[];
  /** Those that a seed varies. Changing this would change stored exercises. */
  varied: readonly (keyof P & string)[];
  /** Others that a varied number may be meant to equal, as a target's height may be the cannon's. */
  anchors?: readonly (keyof P & string)[];
  /** Fills in what the question implies, such as its mode. */
  setUp(values: Values<P>): Values<P>;
  /** Works out any setting that follows from a student's own numbers. */
  settle?(values: Values<P>): Values<P>;
  /** Or why it cannot be asked of this set-up, to follow the words "cannot be asked here, because". */
  pose(model: Model, values: Values<P>): Problem | string;
}

export type Questions<P extends Table, Model> = Readonly<Record<string, Question<P, Model>>>;

export const HINTS = {
  radians: (): string => t("That comes from a calculator that is set to radians. The angle is in degrees."),
  inRadians: (): string => t("That is the angle in radians. Give it in degrees, or type “rad” after it."),
  signOfG: (): string => t("Check the sign of g. With up as positive, the acceleration is −g."),
  halfTime: (): string => t("That counts only the way up. The shot also has to come down again."),
  vacuum: (): string => t("That is the answer in a vacuum. The air slows the shot."),
};

/** A given, with every digit that it was set with. */
export const exact = (value: number, unit = ""): string =>
  `${figure(value, 8)}${unit === "°" || unit === "" ? "" : "\u00a0"}${unit}`;
/** A number in a line of working. A negative one has brackets. */
export const term = (value: number): string => (value < 0 ? `(${figure(value, 4)})` : figure(value, 4));
/** The end of a line of working. */
export const comesTo = (value: number, unit: string): string =>
  `= ${figure(value, 4)}\\text{${unit === "°" ? "" : " "}${unit}}`;

/** A fact that is one number. If that is 0, it goes without saying. */
export const fact = (name: string, label: string, value: number, unit: string): Fact => ({
  name,
  label,
  text: exact(value, unit),
  sentence: value === 0 ? "" : undefined,
});

/** A vector, which a story may give whole or a part at a time. */
export function vectorFacts(name: string, label: string, vector: readonly number[], unit: string): Fact[] {
  const parts = vector.map((part, axis) => fact(`${name}.${"xyz"[axis]}`, `${label}, ${"xyz"[axis]}`, part, unit));
  return [{ name, label, text: `${tuple(vector, 8)}\u00a0${unit}`, sentence: "" }, ...parts];
}
