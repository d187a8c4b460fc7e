// The public functions that read and write files. Each throws only `HangtimeError`.

import type {
  FileRequest,
  FindResult,
  GameCodeRequest,
  ReadOptions,
  ReadResult,
  RobotCodeRequest,
} from "../../generated/types.js";
import { callFormats } from "./load.js";

/** Finds every list of numbers in a file, so that a person can choose those that make the table. */
export function find_lists(input: string | Uint8Array | ArrayBuffer): FindResult {
  return callFormats((formats) => formats.find_lists(input));
}

/** Reads a firing table from CSV, TSV, Markdown, JSON, Java, Kotlin, C++ or Python. Code is read, never run. */
export function read_table(input: string | Uint8Array | ArrayBuffer, options: ReadOptions = {}): ReadResult {
  return callFormats((formats) => formats.read_table(input, options));
}

/** Writes firing tables and their solver as one source file. */
export function robot_code(request: RobotCodeRequest): string {
  return callFormats((formats) => formats.robot_code(request));
}

/** A solver for a game, as one source file in C# or GDScript. */
export function game_code(request: GameCodeRequest): string {
  return callFormats((formats) => formats.game_code(request));
}

/** Writes a chain of blocks as a Minecraft file. */
export function catenary_file(request: FileRequest): Uint8Array {
  return callFormats((formats) => formats.catenary_file(request));
}
