// Handing things to the reader: downloads and CSV.

export type Cell = string | number | null | undefined;

export function download(name: string, contents: Blob | string | Uint8Array, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const field = (cell: Cell): string => {
    if (typeof cell !== "string") return String(cell ?? "");
    // A spreadsheet would run text that starts like a formula.
    const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
}
