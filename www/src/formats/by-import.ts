// How the package gets the file formats. The classic script is built with `by-script-tag.ts` in place of this.

import type { Formats } from "./module.js";

export async function startFormats(): Promise<Formats> {
  const { start } = await import("./module.js");
  return start();
}
