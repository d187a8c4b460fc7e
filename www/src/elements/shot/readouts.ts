// The shot lab's results in words and numbers.

import { html, nothing, type TemplateResult } from "lit";
import { enclosedArea, type FiringTable } from "../../solver/labs.js";
import { count, degrees, figure, measure } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { between, DEGREE } from "../../view/vector.js";
import { dataTable, readouts, scroller } from "../widgets.js";
import type { Curves } from "./curves.js";
import type { Model } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { spanOf } from "./table.js";

export function summary({ result: { solution, converged, steps } }: Model): string {
  if (!solution)
    return "Unreachable: the robot is moving too fast for any shot to get to the target. Slow down, or use a faster shot.";
  if (solution.range !== "ok") {
    return `Off the table: the virtual target is ${solution.range.replace("_", " ")}, at ${measure(solution.distance, "m")}. The table's end values would miss, so hold fire.`;
  }
  if (!solution.turret_reachable)
    return `Dead zone: the turret cannot turn to the bearing of ${degrees(solution.bearing)}. Turn the robot.`;
  const exact = `aim at ${degrees(solution.bearing)}, for a flight of ${measure(solution.time_of_flight, "s")}`;
  return converged
    ? `Converges in ${count(steps.length, "step")}. The exact shot: ${exact}.`
    : `A shot exists (${exact}), but after ${count(steps.length, "step")} the iteration still misses by ${measure(steps.at(-1)?.miss ?? 0, "m", 2)}.`;
}

export function verdict({ field, result: { solution } }: Model): TemplateResult {
  const why = !solution
    ? "No shot exists"
    : solution.range !== "ok"
      ? "Off the table"
      : !solution.turret_reachable
        ? "In the dead zone"
        : field.miss !== null
          ? `This step misses by ${measure(field.miss, "m", 2)}`
          : `${measure(field.robot_speed, "m/s", 2)}, |φ′| = ${figure(solution.stability, 2)}`;
  return html`<div class="verdict">Verdict <b class=${field.verdict}>${{ fire: "Fire", warn: "Warn", hold: "Hold" }[field.verdict]}</b><span class="why">${why}</span></div>`;
}

export function numbers({ result: { solution } }: Model, values: ShotValues, { own, rival }: Curves): TemplateResult {
  const area = (curves: Curves["own"]): string =>
    measure(enclosedArea(new Float64Array(curves?.envelope.flat(2) ?? [])), "(m/s)²");
  const figures = readouts([
    solution && ["Time of flight", measure(solution.time_of_flight, "s")],
    solution && ["Virtual distance", measure(solution.distance, "m")],
    solution && ["Turret angle", degrees(solution.turret_angle)],
    solution?.bearing_tolerance ? ["Aim within", `± ${degrees(solution.bearing_tolerance)}`] : undefined,
    solution && ["Turret rate", measure(solution.turret_rate / DEGREE, "°/s")],
    solution && solution.times.length > 1 && ["Roots", solution.times.map((time) => figure(time)).join(", ")],
    ...Object.entries(solution?.controls ?? {})
      .slice(0, 8)
      .map(([name, value]) => [name, figure(value, 4)] as const),
    ["Envelope area", area(own)],
    values.compare && ["Compared table's", area(rival)],
  ]);
  const caveat = html`<p class="note">An envelope ends at the first failure on the way out from standing still. Good velocities
    beyond that, as behind a hole where the target is too near, are not in its area.</p>`;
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
    ${scroller("This step's equation", html`<div class="formulas">${formula(`${rule} = ${time}\\text{ s}`)}</div>`)}
    ${dataTable("The latest steps", ["Step", "Flight (s)", "Bearing", "Miss (m)"], rows)}</div>`;
}
