// The `hangtime` package: the solver and the file formats, with no DOM.

import { loadFormats } from "./formats/load.js";
import { load } from "./solver/load.js";

export type {
  ColumnRole,
  FileRequest,
  FindResult,
  FoundList,
  GameCodeRequest,
  ReadOptions,
  ReadResult,
  RobotCodeRequest,
} from "../generated/types.js";
export * from "./formats/api.js";
export * from "./solver.js";

/** Loads the solver and the file formats. Await it once before any other call; calling it again is harmless. */
export async function init(): Promise<void> {
  await Promise.all([load(), loadFormats()]);
}
