// Reading a source again in other units, without losing what the reader has since changed in its table.

import type { FiringTable } from "../../solver/labs.js";
import type { Point } from "../../view/vector.js";

const curvesIn = ({ time_of_flight = [], controls = {} }: FiringTable): Point[][] => [
  time_of_flight,
  ...Object.values(controls),
];
const distancesIn = (table: FiringTable): number[] =>
  curvesIn(table).flatMap((points) => points.map(([distance]) => distance));
const timesIn = ({ time_of_flight = [] }: FiringTable): number[] => time_of_flight.map(([, time]) => time);

/** How many of an `edited` table's distances and times are as they were `read`. */
export function likeness(edited: FiringTable, read: FiringTable): number {
  const shared = (of: (table: FiringTable) => number[]): number => {
    const known = new Set(of(read));
    return of(edited).filter((value) => known.has(value)).length;
  };
  return shared(distancesIn) + shared(timesIn);
}

/**
 * The `edited` table, with each distance and time that came from one reading as it is in another.
 * What the reader typed stays, since the grid's headers gave its units.
 */
export function carriedOver(edited: FiringTable, before: FiringTable, after: FiringTable): FiringTable {
  const moved = (curve: (table: FiringTable) => Point[] | undefined, isTime: boolean): Point[] => {
    const [old, converted] = [curve(before) ?? [], curve(after) ?? []];
    // Each map may have a unit of its own, so a curve's own rows come last and win.
    const distances = new Map([
      ...paired(distancesIn(before), distancesIn(after)),
      ...paired(part(old, 0), part(converted, 0)),
    ]);
    const times = new Map(isTime ? paired(part(old, 1), part(converted, 1)) : []);
    const points = (curve(edited) ?? []).map(
      ([distance, value]): Point => [distances.get(distance) ?? distance, times.get(value) ?? value],
    );
    return points.sort((a, b) => a[0] - b[0]);
  };
  const controls = Object.keys(edited.controls ?? {}).map((name) => [
    name,
    moved((table) => table.controls?.[name], false),
  ]);
  return {
    ...edited,
    time_of_flight: moved((table) => table.time_of_flight, true),
    controls: Object.fromEntries(controls),
  };
}

const part = (points: readonly Point[], index: 0 | 1): number[] => points.map((point) => point[index]);
const paired = (from: readonly number[], to: readonly number[]): [number, number | undefined][] =>
  from.map((value, index) => [value, to[index]]);
