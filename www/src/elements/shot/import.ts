// The source that a table is read from, as the lab's document has it; and what reading it again comes to.

import { read_table } from "../../formats/api.js";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable, ReadOptions } from "../../solver/labs.js";
import type { Note, Texts } from "../document.js";
import { withoutCaveat } from "./table.js";

/** A table as some `lists` were read, and as it was then edited. */
interface Edits {
  lists: string;
  read: FiringTable;
  edited: FiringTable;
}

export interface Import {
  /** What is in the box, which need not be the source: a file may have been opened since. */
  pasted: string;
  source: string;
  /** The file's. */
  name: string;
  options: ReadOptions;
  /** The columns' names, once the reader has started to change them. */
  names?: readonly string[] | undefined;
  /** For each choice of lists that has been in force, from the latest back. */
  edits: readonly Edits[];
  /** Whether the reading has no times of flight, and is on show until it is given some. */
  isUntimed: boolean;
  /** Why a file cannot be opened, or its table used. */
  refusal?: string | undefined;
}

export const IMPORT: Note<Import> = {
  name: "import",
  initial: { pasted: "", source: "", name: "", options: {}, edits: [], isUntimed: false },
};

/** The `table` and `table_note` that the reader last brought in or edited. */
export const OWN_TABLE: Note<Texts | undefined> = { name: "own_table", initial: undefined };

const MOST_EDITED_TABLES = 16;

/** What the table of a source is called. */
export const noteFor = ({ name }: Import): string => `From ${name}`;

/** A `reading` with the edits that were made to earlier ones; undefined if it has nothing in common with those. */
export function withEdits(reading: FiringTable, edits: readonly Edits[], is_same_text = true): FiringTable | undefined {
  const earlier = edits.map(({ read, edited }) => ({ read, edited }));
  return callFormats((formats) => formats.with_edits({ reading, earlier, is_same_text })).table ?? undefined;
}

/** With a table that was `read` under its options, and is now in force as `edited`. */
export function adopted(state: Import, read: FiringTable, edited: FiringTable): Import {
  const lists = String(state.options.lists ?? "");
  const others = state.edits.filter((each) => each.lists !== lists);
  return { ...state, isUntimed: false, edits: [{ lists, read, edited }, ...others].slice(0, MOST_EDITED_TABLES) };
}

/** After the reader has changed the lab's `table`. An edit is noted, so that reading the source again cannot drop it. */
export function following(state: Import, table: FiringTable | undefined, note = ""): Import {
  const [latest, ...older] = state.edits;
  if (table && latest && withoutCaveat(note) === noteFor(state))
    return { ...state, isUntimed: false, edits: [{ ...latest, edited: table }, ...older] };
  return state.isUntimed ? { ...state, isUntimed: false } : state;
}

/** With another `source`. If that is the same one, mended, the options and the edits still hold. */
export function withSource(state: Import, source: string, name: string): Import {
  if (source === state.source) return { ...state, name };
  const fresh = { ...IMPORT.initial, pasted: state.pasted, source, name };
  const reading = state.edits.length > 0 ? attempt(() => read_table(source, state.options)) : undefined;
  if (!reading || reading instanceof HangtimeError) return fresh;
  const merged = withEdits(reading.table, state.edits.slice(0, 1), false);
  return merged ? adopted({ ...fresh, options: state.options }, reading.table, merged) : fresh;
}
