// What can be asked about a launch.

import { phrase } from "../../../language/language.js";
import type { LaunchWorking } from "../../../solver/labs.js";

/** The shot at one moment, by the solver or by a student's working. */
export type Reading = Pick<
  LaunchWorking,
  "time" | "range" | "along_slope" | "rise" | "down" | "speed" | "dip" | "peak"
>;

/** Where it ends, or else what sets the moment: `at_time`, `at_distance`, or the near side of a wall. */
export type Moment = "end" | "time" | "distance" | "wall";

/** Above the ground. */
export interface Heights {
  start: number;
  wall: number;
}

export interface Ask {
  label: string;
  unit: string;
  /** A message, which may name the `{time}` or the `{distance}`. */
  asks: string;
  moment: Moment;
  read(reading: Reading, heights: Heights): number;
  /** How a guess is drawn: as a flag on the ground, a level line, an arrow, or a flight that stops at that time. */
  shownAs: "flag" | "line" | "arrow" | "clock";
  /** The height above the ground that a line is measured from. */
  zero?(heights: Heights): number;
}

const overGround = ({ rise }: Reading, { start }: Heights): number => start + rise;

export const ASKS = {
  range: {
    label: phrase("Range"),
    unit: "m",
    asks: phrase("How far away does it land, along the level?"),
    moment: "end",
    read: ({ range }) => range,
    shownAs: "flag",
  },
  flight_time: {
    label: phrase("Flight time"),
    unit: "s",
    asks: phrase("How long is it in the air?"),
    moment: "end",
    read: ({ time }) => time,
    shownAs: "clock",
  },
  peak: {
    label: phrase("Peak"),
    unit: "m",
    asks: phrase("How high above its start does it rise?"),
    moment: "end",
    read: ({ peak }) => peak,
    shownAs: "line",
    zero: ({ start }) => start,
  },
  impact_speed: {
    label: phrase("Impact speed"),
    unit: "m/s",
    asks: phrase("How fast is it going as it lands?"),
    moment: "end",
    read: ({ speed }) => speed,
    shownAs: "arrow",
  },
  impact_angle: {
    label: phrase("Impact angle"),
    unit: "°",
    asks: phrase("At what angle below the horizontal does it land?"),
    moment: "end",
    read: ({ dip }) => dip,
    shownAs: "arrow",
  },
  impact_height: {
    label: phrase("Height on the wall"),
    unit: "m",
    asks: phrase("How high above the ground does it hit the wall?"),
    moment: "end",
    read: overGround,
    shownAs: "line",
  },
  slope_distance: {
    label: phrase("Distance along the slope"),
    unit: "m",
    asks: phrase("How far along the slope does it land?"),
    moment: "end",
    read: ({ along_slope }) => along_slope,
    shownAs: "flag",
  },
  cliff_height: {
    label: phrase("Height of the cliff"),
    unit: "m",
    asks: phrase("How high is the cliff?"),
    moment: "end",
    read: ({ rise }) => -rise,
    shownAs: "line",
  },
  clearance: {
    label: phrase("Clearance"),
    unit: "m",
    asks: phrase("By how much does it clear the top, as it gets there?"),
    moment: "wall",
    read: (reading, heights) => overGround(reading, heights) - heights.wall,
    shownAs: "line",
    zero: ({ wall }) => wall,
  },
  height_at_distance: {
    label: phrase("Height at a distance"),
    unit: "m",
    asks: phrase("How high above the ground is it, when it has gone {distance} along the level?"),
    moment: "distance",
    read: overGround,
    shownAs: "line",
  },
  distance_at_time: {
    label: phrase("Distance at a time"),
    unit: "m",
    asks: phrase("How far has it gone along the level after {time}?"),
    moment: "time",
    read: ({ range }) => range,
    shownAs: "flag",
  },
  height_at_time: {
    label: phrase("Height at a time"),
    unit: "m",
    asks: phrase("How high above the ground is it after {time}?"),
    moment: "time",
    read: overGround,
    shownAs: "line",
  },
  upward_velocity_at_time: {
    label: phrase("Upward velocity at a time"),
    unit: "m/s",
    asks: phrase("What is the upward part of its velocity after {time}?"),
    moment: "time",
    read: ({ down }) => -down,
    shownAs: "arrow",
  },
  speed_at_time: {
    label: phrase("Speed at a time"),
    unit: "m/s",
    asks: phrase("How fast is it going after {time}?"),
    moment: "time",
    read: ({ speed }) => speed,
    shownAs: "arrow",
  },
  direction_at_time: {
    label: phrase("Direction at a time"),
    unit: "°",
    asks: phrase("At what angle above the horizontal is it moving after {time}? Below is negative."),
    moment: "time",
    read: ({ dip }) => -dip,
    shownAs: "arrow",
  },
} as const satisfies Record<string, Ask>;

export type Asked = keyof typeof ASKS;
