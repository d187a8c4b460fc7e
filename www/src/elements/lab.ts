// What every lab shares: document → model → picture and words → an edit to the document.

import { html, LitElement, nothing, type PropertyValues } from "lit";
import { t } from "../language/language.js";
import type { HangtimeError } from "../solver/error.js";
import { isReady } from "../solver/instance.js";
import type { Units } from "../solver/labs.js";
import { load } from "../solver/load.js";
import { Runner, type Work } from "../tiles/runner.js";
import { Controls } from "./controls.js";
import { ASIDE, type Draft, EMPTY, isSame, type LabDocument, type Note, type Texts } from "./document.js";
import { Exercise } from "./exercise/exercise.js";
import type { Setter } from "./exercise/posing.js";
import type { Questions } from "./exercise/question.js";
import type { Cell } from "./files.js";
import { FocusKeeper } from "./focus.js";
import { Gestures, guardAgainstStrayUndo, historyKey } from "./gestures.js";
import { History } from "./history.js";
import { bringIntoForce, type InForce } from "./in-force.js";
import { type Face, frame, type Layout, layout, revealFigure, stage } from "./layout.js";
import { explainLoadFailure, message } from "./messages.js";
import {
  attributeName,
  type Changes,
  type LabTable,
  presentation,
  propertyName,
  type Table,
  type Values,
} from "./parameter.js";
import { parameterOf, Settings } from "./settings.js";
import { Share } from "./share.js";
import { Showing } from "./showing.js";
import { Speech } from "./speech.js";
import { warnOfLoss } from "./storage.js";
import { styles } from "./styles.js";
import type { Author } from "./teach/author.js";
import type { ToolView } from "./tool/job.js";
import { ToolsGate } from "./tools-gate.js";
import { nextTurn } from "./turns.js";
import { Visibility } from "./visibility.js";
import { button } from "./widgets.js";

/** A step of Undo. A tool's page has several labs, of which one is on show, and they share one history. */
interface Step {
  lab: Lab<LabTable, { result: unknown }>;
  document: LabDocument;
}

const isSameStep = (a: Step, b: Step): boolean => a.lab === b.lab && isSame(a.document, b.document);

export abstract class Lab<P extends LabTable, Model extends { result: unknown }> extends LitElement {
  static override styles = styles;
  static parameters: Table;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: each lab is a subclass with a table of its own.
    return [...super.observedAttributes, ...Object.keys(this.parameters).map(attributeName)];
  }

  readonly settings: Settings<P> = new Settings(this, (this.constructor as typeof Lab).parameters as P);
  readonly visibility = new Visibility(this);
  readonly speech = new Speech(this);
  readonly toolsGate = new ToolsGate(this);
  /** What Reset goes back to. Unless its page says otherwise, that is the document that the lab first shows. */
  firstDocument: LabDocument | undefined;
  /** The texts of the last document that could be solved. A page keeps these too, so that a reload shows the same. */
  lastGood: Texts | undefined;
  /** Whether its page has the document in storage. */
  isKept = false;
  /** Rises when the reader moves to a new set-up, so that figures frame it afresh. */
  framing = 0;
  /** Rises with every change but the passing of an animation's time. */
  revision = 0;
  /** As of the last rendering. */
  showing = new Showing(this.settings.defaults());

  readonly ui: Controls<P> = new Controls(this);
  readonly share = new Share(this);
  private readonly exercise = new Exercise<P, Model>(this, this.ui);
  private tool: ToolView | undefined;
  private author: Author<P, Model> | undefined;
  private readonly gestures = new Gestures();
  /** While a worker solves, the earlier values stay in force. */
  private readonly solver = new Runner<InForce<P, Model>>(() => this.requestUpdate());
  /** It begins when the lab first shows. */
  private history: History<Step> | undefined;
  /** What its face offered to play, as of the last rendering. */
  private transport: Face["player"];
  private needsSolving = true;
  private loadFailure: string | undefined;
  private isReaderEditing = false;
  private readerMadeChange = false;

  constructor() {
    super();
    new FocusKeeper(this);
  }

  /** What an exercise can ask, by the name that `ask` takes. */
  protected abstract readonly questions: Questions<P, Model>;
  /** Throws a `HangtimeError` if the values are bad. */
  protected abstract solve(values: Values<P>): Work<Model>;
  /** Says what to show, and changes nothing. */
  protected abstract face(model: Model, values: Values<P>): Face;
  /** The numbers on show, as a header and rows. */
  protected abstract tabulate(model: Model, values: Values<P>): Cell[][];
  /** Starts any work that the picture needs. It runs after the figures are fitted, and before they are painted. */
  protected startWork?(model: Model, values: Values<P>): void;
  /** Whether the chosen mode uses a parameter. If not, a fault in that one can wait. */
  protected uses?(name: string, values: Values<P>): boolean;
  protected unitsOf?(model: Model): Units;
  /** Whether an attribute holds the text of a file, which only the file formats can read. */
  protected holdsFile?(): boolean;
  /** Whether the reader has brought or made something that would take real work to make again. */
  protected holdsWork?(): boolean;

  get document(): LabDocument {
    return this.settings.snapshot();
  }

  set document(document: LabDocument) {
    this.settings.restore(document);
    this.readerMadeChange = true;
    this.invalidate();
  }

  /** Whether its document holds work that would be lost with the page. */
  get hasUnkeptWork(): boolean {
    return !this.isKept && (this.holdsWork?.() ?? false);
  }

  /** The result of the lab's main call, for the last good values. */
  get result(): Model["result"] | undefined {
    return this.upToDateAtOnce()?.model.result;
  }

  /** What keeps the fields' values from being in force. */
  get faults(): readonly HangtimeError[] {
    const { faults = [], wanted } = this.inForce ?? {};
    return faults.filter(({ field }) => !wanted || (this.uses?.(parameterOf(field), wanted) ?? true));
  }

  get shownUnits(): Units {
    return (this.inForce && this.unitsOf?.(this.inForce.model)) ?? {};
  }

  /** Whether work for the picture is still under way. */
  protected get isWorking(): boolean {
    return false;
  }

  private get inForce(): InForce<P, Model> | undefined {
    return this.solver.outcome;
  }

  private get isSolving(): boolean {
    return this.needsSolving || this.solver.isWaiting;
  }

  /** Gives each parameter a property that reads and writes its attribute. */
  static defineProperties(lab: { prototype: object; parameters: Table }): void {
    // Every element has `lang` already.
    for (const name of Object.keys(lab.parameters).filter((each) => each !== "lang")) {
      Object.defineProperty(lab.prototype, propertyName(name), {
        get(this: { settings: Settings<Table> }): unknown {
          // A copy: the default is shared by every lab of this kind.
          return structuredClone(this.settings.valueOrDefault(name));
        },
        set(this: Lab<LabTable, { result: unknown }>, value: unknown) {
          this.settings.write({ [name]: value });
          // The attribute may be as it was, and only a draft gone.
          this.invalidate();
        },
      });
    }
  }

  labelOf(field: string): string | undefined {
    const name = parameterOf(field);
    return Object.hasOwn(this.settings.table, name) ? t(this.settings.parameter(name).label) : undefined;
  }

  /** A change by the reader. If they typed it, the `draft` is what they typed. */
  edit(changes: Changes<P>, draft?: Draft): void {
    this.asReader(() => this.settings.write(changes, draft));
  }

  noted<T>({ name, initial }: Note<T>): T {
    return (this.settings.notes[name] as T | undefined) ?? initial;
  }

  /** No model depends on a note, so nothing is solved again. */
  note<T>({ name }: Note<T>, value: T): void {
    this.settings.notes = { ...this.settings.notes, [name]: value };
    this.recordChange();
  }

  /** Notes the texts of some parameters, or of all, before a choice takes them out of force. */
  setAside(key: string, names?: readonly (keyof P & string)[]): void {
    const texts = Object.entries(this.document.texts).filter(([name]) => names?.includes(name) ?? true);
    this.note(ASIDE, { ...this.noted(ASIDE), [key]: Object.fromEntries(texts) });
  }

  aside(key: string): Texts | undefined {
    return this.noted(ASIDE)[key];
  }

  /** Takes back what the gesture under way has changed, so that half-typed text leaves no trace. An `edit` must follow. */
  rewind(): void {
    const step = this.history?.before(this.gestures.current);
    if (!step) return;
    this.settings.restore(step.document);
    this.invalidate();
    // These are now the last good values.
    this.upToDate();
  }

  /** A whole new set-up, chosen by the reader. */
  restart(changes: Changes<P>): void {
    this.framing++;
    this.asReader(() => {
      this.settings.restore({ ...EMPTY, notes: this.settings.notes });
      this.settings.write(changes);
    });
    revealFigure(this);
  }

  /** A whole new document, chosen by the reader. If it cannot be shown, this throws, and changes nothing. */
  open(document: LabDocument): void {
    const before = this.document;
    try {
      this.document = document;
      this.upToDate();
      this.render();
    } finally {
      this.document = before;
    }
    this.framing++;
    this.asReader(() => this.settings.restore(document));
  }

  /** The reader's notes stay, since one may be a file that they have pasted. */
  reset(): void {
    this.framing++;
    this.asReader(() => this.settings.restore({ ...(this.firstDocument ?? EMPTY), notes: this.settings.notes }));
  }

  numbers(): Cell[][] {
    const inForce = this.upToDateAtOnce();
    return inForce ? this.tabulate(inForce.model, inForce.values) : [];
  }

  override attributeChangedCallback(attribute: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (attribute === "lang") this.speech.follow();
    this.invalidate();
    if (this.isReaderEditing) return;
    this.readerMadeChange = false;
    this.settings.dropDrafts(attribute.replaceAll("-", "_"));
  }

  override connectedCallback(): void {
    // A property that was set before the tag was defined hides the accessor, so it is set again.
    const properties = Object.keys(this.settings.table).map(propertyName);
    for (const name of properties.filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
    this.setAttribute("aria-busy", "true");
    this.requestUpdate();
    if (isReady()) return;
    load()
      .catch((error: unknown) => {
        this.loadFailure = explainLoadFailure(error);
      })
      .then(() => (this.visibility.isVisible ? undefined : nextTurn()))
      .then(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.needsSolving = this.isSolving;
    this.solver.stop();
    warnOfLoss(this, false);
  }

  protected override firstUpdated(): void {
    guardAgainstStrayUndo(this.renderRoot, () => this.requestUpdate());
    this.gestures.listenTo(this.renderRoot);
    this.renderRoot.addEventListener("keydown", (event) => {
      // An exercise that is being tried inside this lab has keys of its own.
      const direction = event.target instanceof Lab ? undefined : historyKey(event as KeyboardEvent);
      if (!direction) return;
      event.preventDefault();
      this.travel(direction);
    });
  }

  protected override performUpdate(): void {
    this.speech.speak(() => super.performUpdate());
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override update(changes: PropertyValues): void {
    this.showing = new Showing(this.settings.defaults());
    const inForce = this.upToDate();
    if (inForce) {
      this.firstDocument ??= this.document;
      this.history ??= new History(this.undoStep, isSameStep);
      if (!this.isSolving && inForce.faults.length === 0) this.lastGood = this.document.texts;
    }
    // What a script has changed is a step too.
    if (!this.hidden) this.history?.record(this.undoStep, {});
    super.update(changes);
    if (inForce && !inForce.values.ask) this.startWork?.(inForce.model, inForce.values);
  }

  protected override render(): unknown {
    const { history, firstDocument } = this;
    const inForce = this.speech.language && this.inForce;
    const face = inForce && (this.exercise.face(inForce.values) ?? this.face(inForce.model, inForce.values));
    this.transport = face?.player;
    if (this.dataset.tool) return this.asTool(face);
    const picked = face && !face.isExercise ? this.showing.picked : [];
    const controls = picked.map((name) => face && this.pickedControl(name, face));
    const stray = picked[controls.indexOf(undefined)];
    const isChanged =
      history?.canUndo && firstDocument && !isSame({ ...this.document, notes: {} }, { ...firstDocument, notes: {} });
    return layout(this.layoutOf(face, stray && `\`controls\` names \`${stray}\`, which this lab has no control for.`), {
      picked: controls,
      reset: isChanged ? () => this.reset() : undefined,
      share: () =>
        html`${inForce && this.ui.disclosure(t("Set an exercise"), () => this.authoring(inForce.values))}${this.share.render()}`,
    });
  }

  /** On one of the site's own pages, which names the job that the lab does there. */
  private asTool(face: Face | undefined): unknown {
    const { inForce } = this;
    if (this.hidden) return nothing;
    if (!this.toolsGate.isOpen() || !face || !inForce) {
      const waiting = this.layoutOf(undefined);
      return frame(waiting, "", stage(waiting, nothing));
    }
    return this.toolsGate.show((tools) => {
      this.tool ??= tools.toolFor(this);
      return this.tool.render(this.layoutOf(face), { ...inForce, face });
    });
  }

  /** `objection` is to how the lab is presented, and leaves its results good. */
  layoutOf(face: Face | undefined, objection?: string): Layout {
    const { history } = this;
    const { theme, height, caption } = this.settings.defaults() as Values<typeof presentation>;
    const [fault] = this.faults;
    const alert = this.loadFailure ?? (this.ui.isTyping ? undefined : fault?.message) ?? face?.awaits ?? objection;
    // A reader knows a field by its label, and an author by its attribute.
    const label = (field: string): string | undefined => (this.readerMadeChange ? this.labelOf(field) : undefined);
    return {
      face,
      height,
      caption,
      showing: this.showing,
      isDark: theme === "auto" ? this.visibility.prefersDark : theme === "dark",
      isStale: fault !== undefined || face?.awaits !== undefined,
      isWorking: isReady() && (this.isSolving || this.isWorking),
      hasPoster: this.querySelector(":scope > :is(img, picture)") !== null,
      alert: alert ? message(t(alert), label) : undefined,
      history: html`<div class="history">${button(t("Undo"), () => this.travel("undo"), "quiet", !history?.canUndo)}
        ${button(t("Redo"), () => this.travel("redo"), "quiet", !history?.canRedo)}</div>`,
    };
  }

  /** One of a figure's controls, if the lab has such a one. */
  pickedControl(name: string, { controls = {}, player }: Face): unknown {
    if (Object.hasOwn(controls, name)) return controls[name]?.();
    if (name === "fire") return player?.bar ?? nothing;
    const hasField = Object.hasOwn(this.settings.table, name) && !Object.hasOwn(presentation, name);
    if (!hasField || this.settings.parameter(name).control === "structure") return undefined;
    return name === "mode" ? this.ui.tabs(name) : this.ui.field(name);
  }

  protected override updated(): void {
    const isLoading = this.toolsGate.isWaiting || this.speech.isLoading;
    const isBusy = isReady() ? this.isSolving || this.isWorking || isLoading : !this.loadFailure;
    if (isBusy) this.setAttribute("aria-busy", "true");
    else this.removeAttribute("aria-busy");
    warnOfLoss(this, this.hasUnkeptWork);
    this.transport?.player.loop(this.transport.seconds);
  }

  private authoring(values: Values<P>): unknown {
    return this.toolsGate.show((tools) => {
      this.author ??= new tools.Author<P, Model>(this, this.share);
      return this.author.render(this.setter, values);
    });
  }

  private travel(direction: "undo" | "redo"): void {
    const step = this.history?.[direction]();
    this.gestures.end();
    if (!step) return;
    const { lab, document } = step;
    this.giveWayTo(lab);
    lab.asReader(() => lab.settings.restore(document));
    if (lab !== this.undoStep.lab)
      void lab.updateComplete.then(() =>
        lab.renderRoot.querySelector<HTMLElement>(".lab")?.focus({ preventScroll: true }),
      );
  }

  private get undoStep(): Step {
    return { lab: this as unknown as Step["lab"], document: this.document };
  }

  /** Hides this lab, and shows another of its page in its place. Undo carries on from one to the other. */
  giveWayTo(next: Step["lab"]): void {
    if (next === this.undoStep.lab) return;
    next.history = this.history;
    this.hidden = true;
    next.hidden = false;
    for (const lab of [this, next]) lab.requestUpdate();
  }

  private asReader(change: () => void): void {
    this.isReaderEditing = true;
    change();
    this.isReaderEditing = false;
    this.readerMadeChange = true;
    this.invalidate();
    this.recordChange();
  }

  private recordChange(): void {
    this.history?.record(this.undoStep, this.gestures.current);
    this.requestUpdate();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  override requestUpdate(): void {
    this.revision++;
    super.requestUpdate();
  }

  /** Shows an animation's next frame, in which nothing else has changed. */
  redraw(): void {
    super.requestUpdate();
  }

  /** Solves again before the next rendering. */
  invalidate(): void {
    this.needsSolving = true;
    this.requestUpdate();
  }

  private get canSolve(): boolean {
    return (!this.holdsFile?.() || this.toolsGate.isOpen()) && isReady();
  }

  private solving(): Work<InForce<P, Model>> {
    this.needsSolving = false;
    const solve = (values: Values<P>): Work<Model> =>
      values.ask ? this.exercise.solve(this.setter, values) : this.solve(values);
    return bringIntoForce(
      this.settings,
      this.inForce ?? (this.lastGood && { values: this.settings.valuesOf(this.lastGood) }),
      solve,
    );
  }

  private upToDate(): InForce<P, Model> | undefined {
    if (this.needsSolving && this.canSolve) this.speech.speak(() => this.solver.start(this.solving()));
    return this.inForce;
  }

  /** A script that asks for the result is owed it at once, so nothing is left to a worker. */
  private upToDateAtOnce(): InForce<P, Model> | undefined {
    if (this.isSolving && this.canSolve) {
      this.speech.speak(() => this.solver.finishAtOnce(this.solving()));
      this.requestUpdate();
    }
    return this.inForce;
  }

  get setter(): Setter<P, Model> {
    return { questions: this.questions, table: this.settings.table, solve: (values) => this.solve(values) };
  }
}
