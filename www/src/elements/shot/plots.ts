// A firing table's curves, with a probe that reads them standing still.

import { html, type TemplateResult } from "lit";
import { iterate_shot } from "../../solver/api.js";
import type { FiringTable } from "../../solver/labs.js";
import { figure, measure, significant } from "../../view/format.js";
import { DOTTED } from "../../view/pen.js";
import type { Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import { Figure, type FigureHost } from "../figure.js";
import { curvesOf } from "./table.js";

const MOST_PLOTS = 5;

export class Plots {
  private readonly figures: Figure[];

  constructor(
    host: FigureHost,
    private readonly moveProbe: (distance: number) => void,
  ) {
    this.figures = Array.from({ length: MOST_PLOTS }, () => new Figure(host));
  }

  /** `steepest` are the rows that set the safe speed. */
  render(table: FiringTable, probe: number | undefined, steepest: readonly Point[]): TemplateResult {
    const curves = curvesOf(table);
    const all = boxAround(
      curves.flatMap(([, points]) => points),
      0.06,
      false,
    );
    const distance = probe ?? significant((all.min[0] + all.max[0]) / 2, 2);
    const { solution } = iterate_shot({ target: [distance, 0], table });
    const plots = curves.map(([name, points], index) => {
      const value = (index === 0 ? solution?.time_of_flight : solution?.controls[name]) ?? 0;
      // A nearly constant curve should look it, and not have its noise magnified.
      const own = boxAround(
        [...points, [0, 0.95 * (points[0]?.[1] ?? 0)], [0, 1.05 * (points[0]?.[1] ?? 0)]],
        0.2,
        false,
      );
      const clamped = (end: Point | undefined, to: number): Point[] => (end ? [end, [to, end[1]]] : []);
      return this.figures[index]?.show({
        description: `${name} against distance. At ${measure(distance, "m")} it is ${figure(value, 4)}.`,
        content: { min: [all.min[0], own.min[1]], max: [all.max[0], own.max[1]] },
        fit: "plot",
        size: "strip",
        axes: ["Distance (m)", name],
        legend:
          index === 0
            ? [
                ["Table", "teal"],
                ["Steepest rows", "red"],
                ["Probe", "ink", "dot"],
              ]
            : undefined,
        handles: [
          {
            label: `Probe on ${name}`,
            at: [distance, value],
            colour: "ink",
            value: measure(distance, "m"),
            move: ([to], round) => this.moveProbe(Math.max(0, round(to))),
          },
        ],
        draw(pen) {
          for (const end of [clamped(points[0], all.min[0]), clamped(points.at(-1), all.max[0])])
            pen.line(end, "teal", { dash: DOTTED });
          pen.line(points, "teal");
          if (points.length <= 60) for (const at of points) pen.dot(at, "teal", 3);
          if (index === 0) pen.line(steepest, "red", { width: 3 });
          pen.label(`${figure(value, 4)} at ${measure(distance, "m")}`, [distance, value], "ink", [-1, -1]);
        },
      });
    });
    return html`<div>${plots}</div>`;
  }
}
