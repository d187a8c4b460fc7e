// A plot's grid, ticks and titles.

import { tickStep, ticks } from "d3-array";
import { t } from "../language/language.js";
import { localNumerals } from "../language/numerals.js";
import { roundTo, significant } from "./format.js";
import type { Pen } from "./pen.js";
import type { Rect } from "./viewport.js";

/** The titles of the two axes, with their units. An untitled axis has no scale. */
export type Axes = readonly [string, string];

export function plotRect(width: number, height: number, axes: Axes | undefined): Rect {
  const [left, top, right, bottom] = axes ? [axes[1] ? 52 : 12, 10, 12, axes[0] ? 38 : 10] : [0, 0, 0, 0];
  return { left, top, width: Math.max(1, width - left - right), height: Math.max(1, height - top - bottom) };
}

interface Tick {
  value: number;
  text: string;
}

/** Where the values are long, as in a deep zoom or far out in a world, ticks count from a `base`. */
function marks(pen: Pen, axis: 0 | 1): { all: Tick[]; base: number } {
  const { box, rect } = pen.viewport;
  const [min, max, wanted] = [box.min[axis], box.max[axis], Math.max(2, axis ? rect.height / 60 : rect.width / 75)];
  const [values, step] = [ticks(min, max, wanted).slice(0, 100), tickStep(min, max, wanted)];
  const spell = (value: number): string => {
    const rounded = roundTo(value, step);
    return localNumerals(
      rounded !== 0 && (step < 1e-4 || step >= 1e5) ? significant(rounded, 3).toExponential() : String(rounded),
    ).replace("-", "−");
  };
  const base = Math.max(Math.abs(min), Math.abs(max)) / step > 5000 ? (values[0] ?? 0) : 0;
  return { all: values.map((value) => ({ value, text: spell(value - base) })), base };
}

export function drawGrid(pen: Pen, titles: Axes): void {
  const { min, max } = pen.viewport.box;
  for (const { value } of titles[0] ? marks(pen, 0).all : [])
    pen.line(
      [
        [value, min[1]],
        [value, max[1]],
      ],
      value === 0 ? "line" : "grid",
      { width: 1 },
    );
  for (const { value } of titles[1] ? marks(pen, 1).all : [])
    pen.line(
      [
        [min[0], value],
        [max[0], value],
      ],
      value === 0 ? "line" : "grid",
      { width: 1 },
    );
}

export function drawAxes(pen: Pen, titles: Axes): void {
  const { context, palette, viewport } = pen;
  const { left, top, width, height } = viewport.rect;
  const [across, up] = [marks(pen, 0), marks(pen, 1)];
  const title = (text: string, base: number): string =>
    base === 0 ? text : t("{title}, from {base}", { title: text, base: localNumerals(String(base)) });
  context.setLineDash([]);
  Object.assign(context, {
    globalAlpha: 1,
    lineWidth: 1,
    strokeStyle: palette.line,
    fillStyle: palette.muted,
    font: `11.5px ${palette.font}`,
  });
  context.strokeRect(left - 0.5, top - 0.5, width + 1, height + 1);

  Object.assign(context, { textAlign: "center", textBaseline: "top" });
  for (const { value, text } of titles[0] ? across.all : []) {
    const [x] = viewport.toScreen([value, 0]);
    if (x + context.measureText(text).width / 2 < left + width + 11) context.fillText(text, x, top + height + 6);
  }
  context.fillText(title(titles[0], across.base), left + width / 2, top + height + 22, width);

  if (!titles[1]) return;
  Object.assign(context, { textAlign: "right", textBaseline: "middle" });
  for (const { value, text } of up.all) context.fillText(text, left - 6, viewport.toScreen([0, value])[1], 31);
  context.save();
  context.translate(10, top + height / 2);
  context.rotate(-Math.PI / 2);
  context.textAlign = "center";
  context.fillText(title(titles[1], up.base), 0, 0, height + 16);
  context.restore();
}
