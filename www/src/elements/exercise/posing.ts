// From a lab's values to the problem that one student gets.

import { HangtimeError } from "../../solver/error.js";
import { attempted, type Work } from "../../tiles/runner.js";
import { type LabTable, namesIn, type Values } from "../parameter.js";
import { studentCalled } from "./progress.js";
import type { Problem, Question, Questions } from "./question.js";
import { type Rule, readRules } from "./rules.js";
import { toldBy, wordingOf } from "./story.js";
import { Variation } from "./variation.js";

/** A seed is tried this many times for numbers that will do. After that, the teacher's own are used. */
const DRAWS = 24;
export const MOST_PARTS = 6;
/** A trait that is smaller than this is 0. */
const ROUNDING = 1e-9;

export interface Posed<P extends LabTable, Model> {
  model: Model;
  /** The student's own. */
  values: Values<P>;
  /** One for each part. */
  questions: Question<P, Model>[];
  /** The controls that they may change. */
  free: (keyof P & string)[];
}

export interface Setter<P extends LabTable, Model> {
  questions: Questions<P, Model>;
  table: P;
  solve(values: Values<P>): Work<Model>;
}

/** The names of the questions that are asked, in order. */
export const askedIn = (values: { ask: unknown }): string[] => namesIn(values.ask as string | undefined);

function questionsOf<P extends LabTable, Model>(offered: Questions<P, Model>, names: string[]): Question<P, Model>[] {
  const refusal = (why: string): HangtimeError => new HangtimeError("invalid", "ask", `\`ask\` ${why}.`);
  if (names.length === 0 || !names.every((name) => Object.hasOwn(offered, name)))
    throw refusal(`must be one of ${Object.keys(offered).join(", ")}`);
  if (names.length > MOST_PARTS) throw refusal(`can have at most ${MOST_PARTS} parts`);
  const questions = names.map((name) => offered[name] as Question<P, Model>);
  const stray = questions.findIndex(({ kind }) => kind !== questions[0]?.kind);
  if (stray > 0) throw refusal(`has ${names[0]} and ${names[stray]}, which need different givens`);
  return questions;
}

/** With no list, all are locked. */
function freeOf<P extends LabTable>(
  table: P,
  givens: readonly (keyof P & string)[],
  locked: string | undefined,
): (keyof P & string)[] {
  if (locked === undefined || String(namesIn(locked)) === "all") return [];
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

/** A story may have a number written out in it, so a seed varies only what the story has a place for. */
export function untold(story: string | undefined, varied: readonly string[]): Rule[] {
  const told = toldBy(story ?? "");
  const pinsOf = (name: string): Rule[] => {
    const axes = [0, 1, 2].filter((axis) => !told.includes(`${name}.${"xyz"[axis]}`));
    return axes.length === 3 ? [{ name }] : axes.map((axis) => ({ name, axis }));
  };
  return story ? varied.filter((name) => !told.includes(name)).flatMap(pinsOf) : [];
}

/** Each part, in the present language. Throws a `HangtimeError` if one cannot be asked. */
export function problemsOf<P extends LabTable, Model>({ model, values, questions }: Posed<P, Model>): Problem[] {
  return questions.map((question) => {
    const problem = question.pose(model, values);
    if (typeof problem !== "string") return problem;
    throw new HangtimeError("invalid", "ask", `“${question.label}” cannot be asked here, because ${problem}.`);
  });
}

const kindOf = (problems: readonly Problem[]): string =>
  problems.map(({ traits = [] }) => traits.map((trait) => (Math.abs(trait) < ROUNDING ? 0 : Math.sign(trait)))).join();

/** Throws a `HangtimeError` if it cannot be asked. */
export function* pose<P extends LabTable, Model>(
  setter: Setter<P, Model>,
  given: Values<P>,
  seed: string | undefined,
): Work<Posed<P, Model>> {
  type Version = { posed: Posed<P, Model>; kind: string };
  const { table } = setter;
  const questions = questionsOf(setter.questions, askedIn(given));
  const lead = questions[0] as Question<P, Model>;
  const story = given.story as string | undefined;
  const base = lead.setUp(given);
  const free = freeOf(table, lead.givens(base), given.locked as string | undefined);
  const ownRules = readRules(given.vary as string | undefined, [...new Set([...lead.givens(base), ...lead.varied])]);
  function* versionWith(numbers: Values<P>): Work<Version> {
    const values = lead.settle?.(numbers) ?? numbers;
    const posed = { model: yield* setter.solve(values), values, questions, free };
    const problems = problemsOf(posed);
    wordingOf(problems, story);
    return { posed, kind: kindOf(problems) };
  }

  const student = seed && studentCalled(seed);
  if (!student) return (yield* versionWith(base)).posed;

  const rules = [...free.map((name) => ({ name })), ...ownRules, ...untold(story, lead.varied)];
  const unmoved = [...(lead.anchors ?? []), ...rules.flatMap((rule: Rule) => (rule.range ? [] : rule.name))];
  const variation = new Variation(
    base,
    table,
    lead.varied,
    rules,
    unmoved.flatMap((name) => base[name]),
  );
  function* firstDrawn(isTied: boolean, willDo: (version: Version) => boolean): Work<Version | undefined> {
    for (let draw = 0; draw < DRAWS; draw++) {
      const version = yield* attempted(versionWith(variation.version({ key: `${student} ${draw}`, isTied })));
      if (!(version instanceof HangtimeError) && willDo(version)) return version;
    }
    return undefined;
  }

  // Each number is first scaled by itself. Only if that makes another kind of problem are they tied together.
  const own = yield* attempted(versionWith(base));
  const keepsKind = ({ posed, kind }: Version): boolean =>
    (own instanceof HangtimeError || kind === own.kind) && variation.readsWell(posed.values);
  const loose = yield* firstDrawn(false, () => true);
  const sound = loose && keepsKind(loose) ? loose : yield* firstDrawn(true, keepsKind);
  // A teacher's range may itself call for another kind.
  const chosen = sound ?? (ownRules.some(({ range }) => range) ? loose : undefined) ?? own;
  if (chosen instanceof HangtimeError) throw chosen;
  return chosen.posed;
}
