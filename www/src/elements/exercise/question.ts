// What a lab can ask. Each lab has a table of questions, and the rest of this folder sets and marks them.

import { figure } from "../../view/format.js";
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

/** A question with its numbers. */
export interface Problem {
  /** It gives all that the student needs. */
  prompt: string;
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
  /** Whether to offer it to a teacher who has this set-up on show. */
  suits(values: Values<P>): boolean;
  /** The controls that a student could be given. */
  givens(values: Values<P>): readonly (keyof P & string)[];
  /** Those of them that a seed varies. Changing this, or its order, would change stored exercises. */
  varied: readonly (keyof P & string)[];
  /** Fills in what the question implies, such as its mode. */
  setUp(values: Values<P>): Values<P>;
  /** Or why it cannot be asked of this set-up, to follow the words "cannot be asked here, because". */
  pose(model: Model, values: Values<P>): Problem | string;
}

export type Questions<P extends Table, Model> = Readonly<Record<string, Question<P, Model>>>;

export const HINTS = {
  radians: "That comes from a calculator that is set to radians. The angle is in degrees.",
  inRadians: "That is the angle in radians. Give it in degrees, or type “rad” after it.",
  signOfG: "Check the sign of g. With up as positive, the acceleration is −g.",
  halfTime: "That counts only the way up. The shot also has to come down again.",
} as const;

/** A given, with every digit that it was set with. */
export const exact = (value: number, unit = ""): string =>
  `${figure(value, 8)}${unit === "°" || unit === "" ? "" : "\u00a0"}${unit}`;
/** A number in a line of working. A negative one has brackets. */
export const term = (value: number): string => (value < 0 ? `(${figure(value, 4)})` : figure(value, 4));
/** The end of a line of working. */
export const comesTo = (value: number, unit: string): string =>
  `= ${figure(value, 4)}\\text{${unit === "°" ? "" : " "}${unit}}`;
