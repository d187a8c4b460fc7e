// How each given varies from student to student, and a few students' versions to show it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { significant } from "../../view/format.js";
import { truthOf } from "../exercise/marking.js";
import type { Problem } from "../exercise/question.js";
import { factsOf, letterOf } from "../exercise/story.js";
import { dataTable, menu, typed } from "../widgets.js";
import type { Choices, Limits } from "./choices.js";

/** One number that a teacher can pin, or give a range. */
export interface Given {
  /** As `vary` names it. */
  name: string;
  label: string;
  value: number;
  /** Whether it does when it is left alone. */
  varies: boolean;
}

/** The numbers of one setting. Those that are 0 are left out, since a seed never moves them. */
export function numbersIn(name: string, label: string, value: unknown): Omit<Given, "varies">[] {
  const numbers = Array.isArray(value)
    ? value.map((part: number, axis) => ({
        name: `${name}.${"xyz"[axis]}`,
        label: `${label}, ${"xyz"[axis]}`,
        value: part,
      }))
    : [{ name, label, value: Number(/-?[\d.]+/.exec(String(value))) }];
  return numbers.filter((each) => each.value);
}

/** A range to start from. */
function rangeAround(value: number): Limits {
  const end = (side: number): string => String(significant(value + 0.2 * side * Math.abs(value), 2));
  return [end(-1), end(1)];
}

export function rangeFields(
  givens: readonly Given[],
  limits: Choices["limits"],
  change: (limits: Choices["limits"]) => void,
): TemplateResult {
  const row = ({ name, label, value, varies }: Given): TemplateResult => {
    const { [name]: range, ...others } = limits;
    const limit = (to: Limits): void => change({ ...others, [name]: to });
    const choose = (chosen: string): void => {
      if (chosen === "range") limit(rangeAround(value));
      else if (chosen === "pinned" && varies) limit(null);
      else change(others);
    };
    const end = (index: 0 | 1, which: string): unknown =>
      range &&
      html`<input type="text" aria-label="${label}: ${which}" .value=${live(range[index])} data-kept=${range[index]}
        @input=${(event: Event) => limit(index === 0 ? [typed(event), range[1]] : [range[0], typed(event)])} />`;
    const options = { ...(varies && { varies: "Varies" }), pinned: "Pinned", range: "In a range" };
    const chosen = range ? "range" : varies && range === undefined ? "varies" : "pinned";
    return html`<span>${label}</span>${menu(options, chosen, choose, `How “${label}” varies`)}${end(0, "least")}${end(1, "most")}`;
  };
  return html`<div class="ranges">${givens.map(row)}</div>`;
}

/** The headers and the rows of a table of students' versions: the givens that differ, and then the answers. */
export function versionRows(versions: readonly (readonly Problem[])[], answer: string): string[][] {
  const [first = []] = versions;
  const textsOf = (name: string): string[] =>
    versions.map((problems) => factsOf(problems).find((fact) => fact.name === name)?.text ?? "");
  const stated = factsOf(first).filter(({ sentence }) => sentence !== "");
  const differing = stated.filter(({ name }) => new Set(textsOf(name)).size > 1);
  const columns = differing.map(({ name }) => textsOf(name));
  return [
    [...differing.map(({ label }) => label), ...first.map((_, part) => (first.length > 1 ? letterOf(part) : answer))],
    ...versions.map((problems, index) => [...columns.map((column) => column[index] ?? ""), ...problems.map(truthOf)]),
  ];
}

export function versionsTable(students: readonly string[], versions: readonly (readonly Problem[])[]): TemplateResult {
  const [headers = [], ...rows] = versionRows(versions, "Answer");
  const isSame = new Set(rows.map(String)).size === 1 && rows.length > 1;
  return html`${dataTable(
    "Some students' versions",
    ["Student", ...headers],
    rows.map((row, index) => [students[index], ...row]),
  )}
    ${isSame ? html`<p class="warning">These students all get the same numbers. Let a given vary, and if you have a story, put that given in it.</p>` : nothing}`;
}
