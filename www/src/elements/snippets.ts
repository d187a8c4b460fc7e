// The text that restores a lab elsewhere.

import { type Entries, writeLink } from "./link.js";
import type { Poster } from "./poster.js";

export interface Saved {
  /** Such as "cannon". */
  lab: string;
  entries: Entries;
}

/** Where a site allows it, this makes a frame as tall as its lab says that it is. */
const FOLLOW_HEIGHT =
  "window.addEventListener('message', (e) => { if (e.source === this.contentWindow) this.height = e.data.height; })";

/** The result is plain ASCII, so it survives a page that declares no encoding. */
export function escapeHtml(text: string): string {
  return text.replace(
    /[&<>"]|[^ -~]/gu,
    (mark) => ({ "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" })[mark] ?? `&#${mark.codePointAt(0)};`,
  );
}

const attributesOf = (entries: Entries): string =>
  entries.map(([name, text]) => ` ${name}="${escapeHtml(text)}"`).join("");

const POSTER_STYLE = "display: block; width: 100%; height: auto; max-height: 100%; margin: 0; object-fit: contain";

export function tag({ lab, entries }: Saved, poster?: Poster): string {
  if (!poster) return `<hangtime-${lab}${attributesOf(entries)}></hangtime-${lab}>`;
  const { source, width, height, alt, style } = poster;
  const image = attributesOf([
    ["alt", alt],
    ["width", `${width}`],
    ["height", `${height}`],
    ["style", POSTER_STYLE],
    ["src", source],
  ]);
  return `<hangtime-${lab}${attributesOf([...entries, ["style", style]])}><img${image}></hangtime-${lab}>`;
}

export function link({ lab, entries }: Saved, base: URL, page = "embed.html"): string {
  return new URL(page, base).href + writeLink([["lab", lab], ...entries]);
}

export function scriptSnippet(saved: Saved, script: URL, poster?: Poster): string {
  return `<script src="${escapeHtml(script.href)}" defer></script>\n${tag(saved, poster)}`;
}

export function iframeSnippet(saved: Saved, base: URL, height: number): string {
  const attributes = `title="Hangtime ${saved.lab} lab" width="100%" height="${height}" style="border: 0" loading="lazy" allow="clipboard-write" onload="${FOLLOW_HEIGHT}"`;
  return `<iframe src="${escapeHtml(link(saved, base))}" ${attributes}></iframe>`;
}

export function wholePage(saved: Saved, source: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Hangtime ${saved.lab} lab</title>
<main style="max-width: 70rem; margin: auto">${tag(saved)}</main>
<script>${source}</script>
</html>
`;
}

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate({ protocol, hostname }: URL): boolean {
  return (
    !protocol.startsWith("http") ||
    /^(localhost|127\..*|\[::1?\]|0\.0\.0\.0|10\..*|172\.(1[6-9]|2\d|3[01])\..*|192\.168\..*|.*\.local(host)?)$/.test(
      hostname,
    )
  );
}
