// The cannon lab's results in words, and as an equation.

import type { AimReason, AimShot, Trial, World } from "../../solver/labs.js";
import { count, degrees, exactly, figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { between, DEGREE, triple } from "../../view/vector.js";
import { firstClear, type Model } from "./model.js";
import type { CannonValues } from "./parameters.js";

const REASONS: Readonly<Record<AimReason, string>> = {
  out_of_range: "Out of range",
  target_escapes: "The target gets away",
  past_max_time: "Every hit takes longer than the longest flight allowed",
  too_late: "Too late: the shot would have had to leave already, so choose a later moment",
  too_close: "The target is inside the barrel's length",
  pitch_cannot_reach: "No speed hits at this pitch: aim above the line to the target",
  apex_too_low: "The apex is below the target: raise it",
  undetermined: "No one shot is the answer here: fix the speed or the flight time instead",
  pitch_limited: "Every hit is outside the pitch limits",
  blocked: "Every hit is blocked",
};

const MOST_LISTED = 4;

export function summary(model: Model, values: CannonValues): string {
  const { result, tried, power, world } = model;
  const launch = `At ${degrees(values.angle * DEGREE)} and ${measure(power, world.speed)}`;
  if (tried) return `${launch}${trialOutcome(tried, world, values)}.`;
  const outcome = result.reason ? whyNoHit(result.reason, model, values) : hits(model, values);
  return [outcome, ...result.notes].join(" ");
}

/** Where a shot passes the target, as in "2 m high and 12 m to the side". Empty if it hits, or never arrives. */
export function missInWords(
  { outcome, miss, aside, target_radius }: Trial,
  { length }: World,
  high = "high",
  low = "low",
): string {
  if (miss === null || outcome === "hit") return "";
  // One of the two is at least 0.7 of the miss.
  const parts = [
    Math.abs(miss) > 0.5 * target_radius && `${measure(Math.abs(miss), length)} ${miss > 0 ? high : low}`,
    aside > 0.5 * target_radius && `${measure(aside, length)} to the side`,
  ];
  return parts.filter(Boolean).join(" and ");
}

function trialOutcome(tried: Trial, world: World, { pitch_limits = [] }: CannonValues): string {
  if (tried.outcome === "pitch_limited")
    return ` it cannot be fired: the barrel turns only from ${pitch_limits.map((limit) => degrees(limit * DEGREE)).join(" to ")}`;
  if (tried.outcome === "blocked")
    return world.orbit ? " the shot is stopped on its way" : " the shot is blocked by an obstacle";
  if (tried.outcome === "hit") return `: a hit, within ${measure(tried.closest, world.length, 2)} of the centre`;
  const closest = `At its closest it is ${measure(tried.closest, world.length)} away`;
  if (tried.miss === null) return ` the shot never gets as far as the target. ${closest}`;
  const where = missInWords(tried, world, "above", "below");
  return ` the shot passes ${where} ${where.endsWith("side") ? "of " : ""}the target. ${closest}`;
}

function whyNoHit(reason: AimReason, { advised_speed, world }: Model, values: CannonValues): string {
  const isRuledOut = reason === "pitch_limited" || reason === "blocked";
  const isAdvice = advised_speed !== null && advised_speed > (isRuledOut ? 0 : (values.speed ?? 0));
  const advice = isAdvice ? `: needs ${exactly(advised_speed, world.speed)}` : "";
  if (reason === "too_close" && values.muzzle_offset)
    return "The target is too close to the cannon, or too nearly overhead.";
  if (reason === "out_of_range" && values.lateral_speed) return "No shot at this lateral speed meets the target.";
  return `${REASONS[reason]}${advice}.`;
}

function hits({ result, shots: drawn, chosen, textbook, world }: Model, values: CannonValues): string {
  const shots = values.clear ? [...result.shots, ...drawn.filter((shot) => shot.blocked)] : result.shots;
  const usualYaw = shots[firstClear(shots)]?.yaw ?? 0;
  const goesOtherWay = (shot: AimShot): boolean => world.orbit !== null && Math.cos(shot.yaw - usualYaw) < 0;
  const named = (shot: AimShot): string =>
    degrees(shot.pitch) +
    (values.speed ? "" : ` at ${measure(shot.speed, world.speed)}`) +
    (goesOtherWay(shot) ? " (the other way round)" : "");
  const listed = (some: AimShot[], word: string): string => some.slice(0, MOST_LISTED).map(named).join(` ${word} `);
  const clear = shots.filter((shot) => !shot.blocked);
  const blocked = shots.filter((shot) => shot.blocked);
  return [
    clear.length === 0 && "No shot gets through.",
    clear.length > 0 &&
      `${clear.length === 1 ? "One shot hits" : `${clear.length} shots hit`}: ${listed(clear, "or")}.`,
    blocked.length > 0 && world.orbit && `${count(blocked.length, "shot")} would be blocked.`,
    blocked.length > 0 && !world.orbit && `${listed(blocked, "and")} ${blocked.length === 1 ? "is" : "are"} blocked.`,
    chosen && chosen.fireTime > 0 && `Fire at ${measure(chosen.fireTime, world.time)}.`,
    textbook && `The textbook's ${degrees(textbook.pitch)} misses by ${measure(textbook.miss ?? 0, world.length, 2)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** The equation that was solved, with its numbers. */
export function equation({ request, unhindered, dimension, chosen, world }: Model, values: CannonValues): Element[] {
  const plain = ["from", "to", "speed", "gravity", "obstacles", "clear"];
  const others = Object.keys(request).filter((name) => !plain.includes(name));
  const isTextbook = others.length === 0 && dimension === 2 && values.speed;
  const offset = between(values.from, triple(values.to)).slice(0, dimension);
  const [across = 0, up = 0] = offset;
  const gravity = values.gravity ?? world.gravity;
  if (isTextbook && typeof gravity === "number" && gravity > 0 && across !== 0) {
    const [s, g, x] = [figure(values.speed ?? 0), figure(gravity), figure(Math.abs(across))];
    const y = up < 0 ? `(${figure(up)})` : figure(up);
    const angles = unhindered.map((shot) => figure(shot.pitch / DEGREE));
    return [
      formula(`tan θ = \\frac{${s}^2 ± \\sqrt{${s}^4 − ${g}(${g} · ${x}^2 + 2 · ${y} · ${s}^2)}}{${g} · ${x}}`),
      formula(
        angles.length > 0
          ? `θ = ${angles.map((angle) => `${angle}\\text{°}`).join("\\text{ or }")}`
          : "\\text{Negative under the root: no angle hits}",
      ),
    ];
  }
  const times = unhindered.slice(0, 4).map((shot) => figure(shot.time));
  // Seen from a dropped shot the target falls upwards, and the real shot flies straight out to meet it.
  const isQuartic = others.every((name) => name === "target_velocity") && values.speed && typeof gravity === "number";
  const [drift, lift] = [values.target_velocity, [0, Number(gravity)]].map((vector) =>
    tuple(triple(vector).slice(0, dimension)),
  );
  return [
    formula(
      isQuartic
        ? `|${tuple(offset)} + ${drift} t + \\frac{1}{2} ${lift} t^2| = ${figure(values.speed ?? 0)} t`
        : "\\text{shot}(t) = \\text{target}(t)",
    ),
    formula(
      chosen && times.length > 0
        ? `t = ${times.join("\\text{ or }")}\\text{ ${world.time}}`
        : "\\text{has no solution}",
    ),
  ];
}
