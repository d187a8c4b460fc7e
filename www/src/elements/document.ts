// A lab's document: all that its reader has typed, pasted or chosen, as one plain value.
//
// Undo and the browser's storage hold all of it. Links and snippets hold its texts, which are the lab's attributes.
// Stored documents must keep opening, so what is here may be added to, but not changed.

/** What stands in a field, where that is not its attribute's text: `80 ms` for 0.08, or something that was refused. */
export interface Draft {
  /** A parameter's name, or a part of one such as `engine.dt`. */
  field: string;
  text: string;
  /** The unit that its field had when it was typed. */
  measure?: string;
  /** Why it is not in force. */
  fault?: string | undefined;
}

/** By parameter name. */
export type Texts = Readonly<Record<string, string>>;

/** How the author presented the lab is no part of it. */
export interface LabDocument {
  texts: Texts;
  drafts: readonly Draft[];
  /** By a `Note`'s name. Each value is replaced whole, and never changed. */
  notes: Readonly<Record<string, unknown>>;
}

/** A part of the document that no model needs, and so is no attribute: a pasted file, say, or a class's name. */
export interface Note<T> {
  name: string;
  initial: T;
}

/** What a panel needs in order to keep its state in the document. */
export interface Notebook {
  noted<T>(note: Note<T>): T;
  /** A change by the reader. */
  note<T>(note: Note<T>, value: T): void;
}

export const EMPTY: LabDocument = { texts: {}, drafts: [], notes: {} };

/** What a choice has taken out of force, by a key of that choice's. It comes back when the choice is taken back. */
export const ASIDE: Note<Readonly<Record<string, Texts>>> = { name: "aside", initial: {} };

/** Whether the fields look the same in both. */
export function isSame(a: LabDocument, b: LabDocument): boolean {
  const shownIn = ({ texts, drafts }: LabDocument, field: string): string | undefined =>
    drafts.find((draft) => draft.field === field)?.text ?? texts[field];
  const fields = [a, b].flatMap(({ texts, drafts }) => [...Object.keys(texts), ...drafts.map(({ field }) => field)]);
  return (
    fields.every((field) => a.texts[field] === b.texts[field] && shownIn(a, field) === shownIn(b, field)) &&
    Object.keys({ ...a.notes, ...b.notes }).every((name) => isSameNote(a.notes[name], b.notes[name]))
  );
}

/** A note is nearly always the very same value, which saves comparing a pasted file. */
const isSameNote = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);
