// A motion played out: the body with its strobe, and its three graphs.

import { t } from "../../language/language.js";
import type { Moment, Mover, Playback } from "../../solver/labs.js";
import { drawGround } from "../../view/camera.js";
import { measure, titled, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import type { Pen } from "../../view/pen.js";
import { add, type Point, triple } from "../../view/vector.js";
import { type Box, boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import type { Changes } from "../parameter.js";
import { type Reading, timeGraph } from "../time-graph.js";
import { drawMover, drawSetting, isUpright } from "./movers.js";
import type { MotionValues, Parameters } from "./parameters.js";

type Edit = (changes: Changes<Parameters>) => void;

/** How a motion is laid out in its picture. */
interface Staging extends Pick<Scene, "content" | "fit" | "size" | "axes" | "yDown" | "surface"> {
  /** `aside` is how far to one side of a one-dimensional motion. */
  place(position: readonly number[], aside: number): Point;
  ground(pen: Pen): void;
}

/** `reached` are the positions that must be in sight. */
function alongLine(mover: Mover, playback: Playback, reached: readonly number[][], unit: string): Staging {
  const { min, max } = boxAround(
    reached.map(([along = 0]) => [along, 0]),
    isUpright(mover) ? 0.14 : 0.1,
    false,
  );
  const title = titled(t("Position"), unit);
  const common = { fit: "plot", ground: (pen: Pen) => drawSetting(pen, mover, playback) } as const;
  if (!isUpright(mover)) {
    const content: Box = { min: [min[0], -0.9], max: [max[0], 2.3] };
    return { ...common, content, size: "strip", axes: [title, ""], place: ([along = 0], aside) => [along, aside] };
  }
  return {
    ...common,
    content: { min: [-5, min[0]], max: [7, max[0]] },
    size: "small",
    axes: ["", title],
    yDown: mover === "rock",
    place: ([along = 0], aside) => [aside, along],
  };
}

function inSpace(
  mover: Mover,
  playback: Playback,
  reached: readonly number[][],
  unit: string,
  values: MotionValues,
  edit: Edit,
): Staging {
  const is3d = playback.acceleration.length === 3;
  const orbit = { ...values, view: is3d ? "3d" : "side" } as const;
  const camera = cameraFor(orbit, [0], [1]);
  const positions = playback.samples.map((sample) => triple(sample.position));
  const ground = is3d ? camera.ground(positions, Math.min(...positions.map((at) => at[1]))) : undefined;
  return {
    content: boxAround([...reached, ...(ground ?? [])].map(camera.project), 0.08),
    fit: "exact",
    size: "small",
    axes: ground ? undefined : [`x (${unit})`, `y (${unit})`],
    surface: orbiting(orbit, edit),
    place: camera.project,
    ground: (pen) => (ground ? drawGround(pen, camera, ground, ` ${unit}`) : drawSetting(pen, mover, playback)),
  };
}

export function bodyFigure(mover: Mover, playback: Playback, values: MotionValues, unit: string, edit: Edit): Scene {
  const { samples, now, strobe, acceleration, strobe_every } = playback;
  const duration = samples.at(-1)?.time ?? 1;
  const arrowSeconds = duration / 5;
  const reached = samples.flatMap(({ position, velocity }) => [position, add(position, velocity, arrowSeconds)]);
  const { place, ground, ...staging } =
    acceleration.length === 1
      ? alongLine(mover, playback, reached, unit)
      : inSpace(mover, playback, reached, unit, values, edit);
  return {
    ...staging,
    description: t("At {time} the body is at {position}, moving at {velocity}.", {
      time: measure(now.time, "s"),
      position: `${tuple(now.position)} ${unit}`,
      velocity: `${tuple(now.velocity)} ${unit}/s`,
    }),
    subject: `${mover} ${acceleration.length}`,
    legend: [
      [
        strobe_every === 1 ? t("The body at each frame") : t("The body every {count} frames", { count: strobe_every }),
        "ink",
        "dot",
      ],
      [t("Velocity"), "green"],
      [t("Acceleration"), "red"],
    ],
    draw(pen) {
      ground(pen);
      strobe.forEach((position, index) => {
        const time = (index * strobe_every) / values.frame_rate;
        // In one dimension, later frames are further aside, so that the way back does not hide the way out.
        pen.dot(place(position, 1.3 + (0.7 * time) / duration), "ink", 2.5, time <= now.time * (1 + 1e-9) ? 0.6 : 0.13);
      });
      const moving = place(add(now.position, now.velocity, arrowSeconds), 0);
      drawMover(pen, mover, playback, place(now.position, 0));
      pen.arrow(place(now.position, 0.8), place(add(now.position, acceleration, arrowSeconds ** 2), 0.8), "red");
      pen.arrow(place(now.position, 0), moving, "green", { width: 3, halo: true });
      pen.label(
        `${tuple(now.velocity)} ${unit}/s`,
        moving,
        "green",
        isUpright(mover) ? [-1, 0] : [Math.sign(now.velocity[0] ?? 0) || 1, -1],
      );
    },
  };
}

/** One quantity of the motion against time. */
export function graph(
  playback: Playback,
  title: string,
  read: (moment: Moment) => number[],
  colour: Colour,
  seek: (progress: number) => void,
): Scene {
  const reading = (moment: Moment): Reading => [moment.time, read(moment)];
  return timeGraph({ title, colour, seek, samples: playback.samples.map(reading), now: reading(playback.now) });
}
