// A shot with no target, in words and as readings.

import type { FlightEnding } from "../../solver/labs.js";
import { degrees, measure } from "../../view/format.js";
import type { LaunchModel } from "./launch-model.js";
import type { CannonValues } from "./parameters.js";

export function launchSummary(model: LaunchModel, { light_speed }: CannonValues): string {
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
  const { orbit } = world;
  const speeds =
    orbit &&
    !light_speed &&
    `From here a circle needs ${measure(orbit.circular_speed, world.speed)}, and escape ${measure(orbit.escape_speed, world.speed)}.`;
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
