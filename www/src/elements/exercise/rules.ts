// The `vary` attribute: `power 20 to 30; to.y pinned`.

import { HangtimeError } from "../../solver/error.js";
import type { Point } from "../../view/vector.js";
import { toNumber } from "../numbers.js";
import { attributeName } from "../parameter.js";

/** What a teacher has said of one given. With no range, it is pinned. */
export interface Rule {
  name: string;
  /** Of a vector. Without it, the rule is for all of them. */
  axis?: number | undefined;
  range?: Point | undefined;
}

const RULE = /^([\w-]+)(?:\.([xyz]))?:?\s+(?:pinned|(\S+)\s+to\s+(\S+))$/i;

/** Throws a `HangtimeError` unless each rule is for one of the `givens`. */
export function readRules(text: string | undefined, givens: readonly string[]): Rule[] {
  const refusal = (why: string): HangtimeError => new HangtimeError("invalid", "vary", `\`vary\` ${why}.`);
  const read = (clause: string): Rule => {
    const [, attribute, axis, least, most] = RULE.exec(clause) ?? [];
    if (!attribute) throw refusal("must be like “power 20 to 30; angle pinned”");
    const name = attribute.toLowerCase().replaceAll("-", "_");
    if (!givens.includes(name)) throw refusal(`names \`${name}\`, and the givens are \`${givens.join("`, `")}\``);
    const range: Point | undefined = least && most ? [toNumber(least), toNumber(most)] : undefined;
    if (range && !(range[0] <= range[1] && range.every(Number.isFinite)))
      throw refusal(`must give \`${name}\` two numbers, with the lesser first`);
    return { name, axis: axis ? "xyz".indexOf(axis.toLowerCase()) : undefined, range };
  };
  return (text ?? "").split(";").flatMap((clause) => (clause.trim() ? read(clause.trim()) : []));
}

/** `given` is a fact's name, and the ends of a range are as they were typed. */
export const writeRule = (given: string, range?: readonly [string, string]): string =>
  `${attributeName(given)} ${range ? `${range[0]} to ${range[1]}` : "pinned"}`;
