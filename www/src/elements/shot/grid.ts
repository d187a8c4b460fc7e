// A firing table as a grid of cells to edit.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable } from "../../solver/labs.js";
import { roundTo, significant } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import { button, scroller, typed } from "../controls.js";
import { message } from "../messages.js";
import { parseNumber } from "../numbers.js";
import { requireUsable } from "./model.js";

const PAGE = 25;

export type Curve = readonly [name: string, points: readonly Point[]];
/** A distance, then each curve's value there, if it has one. */
type Row = (number | undefined)[];

/** The time of flight and then the controls, each by ascending distance. */
export function curvesOf({ time_of_flight = [], controls = {} }: FiringTable): Curve[] {
  const named: Curve[] = [["Time of flight (s)", time_of_flight], ...Object.entries(controls)];
  return named.map(([name, points]) => [name, Array.from(points).sort((a, b) => a[0] - b[0])]);
}

function rowsOf(curves: readonly Curve[]): Row[] {
  const lookUps = curves.map(([, points]) => new Map(points));
  const distances = [...new Set(lookUps.flatMap((lookUp) => [...lookUp.keys()]))].sort((a, b) => a - b);
  return distances.map((distance) => [distance, ...lookUps.map((lookUp) => lookUp.get(distance))]);
}

function tableOf(curves: readonly Curve[], rows: readonly Row[]): FiringTable {
  const points = (column: number): Point[] =>
    rows.filter((row) => row[column] !== undefined).map((row) => [row[0] ?? 0, row[column] ?? 0]);
  const controls = curves.slice(1).map(([name], index) => [name, points(index + 2)] as const);
  return {
    time_of_flight: points(1),
    controls: Object.fromEntries(controls.filter(([, values]) => values.length > 0)),
  };
}

/** Without the stray last digit that a sum in source code can leave. */
const tidy = (value: number | undefined): string => (value === undefined ? "" : String(significant(value, 14)));

export class Grid {
  private page = 0;
  private fault: { text: string; row: number; column: number } | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly accept: (table: FiringTable) => void,
  ) {}

  render(table: FiringTable): TemplateResult {
    const curves = curvesOf(table);
    const [rows, headers] = [rowsOf(curves), ["Distance (m)", ...curves.map(([name]) => name)]];
    const first = PAGE * Math.min(this.page, Math.floor((rows.length - 1) / PAGE));
    const cell = (row: number, column: number): TemplateResult => {
      const parse = (text: string): number | undefined =>
        column > 0 && text.trim() === "" ? undefined : parseNumber(text);
      const change = (event: Event): void =>
        this.change(curves, () => rows.with(row, (rows[row] ?? []).with(column, parse(typed(event)))), row, column);
      return html`<td><input type="text" inputmode="decimal" aria-label="${headers[column]}, row ${row + 1}" .value=${tidy(rows[row]?.[column])}
        aria-invalid=${this.fault?.row === row && this.fault.column === column} @change=${change} /></td>`;
    };
    const line = (
      _: Row,
      offset: number,
    ): TemplateResult => html`<tr>${headers.map((_, column) => cell(first + offset, column))}
      <td><button type="button" class="quiet" aria-label="Remove row ${first + offset + 1}"
        @click=${() => this.change(curves, () => rows.toSpliced(first + offset, 1))}>✕</button></td></tr>`;
    const [farthest = 0, ...values] = rows.at(-1) ?? [];
    const addRow = (): void => {
      this.page = Math.floor(rows.length / PAGE);
      this.change(curves, () => [...rows, [roundTo(farthest + 0.5, 1e-6), ...values]]);
    };
    const turn = (pages: number): void => {
      [this.page, this.fault] = [first / PAGE + pages, undefined];
      this.host.requestUpdate();
    };
    return html`<div>
      ${scroller(
        "The table's rows",
        html`<table><thead><tr>${headers.map((header) => html`<th scope="col">${header}</th>`)}<td></td></tr></thead>
        ${keyed(`${first} ${rows.length} ${headers}`, html`<tbody>${rows.slice(first, first + PAGE).map(line)}</tbody>`)}</table>`,
      )}
      <div role="alert">${this.fault ? html`<p class="warning">${message(this.fault.text)}</p>` : nothing}</div>
      <div class="row">${button("Add a row", addRow)}
        ${
          rows.length > PAGE
            ? html`${button("Nearer", () => turn(-1), "", first === 0)}${button("Farther", () => turn(1), "", first + PAGE >= rows.length)}
          <span class="note">From row ${first + 1} of ${rows.length}</span>`
            : nothing
        }
      </div></div>`;
  }

  /** A change that would spoil the table is explained, and not made. */
  private change(curves: readonly Curve[], changed: () => Row[], row = -1, column = -1): void {
    this.fault = undefined;
    try {
      const table = tableOf(curves, changed());
      requireUsable(table);
      this.accept(table);
    } catch (error) {
      const { message: text } = error as Error;
      this.fault = {
        text: error instanceof HangtimeError ? text : `Row ${row + 1}: that must be ${text}.`,
        row,
        column,
      };
    }
    this.host.requestUpdate();
  }
}
