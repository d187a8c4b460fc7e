// A shot to draw: solved, aimed by hand, or by the textbook.

import type { Arc as Flown } from "../../solver/labs.js";
import { type Triple, triple } from "../../view/vector.js";

export interface Arc extends Flown {
  muzzle: Triple;
  /** With the cannon's own. */
  velocity: Triple;
  fireTime: number;
  time: number;
}

export function arcOf(flown: Flown): Arc {
  const { points, velocities, firing } = flown;
  return {
    ...flown,
    muzzle: triple(points[0]),
    velocity: triple(velocities[0]),
    fireTime: firing.fire_time,
    time: firing.duration,
  };
}
