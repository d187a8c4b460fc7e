// `hangtime-formats.js`, which `hangtime.js` asks for when it first has a file to read or write.

import { start } from "./module.js";

/** The function that the build wraps this script in. */
declare const hangtimeBundle: () => void;

declare global {
  var HangtimeFormats: { start: typeof start; source(): string } | undefined;
}

globalThis.HangtimeFormats = { start, source: () => `(${hangtimeBundle})();` };
