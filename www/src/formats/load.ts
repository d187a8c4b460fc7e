// The file formats are a third of the code, and most readers never need them. So they load on demand.

import { HangtimeError } from "../solver/error.js";
import { call } from "../solver/instance.js";
import { startFormats } from "./by-import.js";
import type { Formats } from "./module.js";

let loading: Promise<void> | undefined;
let formats: Formats | undefined;
let failure: string | undefined;

/** Loads them, once. It never rejects, since all else works without them. */
export function loadFormats(): Promise<void> {
  loading ??= startFormats().then(
    (started) => {
      formats = started;
    },
    (error: Error) => {
      failure = `Files cannot be read or written: ${error.message}.`;
    },
  );
  return loading;
}

/** Why they did not load. */
export function formatsFailure(): string | undefined {
  return failure;
}

/** As `call`, with the exports of the formats. */
export function callFormats<T>(run: (glue: Formats) => T): T {
  const glue = formats;
  if (glue) return call(() => run(glue));
  throw new HangtimeError("invalid", "init", failure ?? "The solver has not loaded yet; `await init()` first.");
}
