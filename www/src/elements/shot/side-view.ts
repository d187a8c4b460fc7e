// Every row's arc from the side, with the rim and the ball to scale.

import type { RowStudy, TableStudy } from "../../solver/labs.js";
import { count, measure, percent } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { add, type Point, point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import type { Knowledge } from "./launcher.js";
import type { ShotValues } from "./parameters.js";

/** For a goal whose radius is not yet known, in metres. */
const SOME_RADIUS = 0.35;
/** With more arcs than this they are drawn faint, and with no labels. */
const FEW = 16;

export function sideView(
  { rows }: TableStudy,
  { fit, scoring }: Knowledge,
  designed: TableStudy | undefined,
  values: ShotValues,
): Scene {
  const { goal_height = 0, goal_radius = SOME_RADIUS, ball_radius = 0 } = values;
  const suspects = values.fitted_to
    ? []
    : (fit?.rows
        .slice(0, rows.length)
        .filter((row) => row.suspect)
        .map((row) => row.distance) ?? []);
  const isSuspect = (row: RowStudy): boolean => suspects.includes(row.distance);
  const points = [...rows, ...(designed?.rows ?? [])].flatMap((row) => row.points);
  return {
    description: `From the side: ${count(rows.length, "arc")} into a goal ${measure(goal_height, "m")} high.`,
    content: boxAround([...points, [goal_radius, 0]], 0.06),
    fit: "exact",
    axes: ["From the goal (m)", "Height (m)"],
    legend: [
      ["A row of your table", "blue"],
      suspects.length > 0 && ["Out of line", "red"],
      designed && ["Designed", "green", "dashed"],
    ],
    draw(pen) {
      drawGoal(pen, goal_height, goal_radius);
      for (const row of designed?.rows ?? []) pen.line(row.points, "green", { width: 1.2, dash: DASHED, alpha: 0.45 });
      for (const row of rows) {
        const colour = isSuspect(row) ? "red" : "blue";
        const [start, end] = [point(row.points[0]), point(row.points.at(-1))];
        pen.line(row.points, colour, {
          width: isSuspect(row) ? 2.5 : 1.8,
          alpha: rows.length > FEW && !isSuspect(row) ? 0.3 : 0.9,
        });
        pen.dot(start, colour, 3.5);
        if (ball_radius > 0) pen.dot(end, "#f5c518", ball_radius * pen.viewport.scale[0], 0.9);
        if (ball_radius > 0) pen.ring(end, colour, ball_radius * pen.viewport.scale[0], { width: 1 });
        if (scoring && rows.length <= FEW) pen.label(percent(row.chance), start, colour, [0, 1]);
      }
    },
  };
}

/** Only the rim is known. The funnel under it is there to look like a goal. */
function drawGoal(pen: Pen, height: number, radius: number): void {
  const { min, max } = pen.viewport.box;
  pen.area([min, [max[0], min[1]], [max[0], 0], [min[0], 0]], "muted", 0.15);
  const [throat, depth] = [0.55 * radius, Math.min(0.7 * radius, height)];
  const half: Point[] = [
    [throat, 0],
    [throat, height - depth],
    [radius, height],
  ];
  const outline = [...half, ...half.toReversed().map(([x, y]): Point => [-x, y])];
  pen.area(outline, "orange", 0.18);
  pen.line(outline, "orange", { width: 1.2, alpha: 0.6 });
  for (const side of [-1, 1]) pen.dot(add([0, height], [radius, 0], side), "orange", 3.5);
}
