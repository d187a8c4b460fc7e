// Marks one answer, and says why.

import { either, t } from "../../language/language.js";
import { degreesAllowed, mark } from "../../solver/labs.js";
import { figure } from "../../view/format.js";
import type { Tolerance } from "../parameter.js";
import type { Problem } from "./question.js";

export interface Marked {
  isRight: boolean;
  isHigh: boolean;
  /** For the slip that would give this answer, if there is one. */
  hint: string | undefined;
}

const withUnit = (value: number, unit: string): string => `${figure(value, 4)}${unit === "°" ? "" : "\u00a0"}${unit}`;

export const truthOf = ({ answers, unit }: Problem): string => either(answers.map((answer) => withUnit(answer, unit)));

export function toleranceInWords({ size, isPercent }: Tolerance, unit: string): string {
  if (!isPercent) return withUnit(size, unit);
  return unit === "°" ? withUnit(degreesAllowed(size), unit) : t("{number}%", { number: figure(size, 4) });
}

export function marked({ answers, slips, unit, over }: Problem, given: number, { size, isPercent }: Tolerance): Marked {
  const known = slips.filter(([answer]) => Number.isFinite(answer));
  const { is_right, is_high, slip } = mark({
    given,
    answers: [...answers],
    slips: known.map(([answer]) => answer),
    tolerance: size,
    is_percent: isPercent,
    is_direction: unit === "°",
    over,
  });
  return { isRight: is_right, isHigh: is_high, hint: slip === null ? undefined : known[slip]?.[1] };
}

export function verdictOn(problem: Problem, given: number, tolerance: Tolerance): string {
  const { isRight, isHigh, hint } = marked(problem, given, tolerance);
  if (isRight) return t("Right: {truth}.", { truth: truthOf(problem) });
  return [isHigh ? t("Too high.") : t("Too low."), problem.outcome(given), hint].filter(Boolean).join(" ");
}
