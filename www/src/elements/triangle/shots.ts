// Three ways to aim at one moving target.

import { html, type TemplateResult } from "lit";
import { labelled, phrase, t } from "../../language/language.js";
import { type TriangleResult, tracks } from "../../solver/labs.js";
import { degrees, figure, measure, tuple } from "../../view/format.js";
import { Landscape } from "../../view/landscape.js";
import { DOTTED } from "../../view/pen.js";
import { drawBullseye } from "../../view/props.js";
import { drawSprite } from "../../view/sprite.js";
import { ballOf } from "../../view/things/balls.js";
import { CANNON, drawGun } from "../../view/things/guns.js";
import { drawImpact, drawTrail, markInterval, pointAlong } from "../../view/trail.js";
import { add, between, type Point, point, polar, unflatten } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Face } from "../layout.js";
import { pick } from "../parameter.js";
import { readouts } from "../widgets.js";
import type { TriangleValues } from "./parameters.js";
import type { Stage } from "./stage.js";

const WAYS = [
  [phrase("Straight at it"), "red"],
  [phrase("Allowing for drop"), "purple"],
  [phrase("Allowing for drop and lead"), "green"],
] as const;

function verdict(shot: TriangleResult["shots"][number] | undefined): string {
  if (!shot) return t("out of range");
  if (shot.hits) return t("hits");
  if (shot.miss === null) return t("never arrives");
  if (Math.abs(shot.miss) < shot.closest / 2)
    return t("misses by {distance}", { distance: measure(shot.closest, "m") });
  const distance = measure(Math.abs(shot.miss), "m");
  return shot.miss > 0 ? t("{distance} high", { distance }) : t("{distance} low", { distance });
}

function code({ to: [x, y], speed, gravity, target_velocity }: TriangleValues): string[] {
  const g = typeof gravity === "number" ? gravity : -(gravity[1] ?? 0);
  return [
    `angle = Math.atan2(${y}, ${x});`,
    `x = ${x}; y = ${y}; s = ${speed}; g = ${g};\nr = s**4 - g*(g*x*x + 2*y*s*s);\nangle = Math.atan2(\n  s*s - Math.sqrt(r), g*x);`,
    `[vx, vy] = aim({\n  to: [${x}, ${y}], speed: ${speed},\n  target_velocity: [${target_velocity.join(", ")}],\n  gravity: ${JSON.stringify(gravity)},\n}).shots[0].velocity;\nangle = Math.atan2(vy, vx);`,
  ];
}

export function shotsFace({ shots }: TriangleResult, { values, ui, figure: stage, player, edit }: Stage): Face {
  const [target, tip] = [point(values.to), add(point(values.to), values.target_velocity)];
  const paths = shots.map((shot) => unflatten(shot?.points ?? [], 2).map(point));
  const [longest, reach] = [
    Math.max(0, ...shots.map((shot) => (shot?.miss === null ? 0 : (shot?.time ?? 0)))),
    1.6 * Math.hypot(...target),
  ];
  const now = player.progress * longest;
  const { target: track } = tracks(pick(values, "to", "target_velocity", "speed"), now);
  const ways = WAYS.map(([name, colour]) => [t(name), colour] as const);
  const column = (text: string, index: number): TemplateResult => {
    const shot = shots[index];
    return html`<div><b>${labelled(ways[index]?.[0] ?? "", verdict(shot))}</b><pre>${text}${shot ? `\n// ${figure(shot.angle, 4)} rad = ${degrees(shot.angle)}` : ""}</pre></div>`;
  };
  return {
    summary: ways.map(([name], index) => t("{label}: {text}.", { label: name, text: verdict(shots[index]) })).join(" "),
    figure: stage.show({
      description: t("Three shots at a target at {target}, moving at {velocity} m/s.", {
        target: tuple(target),
        velocity: tuple(values.target_velocity),
      }),
      subject: "shots",
      isOutdoors: true,
      content: boxAround(
        [
          [0, 0],
          add(target, [target[0], 0], 0.12),
          tip,
          ...paths.flat().filter((at) => Math.hypot(...at) <= reach),
        ] as Point[],
        0.14,
      ),
      axes: ["x (m)", "y (m)"],
      legend: [...ways, [t("Target; its arrow is 1 s of travel"), "orange", "dot"]],
      handles: [
        {
          label: t("Target velocity"),
          at: tip,
          tail: target,
          colour: "orange",
          value: `${tuple(values.target_velocity)} m/s`,
          move: (to, round) => edit({ target_velocity: between(target, to).map(round) }),
        },
        {
          label: t("Target"),
          at: target,
          isThing: true,
          colour: "orange",
          value: `${tuple(target)} m`,
          move: (to, round) => edit({ to: to.map(round) }),
        },
      ],
      draw(pen) {
        const land = new Landscape(pen);
        const level = Math.min(0, target[1]);
        land.field(level);
        land.cliff([0, 0], level, target[0] < 0 ? 1 : -1);
        pen.line([[0, 0], target], "muted", { width: 1.25, dash: DOTTED });
        drawBullseye(pen, target, undefined, 0.25);
        pen.arrow(target, tip, "orange");
        drawBullseye(pen, point(track.at(-1)));
        WAYS.forEach(([, colour], index) => {
          const [shot, path = []] = [shots[index], paths[index]];
          if (!shot) return;
          const flown = Math.min(1, now / shot.time);
          drawTrail(pen, { path, duration: shot.time, interval: markInterval(longest), colour, flown });
          drawSprite(pen, ballOf(colour, 6), pointAlong(path, flown));
          if (flown === 1) pen.label(verdict(shot), pointAlong(path, 1), colour, [1, 0]);
          if (shot.hits && player.ending !== undefined) drawImpact(pen, pointAlong(path, 1), player.ending, "hit");
        });
        drawGun(pen, CANNON, [0, 0], polar(1, shots.findLast(Boolean)?.angle ?? 0));
      },
    }),
    player: player.offer(t("Fire"), longest, measure(now, "s")),
    side: () =>
      html`${ui.fields("to", "target_velocity", "speed", "gravity")}${readouts(ways.map(([name], index) => [name, shots[index] ? degrees(shots[index].angle) : "–"]))}`,
    lesson: () => html`<div class="columns">${code(values).map(column)}</div>`,
  };
}
