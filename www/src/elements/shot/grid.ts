// A firing table as a grid of cells to edit. The edited sheet is the table's draft, so Undo restores it too.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable } from "../../solver/labs.js";
import { roundTo } from "../../view/format.js";
import type { Point } from "../../view/vector.js";
import type { Draft } from "../document.js";
import { message } from "../messages.js";
import type { Changes } from "../parameter.js";
import type { Settings } from "../settings.js";
import { button, scroller, typed } from "../widgets.js";
import { requireUsable } from "./model.js";
import type { Parameters } from "./parameters.js";
import {
  distanceOf,
  refusals,
  retried,
  type Sheet,
  type SheetCell,
  sheetOf,
  sorted,
  tableOf,
  textOf,
  withTyped,
} from "./sheet.js";

interface Host extends ReactiveControllerHost {
  readonly shadowRoot: ShadowRoot | null;
  readonly settings: Settings<Parameters>;
  edit(changes: Changes<Parameters>, draft?: Draft): void;
}

const PAGE = 25;
/** How much farther a new row is than the farthest, in metres. */
const NEW_ROW_GAP = 0.5;

const inWords = (text: string): TemplateResult =>
  message(text, (name) => ({ table: "the table", time_of_flight: "Time of flight" })[name]);

export class Grid {
  private page = 0;
  /** Why a row could not be removed or added, for as long as the table is the same. */
  private objection: { table: string; text: string } | undefined;
  /** The text in the cell that is being typed in, which an update must not overwrite. */
  private unfinished: { cell: string; text: string } | undefined;

  /** `onMeasured` is given a distance, and the time that the reader has typed over its estimate. */
  constructor(
    private readonly host: Host,
    private readonly onMeasured: (row: Point) => void,
  ) {}

  render(table: FiringTable): TemplateResult {
    const draft = this.host.settings.draft("table");
    const sheet = draft ? (JSON.parse(draft.text) as Sheet) : sheetOf(table);
    const { rows } = sheet;
    const headers = ["Distance (m)", "Time of flight (s)", ...sheet.controls];
    const first = PAGE * Math.min(this.page, Math.floor((rows.length - 1) / PAGE));
    const lines = rows
      .slice(first, first + PAGE)
      .map((cells, offset) => this.line(sheet, headers, cells, first + offset));
    const turn = (pages: number): void => {
      this.page = first / PAGE + pages;
      this.host.requestUpdate();
    };
    const isSorted = rows.every((row, index) => index === 0 || distanceOf(rows[index - 1]) <= distanceOf(row));
    const objection = this.objection?.table === this.host.settings.text("table") ? this.objection.text : undefined;
    return html`<div>
      ${scroller(
        "The table's rows",
        html`<table><thead><tr>${headers.map((header) => html`<th scope="col">${header}</th>`)}<td></td></tr></thead>
        <tbody>${lines}</tbody></table>`,
      )}
      <div class="row">${button("Add a row", () => this.addRow(sheet))}
        ${button("Sort by distance", () => this.accept(sorted(sheet)), "", isSorted)}
        ${
          rows.length > PAGE
            ? html`${button("Nearer", () => turn(-1), "", first === 0)}${button("Farther", () => turn(1), "", first + PAGE >= rows.length)}
          <span class="note">From row ${first + 1} of ${rows.length}</span>`
            : nothing
        }
      </div>
      <div role="alert">${objection ? html`<p class="warning">${inWords(objection)}</p>` : nothing}</div></div>`;
  }

  /** A row, and under it what is wrong with any of its cells. */
  private line(sheet: Sheet, headers: readonly string[], cells: readonly SheetCell[], row: number): TemplateResult {
    const field = (cell: SheetCell, column: number): TemplateResult => {
      const label = `${headers[column]}, row ${row + 1}`;
      const type = (event: Event): void => {
        this.unfinished = { cell: label, text: typed(event) };
      };
      const finish = (event: Event): void => {
        const frameRate = this.host.settings.valueOrDefault("frame_rate") as number | undefined;
        const changed = withTyped(sheet, row, column, typed(event), frameRate);
        const time = changed.rows[row]?.[1];
        if (column === 1 && sheet.time_source === "estimated" && time?.value && !time.refused)
          this.onMeasured([distanceOf(cells), time.value]);
        this.accept(changed);
      };
      const leave = (): void => {
        this.unfinished = undefined;
      };
      const shown = this.unfinished?.cell === label ? this.unfinished.text : textOf(cell);
      return html`<td><input type="text" inputmode="decimal" aria-label=${label} .value=${live(shown)} data-kept=${textOf(cell)}
        aria-invalid=${Boolean(cell.refused)} aria-describedby=${cell.refused ? `row-${row}-fault` : nothing}
        @input=${type} @change=${finish} @blur=${leave} /></td>`;
    };
    const remove = ({ detail: clicks }: MouseEvent): void => {
      // The next row's button moves under the pointer, where a double click would press it too.
      if (clicks < 2) this.accept({ ...sheet, rows: sheet.rows.toSpliced(row, 1) });
    };
    const faults = cells.flatMap(({ refused }, column) =>
      refused ? html`<p class="fault">${headers[column]}: ${inWords(refused.why)}</p>` : [],
    );
    return html`<tr>${cells.map(field)}
        <td><button type="button" class="quiet" aria-label="Remove row ${row + 1}" @click=${remove}>✕</button></td></tr>
      ${faults.length > 0 ? html`<tr><td id="row-${row}-fault" colspan=${cells.length + 1}>${faults}</td></tr>` : nothing}`;
  }

  private async addRow(sheet: Sheet): Promise<void> {
    const farthest = sorted(sheet).rows.at(-1) ?? [];
    const row = farthest
      .map(({ value }) => ({ value }))
      .with(0, { value: roundTo(distanceOf(farthest) + NEW_ROW_GAP, 1e-6) });
    this.page = Math.floor(sheet.rows.length / PAGE);
    this.accept({ ...sheet, rows: [...sheet.rows, row] });
    await this.host.updateComplete;
    const distance = this.host.shadowRoot?.querySelector<HTMLInputElement>(
      `[aria-label="Distance (m), row ${sheet.rows.length + 1}"]`,
    );
    distance?.focus();
    distance?.select();
  }

  private accept(changed: Sheet): void {
    this.unfinished = undefined;
    const sheet = retried(changed);
    const table = tableOf(sheet);
    try {
      requireUsable(table);
    } catch (error) {
      if (!(error instanceof HangtimeError)) throw error;
      this.objection = {
        table: this.host.settings.text("table"),
        text: table.time_of_flight?.length ? error.message : "That row has the only time of flight, so it stays.",
      };
      this.host.requestUpdate();
      return;
    }
    const [refusal] = refusals(sheet);
    const fault = refusal && `Row ${refusal.row + 1} of the \`table\`: ${refusal.why}`;
    this.host.edit({ table }, { field: "table", text: JSON.stringify(sheet), fault });
  }
}
