// Where a lab's document lives: its texts in the element's attributes, and its drafts and notes beside them.

import { t } from "../language/language.js";
import { HangtimeError } from "../solver/error.js";
import { type Draft, EMPTY, type LabDocument, type Texts } from "./document.js";
import { attributeName, type Changes, type Parameter, presentation, type Table, type Values } from "./parameter.js";

/** The parameter that a field, or an error's field, belongs to. */
export const parameterOf = (field: string): string => field.split(".")[0] ?? "";

/** A parser's error, as the solver's own would be. */
export function refusal(field: string, error: unknown): HangtimeError {
  const { message } = error as Error;
  const text = error instanceof HangtimeError ? message : t("`typed` must be {what}.", { what: t(message) });
  return new HangtimeError("invalid", field, text.replace("`typed`", `\`${field}\``));
}

export class Settings<P extends Table> {
  /** The last text that each parameter parsed, so that a long table is not parsed again on every drag. */
  private readonly parsed = new Map<string, { text: string; value: unknown }>();
  private drafts: readonly Draft[] = [];
  notes: LabDocument["notes"] = {};

  constructor(
    private readonly element: Element,
    readonly table: P,
  ) {}

  /** The attribute's text, or else that of the default. */
  text(name: string): string {
    const fallback = this.fallback(name);
    return this.own(name) ?? (fallback === undefined ? "" : this.parameter(name).format(fallback as object));
  }

  draft(field: string): Draft | undefined {
    return this.drafts.find((draft) => draft.field === field);
  }

  value(name: string): unknown {
    const text = this.own(name);
    const known = this.parsed.get(name);
    if (text === undefined) return this.fallback(name);
    if (known?.text === text) return known.value;
    try {
      const value = this.parameter(name).parse(text);
      this.parsed.set(name, { text, value });
      return value;
    } catch (error) {
      throw refusal(name, error);
    }
  }

  /** The value, or the default if the text is bad. */
  valueOrDefault(name: string): unknown {
    try {
      return this.value(name);
    } catch {
      return this.parameter(name).default;
    }
  }

  /** Every value, and what is wrong with any that cannot be read. Those, with their companions, keep their `earlier` values. */
  read(earlier: Values<P>): { values: Values<P>; faults: HangtimeError[] } {
    const faults = this.drafts.flatMap(({ field, fault }) => (fault ? new HangtimeError("invalid", field, fault) : []));
    const unreadable = new Set<string>();
    for (const name of Object.keys(this.table)) {
      try {
        this.value(name);
      } catch (error) {
        faults.push(error as HangtimeError);
        for (const member of this.companions(name)) unreadable.add(member);
      }
    }
    return { values: this.collect((name) => (unreadable.has(name) ? earlier[name] : this.value(name))), faults };
  }

  /** The values that there would be with other `texts`. */
  valuesOf(texts: Texts): Values<P> {
    const standIn = document.createElement("div");
    for (const [name, text] of this.entries()) standIn.setAttribute(name, text);
    const other = new Settings(standIn, this.table);
    other.restore({ ...EMPTY, texts });
    return other.read(this.defaults()).values;
  }

  /** They can always be solved, so they set no exercise. */
  defaults(): Values<P> {
    return this.collect((name) =>
      name in presentation && name !== "ask" ? this.valueOrDefault(name) : this.parameter(name).default,
    );
  }

  /** Setting one of a group clears the others. A new value replaces its field's draft, unless it comes with one. */
  write(changes: Changes<P>, draft?: Draft): void {
    const isBeingTyped = (name: string): boolean => draft !== undefined && parameterOf(draft.field) === name;
    for (const [name, value] of Object.entries(changes)) {
      if (!isBeingTyped(name)) this.dropDrafts(name);
      if (value === undefined || value === null || (value === false && !this.parameter(name).default)) {
        this.element.removeAttribute(attributeName(name));
        continue;
      }
      for (const rival of this.rivals(name).filter((other) => changes[other] === undefined)) {
        this.dropDrafts(rival);
        this.element.removeAttribute(attributeName(rival));
      }
      const text = typeof value === "string" ? value : this.parameter(name).format(value);
      this.element.setAttribute(attributeName(name), text);
    }
    if (draft) this.drafts = [...this.drafts.filter(({ field }) => field !== draft.field), draft];
  }

  dropDrafts(name: string): void {
    this.drafts = this.drafts.filter(({ field }) => parameterOf(field) !== name);
  }

  snapshot(): LabDocument {
    const texts = this.setupNames().flatMap((name) => {
      const text = this.element.getAttribute(attributeName(name));
      return text === null ? [] : [[name, text]];
    });
    return { texts: Object.fromEntries(texts), drafts: this.drafts, notes: this.notes };
  }

  restore({ texts, drafts, notes }: LabDocument): void {
    for (const name of this.setupNames()) {
      const text = texts[name];
      if (text === undefined) this.element.removeAttribute(attributeName(name));
      else this.element.setAttribute(attributeName(name), text);
    }
    this.drafts = drafts;
    this.notes = notes;
  }

  /** The attributes that are set: all that is needed to restore this state. */
  entries(): [string, string][] {
    return Object.keys(this.table).flatMap((name) => {
      const text = this.own(name);
      return text === undefined ? [] : [[attributeName(name), text]];
    });
  }

  /** The name of whichever of a group is in force. */
  chosen(names: readonly (keyof P & string)[]): (keyof P & string) | undefined {
    return names.find((name) => this.isSet(name)) ?? names.find((name) => this.fallback(name));
  }

  parameter(name: string): Parameter<unknown> {
    return this.table[name] as Parameter<unknown>;
  }

  /** The parameters that come into force with this one: itself, and any of its group or problem. */
  companions(name: string): string[] {
    const { problem } = this.parameter(name);
    const sharesProblem = (other: string): boolean =>
      problem !== undefined && this.parameter(other).problem === problem;
    return [name, ...this.rivals(name), ...Object.keys(this.table).filter(sharesProblem)];
  }

  /** Whether its attribute is there, and is not a flag that says "false". */
  isSet(name: string): boolean {
    return this.own(name) !== undefined && this.valueOrDefault(name) !== false;
  }

  private own(name: string): string | undefined {
    const text = this.element.getAttribute(attributeName(name));
    return text === null || (text.trim() === "" && this.parameter(name).control !== "flag") ? undefined : text;
  }

  private fallback(name: string): unknown {
    return this.rivals(name).some((rival) => this.isSet(rival)) ? undefined : this.parameter(name).default;
  }

  private setupNames(): string[] {
    return Object.keys(this.table).filter((name) => !(name in presentation));
  }

  private rivals(name: string): string[] {
    const { group, partner } = this.parameter(name);
    if (!group) return [];
    const isRival = (other: string): boolean =>
      other !== name && other !== partner && this.parameter(other).group === group;
    return Object.keys(this.table).filter(isRival);
  }

  private collect(value: (name: string) => unknown): Values<P> {
    return Object.fromEntries(Object.keys(this.table).map((name) => [name, value(name)])) as Values<P>;
  }
}
