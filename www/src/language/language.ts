// The language that words and numbers are being written in.
//
// A message is its own English text, in ICU's MessageFormat, and a catalogue maps that to a translation. One page may
// have labs in several languages, so each lab does its writing inside `inLanguage`.

import { IntlMessageFormat } from "intl-messageformat";

/** Translations, by their English. */
export type Catalogue = Readonly<Record<string, string>>;
type Values = Readonly<Record<string, string | number>>;

export class Language {
  /** As its own readers write them in 12,345.6. */
  readonly marks: { decimal: string; group: string };
  private readonly formats = new Map<string, IntlMessageFormat>();

  /** The `tag` may name a region, as es-MX does, and that sets how numbers are written. */
  constructor(
    readonly tag: string,
    private readonly catalogue: Catalogue,
  ) {
    const parts = new Intl.NumberFormat(tag).formatToParts(12_345.6);
    const mark = (type: string): string => parts.find((part) => part.type === type)?.value ?? "";
    this.marks = { decimal: mark("decimal"), group: mark("group") };
  }

  say(english: string, values?: Values): string {
    const message = (Object.hasOwn(this.catalogue, english) && this.catalogue[english]) || english;
    if (!values) return message;
    const format = this.formats.get(message) ?? new IntlMessageFormat(message, this.tag, {}, { ignoreTag: true });
    this.formats.set(message, format);
    return format.format(values) as string;
  }
}

export const ENGLISH = new Language("en", {});

let present = ENGLISH;

export const languageNow = (): Language => present;

export function inLanguage<T>(language: Language, write: () => T): T {
  const outer = present;
  present = language;
  try {
    return write();
  } finally {
    present = outer;
  }
}

/** A message in the present language. Without `values` it is only looked up, so any text is safe to pass. */
export const t = (english: string, values?: Values): string => present.say(english, values);

/** Marks a message that is written down in one place, and passed to `t` in another. */
export const phrase = <Text extends string>(english: Text): Text => english;

export const either = (items: readonly string[]): string => items.reduce((a, b) => t("{a} or {b}", { a, b }));
export const both = (items: readonly string[]): string => items.reduce((a, b) => t("{a} and {b}", { a, b }));
export const labelled = (label: string, text: string): string => t("{label}: {text}", { label, text });
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
