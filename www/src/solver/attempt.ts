import { HangtimeError } from "./error.js";

/** What a call to the solver gives, or its refusal. Any other error is a bug, and is thrown on. */
export function attempt<T>(call: () => T): T | HangtimeError {
  try {
    return call();
  } catch (error) {
    if (error instanceof HangtimeError) return error;
    throw error;
  }
}
