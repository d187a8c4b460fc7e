// Relative velocity: a boat crossing a river.

import { range } from "d3-array";
import { html } from "lit";
import { t } from "../../language/language.js";
import { type Crossing, type CrossingRequest, crossing } from "../../solver/labs.js";
import { degrees, figure, measure, roundTo, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { scatter } from "../../view/lands.js";
import { DASHED, DOTTED, type Pen } from "../../view/pen.js";
import { circle, drawSprite, screenAngle } from "../../view/sprite.js";
import { BOAT } from "../../view/things/vehicles.js";
import { add, between, clamp, DEGREE, type Point } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Cell } from "../files.js";
import type { Face } from "../layout.js";
import { pick } from "../parameter.js";
import { readouts, scroller } from "../widgets.js";
import type { MotionValues } from "./parameters.js";
import type { Stage } from "./stage.js";

const START: Point = [0, 0];
/** An arrow of 1 m/s is this share of the river's width. */
const ARROW_SHARE = 1 / 8;

export const riverOf = (values: MotionValues): CrossingRequest => ({
  ...pick(values, "river_width", "current", "boat_speed"),
  heading: values.heading * DEGREE,
});

export const cross = (values: MotionValues): Crossing => crossing(riverOf(values));

export function crossingRows({ over_ground: [downstream, across], crossing_time }: Crossing): Cell[][] {
  const rows = [0, 1].map((share) => [
    share * crossing_time,
    share * crossing_time * downstream,
    share * crossing_time * across,
    downstream,
    across,
  ]);
  return [["time_s", "downstream_m", "across_m", "v_downstream_m_per_s", "v_across_m_per_s"], ...rows];
}

const BY_DAY = { grass: "#b9dc9f", sand: "#eadfb9", water: "#b5dcf3", tree: "#5aa354", ripple: "#ffffff" } as const;
const BY_NIGHT = { grass: "#24452f", sand: "#4d4a39", water: "#1b3d5c", tree: "#37744a", ripple: "#4779a3" } as const;
/** Between ripples, and between trees, in pixels. */
const SPACING = 84;

/** The ripples have gone so many `seconds` downstream. */
export function drawRiver(pen: Pen, { river_width, current }: MotionValues, seconds = 0): void {
  const { min, max } = pen.viewport.box;
  const { grass, sand, water, tree, ripple } = pen.palette.isDark ? BY_NIGHT : BY_DAY;
  const pixel = 1 / pen.viewport.scale[0];
  const band = (margin: number): Point[] => [
    [min[0], -margin],
    [max[0], -margin],
    [max[0], river_width + margin],
    [min[0], river_width + margin],
  ];
  pen.area(band(max[1] - min[1]), grass, 1);
  pen.area(band(7 * pixel), sand, 1);
  pen.area(band(0), water, 1);
  const gap = SPACING * pixel;
  range(-1, (max[0] - min[0]) / gap + 1).forEach((column) => {
    const left = min[0] + column * gap;
    [0.12, 0.31, 0.5, 0.69, 0.88].forEach((share, row) => {
      const drift = (current * seconds + scatter(row + 0.3) * gap) % gap;
      drawSprite(pen, [[ripple, "M-10 0q2.5 -3 5 0t5 0t5 0t5 0", 1.5]], [left + drift, share * river_width]);
    });
    for (const y of [-34 * pixel, river_width + 34 * pixel]) {
      const crown = circle(0, 0, 9) + circle(9, -5, 7) + circle(7, 6, 6);
      drawSprite(pen, [[tree, crown]], [left + 0.7 * gap * scatter(column + Math.sign(y) / 4), y]);
    }
  });
}

/** The boat at some `progress` of its crossing, and its wake. */
export function drawCrossing(
  pen: Pen,
  { over_ground, through_water, crossing_time }: Crossing,
  progress: number,
): void {
  const at = add(START, over_ground, progress * crossing_time);
  pen.line([START, at], "ink", { width: 1.5, dash: DOTTED });
  drawSprite(pen, BOAT, at, { angle: screenAngle(pen, through_water) });
}

/** Where a boat lands, along the far bank. */
export function driftInWords(drift: number): string {
  const distance = measure(Math.abs(drift), "m");
  return drift > 0 ? t("{distance} downstream", { distance }) : t("{distance} upstream", { distance });
}

function summary({ crossing_time, drift, straight_heading }: Crossing): string {
  const landing = Math.abs(drift) < 0.05 ? t("straight across") : driftInWords(drift);
  const advice =
    straight_heading === null
      ? t("It is too slow to go straight across.")
      : t("To go straight across, head {angle} upstream.", { angle: degrees(straight_heading) });
  return `${t("The boat crosses in {time}, and lands {landing}.", { time: measure(crossing_time, "s"), landing })} ${advice}`;
}

export function riverFace(trip: Crossing, { values, ui, figures, player, edit }: Stage): Omit<Face, "tabs"> {
  const { through_water, over_ground, crossing_time, drift } = trip;
  const { river_width: width, current } = values;
  const seconds = ARROW_SHARE * width;
  const [bow, tip] = [add(START, through_water, seconds), add(START, over_ground, seconds)];
  const steer = (to: Point): void => {
    const [downstream, across] = between(START, to, 1 / seconds);
    const heading = clamp(Math.atan2(-downstream, across) / DEGREE, -85, 85);
    edit({ heading: roundTo(heading, 0.1), boat_speed: Math.max(0.1, roundTo(Math.hypot(downstream, across), 0.1)) });
  };
  return {
    summary: summary(trip),
    figure: figures[0].show({
      description: t(
        "A river from above. The boat moves at {through} m/s through the water, and so at {over} m/s over the ground.",
        { through: tuple(through_water), over: tuple(over_ground) },
      ),
      subject: "river",
      content: boxAround([START, bow, tip, [clamp(drift, -3 * width, 3 * width), width]], 0.12),
      axes: [t("Downstream (m)"), t("Across (m)")],
      handles: [
        {
          label: t("Boat's velocity"),
          at: bow,
          tail: START,
          colour: "orange",
          value: t("{speed}, {angle}° upstream", {
            speed: measure(values.boat_speed, "m/s"),
            angle: figure(values.heading),
          }),
          move: steer,
        },
      ],
      legend: [
        [t("Boat, through the water"), "orange"],
        [t("Water, over the ground"), "blue"],
        [t("Boat, over the ground"), "purple"],
      ],
      draw(pen) {
        drawRiver(pen, values, player.progress * crossing_time);
        pen.line([START, [0, width]], "muted", { width: 1, dash: DASHED, alpha: 0.45 });
        drawCrossing(pen, trip, player.progress);
        pen.arrow(START, bow, "orange", { width: 3 });
        pen.arrow(bow, tip, "blue", { width: 3 });
        pen.arrow(START, tip, "purple", { width: 3 });
        pen.label(measure(values.boat_speed, "m/s"), add(START, bow, 0.5), "orange", [-1, 0]);
        pen.label(measure(Math.abs(current), "m/s"), add(bow, between(bow, tip), 0.5), "blue", [0, -1]);
        pen.label(measure(trip.ground_speed, "m/s"), add(START, tip, 0.5), "purple", [1, 1]);
      },
    }),
    player: player.offer(t("Cross"), crossing_time, measure(player.progress * crossing_time, "s")),
    side: () =>
      html`${ui.fields("heading", "boat_speed", "current", "river_width")}${readouts([
        [t("Over the ground"), measure(trip.ground_speed, "m/s")],
        [t("Crossing time"), measure(crossing_time, "s")],
        [t("Drift"), measure(drift, "m")],
      ])}`,
    lesson: () => html`${scroller(
      t("The working"),
      html`<div class="formulas">${formula(`${tuple(through_water)} + ${tuple([current, 0])} = ${tuple(over_ground)}`)}
      ${formula(`t = \\frac{${figure(width)}}{${figure(over_ground[1])}} = ${figure(crossing_time)}\\text{ s}`)}</div>`,
    )}
      <p class="note">${t("A moving robot is in the same boat. Its ball keeps the robot's velocity as this boat keeps the river's, so it has to aim upstream of its goal.")}</p>`,
  };
}
