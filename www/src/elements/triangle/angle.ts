// The right triangle from the barrel to the target.

import { html } from "lit";
import { t } from "../../language/language.js";
import type { TriangleResult } from "../../solver/labs.js";
import { degrees, figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { DASHED } from "../../view/pen.js";
import { drawBullseye } from "../../view/props.js";
import { CANNON, drawGun } from "../../view/things/guns.js";
import { add, type Point, point, polar } from "../../view/vector.js";
import type { Face } from "../layout.js";
import { readouts, scroller } from "../widgets.js";
import type { Stage } from "./stage.js";

const ratio = (value: number | null): string => (value === null ? t("undefined") : figure(value));

export function angleFace(result: TriangleResult, { values, ui, figure: stage, edit }: Stage): Face {
  const { adjacent: x, opposite: y, hypotenuse, angle, atan_angle } = result;
  const [target, corner, origin]: [Point, Point, Point] = [point(values.to), [x, 0], [0, 0]];
  const reach = 1.3 * Math.max(Math.abs(x), 1.5 * Math.abs(y)) || 1;
  const isBehind = x < 0 && atan_angle !== null;
  const down = values.y_down === y > 0 ? -1 : 1;
  const summary =
    hypotenuse === 0
      ? t("The target is on the barrel, so there is no angle to aim at.")
      : atan_angle === null
        ? t("Aim at {angle}. With x = 0, atan(y / x) would divide by zero; atan2 has no trouble.", {
            angle: degrees(angle),
          })
        : isBehind
          ? t(
              "Aim at {angle}. But atan(y / x) gives {wrong}, which points the opposite way: dividing lost the two signs.",
              { angle: degrees(angle), wrong: degrees(atan_angle) },
            )
          : t("Aim at {angle}. Here atan(y / x) agrees with atan2; now drag the target to the left of the barrel.", {
              angle: degrees(angle),
            });
  return {
    summary,
    figure: stage.show({
      description: t(
        "A right triangle from the barrel to a target at {target}, with a hypotenuse of {length} at {angle}.",
        { target: tuple(target), length: measure(hypotenuse, "m"), angle: degrees(angle) },
      ),
      subject: "triangle",
      content: { min: [-reach, -reach / 1.5], max: [reach, reach / 1.5] },
      axes: ["x (m)", values.y_down ? t("y, downwards (m)") : "y (m)"],
      yDown: values.y_down,
      handles: [
        {
          label: t("Target"),
          at: target,
          isThing: true,
          colour: "orange",
          value: `${tuple(target)} m`,
          move: (to, round) => edit({ to: to.map(round) }),
        },
      ],
      legend: [
        [t("Target"), "orange", "dot"],
        [t("Adjacent"), "teal"],
        [t("Opposite"), "purple"],
        [t("Hypotenuse"), "blue"],
        isBehind && [t("Where atan aims"), "red", "dashed"],
      ],
      draw(pen) {
        const square = Math.min(10 / pen.viewport.scale[0], Math.abs(x) / 2, Math.abs(y) / 2);
        const [back, up] = [-Math.sign(x) * square, Math.sign(y) * square];
        pen.area([origin, corner, target], "blue", 0.08);
        pen.line([add(corner, [back, 0]), add(corner, [back, up]), add(corner, [0, up])], "muted", { width: 1 });
        pen.line([origin, corner], "teal", { width: 3 });
        pen.line([corner, target], "purple", { width: 3 });
        pen.line([origin, target], "blue", { width: 3 });
        drawGun(pen, CANNON, origin, polar(1, angle), [0, values.y_down ? -1 : 1]);
        drawBullseye(pen, target);
        // In a small or narrow triangle the angle's label goes behind the barrel, clear of the sides.
        const middle = pen.angle(origin, 0, angle, 54, "ink");
        const isRoomy = x < 0 || (x * pen.viewport.scale[0] > 150 && Math.abs(angle) > 0.4);
        pen.label(
          `θ = ${degrees(angle)}`,
          isRoomy ? middle : origin,
          "ink",
          isRoomy ? [1, x < 0 ? -down : 0] : [-1, down],
        );
        pen.label(`x = ${figure(x)}`, [x / 2, 0], "teal", [0, down]);
        pen.label(`y = ${figure(y)}`, [x, y / 2], "purple", [x < 0 ? -1 : 1, 0]);
        pen.label(`h = ${figure(hypotenuse)}`, [0.6 * x, 0.6 * y], "blue", [x < 0 ? 1 : -1, -down]);
        if (!isBehind) return;
        pen.arrow(origin, polar(0.7 * hypotenuse, atan_angle), "red", { dash: DASHED });
        pen.label(`atan: ${degrees(atan_angle)}`, polar(0.7 * hypotenuse, atan_angle), "red", [0, down]);
      },
    }),
    side: () =>
      html`${ui.fields("to", "y_down")}${readouts([
        [t("Adjacent, x"), measure(x, "m")],
        [t("Opposite, y"), measure(y, "m")],
        [t("Hypotenuse, h"), measure(hypotenuse, "m")],
        ["sin θ", ratio(result.sine)],
        ["cos θ", ratio(result.cosine)],
        ["tan θ", ratio(result.tangent)],
        ["atan2(y, x)", degrees(angle)],
        ["atan(y / x)", atan_angle === null ? t("undefined") : degrees(atan_angle)],
      ])}`,
    lesson: () =>
      scroller(
        t("The ratios"),
        html`<div class="formulas">${(
          [
            ["sin", y, hypotenuse, result.sine],
            ["cos", x, hypotenuse, result.cosine],
            ["tan", y, x, result.tangent],
          ] as const
        ).map(([name, above, below, value]) =>
          formula(
            `${name} θ = \\frac{${figure(above)}}{${figure(below)}} ${value === null ? `\\text{ ${t("is undefined")}}` : `= ${figure(value)}`}`,
          ),
        )}</div>`,
      ),
  };
}
