// The text that restores a lab elsewhere.

import { type Entries, writeLink } from "./link.js";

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

export function tag({ lab, entries }: Saved): string {
  return `<hangtime-${lab}${entries.map(([name, text]) => ` ${name}="${escapeHtml(text)}"`).join("")}></hangtime-${lab}>`;
}

export function link({ lab, entries }: Saved, base: URL): string {
  return new URL("embed.html", base).href + writeLink([["lab", lab], ...entries]);
}

export function scriptSnippet(saved: Saved, script: URL): string {
  return `<script src="${escapeHtml(script.href)}" defer></script>\n${tag(saved)}`;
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
    /^(localhost|127\..*|\[::1\]|0\.0\.0\.0|10\..*|192\.168\..*|.*\.local(host)?)$/.test(hostname)
  );
}
