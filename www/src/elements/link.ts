// State in an address: `#v=1&name=text&…`. A link without `v` is of version 1.

export const LINK_VERSION = "1";
export const LAB_NAMES = ["motion", "triangle", "towers", "cannon", "shot", "chain"] as const;

export type Entries = [name: string, text: string][];

export function writeLink(entries: Entries): string {
  // Brackets and quotes are encoded as well, so that Markdown and chat programs do not cut the link short.
  const encode = (text: string): string =>
    new URLSearchParams([["", text]])
      .toString()
      .slice(1)
      .replaceAll("%2C", ",")
      .replace(/[.,]$|\*/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
  return `#${[["v", LINK_VERSION], ...entries].map(([name = "", text = ""]) => `${name}=${encode(text)}`).join("&")}`;
}

/** Throws an error that explains a damaged link. */
export function readLink(hash: string): Entries {
  const entries = hash
    .replace(/^#/, "")
    .split("&")
    .filter(Boolean)
    .map((pair): [string, string] => {
      const [name = "", ...rest] = pair.split("=");
      try {
        return [name, decodeURIComponent(rest.join("=").replaceAll("+", " "))];
      } catch {
        throw new Error(`its “${name.slice(0, 40)}” is cut short or garbled`);
      }
    });
  if (entries.some(([name, text]) => name === "v" && text !== LINK_VERSION))
    throw new Error("it is from a newer version of Hangtime");
  return entries.filter(([name]) => name !== "v");
}
