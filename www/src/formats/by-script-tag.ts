// How the classic script gets the file formats: from beside itself, unless the page has them already.

import { runScriptBeside } from "../script-beside.js";
import type { Formats } from "./module.js";

export async function startFormats(): Promise<Formats> {
  if (!globalThis.HangtimeFormats) await runScriptBeside("hangtime-formats.js");
  if (!globalThis.HangtimeFormats) throw new Error("hangtime-formats.js is missing; put it beside hangtime.js");
  return globalThis.HangtimeFormats.start();
}
