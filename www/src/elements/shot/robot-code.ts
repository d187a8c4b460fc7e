// The tables and their solver as a file for the robot.

import { html, nothing, type TemplateResult } from "lit";
import { robot_code } from "../../formats/api.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { FiringTable, RobotAdapter, RobotLanguage } from "../../solver/labs.js";
import type { Note, Notebook } from "../document.js";
import { type ExportHost, Exports } from "../exports.js";
import { download } from "../files.js";
import { message } from "../messages.js";
import { type Changes, pick } from "../parameter.js";
import { button, input, select } from "../widgets.js";
import type { Model } from "./model.js";
import { haveSameControls, Pairing } from "./pairing.js";
import type { Parameters, ShotValues } from "./parameters.js";

interface Host extends ExportHost, Notebook {
  edit(changes: Changes<Parameters>): void;
}

const LANGUAGES = { java: "Java", cpp: "C++", python: "Python" };
const UNITS = { m: "Metres", in: "Inches" };
const ADAPTERS = { "": "Plain numbers", wpilib2026: "WPILib 2026", wpilib2027: "WPILib 2027" };
const LABELS: Readonly<Record<string, string>> = { package: "Package", class_name: "Class name" };
const CHOICES: Note<Record<"language" | "package" | "class_name" | "unit" | "adapter", string>> = {
  name: "robot_code",
  initial: { language: "java", package: "frc.robot", class_name: "ShotSolver", unit: "m", adapter: "" },
};

export class RobotCode {
  private readonly exports: Exports;

  constructor(private readonly host: Host) {
    this.exports = new Exports(host);
  }

  private get choices(): typeof CHOICES.initial {
    return this.host.noted(CHOICES);
  }

  render(model: Model, values: ShotValues): TemplateResult {
    if (!values.table)
      return html`<p class="wide">Robot code is built around a firing table. Bring one in above, or take a simulated example.</p>`;
    if (values.pass_table && !haveSameControls(values.table, values.pass_table)) {
      const accept = (pass_table: FiringTable): void => this.host.edit({ pass_table });
      return html`${new Pairing(this.host).render(values.table, values.pass_table, accept)}<div class="wide row">${this.passing(values)}</div>`;
    }
    const { choices } = this;
    const setter =
      (name: keyof typeof choices) =>
      (value: string): void =>
        this.host.note(CHOICES, { ...this.choices, [name]: value });
    const code = this.write(model, values, values.table);
    const error = code instanceof HangtimeError ? code : undefined;
    const fault = error && message(error.message, (name) => LABELS[name] ?? this.host.labelOf(name));
    const field = (name: "package" | "class_name"): TemplateResult =>
      input(LABELS[name] ?? "", choices[name], setter(name), error?.field === name && fault);
    return html`${select("Language", LANGUAGES, choices.language, setter("language"))}
      ${choices.language === "java" ? field("package") : nothing}${field("class_name")}
      ${select("Lengths in the code", UNITS, choices.unit, setter("unit"))}
      ${select("Pose and velocity", ADAPTERS, choices.adapter, setter("adapter"))}
      <div class="wide row">${this.passing(values)}</div>
      <div class="wide stack">${typeof code === "string" ? this.file(code, values.table) : nothing}
        ${error && !LABELS[error.field] ? html`<p class="warning" role="alert">${fault}</p>` : nothing}</div>`;
  }

  private passing({ table, pass_table }: ShotValues): TemplateResult {
    if (pass_table) {
      const drop = (): void => this.host.edit({ pass_table: undefined });
      return html`${button("Drop the passing table", drop)}<span class="note">The goal table is the one in use above.</span>`;
    }
    const keep = (): void => this.host.edit({ pass_table: table });
    return html`${button("Keep this table for passing", keep)}<span class="note">Then bring in the goal's table, and the code will have both.</span>`;
  }

  private write({ setup }: Model, values: ShotValues, table: FiringTable): string | HangtimeError {
    const { language, class_name, unit, adapter } = this.choices;
    return attempt(() =>
      robot_code({
        ...setup.thresholds,
        ...pick(setup, "turret", "goal_radius"),
        ...pick(values, "launcher_offset", "latency", "linear_drag"),
        ...(values.pass_table ? { tables: { goal: table, pass: values.pass_table } } : { table }),
        language: language as RobotLanguage,
        package: (language === "java" && this.choices.package.trim()) || undefined,
        class_name: class_name.trim(),
        distance_unit: unit,
        adapter: (adapter as RobotAdapter) || undefined,
      }),
    );
  }

  private file(code: string, { time_source }: FiringTable): TemplateResult {
    const { exports } = this;
    const name = fileName(this.choices.class_name.trim(), this.choices.language);
    return html`<p class="note">It has this table, and the launcher, turret and thresholds set above. Call it with the pose and velocity on each loop.
        ${time_source ? `Its times of flight are ${time_source}, and a comment in it says so.` : nothing}</p>
      ${exports.box(name, code, 10)}
      <div class="row">${exports.button(`Download ${name}`, () => download(name, code), "primary")}
        ${exports.copyButton("Copy", "code", code)}${exports.note(() => [code])}</div>`;
  }
}

function fileName(className: string, language: string): string {
  if (language === "python") return `${className.replace(/([a-z\d])([A-Z])/g, "$1_$2").toLowerCase()}.py`;
  return `${className}.${language === "java" ? "java" : "h"}`;
}
