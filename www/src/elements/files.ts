// Handing things to the reader: downloads and CSV.

import { csvFormatRow } from "d3-dsv";

export type Cell = string | number | null | undefined;

export function download(name: string, contents: Blob | string | Uint8Array, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${csvFormatRow(row.map(cellText))}\r\n`).join("");
}

/** A spreadsheet would run text that starts like a formula. A leading apostrophe stops that. */
function cellText(cell: Cell): string {
  const isFormula = typeof cell === "string" && /^\s*[=+\-@]|^[\t\r]/.test(cell);
  return isFormula ? `'${cell}` : String(cell ?? "");
}

/** For a spreadsheet. A byte-order mark tells Excel that the text is in UTF-8. */
export function downloadSheet(name: string, rows: Parameters<typeof toCsv>[0]): void {
  download(name, `\ufeff${toCsv(rows)}`, "text/csv");
}
