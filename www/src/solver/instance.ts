// This thread's instance of the wasm module, and the one way to call it.

import instantiate, * as glue from "../../generated/glue.js";
import type { Failure } from "../../generated/types.js";
import { HangtimeError } from "./error.js";

let ready = false;

export async function start(module: WebAssembly.Module): Promise<void> {
  await instantiate({ module_or_path: module });
  ready = true;
}

export function isReady(): boolean {
  return ready;
}

/** The exports, for use inside `call`. */
export { glue };

/** Runs an export, and turns the failure that it reports into a `HangtimeError`. */
export function call<T>(run: () => T): T {
  if (!ready) throw new HangtimeError("invalid", "init", "The solver has not loaded yet; `await init()` first.");
  try {
    return run();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { code, field, message, line, choices, tables, columns } = thrown as Failure;
    throw new HangtimeError(code, field, message, line, choices, tables, columns);
  }
}
