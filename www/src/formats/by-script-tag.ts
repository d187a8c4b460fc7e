// How the classic script gets the file formats: from beside itself, unless the page has them already.

import type { Formats } from "./module.js";

const ownTag = document.currentScript as HTMLScriptElement | null;

export async function startFormats(): Promise<Formats> {
  if (!globalThis.HangtimeFormats) await runScript();
  if (!globalThis.HangtimeFormats) throw new Error("hangtime-formats.js is missing; put it beside hangtime.js");
  return globalThis.HangtimeFormats.start();
}

/** Resolves whether the script loads or not. */
function runScript(): Promise<unknown> {
  const tag = document.createElement("script");
  const ownAddress = new URL(ownTag?.src || document.baseURI);
  // The same query, so that whatever refreshes a cached copy of one refreshes both.
  tag.src = new URL(`hangtime-formats.js${ownTag?.src ? ownAddress.search : ""}`, ownAddress).href;
  tag.nonce = ownTag?.nonce ?? "";
  return new Promise((resolve) => {
    tag.onload = resolve;
    tag.onerror = resolve;
    document.head.append(tag);
  });
}
