// A robot's several tables. One is in use, in the lab's own attributes, and the others wait in `tables`.

import { html, nothing, type TemplateResult } from "lit";
import { figure, measure } from "../../view/format.js";
import type { LabDocument, Note, Texts } from "../document.js";
import { pick } from "../parameter.js";
import { button, input } from "../widgets.js";
import { SUBJECT } from "./evidence.js";
import type { Host } from "./host.js";
import { IMPORT, type Import, OWN_TABLE } from "./import.js";
import { EVIDENCE } from "./launcher.js";
import { MOST_TABLES, type NamedTable, type ShotValues } from "./parameters.js";
import { spanOf } from "./table.js";

/** The attributes that each table has for itself. */
const OWN = [
  "table",
  "table_note",
  "goal_height",
  "goal_radius",
  "target",
  "frame_rate",
  "probe",
  ...EVIDENCE,
] as const;
const OWN_NOTES = [IMPORT.name, OWN_TABLE.name, SUBJECT.name];
/** Each waiting table's notes, by its id. */
const WAITING: Note<Readonly<Record<number, LabDocument["notes"]>>> = { name: "waiting_tables", initial: {} };

const withoutOwn = (texts: Texts): Texts =>
  Object.fromEntries(Object.entries(texts).filter(([name]) => !OWN.some((own) => own === name)));

/** In the order of the robot's code. A `pass-table` is one more. */
export function tablesOf({ tables, pass_table }: ShotValues): NamedTable[] {
  const listed = tables ?? [{ id: 1, name: pass_table ? "goal" : "main" }];
  return pass_table ? [...listed, { id: 0, name: "pass", texts: { table: JSON.stringify(pass_table) } }] : listed;
}

/** The lab's values, had that table been the one in use. */
export function valuesWith(lab: Host, { texts }: NamedTable, values: ShotValues): ShotValues {
  if (!texts) return values;
  const theirs = lab.settings.valuesOf({ ...withoutOwn(lab.document.texts), ...pick(texts, ...OWN) });
  return { ...theirs, tables: undefined };
}

/** Whether what was last read for it still waits for times of flight. */
export function isUntimed(lab: Host, { id, texts }: NamedTable): boolean {
  const imported = texts ? (lab.noted(WAITING)[id]?.[IMPORT.name] as Import | undefined) : lab.noted(IMPORT);
  return imported?.isUntimed ?? false;
}

export function nameFault(named: NamedTable, all: readonly NamedTable[]): string | undefined {
  if (!/^\p{L}/u.test(named.name)) return "A table's name must start with a letter.";
  return all.some((other) => other.id !== named.id && other.name === named.name)
    ? `Two tables are called “${named.name}”.`
    : undefined;
}

export function changeTables(lab: Host, tables: NamedTable[]): void {
  lab.edit({ tables, pass_table: undefined });
}

/** Puts the table with this `id` in use, and the one that was there among those that wait. */
function turnTo(lab: Host, all: readonly NamedTable[], id: number, notesIfNone: LabDocument["notes"] = {}): void {
  const { texts, drafts, notes } = lab.document;
  const [leaving, coming] = [all.find((each) => !each.texts), all.find((each) => each.id === id)];
  const tables = all.map((each) => ({
    ...each,
    texts: each === coming ? undefined : (each.texts ?? pick(texts, ...OWN)),
  }));
  const { [id]: theirs = notesIfNone, ...waiting } = lab.noted(WAITING);
  const shared = Object.fromEntries(Object.entries(notes).filter(([name]) => !OWN_NOTES.includes(name)));
  const { pass_table: _, ...kept } = withoutOwn(texts);
  const stillWaiting = leaving ? { ...waiting, [leaving.id]: pick(notes, ...OWN_NOTES) } : waiting;
  lab.open({
    texts: { ...kept, ...pick(texts, "target"), ...pick(coming?.texts ?? {}, ...OWN), tables: JSON.stringify(tables) },
    drafts: drafts.filter(({ field }) => !OWN.some((name) => field.split(".")[0] === name)),
    notes: { ...shared, ...theirs, [WAITING.name]: stillWaiting },
  });
}

/** It starts with the same rows and the same pasted file, but with no goal and no timed shots. */
function add(lab: Host, present: readonly NamedTable[]): void {
  const all = present.map((each) => (present.length === 1 && each.name === "main" ? { ...each, name: "goal" } : each));
  const id = Math.max(...all.map((each) => each.id)) + 1;
  const name = all.some((each) => each.name === "pass") ? `table ${id}` : "pass";
  const texts = { ...pick(lab.document.texts, "table", "target"), table_note: "A copy, until you bring another" };
  turnTo(lab, [...all, { id, name, texts }], id, { [IMPORT.name]: { ...lab.noted(IMPORT), isUntimed: false } });
}

function describe({ table, goal_height }: ShotValues): string {
  if (!table) return "No table";
  const [nearest, farthest] = spanOf(table);
  const rows = Number.isFinite(farthest) ? `${figure(nearest)} to ${measure(farthest, "m")}` : "Any distance";
  return `${rows}${goal_height === undefined ? "" : `, into a goal ${measure(goal_height, "m")} high`}`;
}

export function tableList(lab: Host, values: ShotValues): TemplateResult {
  const all = tablesOf(values);
  const addButton = button("Add a table", () => add(lab, all), "", all.length >= MOST_TABLES);
  if (all.length === 1)
    return html`<div class="wide row">${addButton}<span class="note">For passing, or another goal.</span></div>`;
  const remove = (named: NamedTable): void => {
    const rest = all.filter((each) => each !== named);
    if (named.texts) changeTables(lab, rest);
    else turnTo(lab, rest, rest[0]?.id ?? 0);
  };
  const row = (named: NamedTable, index: number): TemplateResult => {
    const raise = (): void => changeTables(lab, all.toSpliced(index, 1).toSpliced(index - 1, 0, named));
    return html`<li class="chips"><button type="button" aria-pressed=${!named.texts} @click=${() => named.texts && turnTo(lab, all, named.id)}>${named.name || "No name"}</button>
      <span class="note">${describe(valuesWith(lab, named, values))}</span>
      ${index > 0 ? html`<button type="button" class="quiet" aria-label="Move ${named.name} up" @click=${raise}>↑</button>` : nothing}
      <button type="button" class="quiet" aria-label="Remove ${named.name}" @click=${() => remove(named)}>✕</button></li>`;
  };
  const inUse = all.find((each) => !each.texts) as NamedTable;
  const rename = (name: string): void => changeTables(lab, all.with(all.indexOf(inUse), { ...inUse, name }));
  return html`<div class="wide stack" role="group" aria-label="Your tables"><ul class="tables">${all.map(row)}</ul>
    <p class="note">The robot starts with the first. Each has its own goal and timed shots, and the steps below are for the one that is pressed.</p></div>
    ${input("This table's name", inUse.name, rename, nameFault(inUse, all))}<div class="wide row">${addButton}</div>`;
}
