// A motion played out: the body with its strobe, and its three graphs.

import type { Moment, Playback } from "../../solver/labs.js";
import { drawGround } from "../../view/camera.js";
import { measure, tuple } from "../../view/format.js";
import type { Colour } from "../../view/palette.js";
import { add, type Point, triple } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import { cameraFor, orbiting } from "../orbit.js";
import type { Changes } from "../parameter.js";
import { type Reading, timeGraph } from "../time-graph.js";
import type { MotionValues, Parameters } from "./parameters.js";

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
