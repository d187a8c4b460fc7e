// `hangtime.js`: the elements, and the solver as the global `Hangtime`, in one classic script.

import shared from "../generated/shared.js";
import { defineElements } from "./elements/define.js";
import { origin } from "./elements/origin.js";
import { loadFormats } from "./formats/load.js";
import * as api from "./index.js";
import { runScriptBeside } from "./script-beside.js";

/** The function that the build wraps this script in. */
declare const hangtimeBundle: () => void;

origin.script = (document.currentScript as HTMLScriptElement | null)?.src || undefined;
origin.source = async () => {
  await loadFormats();
  return `${globalThis.HangtimeFormats?.source() ?? ""}(${hangtimeBundle})();`;
};
origin.catalogue = async (code) => {
  if (!globalThis.HangtimeLanguages?.[code]) await runScriptBeside(`hangtime-${code}.js`);
  return globalThis.HangtimeLanguages?.[code];
};
// If the script is included twice, the first copy wins.
if (!("Hangtime" in globalThis)) Object.assign(globalThis, { Hangtime: api });
defineElements(async () => {
  if (!globalThis.HangtimeFormats) throw new Error("The second script is missing.");
  return globalThis.HangtimeFormats.tools((name) => shared[name]);
});
