// From a lab's values to the problem that one student gets.

import { HangtimeError } from "../../solver/error.js";
import { varied } from "../../solver/labs.js";
import { attempted, type Work } from "../../tiles/runner.js";
import { type LabTable, namesIn, type Parameter, type Values } from "../parameter.js";
import { studentCalled } from "./progress.js";
import type { Problem, Question, Questions } from "./question.js";

/** A seed is tried this many times for numbers that have an answer. After that, the teacher's own are used. */
const DRAWS = 24;
/** In typed text, a number that is not part of a unit, an exponent or a fraction. */
const PLAIN_NUMBER = /(?<![\w^/.,]|[e^]-)\d+(?:\.\d+)?(?![\d/]|[.,]\d|e[-\d])/g;

export interface Posed<P extends LabTable, Model> {
  model: Model;
  /** The student's own. */
  values: Values<P>;
  problem: Problem;
  /** The controls that they may change. */
  free: (keyof P & string)[];
}

export interface Setter<P extends LabTable, Model> {
  questions: Questions<P, Model>;
  table: P;
  solve(values: Values<P>): Work<Model>;
}

const keyOf = (text: string): string => text.trim().toLowerCase().replaceAll("-", "_");

/** With no list, all are locked. */
function freeOf<P extends LabTable>(
  table: P,
  givens: readonly (keyof P & string)[],
  locked: string | undefined,
): (keyof P & string)[] {
  if (locked === undefined || keyOf(locked) === "all") return [];
  const names = namesIn(locked);
  const stray = names.find((name) => name !== "none" && !Object.hasOwn(table, name));
  if (stray)
    throw new HangtimeError(
      "invalid",
      "locked",
      `\`locked\` must be all, none, or some of \`${givens.join("`, `")}\`.`,
    );
  return givens.filter((name) => !names.includes(name));
}

/** A varied number stays on its slider, if the teacher's was. */
function vary(value: unknown, key: string, { range }: Parameter<unknown>): unknown {
  if (Array.isArray(value)) return value.map((part: number, axis) => varied(part, `${key} ${axis}`));
  if (typeof value === "string")
    return value.replace(PLAIN_NUMBER, (digits, at) => String(varied(Number(digits), `${key} ${at}`)));
  if (typeof value !== "number") return value;
  const isOnSlider = (number: number): boolean => !range || (range[0] <= number && number <= range[1]);
  const changed = varied(value, key);
  return isOnSlider(changed) || !isOnSlider(value) ? changed : value;
}

/** Throws a `HangtimeError` if it cannot be asked. */
export function* pose<P extends LabTable, Model>(
  setter: Setter<P, Model>,
  given: Values<P>,
  seed: string | undefined,
): Work<Posed<P, Model>> {
  const { questions, table } = setter;
  const name = keyOf(String(given.ask));
  if (!Object.hasOwn(questions, name))
    throw new HangtimeError("invalid", "ask", `\`ask\` must be one of ${Object.keys(questions).join(", ")}.`);
  const question = questions[name] as Question<P, Model>;
  const base = question.setUp(given);
  const free = freeOf(table, question.givens(base), given.locked as string | undefined);
  function* posed(values: Values<P>): Work<Posed<P, Model>> {
    const model = yield* setter.solve(values);
    const problem = question.pose(model, values);
    if (typeof problem !== "string") return { model, values, problem, free };
    throw new HangtimeError(
      "invalid",
      "ask",
      `The ${question.label.toLowerCase()} cannot be asked here, because ${problem}.`,
    );
  }

  const student = seed && studentCalled(seed);
  for (let draw = 0; student && draw < DRAWS; draw++) {
    const names = question.varied.filter((each) => !free.includes(each));
    const changes = names.map((each) => [
      each,
      vary(base[each], `${student} ${draw} ${each}`, table[each] as Parameter<unknown>),
    ]);
    const outcome = yield* attempted(posed({ ...base, ...Object.fromEntries(changes) }));
    if (!(outcome instanceof HangtimeError)) return outcome;
  }
  return yield* posed(base);
}
