// Every row's estimated arc, from the side.

import type { EstimateRequest, EstimateStudy } from "../../solver/labs.js";
import { count, measure } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import type { Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";

/** The goal is drawn as a funnel of about this radius, in metres. */
const GOAL_RADIUS = 0.35;
/** A timed shot is drawn on a row that is this near it, in metres. */
const SAME_PLACE = 0.01;

export function sideView(
  { estimate, arcs }: EstimateStudy,
  { release_height, goal_height, timed = [] }: EstimateRequest,
): Scene {
  const { unreachable, time_next, errors } = estimate;
  const release = (distance: number): Point => [-distance, release_height];
  const points = arcs.flatMap((arc) => arc.points);
  const isTimed = (distance: number): boolean => timed.some(([at]) => Math.abs(at - distance) < SAME_PLACE);
  const lost = unreachable.length > 0 ? ` ${count(unreachable.length, "row")} cannot reach it.` : "";
  return {
    description: `From the side: ${count(arcs.length, "arc")} into a goal ${measure(goal_height, "m")} high.${lost}`,
    content: boxAround([...points, ...unreachable.map(release), [GOAL_RADIUS, 0]], 0.06),
    fit: "exact",
    size: "small",
    axes: ["From the goal (m)", "Height (m)"],
    legend: [
      ["Estimated", "teal"],
      timed.length > 0 && ["Timed", "blue", "dot"],
      ["Best to time next", "orange", "dashed"],
      unreachable.length > 0 && ["No shot reaches the goal", "red", "cross"],
    ],
    draw(pen) {
      drawGoal(pen, goal_height);
      arcs.forEach((arc, row) => {
        const [distance = 0] = errors[row] ?? [];
        if (distance === time_next) pen.line(arc.points, "orange", { width: 2.5, dash: DASHED });
        else if (isTimed(distance)) pen.line(arc.points, "blue", { width: 2.5 });
        else pen.line(arc.points, "teal", { width: 1.5, alpha: arcs.length > 30 ? 0.3 : 0.9 });
      });
      for (const [distance] of timed) pen.dot(release(distance), "blue", 5);
      for (const distance of unreachable) pen.cross(release(distance), "red");
    },
  };
}

function drawGoal(pen: Pen, height: number): void {
  const { min, max } = pen.viewport.box;
  pen.area([min, [max[0], min[1]], [max[0], 0], [min[0], 0]], "muted", 0.15);
  const [rim, throat, depth] = [GOAL_RADIUS, GOAL_RADIUS / 2, Math.min(GOAL_RADIUS, height)];
  const outline: Point[] = [
    [-throat, 0],
    [-throat, height - depth],
    [-rim, height],
    [rim, height],
    [throat, height - depth],
    [throat, 0],
  ];
  pen.area(outline, "orange", 0.18);
  pen.line(outline, "orange", { width: 1.5 });
}
