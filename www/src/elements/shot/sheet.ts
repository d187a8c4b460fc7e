// A firing table as rows to edit. The rows stay in the order that the reader has them in.

import type { FiringTable } from "../../solver/labs.js";
import { significant } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import { refusal } from "../settings.js";
import { typedNumber } from "../typing.js";
import { requireUsable } from "./model.js";
import { curvesOf } from "./table.js";

export interface SheetCell {
  /** What the table holds; null where this curve has no point. */
  value: number | null;
  /** What was typed over it and refused, and why. */
  refused?: { text: string; why: string };
}

export interface Sheet {
  controls: string[];
  time_source: FiringTable["time_source"];
  /** Each has a distance, a time of flight, and then the controls. */
  rows: SheetCell[][];
}

/** Of the first two columns. A control's unit is the team's own. */
const UNITS = ["m", "s"];

export function sheetOf(table: FiringTable): Sheet {
  const lookUps = curvesOf(table).map(([, points]) => new Map(points));
  const distances = [...new Set(lookUps.flatMap((lookUp) => [...lookUp.keys()]))].sort((a, b) => a - b);
  const row = (distance: number): SheetCell[] =>
    [distance, ...lookUps.map((lookUp) => lookUp.get(distance) ?? null)].map((value) => ({ value }));
  return { controls: Object.keys(table.controls ?? {}), time_source: table.time_source, rows: distances.map(row) };
}

export const distanceOf = (row: readonly SheetCell[] = []): number => row[0]?.value ?? 0;

export function sorted(sheet: Sheet): Sheet {
  return { ...sheet, rows: sheet.rows.toSorted((a, b) => distanceOf(a) - distanceOf(b)) };
}

export function tableOf(sheet: Sheet): FiringTable {
  const { controls, time_source, rows } = sorted(sheet);
  const points = (column: number): Point[] =>
    rows.flatMap((row): Point[] => {
      const value = row[column]?.value ?? null;
      return value === null ? [] : [[distanceOf(row), value]];
    });
  const curves = controls.map((name, index) => [name, points(index + 2)] as const);
  return {
    time_of_flight: points(1),
    time_source,
    controls: Object.fromEntries(curves.filter(([, each]) => each.length > 0)),
  };
}

/** Without the stray last digit that a sum in source code can leave. */
export function textOf({ value, refused }: SheetCell): string {
  return refused?.text ?? (value === null ? "" : String(significant(value, 14)));
}

/** A control's name often ends with its unit, as `hood_deg` and `rpm` do, and that may be typed after a value. */
function withoutName(text: string, control = ""): string {
  const unit = /\d\s*([a-z]+)\s*$/i.exec(text)?.[1];
  return unit && control.split("_").at(-1) === unit.toLowerCase() ? text.slice(0, text.lastIndexOf(unit)) : text;
}

/** The sheet with `text` typed in one cell. If the table cannot take it, the cell keeps it beside its old value. */
export function withTyped(sheet: Sheet, row: number, column: number, text: string, frameRate?: number): Sheet {
  const cells = sheet.rows[row] ?? [];
  const having = (cell: SheetCell): Sheet => ({ ...sheet, rows: sheet.rows.with(row, cells.with(column, cell)) });
  const refuse = (why: string): Sheet => having({ value: cells[column]?.value ?? null, refused: { text, why } });
  if (column === 1 && !frameRate && /\d\s*f(rames?)?\s*$/i.test(text))
    return refuse("Give the video's frames a second, and type this again.");
  try {
    const number = withoutName(text, sheet.controls[column - UNITS.length]);
    const value = column > 0 && text.trim() === "" ? null : typedNumber(number, UNITS[column] ?? "", frameRate);
    const twin = column === 0 ? sheet.rows.findIndex((other) => other !== cells && distanceOf(other) === value) : -1;
    if (twin >= 0) return refuse(`Row ${twin + 1} has this distance already.`);
    const changed = having({ value });
    requireUsable(tableOf(changed));
    return changed;
  } catch (error) {
    return refuse(refusal("cell", error).message.replace("`cell`", "This"));
  }
}

/** Each cell that was refused, with its place. */
export function refusals({ rows }: Sheet): { row: number; column: number; text: string; why: string }[] {
  return rows.flatMap((cells, row) =>
    cells.flatMap(({ refused }, column) => (refused ? { row, column, ...refused } : [])),
  );
}

/** Tries the refused cells again, since another change may have made room for them. */
export function retried(sheet: Sheet): Sheet {
  return refusals(sheet).reduce((changed, { row, column, text }) => withTyped(changed, row, column, text), sheet);
}
