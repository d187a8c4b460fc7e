// Schedules a heatmap in row tiles: a coarse picture first, then the full one over it.

import type { ChancePicture, TileRequest } from "../solver/labs.js";
import { clamp } from "../view/vector.js";
import type { Box } from "../view/viewport.js";
import { type Done, type Job, perform } from "./jobs.js";
import { type Client, forget, type Task, wake } from "./pool.js";

type Place = "view" | "width" | "height" | "row" | "rows";

export interface Picture {
  request: Omit<TileRequest, Place> | Omit<ChancePicture, Place>;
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
  canvas: HTMLCanvasElement;
  rowsIssued: number;
  rowsDone: number;
}

interface Tile {
  pass: Pass;
  row: number;
  job: Job;
}

/** Times to aim for, in milliseconds. */
const BUDGET = { coarse: 6, full: 6000 };
/** A coarse picture is planned to take this share of its time, so that one which runs slow is still done in its frame. */
const PLANNED_SHARE = 0.7;
/** A drag changes the picture every frame. Full tiles wait this long, in milliseconds, for it to rest. */
const REST = 20;
/** Showing each tile as it came would take as much of a small machine as computing it. */
const MILLISECONDS_BETWEEN_SHOWINGS = 150;
const COARSE_SIDE = 128;
/** Rows of the coarse picture between looks at the clock. */
const ROWS_AT_ONCE = 8;

const blank = (): HTMLCanvasElement => document.createElement("canvas");

export class TiledHeatmap implements Client {
  /** The newest picture, and the velocities or places that it shows. */
  shown: { canvas: HTMLCanvasElement; view: Box } | undefined;
  refusal: string | undefined;

  /** One sketch may be on show while the other is drawn. */
  private readonly canvases = { full: blank(), sketch: blank(), spare: blank() };
  private key = "";
  private kind = "";
  private wanted: Picture | undefined;
  private pass: Pass | undefined;
  private millisecondsPerCell = 0;
  private resting: number | undefined;
  private lastShowing = 0;

  constructor(private readonly onChange: () => void) {}

  /** From 0 to 1; 1 when nothing is pending. */
  get progress(): number {
    const { pass, wanted } = this;
    if (!wanted || this.refusal) return 1;
    return pass?.picture === wanted && !pass.coarse ? pass.rowsDone / pass.canvas.height : 0;
  }

  /** Where it is cheap enough, the coarse picture is ready when this returns. */
  show(picture: Picture): void {
    const key = JSON.stringify(picture);
    if (key === this.key) return;
    const { table, method, linear_drag } = picture.request;
    const mode = "over" in picture.request ? "chance" : picture.request.mode;
    const tableRows = table?.time_of_flight?.length ?? 0;
    const kind = `${tableRows} ${mode} ${method} ${Boolean(linear_drag)}`;
    // Until a tile of this kind has been timed, assume the worst.
    if (kind !== this.kind) this.millisecondsPerCell = (mode === "chance" ? 1e-3 : 3e-4) + 3e-5 * tableRows;
    this.key = key;
    this.kind = kind;
    this.wanted = picture;
    this.refusal = undefined;
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      wake(this);
    }, REST);
    this.lastShowing = performance.now();
    while (performance.now() - this.lastShowing < BUDGET.coarse) {
      const tile = this.nextTile(BUDGET.coarse, ROWS_AT_ONCE);
      if (!tile) break;
      this.place(tile, perform(tile.job));
    }
    wake(this);
  }

  /** Stops any unfinished work. A finished picture is kept. */
  pause(): void {
    if (this.progress < 1) [this.key, this.wanted, this.pass] = ["", undefined, undefined];
    clearTimeout(this.resting);
    forget(this);
  }

  /** Gives the pixels back at once; a canvas is otherwise slow to be collected. */
  release(): void {
    this.pause();
    this.key = "";
    this.wanted = undefined;
    this.pass = undefined;
    this.shown = undefined;
    for (const canvas of Object.values(this.canvases)) canvas.width = 0;
  }

  nextTask(milliseconds: number): Task | undefined {
    const tile = this.nextTile(milliseconds, COARSE_SIDE);
    return tile && { job: tile.job, finish: (done) => this.receive(tile, done) };
  }

  private nextTile(milliseconds: number, mostRows: number): Tile | undefined {
    const { wanted } = this;
    if (!wanted || this.refusal) return undefined;
    // A coarse pass always finishes, or a steady drag would never show anything.
    const sketching = this.pass?.coarse && this.pass.rowsDone < this.pass.canvas.height;
    if (!sketching && this.pass?.picture !== wanted) this.pass = this.plan(wanted, true);
    else if (!sketching && this.pass?.coarse && this.resting === undefined) this.pass = this.plan(wanted, false);

    const { pass } = this;
    if (!pass || pass.rowsIssued === pass.canvas.height) return undefined;
    const [{ picture, rowsIssued: row }, { width, height }] = [pass, pass.canvas];
    const affordable = Math.round(milliseconds / (this.millisecondsPerCell * width));
    const rows = clamp(affordable, 1, Math.min(mostRows, height - row));
    pass.rowsIssued += rows;
    const tile = { ...picture.request, view: picture.view, width, height, row, rows };
    return { pass, row, job: { tile, pitch: width === picture.width ? picture.pitch : 0 } };
  }

  private plan(picture: Picture, coarse: boolean): Pass {
    const affordable = (coarse ? PLANNED_SHARE * BUDGET.coarse : BUDGET.full) / this.millisecondsPerCell;
    const cells = Math.max(24 * 24, coarse ? Math.min(affordable, COARSE_SIDE ** 2) : affordable);
    const scale = Math.min(1, Math.sqrt(cells / (picture.width * picture.height)));
    const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
    const { full, sketch, spare } = this.canvases;
    const canvas = coarse ? (this.shown?.canvas === sketch ? spare : sketch) : full;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    if (!coarse && context && this.shown) {
      Object.assign(context, { imageSmoothingEnabled: false, globalCompositeOperation: "copy" });
      context.drawImage(this.shown.canvas, 0, 0, width, height);
      this.shown = { canvas, view: picture.view };
    }
    return { picture, coarse, canvas, rowsIssued: 0, rowsDone: 0 };
  }

  private place({ pass, row }: Tile, { image, refusal, milliseconds }: Done): void {
    if (pass.picture === this.wanted) this.refusal ??= refusal;
    if (!image) {
      this.pass = undefined;
      return;
    }
    // Slow tiles are believed at once and quick ones slowly, so that a cheap stretch does not make the next tile huge.
    const cost = Math.max(milliseconds, 0.1) / (image.width * image.height);
    this.millisecondsPerCell = Math.max(cost, 0.6 * this.millisecondsPerCell + 0.4 * cost);
    pass.canvas.getContext("2d")?.putImageData(image, 0, row);
    pass.rowsDone += image.height;
    if (pass.rowsDone === pass.canvas.height) this.shown = { canvas: pass.canvas, view: pass.picture.view };
  }

  private receive(tile: Tile, done: Done): void {
    const { pass } = tile;
    if (pass !== this.pass) return;
    this.place(tile, done);
    wake(this);
    const isOver = !done.image || pass.rowsDone === pass.canvas.height;
    if (!isOver && performance.now() - this.lastShowing < MILLISECONDS_BETWEEN_SHOWINGS) return;
    this.lastShowing = performance.now();
    this.onChange();
  }
}
