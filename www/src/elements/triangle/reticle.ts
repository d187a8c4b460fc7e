// The unit circle, which turns an angle back into two distances.

import { html } from "lit";
import { t } from "../../language/language.js";
import type { TriangleResult } from "../../solver/labs.js";
import { degrees, figure, roundTo, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { DOTTED } from "../../view/pen.js";
import { add, DEGREE, type Point } from "../../view/vector.js";
import type { Face } from "../layout.js";
import { readouts, scroller } from "../widgets.js";
import type { Stage } from "./stage.js";

export const FRAMES = 30;
const ORIGIN: Point = [0, 0];

export function reticleFace(
  { stick, reticle_step: step }: TriangleResult,
  { values, ui, figure: circle, inset, player, edit }: Stage,
): Face {
  const [angle, frame] = [values.stick * DEGREE, Math.round(player.progress * FRAMES)];
  const reticle = add(ORIGIN, step, frame);
  const common = { yDown: values.y_down, subject: "reticle" };
  return {
    summary: t("At {angle} the reticle moves {step} pixels a frame: always {size} in all, whichever way it goes.", {
      angle: degrees(angle),
      step: tuple(step),
      size: figure(values.sensitivity),
    }),
    figure: html`<div class="columns">
      ${circle.show({
        ...common,
        description: t("The unit circle. At {angle} its point is {point}.", {
          angle: degrees(angle),
          point: tuple(stick),
        }),
        content: { min: [-1.25, -1.25], max: [1.25, 1.25] },
        axes: ["cos θ", "sin θ"],
        legend: [
          [t("Stick"), "blue", "dot"],
          [t("Cosine"), "teal"],
          [t("Sine"), "purple"],
        ],
        handles: [
          {
            label: t("Stick"),
            at: stick,
            colour: "blue",
            value: degrees(angle),
            move: ([x, y]) => edit({ stick: roundTo(Math.atan2(y, x) / DEGREE, 0.1) }),
          },
        ],
        draw(pen) {
          pen.ring(ORIGIN, "muted", pen.viewport.scale[0], { width: 1.5 });
          pen.line([ORIGIN, [stick[0], 0]], "teal", { width: 3 });
          pen.line([[stick[0], 0], stick], "purple", { width: 3 });
          pen.line([ORIGIN, stick], "blue", { width: 3 });
          pen.angle(ORIGIN, 0, angle, 24, "ink");
          pen.label(figure(stick[0], 2), [stick[0] / 2, 0], "teal", [0, values.y_down === stick[1] > 0 ? -1 : 1]);
          pen.label(figure(stick[1], 2), [stick[0], stick[1] / 2], "purple", [stick[0] < 0 ? -1 : 1, 0]);
        },
      })}
      ${inset.show({
        ...common,
        description: t("A screen. After {frame} frames the reticle is at {place} pixels.", {
          frame,
          place: tuple(reticle),
        }),
        content: { min: [-320, -320], max: [320, 320] },
        axes: ["x (px)", "y (px)"],
        legend: [[t("The reticle, and where it was each frame"), "orange", "dot"]],
        draw(pen) {
          for (let earlier = 0; earlier < frame; earlier++) pen.dot(add(ORIGIN, step, earlier), "orange", 1.5, 0.7);
          const arm = 16 / pen.viewport.scale[0];
          for (const along of [
            [arm, 0],
            [0, arm],
          ])
            pen.line([add(reticle, along, -1), add(reticle, along)], "orange", { width: 1.5 });
          pen.ring(reticle, "orange", 10);
          pen.line([ORIGIN, [reticle[0], 0], reticle], "muted", { width: 1, dash: DOTTED });
        },
      })}</div>`,
    player: player.offer(t("Play"), 1.5, t("Frame {frame}", { frame })),
    side: () =>
      html`${ui.fields("stick", "sensitivity", "y_down")}${readouts([
        ["cos θ", figure(stick[0])],
        ["sin θ", figure(stick[1])],
        [t("Each frame, px"), tuple(step)],
      ])}`,
    lesson: () =>
      scroller(
        t("The reticle's step"),
        html`<div class="formulas">
      ${(["cos", "sin"] as const).map((name, axis) => formula(`Δ${"xy"[axis]} = ${figure(values.sensitivity)} ${name}(${figure(values.stick, 4)}\\text{°}) = ${figure(step[axis] ?? 0)}`))}</div>`,
      ),
  };
}
