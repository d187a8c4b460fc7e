// From the shot lab's values to all that can be known of its launcher.

import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type {
  Controls,
  EstimateRequest,
  EstimateResult,
  FiringTable,
  FitResult,
  Launcher,
  RangeFields,
  ScoringFields,
  TableStudy,
} from "../../solver/labs.js";
import { attempted, model, type Work } from "../../tiles/runner.js";
import { DEGREE, type Point } from "../../view/vector.js";
import { pick } from "../parameter.js";
import { RANGE_FIELDS, SCATTER_FIELDS } from "./groups.js";
import type { ShotValues } from "./parameters.js";
import { timedSeconds } from "./timed.js";

/** What a team has found out about one table's launcher. It does not hold for another table. */
export const EVIDENCE = [
  "timed",
  "timed_unit",
  "estimate_from",
  "launch_angle",
  "flywheel",
  "hood",
  "hood_angles",
  "shots",
  "fitted_to",
  "wheel_diameter",
  "design_span",
  "hood_limits",
  "flywheel_limits",
] as const;

/** Arcs can be drawn before the radii are known. */
const STAND_IN_RADII = { goal_radius: 0.35, ball_radius: 0 };

export interface Knowledge {
  controls: Controls;
  fit?: FitResult | undefined;
  /** The rows of the table in use. Their chances mean nothing without `scoring`. */
  study?: TableStudy | undefined;
  /** Present once chances can be worked out. */
  scoring?: ScoringFields | undefined;
  /** Until then: what the reader has yet to give, or what is wrong. */
  lack?: string | HangtimeError | undefined;
}

const rangeOf = (values: ShotValues): RangeFields => pick(values, ...RANGE_FIELDS);
const hasHeights = ({ release_height, goal_height }: ShotValues): boolean =>
  release_height !== undefined && goal_height !== undefined;

function askForHeights({ release_height, goal_height }: ShotValues): string {
  if (goal_height !== undefined) return "Give the height above the floor at which the ball leaves the launcher.";
  if (release_height !== undefined) return "Give the height above the floor at which the ball enters the goal.";
  return "Give the heights above the floor at which the ball leaves the launcher and enters the goal.";
}

/** All that `knowledgeOf` and `estimateOf` read. */
export const subjectOf = (table: FiringTable | undefined, values: ShotValues): unknown => [
  table,
  pick(values, ...RANGE_FIELDS, ...SCATTER_FIELDS, ...EVIDENCE, "frame_rate"),
];

/** What is wrong with the table or the shots is said by the fit. */
export function controlsOf(table: FiringTable, values: ShotValues): Controls {
  const found = attempt(() =>
    callFormats((formats) => formats.launcher_controls({ table, ...pick(values, "flywheel", "hood", "shots") })),
  );
  return found instanceof HangtimeError
    ? { flywheel: Object.keys(table.controls ?? {})[0] ?? "", hoods: [0, 0] }
    : found;
}

/** The timed shots and the drawing, as a request has them; or else what the reader has yet to give. */
function evidenceOf(
  table: FiringTable,
  { flywheel, hood, hoods }: Controls,
  values: ShotValues,
): (Pick<EstimateRequest, "timed" | "hood" | "hood_pitch"> & { flywheel: string }) | string {
  const { launch_angle, hood_angles } = values;
  if (flywheel === "") return "Your table needs a column for the flywheel's speed.";
  if (!hasHeights(values)) return askForHeights(values);
  if (values.estimate_from === "angle")
    return launch_angle === undefined
      ? "Give the angle above the horizontal at which the ball leaves."
      : { flywheel, hood_pitch: launch_angle * DEGREE };
  const timed = timedSeconds(values);
  if (!timed) return "Give the video's frames a second.";
  const hood_pitch = hood && hood_angles?.map((angle, end): Point => [hoods[end] ?? 0, angle * DEGREE]);
  const hasTimes = (table.time_of_flight?.length ?? 0) > 1 && (table.time_source ?? "simulated") === "simulated";
  if (timed.length === 0 && !hood_pitch && !hasTimes)
    return "Film a near shot and a far one, standing still, and time each from the launcher to the goal.";
  return { flywheel, hood, hood_pitch: hood_pitch || undefined, timed: timed.length > 0 ? timed : undefined };
}

/** A designed table tells nothing new of the launcher, so that stays fitted to the team's own. */
export function* knowledgeOf(table: FiringTable | undefined, values: ShotValues): Work<Knowledge> {
  const tried = values.fitted_to ?? table ?? {};
  const controls = controlsOf(tried, values);
  const { wheel_diameter } = values;
  if (wheel_diameter !== undefined) {
    if (!hasHeights(values)) return { controls, lack: askForHeights(values) };
    const launcher = callFormats((formats) => formats.wheel_launcher(wheel_diameter));
    // Until the wheel's own table is used, the one in force has other controls.
    const isDriven = [launcher.flywheel, launcher.hood].every((name) => name && table?.controls?.[name]);
    return { controls, ...(yield* scoringBy(launcher, isDriven ? table : undefined, values)) };
  }
  const evidence = table ? evidenceOf(tried, controls, values) : "Bring a table in first.";
  if (typeof evidence === "string") return { controls, lack: evidence };
  const fit = yield* attempted(model("fit", { ...rangeOf(values), table: tried, shots: values.shots, ...evidence }));
  if (fit instanceof HangtimeError) return { controls, lack: fit };
  return { controls, fit, ...(yield* scoringBy(fit.launcher, table, values)) };
}

function* scoringBy(
  launcher: Launcher,
  table: FiringTable | undefined,
  values: ShotValues,
): Work<Omit<Knowledge, "controls">> {
  const scatter = {
    speed: values.speed_scatter / 100,
    pitch: values.pitch_scatter * DEGREE,
    yaw: values.yaw_scatter * DEGREE,
    position: values.position_scatter,
    velocity: values.velocity_scatter,
  };
  const scoring = { ...rangeOf(values), launcher, scatter };
  const study = table && (yield* attempted(model("rows", { ...STAND_IN_RADII, ...scoring, table })));
  if (study instanceof HangtimeError) return { lack: study };
  const hasRadii = values.goal_radius !== undefined && values.ball_radius !== undefined;
  return hasRadii ? { study, scoring } : { study, lack: "Give the radii of the goal and the ball." };
}

/** Undefined while there is nothing to estimate from. */
export function* estimateOf(table: FiringTable, values: ShotValues): Work<EstimateResult | HangtimeError | undefined> {
  const evidence = evidenceOf(table, controlsOf(table, values), values);
  if (typeof evidence === "string") return undefined;
  const isMeasured = table.time_of_flight && !table.time_source;
  if (!evidence.timed && evidence.hood_pitch === undefined && !isMeasured) return undefined;
  return yield* attempted(model("estimate", { ...rangeOf(values), table, ...evidence }));
}
