// A dropped ball and a thrown one, which land together.

import { html, nothing } from "lit";
import catalogue from "../../../generated/catalogue.js";
import { t } from "../../language/language.js";
import type { Falls } from "../../solver/labs.js";
import { drawGround } from "../../view/camera.js";
import { figure, measure, titled, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { Landscape } from "../../view/landscape.js";
import { DOTTED, type Pen } from "../../view/pen.js";
import { drawSprite } from "../../view/sprite.js";
import { ballOf } from "../../view/things/balls.js";
import { drawImpact } from "../../view/trail.js";
import { add, type Point, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Face } from "../layout.js";
import { cameraFor, orbiting } from "../orbit.js";
import { readouts, scroller } from "../widgets.js";
import type { Stage } from "./stage.js";

const GRAVITY = catalogue.textbook_gravity;
/** The samples that lie between flashes of the strobe. */
const STROBE = 12;

/** The balls leave just clear of its edge. */
function drawCliff(pen: Pen, top: Point, side: number): void {
  const land = new Landscape(pen);
  land.field(0);
  land.cliff(add(top, [(side * 30) / pen.viewport.scale[0]]), 0, side);
}

export function fallingFace(
  { time, dropped, thrown }: Falls,
  { values, ui, figures, player, edit }: Stage,
): Omit<Face, "tabs"> {
  const { drop_height: height, throw_velocity } = values;
  const camera = cameraFor(values, [0], [1]);
  const ground = values.view === "3d" ? camera.ground(thrown, 0) : undefined;
  const now = Math.round(player.progress * (dropped.length - 1));
  const [top, landing] = [triple(dropped[0]), triple(thrown.at(-1))];
  const tip = add(top, [throw_velocity[0] ?? 0, 0, throw_velocity[1] ?? 0]);
  return {
    summary: t(
      "Both balls land after {time}. Moving sideways does nothing to the fall: at every flash they are at the same height.",
      { time: measure(time, "s", 4) },
    ),
    figure: figures[0].show({
      description: t(
        "Two balls leave a height of {height}. The thrown one lands at {place} as the dropped one lands below its start.",
        { height: measure(height, "m"), place: tuple(landing) },
      ),
      subject: "falling",
      isOutdoors: !ground,
      content: boxAround([...thrown, ...dropped, tip, ...(ground ?? [])].map(camera.project), 0.1),
      axes: ground ? undefined : ["x (m)", titled(t("Height"), "m")],
      surface: orbiting(values, edit),
      legend: [
        [t("Dropped"), "blue", "dot"],
        [t("Thrown; its arrow is 1 s of travel"), "orange", "dot"],
      ],
      handles: [
        {
          label: t("Throw"),
          at: camera.project(tip),
          tail: camera.project(top),
          colour: "orange",
          value: `${tuple(throw_velocity)} m/s`,
          move: (to, round) => {
            const [x, , z] = ground ? camera.glide(tip, to) : camera.slide(tip, to);
            edit({ throw_velocity: [x, z].map(round) });
          },
        },
        {
          label: t("Height"),
          at: camera.project(top),
          colour: "blue",
          value: measure(height, "m"),
          move: (to, round) => edit({ drop_height: Math.max(0.1, round(camera.slide(top, to)[1])) }),
        },
      ],
      draw(pen) {
        if (ground) drawGround(pen, camera, ground, " m");
        else drawCliff(pen, camera.project(top), landing[0] < 0 ? 1 : -1);
        pen.arrow(camera.project(top), camera.project(tip), "orange");
        for (let index = 0; index <= now; index++) {
          if (index % STROBE !== 0 && index !== now) continue;
          const pair = [camera.project(triple(dropped[index])), camera.project(triple(thrown[index]))] as const;
          pen.line(pair, "muted", { width: 1, dash: DOTTED });
          drawSprite(pen, ballOf("blue"), pair[0], { alpha: index === now ? 1 : 0.35 });
          drawSprite(pen, ballOf("orange"), pair[1], { alpha: index === now ? 1 : 0.35 });
        }
        const { ending } = player;
        if (ending !== undefined)
          for (const at of [dropped, thrown]) drawImpact(pen, camera.project(triple(at.at(-1))), ending, "dust");
      },
    }),
    player: player.offer(t("Release"), time, measure(player.progress * time, "s")),
    side: () => html`${ui.fields("drop_height", "throw_velocity")}${ground ? ui.fields("turn", "tilt") : nothing}
      ${readouts([
        [t("Both land after"), measure(time, "s", 4)],
        [t("Dropped ball, m"), tuple(triple(dropped[now]))],
        [t("Thrown ball, m"), tuple(triple(thrown[now]))],
      ])}`,
    lesson: () =>
      scroller(
        t("The time to fall"),
        html`<div class="formulas">
      ${formula(`t = \\sqrt{\\frac{2h}{g}} = \\sqrt{\\frac{2 · ${figure(height)}}{${figure(GRAVITY)}}} = ${figure(time, 4)}\\text{ s}`)}</div>`,
      ),
  };
}
