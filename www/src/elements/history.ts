// Undo and Redo. Everything that one gesture changes is one step.

const MOST_STEPS = 500;

export class History<Snapshot> {
  private readonly past: Snapshot[] = [];
  private future: Snapshot[] = [];
  /** The gesture that made the last step. */
  private gesture: object | undefined;

  constructor(
    private present: Snapshot,
    private readonly isSame: (a: Snapshot, b: Snapshot) => boolean,
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(snapshot: Snapshot, gesture: object): void {
    if (this.isSame(snapshot, this.present)) return;
    if (gesture !== this.gesture) this.past.push(this.present);
    if (this.past.length > MOST_STEPS) this.past.shift();
    this.present = snapshot;
    this.gesture = gesture;
    this.future = [];

    // A gesture that ends where it began is no step.
    const before = this.past.at(-1);
    if (before && this.isSame(snapshot, before)) {
      this.past.pop();
      this.gesture = undefined;
    }
  }

  /** The set-up from before a gesture, if that gesture made the last step. */
  before(gesture: object): Snapshot | undefined {
    return gesture === this.gesture ? this.past.at(-1) : undefined;
  }

  /** The set-up to go back to, if there is one. */
  undo(): Snapshot | undefined {
    return this.move(this.past, this.future);
  }

  redo(): Snapshot | undefined {
    return this.move(this.future, this.past);
  }

  private move(from: Snapshot[], to: Snapshot[]): Snapshot | undefined {
    const snapshot = from.pop();
    if (!snapshot) return undefined;
    to.push(this.present);
    this.present = snapshot;
    this.gesture = undefined;
    return snapshot;
  }
}
