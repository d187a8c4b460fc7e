// An exercise in words: the lab's own, or a teacher's story with the givens filled in.

import { t } from "../../language/language.js";
import { HangtimeError } from "../../solver/error.js";
import { attributeName } from "../parameter.js";
import type { Fact, Problem } from "./question.js";

const PLACEHOLDER = /\{\s*([\w.-]+)\s*\}/g;

export interface Wording {
  /** With the question, if there is only one. */
  prompt: string;
  /** The question of each part, if there are several. */
  parts: string[];
  /** What the student needs, and a story has left out. */
  rest: string;
}

const factName = (typed: string): string => typed.toLowerCase().replaceAll("-", "_");

/** `(a)`, `(b)` and so on. */
export const letterOf = (index: number): string => `(${String.fromCharCode("a".charCodeAt(0) + index)})`;

/** The names of the facts that a story tells. The size of an angle tells the angle. */
export const toldBy = (story: string): string[] =>
  [...story.matchAll(PLACEHOLDER)].map(([, name = ""]) => factName(name).replace(/\.size$/, ""));

export const factsOf = (problems: readonly Problem[]): Fact[] => [
  ...new Map(problems.flatMap(({ facts }) => facts.map((fact) => [fact.name, fact] as const))).values(),
];

/** Throws a `HangtimeError` if the story names what is not a given. A ready problem's story is a message too. */
export function wordingOf(problems: readonly Problem[], story: string | undefined): Wording {
  const { setting, asks } = problems[0] as Problem;
  const ownParts = problems.length > 1 ? problems.map((problem) => problem.asks) : [];
  if (!story) return { prompt: problems.length > 1 ? setting : `${setting} ${asks}`, parts: ownParts, rest: "" };

  const facts = factsOf(problems);
  const told = toldBy(story);
  const isTold = ({ name }: Fact): boolean => told.includes(name) || told.includes(name.replace(/\.[xyz]$/, ""));
  const sentenceOf = ({ label, text, sentence }: Fact): string => sentence ?? t("{label}: {text}.", { label, text });
  const [prompt = "", ...parts] = inParts(filledIn(t(story), facts), ownParts.length);
  return {
    prompt,
    parts: parts.length > 0 ? parts : ownParts,
    rest: facts.flatMap((fact) => (isTold(fact) ? [] : sentenceOf(fact) || [])).join(" "),
  };
}

function filledIn(story: string, facts: readonly Fact[]): string {
  return story.replace(PLACEHOLDER, (placeholder, name: string) => {
    const fact = facts.find((each) => each.name === factName(name));
    if (fact) return fact.text;
    const known = facts.map((each) => `{${attributeName(each.name)}}`).join(", ");
    throw new HangtimeError(
      "invalid",
      "story",
      `\`story\` has ${placeholder}, which is not a given here. They are ${known}.`,
    );
  });
}

/** The text before `(a)`, and then that of each part; or the whole story, if it does not letter them all in order. */
function inParts(story: string, count: number): string[] {
  const pieces: string[] = [];
  let rest = story;
  for (let index = 0; index < count; index++) {
    const at = rest.indexOf(letterOf(index));
    if (at < 0) return [story];
    pieces.push(rest.slice(0, at));
    rest = rest.slice(at + letterOf(index).length);
  }
  return [...pieces, rest].map((piece) => piece.trim());
}

/** All of it in one line, as for a list. */
export const inOneLine = ({ prompt, parts, rest }: Wording): string =>
  [prompt, rest, ...parts.map((part, index) => `${letterOf(index)} ${part}`)].filter(Boolean).join(" ");
