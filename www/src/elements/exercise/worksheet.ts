// A set of exercises as a file for students.

import pageScript from "../../../generated/worksheet.js";
import { callFormats } from "../../formats/load.js";
import { escapeHtml, tag } from "../snippets.js";
import type { SetDocument } from "./set.js";

/** `source` is the script's own text. */
export function worksheetPage(worksheet: SetDocument, source: string): string {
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
<p id="student"><label>Your name or number <input autocomplete="off"></label></p>
${worksheet.items.map((item, index) => `<h2>Exercise ${index + 1}</h2>\n${tag(item)}`).join("\n")}
<p id="total" role="status"></p>
<p><button type="button" id="clear">Clear my name and answers</button></p>
</main>
<script>${pageScript}</script>
<script>${source}</script>
</html>
`;
}

export function worksheetPackage(worksheet: SetDocument, source: string): Uint8Array {
  return callFormats((formats) => formats.scorm_package(worksheet.title, worksheetPage(worksheet, source)));
}
