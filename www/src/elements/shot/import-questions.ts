// The forms that answer what a source leaves open.

import { html, nothing, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import type { ReadOptions } from "../../solver/labs.js";
import { typedNumber } from "../typing.js";
import { button, input } from "../widgets.js";

/** A field for one number, and the button that puts it in force. */
export class NumberAnswer {
  private text = "";
  private fault: string | undefined;

  constructor(private readonly onFault: () => void) {}

  clear(): void {
    this.text = "";
    this.fault = undefined;
  }

  render(label: string, unit: string, accept: (value: number) => void): TemplateResult {
    const type = (text: string): void => {
      this.text = text;
    };
    const submit = (): void => {
      const value = this.number(unit);
      if (value === undefined) this.onFault();
      else accept(value);
    };
    return html`${input(label, this.text, type, this.fault)}<div class="wide">${button("Use this", submit, "primary")}</div>`;
  }

  private number(unit: string): number | undefined {
    this.fault = undefined;
    try {
      return typedNumber(this.text, unit);
    } catch (error) {
      this.fault = error instanceof HangtimeError ? error.message : `That must be ${(error as Error).message}.`;
      return undefined;
    }
  }
}

/** The form for a question, unless the lists or the menus of the columns answer it. */
export function answerForm(
  { field, choices }: HangtimeError,
  options: ReadOptions,
  number: NumberAnswer,
  answer: (options: ReadOptions) => void,
): unknown {
  const [constant = ""] = choices;
  const decimal = (mark: "." | ","): TemplateResult =>
    button(`Decimal ${mark === "," ? "comma" : "point"}`, () => answer({ ...options, decimal: mark }));
  switch (field) {
    case "constants":
      return number.render(`Value of ${constant}`, "", (value) =>
        answer({ ...options, constants: { ...options.constants, [constant]: value } }),
      );
    case "decimal":
      return html`<div class="wide chips">${decimal(",")}${decimal(".")}</div>`;
    default:
      return nothing;
  }
}
