// The columns of a source, each with menus for its role and its unit.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { ColumnRole, ReadOptions, TableColumn } from "../../solver/labs.js";
import { dataTable, menu, select, typed } from "../widgets.js";

const ROLES: Readonly<Record<ColumnRole, string>> = {
  distance: "Distance",
  time: "Time of flight",
  control: "Control",
  ignored: "Left out",
};
const UNITS: Readonly<Record<ColumnRole, Readonly<Record<string, string>>>> = {
  distance: { m: "metres", cm: "centimetres", mm: "millimetres", in: "inches", ft: "feet" },
  time: { s: "seconds", ms: "milliseconds", frames: "video frames" },
  control: { rpm: "rpm", rps: "turns a second", degrees: "degrees", radians: "radians", rotations: "turns" },
  ignored: {},
};

export interface ColumnsView {
  columns: readonly TableColumn[];
  options: ReadOptions;
  /** As they are typed, which may not yet be in force. */
  names: readonly string[];
  rename(index: number, name: string): void;
  reread(options: ReadOptions): void;
}

/** The options with one column in a new role. Its unit is of the old role, so that goes. */
export function withRole({ columns, options }: ColumnsView, index: number, role: ColumnRole): ReadOptions {
  // A table has one time of flight. It has one distance too, unless it is made of several maps.
  const isSingle =
    role === "time" || (role === "distance" && columns.filter((other) => other.role === role).length === 1);
  const isDisplaced = (other: TableColumn): boolean => isSingle && other.role === role;
  const roles = columns.map((other, at) => (at === index ? role : isDisplaced(other) ? "control" : other.role));
  return { ...options, roles, units: options.units?.map((unit, at) => (roles[at] === columns[at]?.role ? unit : "")) };
}

/** A menu for every column in a role at once. It is left out where it could have no effect. */
export function unitMenu({ columns, options, reread }: ColumnsView, role: "distance" | "time"): TemplateResult | false {
  const name = `${role}_unit` as const;
  const choose = (unit: string): void => {
    const units = options.units?.map((own, index) => (columns[index]?.role === role ? "" : own));
    reread({ ...options, units, [name]: unit || undefined });
  };
  const label = role === "distance" ? "Distance unit" : "Time unit";
  return (
    columns.some((column) => column.role === role && !column.has_units) &&
    select(label, { "": "As the table says", ...UNITS[role] }, options[name] ?? "", choose)
  );
}

export function columnTable(view: ColumnsView): TemplateResult {
  const { columns, options, names, rename, reread } = view;
  const units = columns.map((_, index) => options.units?.[index] ?? "");
  const row = ({ role, first, has_units }: TableColumn, index: number): unknown[] => {
    const column = `column ${index + 1}`;
    const setRole = (key: string): void => reread(withRole(view, index, key as ColumnRole));
    const setUnit = (unit: string): void => reread({ ...options, units: units.with(index, unit) });
    // Cells that carry a unit settle a distance or a time. A control's can still be converted.
    const hasChoice = role === "control" || (role !== "ignored" && !has_units);
    const usual = role === "control" ? "As written" : "As above";
    return [
      html`<input type="text" spellcheck="false" aria-label="Name of ${column}" .value=${live(names[index] ?? "")} data-kept=${names[index] ?? ""}
        @input=${(event: Event) => rename(index, typed(event))} />`,
      menu(ROLES, role, setRole, `Role of ${column}`),
      hasChoice ? menu({ "": usual, ...UNITS[role] }, units[index] ?? "", setUnit, `Unit of ${column}`) : "",
      first.join(", "),
    ];
  };
  return html`<div class="wide source-columns">${dataTable("The columns that were found", ["Column", "Role", "Unit", "First values"], columns.map(row))}</div>`;
}
