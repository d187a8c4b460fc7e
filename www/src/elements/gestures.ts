// Tells the reader's gestures apart: a drag, a held key, a turn of the wheel, or all that is typed in one field.

/** A lab that is shown inside this one tells of each of its edits, which may be in the middle of a gesture. */
const isFromLab = ({ type, target }: Event): boolean => type === "change" && (target as Element).shadowRoot !== null;

export class Gestures {
  /** The same object for as long as one gesture lasts. */
  current: object = {};

  /** Typing in a field, or sliding a slider. It outlasts the key or the press that ends it, until its `change`. */
  private entry: { target: EventTarget | null } | undefined;

  listenTo(root: EventTarget): void {
    for (const type of ["pointerdown", "click", "keydown", "wheel", "drop", "input", "change"])
      root.addEventListener(type, (event) => this.follow(event), { capture: true, passive: true });
    root.addEventListener("change", (event) => isFromLab(event) || this.end());
  }

  end(): void {
    this.entry = undefined;
    this.current = {};
  }

  private follow(event: Event): void {
    if (isFromLab(event)) return;
    if (event.type === "input" || event.type === "change") {
      if (this.entry?.target !== event.target) this.entry = { target: event.target };
      this.current = this.entry;
    } else if (!this.carriesOn(event)) {
      this.current = { type: event.type };
    }
  }

  private carriesOn(event: Event): boolean {
    if (event instanceof KeyboardEvent) return event.repeat;
    if (event.type === "wheel") return "type" in this.current && this.current.type === "wheel";
    // A second finger joins the first one's gesture.
    return event.type === "pointerdown" && !(event as PointerEvent).isPrimary;
  }
}

/** What a key asks for. A field whose text is not in the lab's document keeps the browser's own Undo. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const { target, key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const isText =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
  if (isText && target.value !== target.dataset.kept) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" && ctrlKey ? "redo" : undefined;
}

/** Where the reader last pressed a key, anywhere on the page. */
let keyTarget: EventTarget | undefined;
const noteKey = (event: Event): void => {
  [keyTarget] = event.composedPath();
};

/** A browser has one Undo for a whole page's text, which goes on from one field to another. It must not reach a lab's. */
export function guardAgainstStrayUndo(root: EventTarget, restoreFields: () => void): void {
  addEventListener("keydown", noteKey, { capture: true, passive: true });
  const guard = (event: Event): void => {
    const isUndo = event instanceof InputEvent && event.inputType.startsWith("history");
    if (!isUndo || event.composedPath()[0] === keyTarget) return;
    event.stopImmediatePropagation();
    restoreFields();
    // The browser has moved the focus too, and the next Ctrl + Z would be the lab's.
    if (keyTarget instanceof HTMLElement) keyTarget.focus();
  };
  root.addEventListener("input", guard, { capture: true });
}
