// Schedules a heatmap in row tiles: a coarse picture first, then the full one over it.

import type { ShotModel, TileRequest } from "../solver/labs.js";
import type { Box } from "../view/viewport.js";
import type { Done } from "./jobs.js";
import { type Client, forget, type Task, wake } from "./pool.js";

export interface Picture {
  request: ShotModel & Pick<TileRequest, "mode">;
  view: Box;
  /** In device pixels. */
  width: number;
  height: number;
  /** The spacing of patterns, in device pixels. */
  pitch: number;
}

/** One picture at one resolution. */
interface Pass {
  picture: Picture;
  coarse: boolean;
  width: number;
  height: number;
  rowsIssued: number;
  rowsDone: number;
}

/** Times to aim for, in milliseconds. A tile's is short enough for the main thread, should it come to that. */
const BUDGET = { tile: 5, coarse: 6, full: 6000 };
const COARSE_SIDE = 128;

export class TiledHeatmap implements Client {
  /** The newest picture, which shows the velocities in `view`. */
  readonly canvas = document.createElement("canvas");
  view: Box | undefined;
  refusal: string | undefined;

  private readonly sketch = document.createElement("canvas");
  private key = "";
  private wanted: Picture | undefined;
  private pass: Pass | undefined;
  private millisecondsPerCell = 0;
  private tableRows = -1;

  constructor(private readonly onChange: () => void) {}

  /** From 0 to 1; 1 when nothing is pending. */
  get progress(): number {
    const { pass, wanted } = this;
    if (!wanted || this.refusal) return 1;
    return pass?.picture === wanted && !pass.coarse ? pass.rowsDone / pass.height : 0;
  }

  show(picture: Picture): void {
    const key = JSON.stringify(picture);
    if (key === this.key) return;
    const tableRows = picture.request.table?.time_of_flight?.length ?? 0;
    // Until a tile has been timed, assume the worst for a table of this length.
    if (tableRows !== this.tableRows) this.millisecondsPerCell = 3e-4 + 3e-5 * tableRows;
    [this.key, this.wanted, this.refusal, this.tableRows] = [key, picture, undefined, tableRows];
    wake(this);
  }

  /** Stops any unfinished work. A finished picture is kept. */
  pause(): void {
    if (this.progress < 1) [this.key, this.wanted, this.pass] = ["", undefined, undefined];
    forget(this);
  }

  /** Gives the pixels back at once; a canvas is otherwise slow to be collected. */
  release(): void {
    [this.key, this.wanted, this.pass, this.view] = ["", undefined, undefined, undefined];
    this.canvas.width = this.sketch.width = 0;
    forget(this);
  }

  nextTask(): Task | undefined {
    const { wanted } = this;
    if (!wanted || this.refusal) return undefined;
    // A coarse pass always finishes, or a steady drag would never show anything.
    const sketching = this.pass?.coarse && this.pass.rowsDone < this.pass.height;
    if (!sketching && this.pass?.picture !== wanted) this.pass = this.plan(wanted, true);
    else if (!sketching && this.pass?.coarse) this.pass = this.plan(wanted, false);

    const { pass } = this;
    if (!pass || pass.rowsIssued === pass.height) return undefined;
    const { picture, width, height, rowsIssued: row } = pass;
    const affordable = BUDGET.tile / (this.millisecondsPerCell * width);
    const rows = Math.min(height - row, Math.max(1, Math.min(Math.round(affordable), COARSE_SIDE)));
    pass.rowsIssued += rows;
    const tile = { ...picture.request, view: picture.view, width, height, row, rows };
    const pitch = width === picture.width ? picture.pitch : 0;
    return { job: { tile, pitch }, finish: (done) => this.receive(pass, row, done) };
  }

  private plan(picture: Picture, coarse: boolean): Pass {
    const affordable = (coarse ? BUDGET.coarse : BUDGET.full) / this.millisecondsPerCell;
    const cells = Math.max(24 * 24, coarse ? Math.min(affordable, COARSE_SIDE ** 2) : affordable);
    const scale = Math.min(1, Math.sqrt(cells / (picture.width * picture.height)));
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    if (coarse) Object.assign(this.sketch, { width, height });
    else if (this.canvas.width !== width || this.canvas.height !== height) this.enlargeSketch(width, height);
    return { picture, coarse, width, height, rowsIssued: 0, rowsDone: 0 };
  }

  private receive(pass: Pass, row: number, { image, refusal, milliseconds }: Done): void {
    if (pass !== this.pass) return;
    if (image) {
      // Slow tiles are believed at once and quick ones slowly, so that a cheap stretch does not make the next tile huge.
      const cost = Math.max(milliseconds, 0.2) / (image.width * image.height);
      this.millisecondsPerCell = Math.max(cost, 0.6 * this.millisecondsPerCell + 0.4 * cost);
      (pass.coarse ? this.sketch : this.canvas).getContext("2d")?.putImageData(image, 0, row);
    }
    pass.rowsDone = image ? pass.rowsDone + image.height : pass.height;
    if (pass.picture === this.wanted) this.refusal = refusal;
    if (image && pass.coarse && pass.rowsDone === pass.height) {
      this.view = pass.picture.view;
      this.enlargeSketch(pass.picture.width, pass.picture.height);
    }
    wake(this);
    this.onChange();
  }

  private enlargeSketch(width: number, height: number): void {
    const context = this.canvas.getContext("2d");
    if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
    if (!context) return;
    Object.assign(context, { imageSmoothingEnabled: false, globalCompositeOperation: "copy" });
    context.drawImage(this.sketch, 0, 0, width, height);
  }
}
