// The tables and their solver as a file for the robot.

import { html, nothing, type TemplateResult } from "lit";
import { robot_code } from "../../formats/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable, RobotAdapter, RobotCodeRequest, RobotLanguage, ScoringFields } from "../../solver/labs.js";
import { Runner, type Work } from "../../tiles/runner.js";
import type { Note } from "../document.js";
import { Exports } from "../exports.js";
import { download } from "../files.js";
import { lastOf } from "../last-of.js";
import { message } from "../messages.js";
import { pick } from "../parameter.js";
import { input, select } from "../widgets.js";
import type { Host } from "./host.js";
import { knowledgeOf, subjectOf } from "./launcher.js";
import type { Model } from "./model.js";
import { changeTables, isUntimed, nameFault, tablesOf, valuesWith } from "./named-tables.js";
import { haveSameControls, Pairing } from "./pairing.js";
import type { NamedTable, ShotValues } from "./parameters.js";
import { usageLines } from "./usage-lines.js";

/** One of the robot's tables, and the lab's values with that one in use. */
interface Entry {
  named: NamedTable;
  table: FiringTable;
  values: ShotValues;
}

const LANGUAGES = { java: "Java", cpp: "C++", python: "Python" };
const UNITS = { m: "Metres", in: "Inches" };
const ADAPTERS = { "": "Plain numbers", wpilib2026: "WPILib 2026", wpilib2027: "WPILib 2027" };
const LABELS: Readonly<Record<string, string>> = { package: "Package", class_name: "Class name" };
const CHOICES: Note<Record<"language" | "package" | "class_name" | "unit" | "adapter", string>> = {
  name: "robot_code",
  initial: { language: "java", package: "frc.robot", class_name: "ShotSolver", unit: "m", adapter: "" },
};

/** Each table's goal, with its launcher if that is known. */
function* goalsOf(entries: readonly Entry[]): Work<ScoringFields[]> {
  const goals = [];
  for (const { table, values } of entries) {
    // Without a study, the launcher is a wheel's, and this is not yet its table.
    const { scoring, study } = yield* knowledgeOf(table, values);
    goals.push((study && scoring) ?? pick(values, "goal_radius"));
  }
  return goals;
}

export class RobotCode {
  private readonly exports: Exports;
  private readonly fitting = new Runner<ScoringFields[]>(() => this.host.requestUpdate());
  /** Its chances are too slow to work out whenever the robot is dragged. */
  private readonly written = lastOf((request: string) => attempt(() => robot_code(JSON.parse(request))));

  constructor(private readonly host: Host) {
    this.exports = new Exports(host);
  }

  get isWorking(): boolean {
    return this.fitting.isWaiting;
  }

  private get choices(): typeof CHOICES.initial {
    return this.host.noted(CHOICES);
  }

  render(model: Model, values: ShotValues): TemplateResult {
    const all = tablesOf(values);
    const entries: Entry[] = [];
    for (const named of all) {
      const own = valuesWith(this.host, named, values);
      const subject = all.length > 1 ? `The table “${named.name}”` : "Your table";
      const fault = isUntimed(this.host, named)
        ? `${subject} has no times of flight yet. Estimate or assume them above, and its code will be here.`
        : nameFault(named, all);
      if (fault) return html`<p class="wide warning">${fault}</p>`;
      if (!own.table)
        return html`<p class="wide">Robot code is built around a firing table. Bring one in above, or take a simulated example.</p>`;
      entries.push({ named, table: own.table, values: own });
    }
    const [first] = entries as [Entry];
    const odd = entries.find(({ table }) => !haveSameControls(first.table, table));
    if (odd)
      return new Pairing(this.host).render(first.table, odd.table, odd.named.name, (table) =>
        this.replace(odd.named, table, all),
      );
    const goals = this.fitting.outcomeFor(
      entries.map((entry) => subjectOf(entry.table, entry.values)),
      goalsOf(entries),
    );
    return goals
      ? this.form(this.write(model, values, entries, goals), entries, goals, values)
      : html`<p class="wide note">Working out the chances…</p>`;
  }

  private replace(named: NamedTable, table: FiringTable, all: NamedTable[]): void {
    if (!named.texts) this.host.edit({ table, fitted_to: undefined });
    else
      changeTables(
        this.host,
        all.with(all.indexOf(named), {
          ...named,
          texts: { ...named.texts, table: JSON.stringify(table), fitted_to: "" },
        }),
      );
  }

  private form(
    code: string | HangtimeError,
    entries: readonly Entry[],
    goals: readonly ScoringFields[],
    values: ShotValues,
  ): TemplateResult {
    const { choices } = this;
    const setter =
      (name: keyof typeof choices) =>
      (value: string): void =>
        this.host.note(CHOICES, { ...this.choices, [name]: value });
    const error = code instanceof HangtimeError ? code : undefined;
    const fault = error && message(error.message, (name) => LABELS[name] ?? this.host.labelOf(name));
    const field = (name: "package" | "class_name"): TemplateResult =>
      input(LABELS[name] ?? "", choices[name], setter(name), error?.field === name && fault);
    const about = ({ named, table }: Entry, index: number): TemplateResult => {
      const holds = goals[index]?.launcher
        ? `has the robot hold fire when its chance is under ${values.hold_chance}%`
        : "has no chances, since those need both a fitted launcher and a goal";
      return html`<li>${entries.length > 1 ? `“${named.name}”` : "Your table"} ${holds}.
        ${table.time_source ? `Its times of flight are ${table.time_source}, and a comment says so.` : nothing}</li>`;
    };
    return html`${select("Language", LANGUAGES, choices.language, setter("language"))}
      ${choices.language === "java" ? field("package") : nothing}${field("class_name")}
      ${select("Lengths in the code", UNITS, choices.unit, setter("unit"))}
      ${select("Pose and velocity", ADAPTERS, choices.adapter, setter("adapter"))}
      <div class="wide stack">${typeof code === "string" ? html`<ul class="list note">${entries.map(about)}</ul>${this.file(code)}` : nothing}
        ${error && !LABELS[error.field] ? html`<p class="warning" role="alert">${fault}</p>` : nothing}</div>`;
  }

  private write(
    { setup }: Model,
    values: ShotValues,
    entries: readonly Entry[],
    goals: readonly ScoringFields[],
  ): string | HangtimeError {
    const { language, class_name, unit, adapter } = this.choices;
    const byName = <T>(value: (entry: Entry, index: number) => T): Record<string, T> =>
      Object.fromEntries(entries.map((entry, index) => [entry.named.name, value(entry, index)]));
    const request: RobotCodeRequest = {
      ...setup.thresholds,
      ...pick(setup, "turret"),
      ...pick(values, "launcher_offset", "latency", "linear_drag"),
      tables: byName(({ table }) => table),
      goals: byName((_, index) => goals[index] ?? {}),
      language: language as RobotLanguage,
      package: (language === "java" && this.choices.package.trim()) || undefined,
      class_name: class_name.trim(),
      distance_unit: unit,
      adapter: (adapter as RobotAdapter) || undefined,
    };
    return this.written(JSON.stringify(request));
  }

  private file(code: string): TemplateResult {
    const { exports, choices } = this;
    const name = fileName(choices.class_name.trim(), choices.language);
    const lines = usageLines(choices.language as RobotLanguage, choices.class_name.trim(), code);
    return html`${exports.box(name, code, 10)}
      <div class="row">${exports.button(`Download ${name}`, () => download(name, code), "primary")}
      ${exports.copyButton("Copy", "code", code)}${exports.note(() => [code, lines])}</div>
      <p class="note">Call it on each loop, with the velocity that your drivetrain's kinematics give, and the time in seconds.</p>
      ${exports.box("The lines that call it", lines, 9)}<div class="row">${exports.copyButton("Copy these lines", "lines", lines)}</div>`;
  }
}

function fileName(className: string, language: string): string {
  if (language === "python") return `${className.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase()}.py`;
  return `${className}.${language === "java" ? "java" : "h"}`;
}
