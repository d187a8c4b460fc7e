// A quantity against time, with a line for each axis. Dragging along it moves the time.

import { t } from "../language/language.js";
import { measure, titled, tuple } from "../view/format.js";
import type { Colour } from "../view/palette.js";
import { DOTTED } from "../view/pen.js";
import type { Point } from "../view/vector.js";
import { boxAround } from "../view/viewport.js";
import type { Key, Scene } from "./figure.js";

const AXIS_COLOURS = ["blue", "orange", "teal"] as const;

export type Reading = readonly [time: number, components: readonly number[]];

export interface TimeGraph {
  /** With its unit. */
  title: string;
  samples: readonly Reading[];
  now: Reading;
  /** Of a quantity that has only one axis. */
  colour?: Colour;
  timeUnit?: string;
  seek(progress: number): void;
}

export function timeGraph({
  title,
  samples,
  now: [time, values],
  colour = "ink",
  timeUnit = "s",
  seek,
}: TimeGraph): Scene {
  const duration = samples.at(-1)?.[0] || 1;
  const lines = values.map((_, axis) => samples.map(([at, components]): Point => [at, components[axis] ?? 0]));
  const box = boxAround([[0, 0], ...lines.flat()], 0.18, false);
  const colourOf = (axis: number): Colour => (lines.length === 1 ? colour : (AXIS_COLOURS[axis] ?? colour));
  return {
    description: t("{title} against time. At {time} it is {value}.", {
      title,
      time: measure(time, timeUnit),
      value: tuple(values),
    }),
    content: { min: [-0.06 * duration, box.min[1]], max: [1.06 * duration, box.max[1]] },
    fit: "plot",
    size: "strip",
    axes: [titled(t("Time"), timeUnit), title],
    legend: lines.length > 1 ? lines.map((_, axis): Key => ["xyz"[axis] ?? "", colourOf(axis)]) : undefined,
    handles: [
      {
        label: t("Time, on the graph of {title}", { title }),
        at: [time, values[0] ?? 0],
        colour: colourOf(0),
        value: measure(time, timeUnit),
        move: ([to]) => seek(to / duration),
      },
    ],
    draw(pen) {
      pen.line(
        [box.min[1], box.max[1]].map((edge) => [time, edge]),
        "muted",
        { width: 1, dash: DOTTED },
      );
      lines.forEach((line, axis) => {
        pen.line(line, colourOf(axis), { width: 2.25 });
        pen.dot([time, values[axis] ?? 0], colourOf(axis), 4);
      });
    },
  };
}
