// Languages load on demand. One that is not known, or whose file is missing, is English.

import codes from "../../generated/languages.js";
import { origin } from "../elements/origin.js";
import { type Catalogue, ENGLISH, Language } from "./language.js";

/** Those that have a catalogue. English needs none. */
export const LANGUAGE_CODES: readonly string[] = codes;

/** By code. Null if it could not be loaded. */
const catalogues = new Map<string, Catalogue | null>();
const loading = new Map<string, Promise<void>>();
const languages = new Map<string, Language>();

/** `fr` for `fr-CA`. */
export const codeOf = (tag: string): string => tag.trim().toLowerCase().split(/[-_]/)[0] ?? "";

/** Undefined until `loadLanguage` has finished, if it is needed. */
export function languageOf(tag: string): Language | undefined {
  const catalogue = LANGUAGE_CODES.includes(codeOf(tag)) ? catalogues.get(codeOf(tag)) : null;
  if (!catalogue) return catalogue === null ? ENGLISH : undefined;
  const region = /^\w+[-_]([a-z]{2})$/i.exec(tag.trim())?.[1];
  const plainTag = region ? `${codeOf(tag)}-${region.toUpperCase()}` : codeOf(tag);
  if (!languages.has(plainTag)) languages.set(plainTag, new Language(plainTag, catalogue));
  return languages.get(plainTag);
}

/** It never rejects. */
export async function loadLanguage(tag: string): Promise<Language> {
  const code = codeOf(tag);
  const load = async (): Promise<void> => {
    catalogues.set(code, (await origin.catalogue?.(code).catch(() => null)) ?? null);
  };
  if (!languageOf(tag) && !loading.has(code)) loading.set(code, load());
  await loading.get(code);
  return languageOf(tag) ?? ENGLISH;
}

/** A script that gives a saved page its language, so that it needs no other file. */
export async function catalogueScript(tag: string): Promise<string> {
  await loadLanguage(tag);
  const catalogue = catalogues.get(codeOf(tag));
  const json = JSON.stringify({ [codeOf(tag)]: catalogue }).replaceAll("<", "\\u003c");
  return catalogue ? `globalThis.HangtimeLanguages = ${json};` : "";
}
