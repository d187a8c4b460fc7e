// A tool's document as a file. Saved files must keep opening, so a change to their form needs a new version.

import type { Draft, LabDocument, Texts } from "../document.js";
import { isResult } from "../exercise/result.js";
import { LAB_NAMES } from "../link.js";
import { attributeName, presentation, type Table } from "../parameter.js";
import type { Item, SetDocument } from "../teach/set.js";

const FORMAT = "hangtime-document";
const VERSION = 1;

export interface SavedDocument extends LabDocument {
  /** The page that saved it, such as "robots". */
  tool: string;
  lab: string;
  /** A teacher's exercises. */
  set?: SetDocument | undefined;
}

export const writeDocument = (saved: SavedDocument): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, ...saved }, undefined, 2)}\n`;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";
const isListOf = <T>(value: unknown, isEntry: (entry: unknown) => entry is T): value is T[] =>
  Array.isArray(value) && value.every(isEntry);

function tableOf(lab: unknown): Table | undefined {
  const isLab = LAB_NAMES.some((name) => name === lab);
  return isLab ? (customElements.get(`hangtime-${lab}`) as unknown as { parameters: Table }).parameters : undefined;
}

const isDraft = (draft: unknown): draft is Draft =>
  isRecord(draft) && isText(draft.field) && isText(draft.text) && isText(draft.fault ?? "");

/** Throws an error that names the first that is wrong, since people edit these by hand. */
function requireTexts(texts: unknown, table: Table): asserts texts is Texts {
  if (!isRecord(texts)) throw new Error("it is damaged");
  for (const [name, text] of Object.entries(texts)) {
    const isSetting = Object.hasOwn(table, name) && !Object.hasOwn(presentation, name);
    if (!isSetting) throw new Error(`there is no setting called “${name.slice(0, 40)}”`);
    if (!isText(text)) throw new Error(`the value of “${name}” is not in quotation marks`);
  }
}

/** An item's entries become attributes in a page for students, so each must be one of its lab's own. */
function isItem(item: unknown): item is Item {
  if (!isRecord(item) || !isText(item.title)) return false;
  const attributes = Object.keys(tableOf(item.lab) ?? {}).map(attributeName);
  const isEntry = (entry: unknown): entry is string[] =>
    isListOf(entry, isText) && entry.length === 2 && attributes.includes(entry[0] ?? "");
  return attributes.length > 0 && isListOf(item.entries, isEntry);
}

function isSet(set: unknown): set is SetDocument {
  if (!isRecord(set)) return false;
  const { title, items, lang = "", students = "", results = [] } = set;
  return [title, lang, students].every(isText) && isListOf(items, isItem) && isListOf(results, isResult);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("it is not JSON in UTF-8, or it has been cut short");
  }
}

/** Throws an error whose message follows the words "cannot be opened, because". */
export async function readDocument(file: File, tool: string): Promise<SavedDocument> {
  const saved = parsed(await file.text());
  if (!isRecord(saved) || saved.format !== FORMAT) throw new Error("it was not saved with the button “Save as a file”");
  if (saved.version !== VERSION) throw new Error("it is from a newer version of Hangtime");
  if (saved.tool !== tool) throw new Error(`it belongs to another page, ${String(saved.tool).slice(0, 20)}.html`);
  const { lab, texts, drafts, notes, set } = saved;
  const table = tableOf(lab);
  if (!table) throw new Error(`there is no lab called “${String(lab).slice(0, 40)}”`);
  requireTexts(texts, table);
  const isWhole = isListOf(drafts, isDraft) && isRecord(notes);
  if (!isWhole || (set !== undefined && !isSet(set))) throw new Error("it is damaged");
  return { tool, lab: String(lab), texts, drafts, notes, set };
}
