// Timed shots and the like are about one table. When another takes its place they are set aside, until it comes back.

import type { FiringTable } from "../../solver/labs.js";
import type { Note } from "../document.js";
import { pick } from "../parameter.js";
import type { Host } from "./host.js";
import { EVIDENCE } from "./launcher.js";
import { isSimulated } from "./table.js";

/** The marks of the table that the evidence is about. */
export const SUBJECT: Note<string[] | undefined> = { name: "evidence_subject", initial: undefined };
const MOST_MARKS = 12;
const TYPED_AHEAD = ["timed", "timed_unit", "estimate_from", "launch_angle", "hood_limits", "flywheel_limits"] as const;

/** The ratio of each control's value to the one before, which outlasts a change of unit and most mending. */
function marksOf({ controls = {} }: FiringTable): string[] {
  const ratios = (rows: number[][]): number[] =>
    rows.slice(1, MOST_MARKS).map((row, before) => (row[1] ?? 0) / (rows[before]?.[1] ?? 0));
  return Object.values(controls)
    .flatMap(ratios)
    .filter((ratio) => ratio !== 1)
    .map((ratio) => ratio.toPrecision(6));
}

/** Called just before a `table` is put in force, or on show to be given times. */
export function makeWayFor(lab: Host, table: FiringTable, isExample: boolean): void {
  const { settings } = lab;
  const inForce = (settings.valueOrDefault("fitted_to") ?? settings.valueOrDefault("table")) as FiringTable | undefined;
  const [before, now] = [lab.noted(SUBJECT) ?? (inForce && marksOf(inForce)), marksOf(table)];
  const common = now.filter((mark) => before?.includes(mark)).length;
  // The worked example's robot is not the team's, and its height would give their table chances that mean nothing.
  const { release_height, table_note } = lab.firstDocument?.texts ?? {};
  const isOverExample = isSimulated(table_note) && isSimulated(settings.text("table_note")) && !lab.noted(SUBJECT);
  const isExamplesHeight = isOverExample && settings.text("release_height") === release_height;
  // What was typed before the first table was brought is about that table.
  const isTyped = (name: (typeof TYPED_AHEAD)[number]): boolean =>
    settings.text(name) !== lab.firstDocument?.texts[name];
  const typed = isOverExample && !isExample ? pick(lab.document.texts, ...TYPED_AHEAD.filter(isTyped)) : {};
  if (!isExample) lab.note(SUBJECT, now);
  if (isExamplesHeight && !isExample) lab.edit({ release_height: undefined });
  if (!before || 3 * common >= Math.min(before.length, now.length)) {
    lab.edit({ fitted_to: undefined, wheel_diameter: undefined });
    return;
  }
  lab.setAside(`evidence ${before}`, EVIDENCE);
  const earlier = lab.aside(`evidence ${now}`);
  lab.edit({
    ...Object.fromEntries(EVIDENCE.map((name) => [name, earlier?.[name]])),
    ...typed,
    fitted_to: undefined,
    wheel_diameter: undefined,
  });
  if (isExample && lab.noted(SUBJECT)) lab.note(SUBJECT, now);
}
