// Miss against angle: the function whose root a player finds by trial.

import { both, t } from "../../language/language.js";
import type { MissCurve } from "../../solver/labs.js";
import { figure, titled } from "../../view/format.js";
import { clamp, DEGREE, type Point } from "../../view/vector.js";
import type { Scene } from "../figure.js";
import type { Arc } from "./arc.js";

export function missPlot(
  { points, roots }: MissCurve,
  current: Arc,
  ghosts: readonly Arc[],
  unit: string,
  setAngle: (degrees: number) => void,
): Scene {
  const misses = points
    .map(([, miss]) => miss)
    .filter(Number.isFinite)
    .sort((a, b) => b - a);
  // The curve plunges towards 90°, so the scale comes from its better half.
  const [top, bottom] = [Math.max(misses[0] ?? 0, 0), Math.min(misses[Math.floor(misses.length * 0.6)] ?? -1, -1e-6)];
  const [least, most] = [bottom - 0.15 * (top - bottom), top + 0.25 * (top - bottom)];
  const plotted = ({ pitch, miss }: Arc): Point => [
    pitch / DEGREE,
    clamp(miss ?? least, least + 0.02 * (most - least), most),
  ];
  const hits = roots.map((root) => `${figure(root)}°`);
  return {
    description: [
      t("Miss against angle, at this speed."),
      roots.length > 0 ? t("It is zero at {angles}.", { angles: both(hits) }) : t("No angle hits."),
      t("It shows {shots, plural, one {# earlier shot} other {# earlier shots}}.", { shots: ghosts.length }),
    ].join(" "),
    content: { min: [-33, least], max: [92, most] },
    fit: "plot",
    size: "small",
    axes: [titled(t("Angle"), "°"), titled(t("Miss in height"), unit)],
    legend: [
      [t("Miss at this speed"), "teal"],
      [t("Your shot"), "blue", "dot"],
      [t("Earlier shots"), "muted", "dot"],
      [t("Root: a hit"), "green", "dot"],
    ],
    handles: [
      {
        label: t("Angle"),
        at: plotted(current),
        colour: "blue",
        value: `${figure(current.pitch / DEGREE)}°`,
        move: ([to], round) => setAngle(clamp(round(to), -30, 89)),
      },
    ],
    draw(pen) {
      pen.line(
        [
          [-33, 0],
          [92, 0],
        ],
        "muted",
        { width: 1 },
      );
      pen.line(points, "teal");
      for (const ghost of ghosts) pen.dot(plotted(ghost), "muted", 4);
      for (const root of roots) pen.dot([root, 0], "green", 4.5);
    },
  };
}
