// Handing things to the reader: downloads, CSV and pictures.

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

/** Saves some canvases as one picture, laid out as they are on the page. */
export function saveImage(name: string, canvases: readonly HTMLCanvasElement[]): void {
  const rects = canvases.map((canvas) => canvas.getBoundingClientRect());
  const [left, top] = [Math.min(...rects.map((rect) => rect.left)), Math.min(...rects.map((rect) => rect.top))];
  const sheet = document.createElement("canvas");
  sheet.width = (Math.max(...rects.map((rect) => rect.right)) - left) * devicePixelRatio;
  sheet.height = (Math.max(...rects.map((rect) => rect.bottom)) - top) * devicePixelRatio;
  const context = sheet.getContext("2d");
  if (!context || !canvases[0]) return;
  context.fillStyle = getComputedStyle(canvases[0]).getPropertyValue("--paper");
  context.fillRect(0, 0, sheet.width, sheet.height);
  canvases.forEach((canvas, index) => {
    const { x = 0, y = 0 } = rects[index] ?? {};
    context.drawImage(canvas, Math.round((x - left) * devicePixelRatio), Math.round((y - top) * devicePixelRatio));
  });
  sheet.toBlob((picture) => picture && download(name, picture, "image/png"));
}
