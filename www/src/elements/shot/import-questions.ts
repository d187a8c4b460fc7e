// The forms that answer what a source leaves open.

import { html, nothing, type TemplateResult } from "lit";
import type { HangtimeError } from "../../solver/error.js";
import type { ReadOptions } from "../../solver/labs.js";
import type { Note, Notebook } from "../document.js";
import { message } from "../messages.js";
import { refusal } from "../settings.js";
import { typedNumber } from "../typing.js";
import { button, input } from "../widgets.js";

/** What is typed in answer to a `question`, until it is put in force. */
const ANSWER: Note<{ question: string; text: string; fault?: string }> = {
  name: "answer",
  initial: { question: "", text: "" },
};

/** A field for one number, and the button that puts it in force. */
export function numberAnswer(
  host: Notebook,
  question: string,
  unit: string,
  accept: (value: number) => void,
): TemplateResult {
  const { text, fault } = host.noted(ANSWER).question === question ? host.noted(ANSWER) : ANSWER.initial;
  const submit = (): void => {
    let value: number;
    try {
      value = typedNumber(host.noted(ANSWER).text, unit);
    } catch (error) {
      host.note(ANSWER, { question, text, fault: refusal("that", error).message });
      return;
    }
    host.note(ANSWER, ANSWER.initial);
    accept(value);
  };
  const type = (typed: string): void => host.note(ANSWER, { question, text: typed });
  return html`${input(question, text, type, fault && message(fault, () => "That"))}<div class="wide">${button("Use this", submit, "primary")}</div>`;
}

/** The form for a question, unless the lists or the menus of the columns answer it. */
export function answerForm(
  { field, choices }: HangtimeError,
  options: ReadOptions,
  host: Notebook,
  answer: (options: ReadOptions) => void,
): unknown {
  const [constant = ""] = choices;
  const decimal = (mark: "." | ","): TemplateResult =>
    button(`Decimal ${mark === "," ? "comma" : "point"}`, () => answer({ ...options, decimal: mark }));
  switch (field) {
    case "constants":
      return numberAnswer(host, `Value of ${constant}`, "", (value) =>
        answer({ ...options, constants: { ...options.constants, [constant]: value } }),
      );
    case "decimal":
      return html`<div class="wide chips">${decimal(",")}${decimal(".")}</div>`;
    default:
      return nothing;
  }
}
