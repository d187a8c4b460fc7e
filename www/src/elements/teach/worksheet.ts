// A set of exercises as a file for students, and that file as a set again.

import pageScript from "../../../generated/worksheet.js";
import { callFormats } from "../../formats/load.js";
import { catalogueScript, LANGUAGE_CODES, loadLanguage } from "../../language/catalogues.js";
import { ENGLISH, inLanguage, languageNow, t } from "../../language/language.js";
import { type Entries, LAB_NAMES } from "../link.js";
import { escapeHtml, tag } from "../snippets.js";
import { type Item, MOST_QUESTIONS, partsIn, requireRoom, type SetDocument, titleIn } from "./set.js";
import { markingIdOf, titleOf } from "./versions.js";

const STYLE = `main { max-width: 50rem; margin: auto; font-family: system-ui, sans-serif; overflow-wrap: anywhere }
button, input, textarea { font: inherit; padding: 0.3em 0.7em; max-width: 100%; box-sizing: border-box }`;

/** Empty in English. */
export const translationNote = (): string =>
  languageNow() === ENGLISH ? "" : t("This is a machine translation, which no native speaker has checked.");

function body({ title, items }: SetDocument): string {
  const exercise = (item: Item, index: number): string => {
    const entries: Entries = [...item.entries, ["data-id", markingIdOf(item)], ["data-parts", String(partsIn(item))]];
    return `<h2>${escapeHtml(t("Exercise {number}", { number: index + 1 }))}</h2>\n${tag({ ...item, entries })}`;
  };
  const button = (id: string, label: string): string =>
    `<button type="button" id="${id}">${escapeHtml(label)}</button>`;
  return `<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(t("Answers are checked in your browser, so this is for practice."))} ${escapeHtml(translationNote())}</p>
<p id="student"><label>${escapeHtml(t("Your name or number"))} <input autocomplete="off"></label>
${escapeHtml(t("Type it first, since it gives you numbers of your own."))}</p>
${items.map(exercise).join("\n")}
<h2 id="total" aria-live="polite"></h2>
<div id="hand-in">
<p>${button("save", t("Save my result"))} ${button("copy", t("Copy my result"))} <span id="handed" role="status"></span></p>
<textarea id="result" readonly hidden rows="6" cols="70" aria-labelledby="handed"></textarea>
<p>${button("clear", t("Clear my name and answers"))}</p>
</div>`;
}

/** `source` is the script's own text. */
export async function worksheetPage(set: SetDocument, source: string): Promise<string> {
  const language = await loadLanguage(set.lang ?? "");
  const title = titleIn(language, set);
  return `<!doctype html>
<html lang="${language.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main>
${inLanguage(language, () => body({ ...set, title }))}
</main>
<script>${await catalogueScript(language.tag)}${pageScript}</script>
<script>${source}</script>
</html>
`;
}

export async function worksheetPackage(set: SetDocument, source: string): Promise<Uint8Array> {
  const page = await worksheetPage(set, source);
  const title = titleIn(await loadLanguage(set.lang ?? ""), set);
  return callFormats((formats) => formats.scorm_package(title, page));
}

export const isWorksheet = ({ name }: File): boolean => /\.(html?|zip)$/i.test(name);

/** Throws an error whose message follows the words "cannot be opened, because". No script in the file is run. */
export async function readWorksheet(file: File): Promise<SetDocument> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unzipped = /\.zip$/i.test(file.name) ? callFormats((formats) => formats.scorm_page(bytes)) : bytes;
  const page = new DOMParser().parseFromString(new TextDecoder().decode(unzipped), "text/html");
  const elements = [...page.querySelectorAll("[ask]")];
  requireRoom(elements.length, MOST_QUESTIONS, "exercises");
  const items = elements.flatMap((element): Item[] => {
    const lab = LAB_NAMES.find((name) => element.localName === `hangtime-${name}`);
    const kind = customElements.get(element.localName) as { observedAttributes?: string[] } | undefined;
    const own = [...element.attributes].filter(({ name }) => kind?.observedAttributes?.includes(name));
    const entries: Entries = own.map(({ name, value }) => [name, value]);
    return lab ? [{ lab, entries, title: titleOf({ lab, entries }) }] : [];
  });
  if (items.length === 0) throw new Error("no exercise was found in it");
  const { lang } = page.documentElement;
  return { title: page.title, items, lang: LANGUAGE_CODES.includes(lang) ? lang : "" };
}
