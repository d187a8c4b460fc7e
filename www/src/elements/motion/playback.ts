// A motion played out: the body with its strobe, and its three graphs.

import type { Moment, Playback } from "../../solver/labs.js";
import { drawGround } from "../../view/camera.js";
import { measure, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import { DOTTED } from "../../view/pen.js";
import { add, type Point, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Key, Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import type { Changes } from "../parameter.js";
import type { MotionValues, Parameters } from "./parameters.js";

const AXIS_COLOURS = ["blue", "orange", "teal"] as const;

export function bodyFigure(
  playback: Playback,
  values: MotionValues,
  unit: string,
  edit: (changes: Changes<Parameters>) => void,
): Scene {
  const { samples, now, strobe, acceleration, strobe_every } = playback;
  const dimension = now.position.length;
  const orbit = { ...values, view: dimension === 3 ? "3d" : "side" } as const;
  const camera = cameraFor(orbit, [0], [1]);
  const duration = samples.at(-1)?.time ?? 1;
  // In one dimension, later frames sit a little higher, so that the way back does not hide the way out.
  const place = (position: readonly number[], share: number): Point =>
    dimension === 1 ? [position[0] ?? 0, share] : camera.project(position);
  const path = samples.map((sample) => place(sample.position, sample.time / duration));
  const positions = samples.map((sample) => triple(sample.position));
  const ground = dimension === 3 ? camera.ground(positions, Math.min(...positions.map((at) => at[1]))) : undefined;
  const arrow = duration / 5;
  const tips = samples.map((sample) => place(add(sample.position, sample.velocity, arrow), sample.time / duration));
  const box = boxAround([...path, ...tips, ...(ground?.map(camera.project) ?? [])], 0.08, dimension > 1);
  return {
    description: `At ${measure(now.time, "s")} the body is at ${tuple(now.position)} ${unit}, moving at ${tuple(now.velocity)} ${unit}/s.`,
    subject: `body ${dimension}`,
    content: dimension === 1 ? { min: [box.min[0], -1.1], max: [box.max[0], 2.1] } : box,
    fit: dimension === 1 ? "plot" : "exact",
    size: dimension === 1 ? "strip" : "small",
    axes: ground
      ? undefined
      : [dimension === 1 ? `Position (${unit})` : `x (${unit})`, dimension === 1 ? "" : `y (${unit})`],
    surface: orbiting(orbit, edit),
    legend: [
      [strobe_every === 1 ? "The body at each frame" : `The body every ${strobe_every} frames`, "ink", "dot"],
      ["Velocity", "green"],
      ["Acceleration", "red"],
    ],
    draw(pen) {
      if (ground) drawGround(pen, camera, ground, ` ${unit}`);
      const share = now.time / duration;
      strobe.forEach((position, index) => {
        const time = (index * strobe_every) / values.frame_rate;
        pen.dot(place(position, time / duration), "ink", 2.5, time <= now.time * (1 + 1e-9) ? 0.55 : 0.13);
      });
      const at = place(now.position, share);
      const [moving, pushed] = [
        place(add(now.position, now.velocity, arrow), share),
        place(add(now.position, acceleration, arrow ** 2), share),
      ];
      const lift: Point = dimension === 1 ? [0, 0.55] : [0, 0];
      pen.arrow(add(at, lift), add(pushed, lift), "red");
      pen.arrow(at, moving, "green", { width: 3 });
      pen.dot(at, "ink", 8);
      pen.label(`${tuple(now.velocity)} ${unit}/s`, moving, "green", [0, 1]);
    },
  };
}

/** One quantity against time, a line for each axis. Dragging along it moves the time. */
export function graph(
  playback: Playback,
  title: string,
  read: (moment: Moment) => number[],
  colour: Colour,
  seek: (progress: number) => void,
): Scene {
  const { samples, now } = playback;
  const duration = samples.at(-1)?.time ?? 1;
  const lines = read(now).map((_, axis) => samples.map((sample): Point => [sample.time, read(sample)[axis] ?? 0]));
  const box = boxAround([[0, 0], ...lines.flat()], 0.18, false);
  const colourOf = (axis: number): Colour => (lines.length === 1 ? colour : (AXIS_COLOURS[axis] ?? colour));
  return {
    description: `${title} against time. At ${measure(now.time, "s")} it is ${tuple(read(now))}.`,
    content: { min: [-0.06 * duration, box.min[1]], max: [1.06 * duration, box.max[1]] },
    fit: "plot",
    size: "strip",
    axes: ["Time (s)", title],
    legend: lines.length > 1 ? lines.map((_, axis): Key => ["xyz"[axis] ?? "", colourOf(axis)]) : undefined,
    handles: [
      {
        label: `Time, on the graph of ${title}`,
        at: [now.time, read(now)[0] ?? 0],
        colour: colourOf(0),
        value: measure(now.time, "s"),
        move: ([time]) => seek(time / duration),
      },
    ],
    draw(pen) {
      pen.line(
        [
          [now.time, box.min[1]],
          [now.time, box.max[1]],
        ],
        "muted",
        { width: 1, dash: DOTTED },
      );
      lines.forEach((line, axis) => {
        pen.line(line, colourOf(axis), { width: 2.25 });
        pen.dot([now.time, read(now)[axis] ?? 0], colourOf(axis), 4);
      });
    },
  };
}
