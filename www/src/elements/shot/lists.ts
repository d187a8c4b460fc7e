// The lists of numbers in a source, each with a box to tick if it is part of the table.

import { html, type TemplateResult } from "lit";
import type { FoundList } from "../../solver/labs.js";
import { count, figure } from "../../view/format.js";
import { check, dataTable } from "../widgets.js";

const ROWS_SHOWN = 3;
const CELLS_SHOWN = 6;

export function listTable(
  lists: readonly FoundList[],
  ticked: readonly string[],
  choose: (names: string[]) => void,
): TemplateResult {
  const row = ({ name, line, rows }: FoundList): unknown[] => {
    const toggle = (isOn: boolean): void => choose(isOn ? [...ticked, name] : ticked.filter((other) => other !== name));
    return [check(name, ticked.includes(name), toggle), line, rows.length, firstRows(rows)];
  };
  return html`<div class="wide source-lists"><b>This has ${count(lists.length, "list")} of numbers. Tick those that make your table.</b>
    ${dataTable("The lists that were found", ["List", "Line", "Rows", "First rows"], lists.map(row))}</div>`;
}

function firstRows(rows: FoundList["rows"]): string {
  const cell = (value: number | null): string => (value === null ? "?" : figure(value, 5));
  const shown = rows.slice(0, ROWS_SHOWN).map((row) => `(${row.slice(0, CELLS_SHOWN).map(cell).join(",\u00a0")})`);
  return [...shown, ...(rows.length > ROWS_SHOWN ? ["…"] : [])].join(" ");
}
