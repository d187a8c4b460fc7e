// A shot with no target, in words and as readings.

import type { FlightEnding } from "../../solver/labs.js";
import { degrees, exactly, measure } from "../../view/format.js";
import type { LaunchModel } from "./model.js";

export function launchSummary(model: LaunchModel): string {
  const { chosen, power, study, world, result } = model;
  const time = measure(chosen.time, world.time);
  const outcomes: Record<FlightEnding, string> = {
    landed: `lands ${measure(study.range, world.length, 4)} away, after ${time}.`,
    orbiting: "orbits, and never comes down.",
    escaping: "escapes, and never comes back.",
    swallowed: `falls in, after ${time}.`,
    underground: "cannot land.",
    in_flight: `is still flying after ${time}.`,
  };
  const needs = study.orbit_speeds;
  const speeds =
    needs &&
    `From here a circle needs ${exactly(needs.circle, world.speed)}, and escape ${exactly(needs.escape, world.speed)}.`;
  const launch = `At ${degrees(chosen.pitch)} and ${measure(power, world.speed)} the shot ${outcomes[study.ending]}`;
  return [launch, speeds, ...(result.notes ?? [])].filter(Boolean).join(" ");
}

export function launchReadings({ study, chosen, world }: LaunchModel): (false | [string, string])[] {
  const hasLanded = study.ending === "landed";
  return [
    hasLanded && ["Range", measure(study.range, world.length, 4)],
    ["Flight time", measure(chosen.time, world.time)],
    ["Peak, above the cannon", measure(study.apex, world.length)],
    hasLanded && ["Impact speed", measure(study.speed, world.speed)],
    hasLanded && ["Impact angle", degrees(study.pitch)],
  ];
}
