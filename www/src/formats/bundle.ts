// `hangtime-formats.js`: the file formats and the tools. `hangtime.js` asks for it when it first needs either.

import tools from "../../generated/tools.js";
import { start } from "./module.js";

/** The function that the build wraps this script in. */
declare const hangtimeBundle: () => void;

declare global {
  var HangtimeFormats: { start: typeof start; tools: typeof tools; source(): string } | undefined;
}

globalThis.HangtimeFormats = { start, tools, source: () => `(${hangtimeBundle})();` };
