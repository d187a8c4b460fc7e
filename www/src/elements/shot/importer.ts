// Bringing a table in by paste, drop or file, and settling whatever it leaves open.

import { greatest } from "d3-array";
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { find_lists, read_table } from "../../solver/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable, FoundList, ReadOptions, ReadResult, TableColumn } from "../../solver/labs.js";
import { message } from "../messages.js";
import { button, select, typed } from "../widgets.js";
import { type ColumnsView, columnTable, unitMenu, withRole } from "./columns.js";
import { answerForm, NumberAnswer } from "./import-questions.js";
import { listTable } from "./lists.js";
import { requireUsable } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { carriedOver, likeness } from "./rereading.js";
import { withCaveat } from "./sheet.js";

const MOST_BYTES = 5_000_000;
const MOST_CHIPS = 12;
const FRAME_RATES = { 0: "Choose one", 24: "24", 25: "25", 30: "30", 50: "50", 60: "60", 120: "120", 240: "240" };
const LABELS: Readonly<Record<string, string>> = {
  columns: "columns",
  roles: "the menus below",
  constants: "the field below",
  lists: "lists",
  decimal: "decimal",
  distance_unit: "distance unit",
  time_unit: "time unit",
  frame_rate: "frame rate",
  time_of_flight: "time of flight",
};
const PASTED = "pasted text";

/** What the source gave under some options. */
interface Reading extends ReadResult {
  options: ReadOptions;
  note: string;
}

export class Importer {
  /** The latest reading, if it has no times of flight and so cannot yet be used. */
  untimed: Reading | undefined;

  /** What is in the box, which need not be the source: a file may have been opened since. */
  private pasted = "";
  private source: string | Uint8Array = "";
  private name = "";
  private options: ReadOptions = {};
  /** Every good reading of the source, since Undo can bring back the table of any. */
  private readings: Reading[] = [];
  private question: HangtimeError | undefined;
  private lists: readonly FoundList[] = [];
  /** The columns' names, once the reader has started to change them. */
  private names: string[] | undefined;
  private readonly number = new NumberAnswer(() => this.host.requestUpdate());

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly accept: (table: FiringTable, note: string) => void,
  ) {}

  readonly drop = {
    handleEvent: (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void this.open(event.dataTransfer.files[0]);
    },
  };

  render(values: ShotValues): TemplateResult {
    const { question } = this;
    const reading = question ? undefined : (this.untimed ?? this.readingBehind(values));
    const options = reading?.options ?? this.options;
    const edited = reading && !this.untimed && values.table ? { reading, table: values.table } : undefined;
    const columns = question?.columns ?? reading?.columns ?? [];
    const view: ColumnsView = {
      columns,
      options,
      names: this.names ?? columns.map(({ name }) => name),
      rename: (index, name) => {
        this.names = view.names.with(index, name);
        this.host.requestUpdate();
      },
      reread: (changed, keepsShape) => this.read(changed, keepsShape ? edited : undefined),
    };
    const notes = reading?.notes.map((note) => html`<li>${message(note, (name) => LABELS[name])}</li>`);
    return html`${this.box()}
      ${this.lists.length > 1 || question?.field === "table" ? this.choice(options) : nothing}
      ${question ? answerForm(question, options, this.number, (answered) => this.read(answered)) : nothing}
      ${columns.length > 0 ? this.menus(view) : nothing}
      <div class="wide" aria-live="polite">${notes ? html`<b>Read ${this.name}.</b><ul class="list note">${notes}</ul>` : nothing}</div>`;
  }

  /** For a table with no times: one time, to be taken for every distance. */
  assumption(): TemplateResult {
    const assume = (time_of_flight: number): void => this.read({ ...this.options, time_of_flight });
    return this.number.render("Assumed time of flight, s", "s", assume);
  }

  /** Until the reader has chosen, the likely lists are ticked. */
  private choice(options: ReadOptions): TemplateResult {
    const ticked = options.lists ?? this.lists.filter(({ likely }) => likely).map(({ name }) => name);
    // The other options are for the columns of the lists that they were given for.
    const { constants, decimal, distance_unit, time_unit, frame_rate } = options;
    const choose = (lists: string[]): void =>
      this.read({ lists, constants, decimal, distance_unit, time_unit, frame_rate });
    const confirm = button("Read the ticked lists", () => choose(ticked), "primary");
    return html`${listTable(this.lists, ticked, choose)}${this.question?.field === "table" ? html`<div class="wide">${confirm}</div>` : nothing}`;
  }

  private box(): TemplateResult {
    const readBox = (): void => {
      if (this.pasted.trim() !== "" || this.name === PASTED) this.take(this.pasted, PASTED);
      this.read();
    };
    const paste = (event: InputEvent): void => {
      this.pasted = typed(event);
      if (/^insertFrom(Paste|Drop)/.test(event.inputType)) readBox();
    };
    const choose = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      void this.open(picker.files?.[0]);
      // So that the same file, mended, can be chosen again.
      picker.value = "";
    };
    const { question } = this;
    // The lists are shown under the question, so it need not name them.
    const asked = question?.message.replace(/ Name the `lists`.*/s, " Check the ticks below.");
    return html`<div class="wide stack" @dragover=${this.drop} @drop=${this.drop}>
      <label for="table-text">Paste spreadsheet cells, CSV, JSON, or the whole Java, Kotlin, C++ or Python file that holds your table; or drop a file here.</label>
      <textarea id="table-text" rows="4" spellcheck="false" placeholder="timeOfFlightMap.put(2.5, 0.95);" .value=${this.pasted} @input=${paste}></textarea>
      <div class="row">${button("Read table", readBox, "primary")}<input type="file" aria-label="Open a table file" @change=${choose} /></div>
      <div role="alert">${asked ? html`<p class="warning">${message(asked, (name) => LABELS[name])}</p>` : nothing}</div>
    </div>`;
  }

  private menus(view: ColumnsView): TemplateResult {
    const { columns, options, names } = view;
    const asksForNames = this.question?.field === "columns";
    const asTime = (column: TableColumn, index: number): unknown =>
      column.role === "control" && column.name !== ""
        ? button(`It is ${column.name}`, () => this.read(withRole(view, index, "time")))
        : nothing;
    const lacksTime =
      asksForNames && columns.some(({ role }) => role === "distance") && !columns.some(({ role }) => role === "time");
    const setRate = (rate: string): void => view.reread({ ...options, frame_rate: Number(rate) || undefined }, true);
    const usesFrames = this.question?.field === "frame_rate" || options.frame_rate !== undefined;
    return html`${lacksTime ? html`<div class="wide chips">${columns.slice(0, MOST_CHIPS).map(asTime)}</div>` : nothing}
      ${unitMenu(view, "distance") || nothing}${unitMenu(view, "time") || nothing}
      ${usesFrames ? select("The video's frames a second", FRAME_RATES, String(options.frame_rate ?? 0), setRate) : nothing}
      ${columnTable(view)}
      ${asksForNames || this.names ? html`<div class="wide">${button("Use this", () => this.read({ ...options, columns: [...names] }), "primary")}</div>` : nothing}`;
  }

  /** The reading that the lab's table came from, if it did come from this source. */
  private readingBehind({ table, table_note }: ShotValues): Reading | undefined {
    const candidates = this.readings.filter(({ note }) => note === table_note);
    return table && greatest(candidates.toReversed(), (reading) => likeness(table, reading.table));
  }

  private take(source: string | Uint8Array, name: string): void {
    this.source = source;
    this.name = name;
    this.options = {};
    this.readings = [];
    const found = attempt(() => find_lists(source));
    this.lists = found instanceof HangtimeError ? [] : found.lists;
    this.names = undefined;
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    // One byte past the limit is enough for the reader to refuse it.
    this.take(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer()), file.name);
    this.read();
  }

  /** Reads the source with these options, keeping what has been `edited` in an earlier reading. A failure changes nothing. */
  private read(given = this.options, edited?: { reading: Reading; table: FiringTable }): void {
    // Names that were typed go into force with whatever else is chosen, but they are another table's if that changes.
    const options = this.names && given.lists === this.options.lists ? { ...given, columns: this.names } : given;
    this.options = options;
    this.question = undefined;
    this.untimed = undefined;
    this.names = undefined;
    this.number.clear();
    try {
      const read = read_table(this.source, options);
      const note = withCaveat(`From ${this.name}`, read.table);
      const reading = { ...read, options, note };
      if (read.table.time_of_flight) {
        const kept = edited ? carriedOver(edited.table, edited.reading.table, read.table) : read.table;
        requireUsable(kept);
        this.readings.push(reading);
        this.accept(kept, note);
      } else {
        this.untimed = reading;
      }
    } catch (error) {
      if (!(error instanceof HangtimeError)) throw error;
      this.question = error;
    }
    this.host.requestUpdate();
  }
}
