// The cannon lab's results in words, and as an equation.

import { both, either, phrase, t } from "../../language/language.js";
import type { AimReason, AimShot, Trial, World } from "../../solver/labs.js";
import { degrees, exactly, figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { between, DEGREE, triple } from "../../view/vector.js";
import { firstClear, type Model } from "./model.js";
import type { CannonValues } from "./parameters.js";

const REASONS: Readonly<Record<AimReason, string>> = {
  out_of_range: phrase("Out of range"),
  target_escapes: phrase("The target gets away"),
  past_max_time: phrase("Every hit takes longer than the longest flight allowed"),
  too_late: phrase("Too late: the shot would have had to leave already, so choose a later moment"),
  too_close: phrase("The target is inside the barrel's length"),
  pitch_cannot_reach: phrase("No speed hits at this pitch: aim above the line to the target"),
  apex_too_low: phrase("The apex is below the target: raise it"),
  undetermined: phrase("No one shot is the answer here: fix the speed or the flight time instead"),
  pitch_limited: phrase("Every hit is outside the pitch limits"),
  blocked: phrase("Every hit is blocked"),
};

const MOST_LISTED = 4;

export const launchInWords = (pitch: number, speed: number, { speed: unit }: World): string =>
  t("At {angle} and {speed}", { angle: degrees(pitch), speed: measure(speed, unit) });

export function summary(model: Model, values: CannonValues): string {
  const { result, tried, power, world } = model;
  if (tried) return trialOutcome(launchInWords(values.angle * DEGREE, power, world), tried, world, values);
  const outcome = result.reason ? whyNoHit(result.reason, model, values) : hits(model, values);
  return [outcome, ...result.notes.map((note) => t(note))].join(" ");
}

/** The parts of a miss that are worth a mention. One of the two is at least 0.7 of it. */
function partsOfMiss({ miss, aside, target_radius }: Trial, { length }: World): [string | false, string | false] {
  const worthy = (size: number): string | false => size > 0.5 * target_radius && measure(size, length);
  return [worthy(Math.abs(miss ?? 0)), worthy(aside)];
}

/** Where a shot passes the target, as in "2 m high and 12 m to the side". Empty if it hits, or never arrives. */
export function missInWords(tried: Trial, world: World): string {
  if (tried.miss === null || tried.outcome === "hit") return "";
  const [distance, aside] = partsOfMiss(tried, world);
  const height = distance && (tried.miss > 0 ? t("{distance} high", { distance }) : t("{distance} low", { distance }));
  const parts = [height, aside && t("{aside} to the side", { aside })].filter((part) => part !== false);
  return parts.length > 0 ? both(parts) : "";
}

function passing(tried: Trial, world: World): string {
  const [distance, aside] = partsOfMiss(tried, world);
  const isOver = (tried.miss ?? 0) > 0;
  const height = distance && (isOver ? t("{distance} above", { distance }) : t("{distance} below", { distance }));
  const parts = [height, aside && t("{aside} to the side of", { aside })].filter((part) => part !== false);
  return parts.length > 0 ? both(parts) : t("close to");
}

function trialOutcome(launch: string, tried: Trial, world: World, { pitch_limits = [] }: CannonValues): string {
  const [least = "", most = ""] = pitch_limits.map((limit) => degrees(limit * DEGREE));
  if (tried.outcome === "pitch_limited")
    return t("{launch} it cannot be fired: the barrel turns only from {least} to {most}.", { launch, least, most });
  if (tried.outcome === "blocked" && world.orbit) return t("{launch} the shot is stopped on its way.", { launch });
  if (tried.outcome === "blocked") return t("{launch} the shot is blocked by an obstacle.", { launch });
  if (tried.outcome === "hit")
    return t("{launch}: a hit, within {miss} of the centre.", {
      launch,
      miss: measure(tried.closest, world.length, 2),
    });
  const outcome =
    tried.miss === null
      ? t("{launch} the shot never gets as far as the target.", { launch })
      : t("{launch} the shot passes {where} the target.", { launch, where: passing(tried, world) });
  return `${outcome} ${t("At its closest it is {miss} away.", { miss: measure(tried.closest, world.length) })}`;
}

function whyNoHit(reason: AimReason, { advised_speed, world }: Model, values: CannonValues): string {
  if (reason === "too_close" && values.muzzle_offset)
    return t("The target is too close to the cannon, or too nearly overhead.");
  if (reason === "out_of_range" && values.lateral_speed) return t("No shot at this lateral speed meets the target.");
  const isRuledOut = reason === "pitch_limited" || reason === "blocked";
  const isAdvice = advised_speed !== null && advised_speed > (isRuledOut ? 0 : (values.speed ?? 0));
  return isAdvice
    ? t("{reason}: needs {speed}.", { reason: t(REASONS[reason]), speed: exactly(advised_speed, world.speed) })
    : t("{reason}.", { reason: t(REASONS[reason]) });
}

function hits({ result, shots: drawn, chosen, textbook, world }: Model, values: CannonValues): string {
  const shots = values.clear ? [...result.shots, ...drawn.filter((shot) => shot.blocked)] : result.shots;
  const usualYaw = shots[firstClear(shots)]?.yaw ?? 0;
  const named = ({ pitch, speed, yaw }: AimShot): string => {
    const angle = degrees(pitch);
    const shot = values.speed ? angle : t("{angle} at {speed}", { angle, speed: measure(speed, world.speed) });
    return world.orbit && Math.cos(yaw - usualYaw) < 0 ? t("{shot} (the other way round)", { shot }) : shot;
  };
  const listed = (some: AimShot[], join: typeof either): { count: number; shots: string } => ({
    count: some.length,
    shots: join(some.slice(0, MOST_LISTED).map(named)),
  });
  const clear = shots.filter((shot) => !shot.blocked);
  const blocked = shots.filter((shot) => shot.blocked);
  const ofBlocked = (): string =>
    world.orbit
      ? t("{count, plural, one {# shot} other {# shots}} would be blocked.", { count: blocked.length })
      : t("{shots} {count, plural, one {is} other {are}} blocked.", listed(blocked, both));
  return [
    clear.length === 0
      ? t("No shot gets through.")
      : t("{count, plural, one {One shot hits} other {# shots hit}}: {shots}.", listed(clear, either)),
    blocked.length > 0 && ofBlocked(),
    chosen && chosen.fireTime > 0 && t("Fire at {time}.", { time: measure(chosen.fireTime, world.time) }),
    textbook &&
      t("The textbook's {angle} misses by {miss}.", {
        angle: degrees(textbook.pitch),
        miss: measure(textbook.miss ?? 0, world.length, 2),
      }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The equation that was solved, with its numbers. */
export function equation({ request, unhindered, dimension, chosen, world }: Model, values: CannonValues): Element[] {
  const or = `\\text{ ${t("or")} }`;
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
          ? `θ = ${angles.map((angle) => `${angle}\\text{°}`).join(or)}`
          : `\\text{${t("Negative under the root: no angle hits")}}`,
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
        : `\\text{${t("shot")}}(t) = \\text{${t("target")}}(t)`,
    ),
    formula(
      chosen && times.length > 0 ? `t = ${times.join(or)}\\text{ ${t(world.time)}}` : `\\text{${t("has no solution")}}`,
    ),
  ];
}
