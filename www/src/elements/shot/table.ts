// A firing table's curves, and what it is called.

import type { FiringTable } from "../../solver/labs.js";
import type { Point } from "../../view/vector.js";

export type Curve = readonly [name: string, points: readonly Point[]];

/** The time of flight and then the controls, each by ascending distance. */
export function curvesOf({ time_of_flight = [], controls = {} }: FiringTable): Curve[] {
  const named: Curve[] = [["Time of flight (s)", time_of_flight], ...Object.entries(controls)];
  return named.map(([name, points]) => [name, Array.from(points).sort((a, b) => a[0] - b[0])]);
}

/** The distances that every curve of two or more rows covers. */
export function spanOf(table: FiringTable): [nearest: number, farthest: number] {
  const curves = curvesOf(table).flatMap(([, points]) =>
    points.length > 1 ? [points.map(([distance]) => distance)] : [],
  );
  return [Math.max(0, ...curves.map((each) => each[0] ?? 0)), Math.min(...curves.map((each) => each.at(-1) ?? 0))];
}

/** A table's name, and where its times came from unless they were measured. */
export const withCaveat = (name: string, { time_source }: FiringTable): string =>
  time_source ? `${name}; its time of flight is ${time_source}` : name;

export const isSimulated = (note = ""): boolean => note.startsWith("Simulated:");

export const isDesigned = (note = ""): boolean => note.startsWith("Designed ");

/** The name alone. */
export const withoutCaveat = (note: string): string => note.replace(/; its time of flight is \w+$/, "");

/** The titles of the panels that work on it. */
export const PANELS = {
  table: "Firing table",
  estimate: "Estimate flight times",
  design: "Design a better table",
  strategy: "Simulate and compare strategies",
  code: "Robot code",
};
