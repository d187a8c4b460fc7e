import type { HangtimeErrorCode, TableCandidate, TableColumn } from "../../generated/types.js";

/** A request that cannot be answered as it stands. The message says how to fix it. */
export class HangtimeError extends Error {
  override readonly name = "HangtimeError";

  constructor(
    readonly code: HangtimeErrorCode,
    /** The field to change. One inside another is dotted: `engine.dt`. */
    readonly field: string,
    message: string,
    /** From `read_table`: the line concerned. */
    readonly line: number | undefined = undefined,
    /** From `read_table`: the tables, columns, units or constant that `field` is about. */
    readonly choices: readonly string[] = [],
    /** From `read_table`: each table to choose from, with its line and first rows. */
    readonly tables: readonly TableCandidate[] = [],
    /** From `read_table`: the columns of the table that it was reading. */
    readonly columns: readonly TableColumn[] = [],
  ) {
    super(message);
  }
}
