// Instructions for building by hand: what to bring, and then a layer or a run at a time.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { buildPlan, type Run } from "../../solver/labs.js";
import { count } from "../../view/format.js";
import { between, clamp, type Point } from "../../view/vector.js";
import { Figure, type FigureHost } from "../figure.js";
import { button, dataTable, typed } from "../widgets.js";
import { layerFigure, layerRows } from "./layers.js";
import { inStacks } from "./materials.js";
import type { Laid, Model } from "./model.js";

const PAGE = 100;
const DIRECTIONS = [
  ["west", "east"],
  ["down", "up"],
  ["north", "south"],
] as const;

/** The name of the way along each axis that a `step` goes, with how far. */
function moves(step: readonly number[]): [blocks: number, way: string][] {
  return step.flatMap((part, axis): [number, string][] =>
    part === 0 ? [] : [[Math.abs(part), DIRECTIONS[axis]?.[part > 0 ? 1 : 0] ?? ""]],
  );
}

/** As in "3 blocks going east, then 1 east, 1 down". The shift is from the run's last block to the next run's first. */
function instruction({ from, to, count: blocks, step, fill }: Run): string {
  const [[, way] = []] = moves(between(from, to));
  const laid = count(blocks, fill === "whole" ? "block" : `${fill} slab`) + (way ? ` going ${way}` : "");
  const shifts = moves(step).map((move) => move.join(" "));
  return shifts.length > 0 ? `${laid}, then ${shifts.join(", ")}` : laid;
}

/** How many of each item to bring, given each part's block. A whole block of slabs takes two. */
function shoppingList({ parts, fills }: Laid, blocks: readonly string[]): string[][] {
  const totals = new Map<string, number>();
  parts.forEach((part, index) => {
    const block = blocks[part] ?? "";
    totals.set(block, (totals.get(block) ?? 0) + (block.endsWith("_slab") && fills[index] === 0 ? 2 : 1));
  });
  return [...totals].map(([block, items]) => [block, inStacks(items)]);
}

export class HandPlan {
  private readonly figure: Figure;
  private layer = -Infinity;
  private page = 0;
  private runs: { model: Model; list: Run[] } | undefined;

  constructor(private readonly host: FigureHost) {
    this.figure = new Figure(host);
  }

  /** `blocks` has each part's, unless one of them is misspelt. */
  render(model: Model, laid: Laid, blocks: readonly string[] = laid.part_names): TemplateResult {
    return html`<div class="wide stack"><b>What to bring</b>${dataTable("What to bring", ["Block", "How many"], shoppingList(laid, blocks))}
      ${this.layers(laid, blocks)}${model.clearances ? nothing : this.centreLine(model)}</div>`;
  }

  private centreLine(model: Model): TemplateResult {
    if (this.runs?.model !== model) this.runs = { model, list: buildPlan(model.build).runs };
    const { list } = this.runs;
    const first = PAGE * clamp(this.page, 0, Math.floor((list.length - 1) / PAGE));
    const rows = list.slice(first, first + PAGE).map((run) => [instruction(run), run.from.join(" "), run.to.join(" ")]);
    const turn = (pages: number): void => this.set({ page: first / PAGE + pages });
    return html`<div class="stack runs"><b>Runs along the centre line</b>${dataTable("Runs", ["Lay, then shift", "From", "To"], rows)}
        ${list.length > PAGE ? html`<div class="row">${button("Earlier", () => turn(-1), "", first === 0)}${button("Later", () => turn(1), "", first + PAGE >= list.length)}</div>` : nothing}
      </div>`;
  }

  private set(changes: { page?: number; layer?: number }): void {
    Object.assign(this, changes);
    this.host.requestUpdate();
  }

  private layers(laid: Laid, blocks: readonly string[]): TemplateResult {
    const [bottom, top] = laid.positions.reduce<Point>(
      ([low, high], [, y]) => [Math.min(low, y), Math.max(high, y)],
      [Infinity, -Infinity],
    );
    const y = clamp(this.layer, bottom, top);
    const here = laid.positions.filter((at) => at[1] === y).length;
    return html`<div class="stack runs"><b>Layer y = ${y}: ${count(here, "block")}</b>
      <input type="range" aria-label="Layer" min=${bottom} max=${top} .value=${live(String(y))} @input=${(event: Event) => this.set({ layer: Number(typed(event)) })} />
      ${this.figure.show(layerFigure(laid, y, blocks))}
      ${dataTable("The layer's blocks", ["Lay", "At x z"], layerRows(laid, y, blocks))}</div>`;
  }
}
