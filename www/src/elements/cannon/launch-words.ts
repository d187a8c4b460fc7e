// A shot with no target, in words and as readings.

import { t } from "../../language/language.js";
import type { FlightEnding } from "../../solver/labs.js";
import { degrees, exactly, measure } from "../../view/format.js";
import { DEGREE } from "../../view/vector.js";
import type { LaunchModel } from "./model.js";
import type { CannonValues } from "./parameters.js";
import { launchInWords } from "./words.js";

export function launchSummary({ chosen, power, study, world, result }: LaunchModel, values: CannonValues): string {
  const range = measure(study.range, world.length, 4);
  const words = {
    launch: launchInWords(values.angle * DEGREE, power, world),
    time: measure(chosen.time, world.time),
    range,
  };
  const outcomes: Record<FlightEnding, string> = {
    landed:
      typeof result.landing?.obstacle === "number"
        ? t("{launch} the shot meets an obstacle {range} away, after {time}.", words)
        : t("{launch} the shot lands {range} away, after {time}.", words),
    orbiting: t("{launch} the shot orbits, and never comes down.", words),
    escaping: t("{launch} the shot escapes, and never comes back.", words),
    swallowed: t("{launch} the shot falls in, after {time}.", words),
    underground: t("{launch} the shot cannot land.", words),
    in_flight: t("{launch} the shot is still flying after {time}.", words),
  };
  const needs = study.orbit_speeds;
  const speeds =
    needs &&
    t("From here a circle needs {circle}, and escape {escape}.", {
      circle: exactly(needs.circle, world.speed),
      escape: exactly(needs.escape, world.speed),
    });
  const prediction = values.predict && study.ending === "landed" ? values.prediction : undefined;
  const predicted =
    prediction !== undefined && t("You predicted {range}.", { range: measure(prediction, world.length, 4) });
  const scatter = values.scatter && t("With scatter, each shot leaves a little faster or slower, and higher or lower.");
  return [outcomes[study.ending], predicted, scatter, speeds, ...(result.notes ?? []).map((note) => t(note))]
    .filter(Boolean)
    .join(" ");
}

export function launchReadings(
  { study, chosen, world }: LaunchModel,
  { slope }: CannonValues,
): (false | [string, string])[] {
  const hasLanded = study.ending === "landed";
  return [
    hasLanded && [t("Range"), measure(study.range, world.length, 4)],
    hasLanded && Boolean(slope) && [t("Distance along the slope"), measure(study.along_slope, world.length, 4)],
    [t("Flight time"), measure(chosen.time, world.time)],
    [t("Peak, above the cannon"), measure(study.apex, world.length)],
    hasLanded && [t("Impact speed"), measure(study.speed, world.speed)],
    hasLanded && [t("Impact angle"), degrees(study.pitch)],
  ];
}
