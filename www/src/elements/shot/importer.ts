// Bringing a table in by paste, drop or file, and settling whatever it leaves open.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { find_lists, read_table } from "../../formats/api.js";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable, FoundList, ReadOptions, ReadResult, TableColumn } from "../../solver/labs.js";
import type { Notebook } from "../document.js";
import { lastOf } from "../last-of.js";
import { message } from "../messages.js";
import { button, select, typed } from "../widgets.js";
import { type ColumnsView, columnTable, unitMenu, withRole } from "./columns.js";
import { adopted, IMPORT, type Import, noteFor, withEdits, withSource } from "./import.js";
import { answerForm, numberAnswer } from "./import-questions.js";
import { listTable } from "./lists.js";
import { requireUsable } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { withCaveat, withoutCaveat } from "./table.js";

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

export class Importer {
  /** A long source is too slow to read whenever the lab is drawn. */
  private readonly readingOf = lastOf((source: string, options: ReadOptions) =>
    attempt(() => read_table(source, options)),
  );
  private readonly listsIn = lastOf((source: string) => {
    const found = attempt(() => find_lists(source));
    return found instanceof HangtimeError ? [] : found.lists;
  });

  constructor(
    private readonly host: Notebook,
    private readonly accept: (table: FiringTable, note: string) => void,
    /** Called for each table that is read, before it is accepted or shown. */
    private readonly onRead: (table: FiringTable) => void,
  ) {}

  readonly drop = {
    handleEvent: (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void this.open(event.dataTransfer.files[0]);
    },
  };

  private get state(): Import {
    return this.host.noted(IMPORT);
  }

  /** Undefined until there is a source. */
  private get reading(): ReadResult | HangtimeError | undefined {
    const { name, source, options } = this.state;
    return name === "" ? undefined : this.readingOf(source, options);
  }

  private get question(): HangtimeError | undefined {
    const { reading } = this;
    return reading instanceof HangtimeError ? reading : undefined;
  }

  /** The table that is waiting for times of flight, if any is. */
  get untimed(): FiringTable | undefined {
    const { reading, state } = this;
    if (!state.isUntimed || !reading || reading instanceof HangtimeError) return undefined;
    return withEdits(reading.table, state.edits) ?? reading.table;
  }

  render(values: ShotValues): TemplateResult {
    const { question, state } = this;
    const { options } = state;
    const isOnShow =
      state.isUntimed || state.refusal !== undefined || withoutCaveat(values.table_note ?? "") === noteFor(state);
    const reading = this.reading instanceof HangtimeError || !isOnShow ? undefined : this.reading;
    const columns = question?.columns ?? reading?.columns ?? [];
    const view: ColumnsView = {
      columns,
      options,
      names: state.names ?? columns.map(({ name }) => name),
      rename: (index, name) => this.host.note(IMPORT, { ...state, names: view.names.with(index, name) }),
      reread: (changed) => this.read(changed),
    };
    const notes = reading?.notes.map((note) => html`<li>${message(note, (name) => LABELS[name])}</li>`);
    return html`${this.box()}
      ${this.listsIn(state.source).length > 1 || question?.field === "table" ? this.choice(options) : nothing}
      ${question ? answerForm(question, options, this.host, (answered) => this.read(answered)) : nothing}
      ${columns.length > 0 ? this.menus(view) : nothing}
      <div class="wide" aria-live="polite">${notes ? html`<b>Read ${state.name}.</b><ul class="list note">${notes}</ul>` : nothing}</div>`;
  }

  /** The source's lists that are no part of the table, as the other arcs of a log are. */
  otherLists(): FoundList[] {
    const { reading, state } = this;
    if (!reading || reading instanceof HangtimeError) return [];
    return this.listsIn(state.source).filter(({ name }) => reading.left_out.includes(name));
  }

  /** For a table with no times: one time, to be taken for every distance. */
  assumption(): TemplateResult {
    const assume = (time_of_flight: number): void => this.read({ ...this.state.options, time_of_flight });
    return numberAnswer(this.host, "Assumed time of flight, s", "s", assume);
  }

  /** Puts the reading in force, as this `table`: with its edits, or with the times that it lacked. */
  adopt(table: FiringTable): void {
    const { reading, state } = this;
    if (!reading || reading instanceof HangtimeError) return;
    this.host.note(IMPORT, adopted(state, reading.table, table));
    this.accept(table, withCaveat(noteFor(state), table));
  }

  /** Changes the table that is waiting for times, which goes on waiting. */
  amend(table: FiringTable): void {
    const { reading, state } = this;
    if (reading && !(reading instanceof HangtimeError))
      this.host.note(IMPORT, { ...adopted(state, reading.table, table), isUntimed: true });
  }

  /** Until the reader has chosen, the likely lists are ticked. */
  private choice(options: ReadOptions): TemplateResult {
    const lists = this.listsIn(this.state.source);
    const ticked = options.lists ?? lists.filter(({ likely }) => likely).map(({ name }) => name);
    // The other options are for the columns of the lists that they were given for.
    const { constants, decimal, distance_unit, time_unit, frame_rate } = options;
    const choose = (names: string[]): void =>
      this.read({ lists: names, constants, decimal, distance_unit, time_unit, frame_rate });
    const confirm = button("Read the ticked lists", () => choose(ticked), "primary");
    return html`${listTable(lists, ticked, choose)}${this.question?.field === "table" ? html`<div class="wide">${confirm}</div>` : nothing}`;
  }

  private box(): TemplateResult {
    const readBox = (): void => {
      const { state } = this;
      const isFromBox = state.pasted.trim() !== "" || state.name === PASTED || state.name === "";
      if (isFromBox) this.host.note(IMPORT, withSource(state, state.pasted, PASTED));
      this.read();
    };
    const paste = (event: InputEvent): void => {
      this.host.note(IMPORT, { ...this.state, pasted: typed(event) });
      if (/^insertFrom(Paste|Drop)/.test(event.inputType)) readBox();
    };
    const choose = (event: Event): void => {
      const picker = event.target as HTMLInputElement;
      void this.open(picker.files?.[0]);
      // So that the same file, mended, can be chosen again.
      picker.value = "";
    };
    const { question, state } = this;
    // The lists are shown under the question, so it need not name them.
    const asked = state.refusal ?? question?.message.replace(/ Name the `lists`.*/s, " Check the ticks below.");
    return html`<div class="wide stack" @dragover=${this.drop} @drop=${this.drop}>
      <label for="table-text">Paste spreadsheet cells, CSV, JSON, or the whole Java, Kotlin, C++ or Python file that holds your table; or drop a file here.</label>
      <textarea id="table-text" rows="4" spellcheck="false" placeholder="timeOfFlightMap.put(2.5, 0.95);" .value=${live(state.pasted)} @input=${paste}></textarea>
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
    const setRate = (rate: string): void => view.reread({ ...options, frame_rate: Number(rate) || undefined });
    const usesFrames = this.question?.field === "frame_rate" || options.frame_rate !== undefined;
    return html`${lacksTime ? html`<div class="wide chips">${columns.slice(0, MOST_CHIPS).map(asTime)}</div>` : nothing}
      ${unitMenu(view, "distance") || nothing}${unitMenu(view, "time") || nothing}
      ${usesFrames ? select("The video's frames a second", FRAME_RATES, String(options.frame_rate ?? 0), setRate) : nothing}
      ${columnTable(view)}
      ${asksForNames || this.state.names ? html`<div class="wide">${button("Use this", () => this.read({ ...options, columns: [...names] }), "primary")}</div>` : nothing}`;
  }

  private async open(file: File | undefined): Promise<void> {
    if (!file) return;
    // One byte past the limit is enough for the reader to refuse it.
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    const text = attempt(() => callFormats((formats) => formats.text_of(bytes)));
    if (text instanceof HangtimeError) return this.host.note(IMPORT, { ...this.state, refusal: text.message });
    this.host.note(IMPORT, withSource(this.state, text, file.name));
    this.read();
  }

  /** Reads the source with these options. If that fails, the lab's table stays as it is. */
  private read(given = this.state.options): void {
    const { state } = this;
    // Names that were typed go into force with whatever else is chosen, but they are another table's if that changes.
    const options =
      state.names && given.lists === state.options.lists ? { ...given, columns: [...state.names] } : given;
    const reading = this.readingOf(state.source, options);
    const table =
      reading instanceof HangtimeError ? undefined : (withEdits(reading.table, state.edits) ?? reading.table);
    const isUntimed = table !== undefined && !table.time_of_flight;
    const unusable =
      table && !isUntimed ? (attempt(() => requireUsable(table)) as HangtimeError | undefined) : undefined;
    if (table && !unusable) this.onRead(table);
    this.host.note(IMPORT, { ...state, options, names: undefined, isUntimed, refusal: unusable?.message });
    if (table && !isUntimed && !unusable) this.adopt(table);
  }
}
