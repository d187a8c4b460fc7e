// The one set of controls that every lab uses, made from its table of parameters.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../language/language.js";
import { localNumerals } from "../language/numerals.js";
import type { HangtimeError } from "../solver/error.js";
import type { Units } from "../solver/labs.js";
import { significant } from "../view/format.js";
import type { Draft } from "./document.js";
import { message } from "./messages.js";
import { formatNumbers, toNumber } from "./numbers.js";
import type { Changes, Parameter, Table } from "./parameter.js";
import { parameterOf, refusal, type Settings } from "./settings.js";
import type { Speech } from "./speech.js";
import { inEnglish, plainText, shownText, type Typeable } from "./typing.js";
import { button, check, segments, select, typed } from "./widgets.js";

interface Host<P extends Table> extends ReactiveControllerHost {
  readonly settings: Settings<P>;
  readonly faults: readonly HangtimeError[];
  readonly shownUnits: Units;
  readonly speech: Speech;
  labelOf(field: string): string | undefined;
  edit(changes: Changes<P>, draft?: Draft): void;
  rewind(): void;
  restart(changes: Changes<P>): void;
}

type Name<P> = keyof P & string;

/** A text field: a parameter's own, or one for a part of a parameter. Its label and unit are messages. */
export interface TextField<P extends Table>
  extends Typeable,
    Pick<Parameter<unknown>, "label" | "unit" | "measure" | "range" | "pasted"> {
  /** A parameter's name, or a part of one such as `engine.dt`. */
  field: string;
  /** The value in force. */
  text: string;
  symbol?: string;
  placeholder?: string;
  /** The id of a list of suggestions. */
  list?: string;
  /** What is wrong with it, where that spoils only a file and not the results. */
  objection?: HangtimeError | undefined;
  /** Whether emptying it takes effect at once. Otherwise that waits until the reader leaves it. */
  isOptional: boolean;
  /** What to change to give it this plain text, or none. */
  changes(text: string | undefined): Changes<P>;
}

/** How long half-typed text may stand before it is called wrong, in milliseconds. */
const TYPING_PAUSE = 600;

/** With each long number cut to five figures. */
const briefly = (text: string): string =>
  text.replace(/\d+\.\d{5,}/g, (digits) => String(significant(Number(digits), 5)));

/** A parameter's options, in the present language. */
export const translated = (options: Readonly<Record<string, string>> = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(options).map(([key, label]) => [key, t(label)]));

/** Whether what is in force is what was typed, with nothing converted. */
function isAsTyped(typedText: string, spec: Typeable & { text: string }): boolean {
  try {
    return [typedText, inEnglish(typedText, spec)].includes(spec.text);
  } catch {
    // It was typed in another language.
    return false;
  }
}

export class Controls<P extends Table> {
  private readonly open = new Set<string>();
  private pause: number | undefined;

  constructor(private readonly host: Host<P>) {}

  /** Whether the reader is in the middle of a value, and should not yet be told that it is wrong. */
  get isTyping(): boolean {
    return this.pause !== undefined;
  }

  fields(...names: readonly Name<P>[]): TemplateResult {
    return html`${names.map((name) => this.field(name))}`;
  }

  /** `derived` is the value to show for a parameter whose default depends on others. */
  field(name: Name<P>, derived?: string, hints: Partial<TextField<P>> = {}): TemplateResult {
    const { settings } = this.host;
    const parameter = settings.parameter(name);
    const { label, options } = parameter;
    if (options)
      return select(t(label), translated(options), String(settings.valueOrDefault(name)), (key) => this.set(name, key));
    if (parameter.control === "flag") {
      const toggle = (isOn: boolean): void => this.set(name, isOn && parameter.default ? undefined : isOn);
      return check(t(label), Boolean(settings.valueOrDefault(name)), toggle, name);
    }
    const field: TextField<P> = {
      ...parameter,
      field: name,
      text: derived ?? settings.text(name),
      isOptional: parameter.default === undefined && !parameter.group,
      changes: (text) => ({ [name]: text }) as Changes<P>,
      ...hints,
    };
    return this.textField(field);
  }

  /** The field of one `part` of a parameter that is an object. It shows and edits what is wanted, in force or not. */
  partField(
    name: Name<P>,
    part: string,
    parameter: Parameter<unknown>,
    hints: Partial<TextField<P>> = {},
  ): TemplateResult {
    const value = this.wanted(name)[part] as string | number | number[] | undefined;
    return this.textField({
      ...parameter,
      field: `${name}.${part}`,
      text: typeof value === "string" ? value : value === undefined ? "" : formatNumbers(value),
      isOptional: true,
      changes: (text) => this.withParts(name, { [part]: text === undefined ? undefined : parameter.parse(text) }),
      ...hints,
    });
  }

  /** The same, for one entry of a parameter that is a list of objects. A field that is left empty keeps what it had. */
  entryField(name: Name<P>, index: number, part: string, parameter: Parameter<unknown>): TemplateResult {
    const list = (): Readonly<Record<string, unknown>>[] => this.wantedList(name);
    const value = list()[index]?.[part];
    const having = (text: string): object[] => list().with(index, { ...list()[index], [part]: parameter.parse(text) });
    return this.textField({
      ...parameter,
      field: `${name}.${index}.${part}`,
      text: value === undefined || value === null ? "" : formatNumbers(value as number),
      isOptional: false,
      changes: (text) => ({ [name]: text === undefined ? list() : having(text) }) as Changes<P>,
    });
  }

  /** The entries of a parameter that is a list, as its attribute has them. */
  wantedList<Entry>(name: Name<P>): Entry[] {
    const value = this.host.settings.valueOrDefault(name);
    return Array.isArray(value) ? value : [];
  }

  /** The change that gives a parameter these `parts`, and leaves its others as they are wanted. */
  withParts(name: Name<P>, parts: object): Changes<P> {
    return { [name]: { ...this.wanted(name), ...parts } } as Changes<P>;
  }

  /** The parts of a parameter that is an object, as its attribute has them. */
  wanted(name: Name<P>): Readonly<Record<string, unknown>> {
    return { ...(this.host.settings.valueOrDefault(name) as object) };
  }

  textField(spec: TextField<P>): TemplateResult {
    const { field, symbol, control } = spec;
    const measure = this.measureOf(spec);
    const typedText = this.host.settings.draft(field);
    // Text that was converted to other units than the field now has no longer says what is in force.
    const draft = typedText?.fault || typedText?.measure === measure ? typedText : undefined;
    const shown = draft?.text ?? shownText(spec.text, spec);
    const fault = this.isTyping ? undefined : (this.faultOf(field) ?? spec.objection);
    // A value that was typed in other units shows what it came to.
    const isConverted = draft?.text.trim() && !draft.fault && !this.faultOf(field) && !isAsTyped(draft.text, spec);
    const unit = isConverted
      ? `= ${localNumerals(briefly(spec.text))} ${t(measure)}`.trim()
      : spec.unit && t(spec.unit).replace(spec.measure ?? spec.unit, t(measure));
    return html`<div class="field ${control} ${spec.range ? "slid" : ""}">
      <label for=${field}>${t(spec.label)}${symbol ? html`, <var>${symbol}</var>` : nothing}${unit ? html` <small>(${unit})</small>` : nothing}</label>
      <input type="text" id=${field} name=${field} spellcheck="false" autocomplete="off" list=${spec.list ?? nothing} placeholder=${spec.placeholder ?? t("not set")}
        .value=${live(shown)} data-kept=${shown} aria-invalid=${Boolean(fault)} aria-describedby=${fault ? `${field}-fault` : nothing}
        @keydown=${(event: KeyboardEvent) => this.key(spec, event)} @input=${(event: Event) => this.type(spec, typed(event))} @change=${() => this.leave(spec)}
        @paste=${(event: ClipboardEvent) => this.paste(spec, event)} />
      ${this.slider(spec)}
      ${fault ? html`<p class="fault" id="${field}-fault">${message(t(fault.message), (name) => this.host.labelOf(name))}</p>` : nothing}
    </div>`;
  }

  tabs(
    name: Name<P>,
    choose: (key: string) => void = (key) => this.set(name, key),
    chosen = this.host.settings.valueOrDefault(name),
  ): TemplateResult {
    const { label, options = {} } = this.host.settings.parameter(name);
    return segments(t(label), translated(options), String(chosen), choose);
  }

  /** A menu of a group's parameters, and the field of the chosen one. Each starts from its value in `starts`. */
  oneOf(label: string, starts: Changes<P>): TemplateResult {
    const names = Object.keys(starts) as Name<P>[];
    const { settings } = this.host;
    const chosen = settings.chosen(names) ?? (names[0] as Name<P>);
    const options = Object.fromEntries(names.map((name) => [name, t(settings.parameter(name).label)]));
    const cleared = Object.fromEntries(names.map((name) => [name, undefined]));
    const choose = (name: string): void => this.host.edit({ ...cleared, [name]: starts[name] } as Changes<P>);
    return html`${select(label, options, chosen, choose)}
      ${settings.parameter(chosen).control === "flag" ? nothing : this.field(chosen)}`;
  }

  /** Ready-made set-ups. */
  setups(label: string, setups: Readonly<Record<string, Changes<P>>>): TemplateResult {
    const chips = Object.entries(setups).map(([name, changes]) => button(t(name), () => this.host.restart(changes)));
    return html`<div class="chips" role="group" aria-label=${label}><span>${label}</span>${chips}</div>`;
  }

  isOpen(title: string): boolean {
    return this.open.has(title);
  }

  /** Its content is made only while it is open. */
  disclosure(title: string, content: () => unknown): TemplateResult {
    const toggle = (event: Event): void => {
      event.preventDefault();
      if (!this.open.delete(title)) this.open.add(title);
      this.host.requestUpdate();
    };
    // A script or the browser's find may open it too.
    const follow = (event: Event): void => {
      if ((event.target as HTMLDetailsElement).open !== this.open.has(title)) toggle(event);
    };
    return html`<details .open=${live(this.open.has(title))} @toggle=${follow}><summary @click=${toggle}>${title}</summary>
      ${this.open.has(title) ? html`<div class="panel">${content()}</div>` : nothing}</details>`;
  }

  private slider({ label, unit = "", range, text, changes }: TextField<P>): unknown {
    if (!range) return nothing;
    const [least, most, step] = range.map((value) => significant(value * (this.host.shownUnits[unit]?.[1] ?? 1), 12));
    return html`<input type="range" aria-label=${t("{label} slider", { label: t(label) })} min=${least} max=${most} step=${step}
      .value=${live(String(toNumber(text) || 0))} @input=${(event: Event) => this.host.edit(changes(typed(event)))} />`;
  }

  private measureOf({ unit = "", measure = unit }: TextField<P>): string {
    return this.host.shownUnits[measure]?.[0] ?? measure;
  }

  private faultOf(field: string): HangtimeError | undefined {
    // A part may be far from the field that an error blames, so it is marked whenever the message names it.
    const isNamed = ({ message }: HangtimeError): boolean => field.includes(".") && message.includes(`\`${field}\``);
    // An error blames a whole list, and the entry that has been typed in is the likely cause.
    const isTypedEntry = /\.\d+\./.test(field) && this.host.settings.draft(field) !== undefined;
    const blames = ({ field: blamed }: HangtimeError): boolean =>
      blamed === field || parameterOf(blamed) === field || (isTypedEntry && blamed === parameterOf(field));
    return this.host.faults.find((fault) => blames(fault) || isNamed(fault));
  }

  private set(name: string, value: unknown): void {
    this.host.edit({ [name]: value } as Changes<P>);
  }

  /** Good text goes into force as it is typed. Other text stays in its field, as a draft. */
  private type(spec: TextField<P>, text: string): void {
    this.host.speech.speak(() => this.take(spec, text));
  }

  private take(spec: TextField<P>, text: string): void {
    this.host.rewind();
    const { field } = spec;
    const measure = this.measureOf(spec);
    if (text.trim() === "") {
      const fault = spec.isOptional ? undefined : t("`{field}` is empty.", { field });
      this.host.edit(fault ? {} : spec.changes(undefined), { field, text, measure, fault });
      return;
    }
    let plain: string;
    try {
      plain = plainText(text, spec, measure);
    } catch (error) {
      this.host.edit({}, { field, text, fault: refusal(field, error).message });
      return;
    }
    this.host.edit(spec.changes(plain), { field, text, measure });
  }

  private paste(spec: TextField<P>, event: ClipboardEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLInputElement;
    const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
    const text = spec.pasted?.(event.clipboardData?.getData("text") ?? "", before, after);
    if (text === undefined) return;
    event.preventDefault();
    this.type(spec, text);
  }

  /** A field that is left empty goes back to its default. */
  private leave(spec: TextField<P>): void {
    const isEmpty = this.host.settings.draft(spec.field)?.text.trim() === "";
    if (isEmpty && (spec.text !== "" || !spec.isOptional)) this.host.edit(spec.changes(undefined));
  }

  private key(spec: TextField<P>, event: KeyboardEvent): void {
    // Text that was refused may suit the field's units by now.
    if (event.key === "Enter" && this.host.settings.draft(spec.field)?.fault && typed(event).trim())
      this.type(spec, typed(event));
    this.timeMessage(event.key);
  }

  /** A message that is already up stays up, so that nothing jumps. Enter and Tab ask for it at once. */
  private timeMessage(key: string): void {
    const isInMiddle = key.length === 1 || key === "Backspace" || key === "Delete";
    const staysQuiet = isInMiddle && (this.isTyping || this.host.faults.length === 0);
    if (!staysQuiet && key !== "Enter" && key !== "Tab") return;
    const speak = (): void => {
      this.pause = undefined;
      this.host.requestUpdate();
    };
    clearTimeout(this.pause);
    if (staysQuiet) this.pause = setTimeout(speak, TYPING_PAUSE);
    else speak();
  }
}
