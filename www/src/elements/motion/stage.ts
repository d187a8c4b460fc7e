// What each mode of the motion lab draws with.

import type { Controls } from "../controls.js";
import type { Figure } from "../figure.js";
import type { Changes } from "../parameter.js";
import type { Player } from "../player.js";
import type { MotionValues, Parameters, Quantity } from "./parameters.js";

export interface Stage {
  values: MotionValues;
  ui: Controls<Parameters>;
  figures: readonly [Figure, Figure, Figure, Figure];
  player: Player;
  isStale: boolean;
  hasGraphs: boolean;
  edit(changes: Changes<Parameters>): void;
  /** What stands in a quantity's field, good or bad. */
  typed(name: Quantity): string;
}
