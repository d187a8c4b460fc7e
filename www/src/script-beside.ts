// How the classic script gets its other files.

const ownTag = document.currentScript as HTMLScriptElement | null;

/** Runs a script from the same folder. Resolves whether it loads or not. */
export function runScriptBeside(name: string): Promise<unknown> {
  const tag = document.createElement("script");
  const ownAddress = new URL(ownTag?.src || document.baseURI);
  // The same query, so that whatever refreshes a cached copy of one refreshes all.
  tag.src = new URL(`${name}${ownTag?.src ? ownAddress.search : ""}`, ownAddress).href;
  tag.nonce = ownTag?.nonce ?? "";
  return new Promise((resolve) => {
    tag.onload = resolve;
    tag.onerror = resolve;
    document.head.append(tag);
  });
}
