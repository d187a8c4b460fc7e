// Timed shots, which a reader gives in seconds or in a video's frames.

import type { Point } from "../../view/vector.js";
import { MOST_TIMED_SHOTS, type ShotValues, type TimedShot } from "./parameters.js";

type Timing = Pick<ShotValues, "timed" | "timed_unit" | "frame_rate">;

export const timedUnit = ({ timed_unit, frame_rate }: Timing): "s" | "frames" =>
  timed_unit === "auto" ? (frame_rate ? "frames" : "s") : timed_unit;

/** How many of its unit make a second. Undefined for frames with no frame rate. */
const inASecond = (timing: Timing): number | undefined => (timedUnit(timing) === "s" ? 1 : timing.frame_rate);

/** Those that are filled in, in seconds. Undefined if they wait for a frame rate. */
export function timedSeconds(timing: Timing): Point[] | undefined {
  const rate = inASecond(timing);
  const shots = (timing.timed ?? []).filter((shot): shot is Point => !shot.includes(null));
  if (!rate) return shots.length === 0 ? [] : undefined;
  return shots.map(([distance, time]) => [distance, time / rate]);
}

/** With some `measured` rows among them, in place of any from those distances. */
export function withMeasured(timing: Timing, measured: readonly Point[]): TimedShot[] {
  const isOther = ([distance, time]: TimedShot): boolean =>
    (distance !== null || time !== null) && !measured.some(([at]) => at === distance);
  const added = measured.map(([distance, time]): TimedShot => [distance, time * (inASecond(timing) ?? 1)]);
  return [...(timing.timed ?? []).filter(isOther), ...added].slice(0, MOST_TIMED_SHOTS);
}
