// The shot lab's results in words and numbers.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import { enclosedArea, type FiringTable } from "../../solver/labs.js";
import { degrees, figure, measure, stepCount, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { between, DEGREE } from "../../view/vector.js";
import { dataTable, readouts, scroller } from "../widgets.js";
import type { Curves } from "./curves.js";
import type { Model } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { spanOf } from "./table.js";

export const offTable = (range: string): string => (range === "too_near" ? t("too near") : t("too far"));

export function summary({ result: { solution, converged, steps } }: Model): string {
  if (!solution)
    return t(
      "Unreachable: the robot is moving too fast for any shot to get to the target. Slow down, or use a faster shot.",
    );
  if (solution.range !== "ok") {
    return t(
      "Off the table: the virtual target is {where}, at {distance}. The table's end values would miss, so hold fire.",
      { where: offTable(solution.range), distance: measure(solution.distance, "m") },
    );
  }
  if (!solution.turret_reachable)
    return t("Dead zone: the turret cannot turn to the bearing of {bearing}. Turn the robot.", {
      bearing: degrees(solution.bearing),
    });
  const exact = t("aim at {bearing}, for a flight of {time}", {
    bearing: degrees(solution.bearing),
    time: measure(solution.time_of_flight, "s"),
  });
  return converged
    ? t("Converges in {steps}. The exact shot: {exact}.", { steps: stepCount(steps.length), exact })
    : t("A shot exists ({exact}), but after {steps} the iteration still misses by {miss}.", {
        exact,
        steps: stepCount(steps.length),
        miss: measure(steps.at(-1)?.miss ?? 0, "m", 2),
      });
}

export function verdict({ field, result: { solution } }: Model): TemplateResult {
  const why = !solution
    ? t("No shot exists")
    : solution.range !== "ok"
      ? t("Off the table")
      : !solution.turret_reachable
        ? t("In the dead zone")
        : field.miss !== null
          ? t("This step misses by {miss}", { miss: measure(field.miss, "m", 2) })
          : `${measure(field.robot_speed, "m/s", 2)}, |φ′| = ${figure(solution.stability, 2)}`;
  return html`<div class="verdict">${t("Verdict")} <b class=${field.verdict}>${{ fire: t("Fire"), warn: t("Warn"), hold: t("Hold") }[field.verdict]}</b><span class="why">${why}</span></div>`;
}

export function numbers({ result: { solution } }: Model, values: ShotValues, { own, rival }: Curves): TemplateResult {
  const area = (curves: Curves["own"]): string =>
    measure(enclosedArea(new Float64Array(curves?.envelope.flat(2) ?? [])), "(m/s)²");
  const figures = readouts([
    solution && [t("Time of flight"), measure(solution.time_of_flight, "s")],
    solution && [t("Virtual distance"), measure(solution.distance, "m")],
    solution && [t("Turret angle"), degrees(solution.turret_angle)],
    solution?.bearing_tolerance ? [t("Aim within"), `± ${degrees(solution.bearing_tolerance)}`] : undefined,
    solution && [t("Turret rate"), measure(solution.turret_rate / DEGREE, "°/s")],
    solution && solution.times.length > 1 && [t("Roots"), tuple(solution.times).slice(1, -1)],
    ...Object.entries(solution?.controls ?? {})
      .slice(0, 8)
      .map(([name, value]) => [name, figure(value, 4)] as const),
    [t("Envelope area"), area(own)],
    values.compare && [t("Compared table's"), area(rival)],
  ]);
  const caveat = html`<p class="note">${t("An envelope ends at the first failure on the way out from standing still. Good velocities beyond that, as behind a hole where the target is too near, are not in its area.")}</p>`;
  return html`${figures}${values.compare ? comparison(values, values.compare) : nothing}${values.table || values.compare ? caveat : nothing}`;
}

/** Names the two envelopes, and says so if the compared table has none here. */
function comparison(values: ShotValues, compared: FiringTable): TemplateResult {
  const own = values.table
    ? (values.table_note ?? "Your table")
    : `A constant ${measure(values.projectile_speed ?? 0, "m/s")}`;
  const [nearest, farthest] = spanOf(compared);
  const distance = Math.hypot(...between(values.robot, values.target));
  const advice = html`<p class="warning">The target is off the compared table. To see its envelope, put the target between
    ${figure(nearest)} and ${measure(farthest, "m")} from the robot.</p>`;
  return html`<p class="note"><b>Blue:</b> ${own}.<br /><b>Orange:</b> ${values.compare_note ?? "Another table"}.</p>
    ${distance < nearest || distance > farthest ? advice : nothing}`;
}

/** The step on show as an equation, beside the steps so far. */
export function working({ result: { steps }, step }: Model, values: ShotValues): TemplateResult {
  const [n, time] = [step + 1, figure(steps[step]?.time_of_flight ?? 0, 4)];
  const lead = values.linear_drag > 0 ? `vα(τ_{${n - 1}})` : `vτ_{${n - 1}}`;
  const rule =
    values.method === "newton"
      ? `τ_{${n}} = τ_{${n - 1}} − \\frac{τ_{${n - 1}} − φ}{1 − φ′}`
      : values.table
        ? `τ_{${n}} = T(|d − ${lead}|)`
        : `τ_{${n}} = \\frac{|d − ${lead}|}{${figure(values.projectile_speed ?? 0)}}`;
  const first = Math.max(0, n - 4);
  const rows = steps
    .slice(first, n)
    .map((each, index) => [
      first + index + 1,
      figure(each.time_of_flight, 4),
      degrees(each.bearing),
      figure(each.miss, 2),
    ]);
  return html`<div class="columns">
    ${scroller(t("This step's equation"), html`<div class="formulas">${formula(`${rule} = ${time}\\text{ s}`)}</div>`)}
    ${dataTable(t("The latest steps"), [t("Step"), t("Flight (s)"), t("Bearing"), t("Miss (m)")], rows)}</div>`;
}
