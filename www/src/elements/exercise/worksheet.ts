// A set of exercises. Every lab on the page adds to the same one, which lasts until the page closes.

import pageScript from "../../../generated/worksheet.js";
import { callFormats } from "../../formats/load.js";
import { escapeHtml, type Saved, tag } from "../snippets.js";

export interface Item extends Saved {
  /** For the teacher's list. */
  title: string;
}

export const worksheet = { title: "Exercises", items: [] as Item[], changes: new EventTarget() };

export function changeWorksheet(changes: Partial<Pick<typeof worksheet, "title" | "items">>): void {
  Object.assign(worksheet, changes);
  worksheet.changes.dispatchEvent(new Event("change"));
}

/** `source` is the script's own text. */
export function worksheetPage(source: string): string {
  const title = escapeHtml(worksheet.title);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<main style="max-width: 50rem; margin: auto; font-family: system-ui, sans-serif">
<h1>${title}</h1>
<p>Answers are checked in your browser, so this is for practice.</p>
<p id="student"><label>Your name or number, for numbers of your own <input autocomplete="off"></label></p>
${worksheet.items.map((item, index) => `<h2>Exercise ${index + 1}</h2>\n${tag(item)}`).join("\n")}
<p id="total" role="status"></p>
</main>
<script>${pageScript}</script>
<script>${source}</script>
</html>
`;
}

export function worksheetPackage(source: string): Uint8Array {
  return callFormats((formats) => formats.scorm_package(escapeHtml(worksheet.title), worksheetPage(source)));
}
