// The curves of velocity space, which all three modes draw.

import { t } from "../../language/language.js";
import type { CurvesResult } from "../../solver/labs.js";
import { stepCount } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { add, type Point } from "../../view/vector.js";
import type { Key } from "../figure.js";
import type { ShotValues } from "./parameters.js";

export interface Curves {
  own: CurvesResult | undefined;
  /** Those of the table that is being compared. */
  rival: CurvesResult | undefined;
}

/** `origin` is where a velocity of zero is drawn. */
export function drawCurves(pen: Pen, { own, rival }: Curves, origin: Point, overHeatmap: boolean): void {
  const stroke = overHeatmap ? { width: 2, halo: true } : { width: 1.5, alpha: 0.6 };
  const placed = (lines: Point[][] = []): Point[][] => lines.map((line) => line.map((at) => add(at, origin)));
  if (!overHeatmap) for (const line of placed(own?.envelope)) pen.area(line, "blue", 0.06);
  for (const line of placed(own?.reachability)) pen.line(line, "blue", stroke);
  for (const line of placed(own?.geodesic)) pen.line(line, "purple", stroke);
  for (const line of placed(rival?.envelope)) pen.line(line, "orange", { ...stroke, dash: DASHED });
  for (const line of placed(own?.envelope)) pen.line(line, "blue", { ...stroke, dash: DASHED });
}

export function curveKeys({ max_iterations, table, compare, compare_note }: ShotValues): (Key | undefined)[] {
  return [
    [t("Maximum stability"), "purple"],
    [t("Converges in {steps}", { steps: stepCount(max_iterations) }), "blue", "dashed"],
    compare && [
      t("The same, for {table}", {
        table: compare_note ? `“${compare_note.split(". ")[0]}”` : t("the compared table"),
      }),
      "orange",
      "dashed",
    ],
    [table ? t("Edge of the table") : t("Edge of reach"), "blue"],
  ];
}
