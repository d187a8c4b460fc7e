// An exercise in words: the lab's own, or a teacher's story with the givens filled in.

import { both, t } from "../../language/language.js";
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

/** What may start a part: `(a)` or `a)`, or `(1)` if a story has no letters. */
function markerOf(index: number, story: string): RegExp {
  const lettered = (letter: string): RegExp => new RegExp(`[(（]${letter}[)）]|(?<!\\S)${letter}\\)`);
  return lettered("a").test(story) ? lettered(letterOf(index).charAt(1)) : new RegExp(`[(（]${index + 1}[)）]`);
}

/** The text before the first part of a story, and then that of each. */
export function piecesOf(story: string): string[] {
  const pieces: string[] = [];
  let rest = story;
  for (let found = markerOf(0, story).exec(rest); found; found = markerOf(pieces.length, story).exec(rest)) {
    pieces.push(rest.slice(0, found.index));
    rest = rest.slice(found.index + found[0].length);
  }
  return [...pieces, rest].map((piece) => piece.trim());
}

/** Its pieces; or the whole story, unless it has `count` parts. In "Find (a) … (b) …", each part gets the "Find". */
function inParts(story: string, count: number): string[] {
  const [opening = "", ...parts] = piecesOf(story);
  if (count === 0 || parts.length !== count) return [story];
  const leadIn = /(?<=^|[.!?:]\s|[。！？：])(?:[^.!?:。！？：]|\.\d)*$/.exec(opening)?.[0] ?? "";
  // Any part but the last may end in "and", in English or in the present language.
  const joint = new RegExp(`[\\s,;]*(\\s(and|${both(["", ""]).trim()}))?$`);
  const alone = (part: string, index: number): string =>
    `${leadIn.trim()} ${index < count - 1 ? part.replace(joint, "") : part}`.trim();
  return [opening.slice(0, opening.length - leadIn.length).trim(), ...parts.map(alone)];
}

/** All of it in one line, as for a list. */
export const inOneLine = ({ prompt, parts, rest }: Wording): string =>
  [prompt, rest, ...parts.map((part, index) => `${letterOf(index)} ${part}`)].filter(Boolean).join(" ");
