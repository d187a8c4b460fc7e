// Simulating a table from the physics of a firing strategy.

import { html, type ReactiveControllerHost, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import {
  type AimReason,
  type FiringTable,
  type SimulatedTable,
  type Strategy,
  simulateTable,
} from "../../solver/labs.js";
import { figure, measure } from "../../view/format.js";
import type { Note, Notebook } from "../document.js";
import { message } from "../messages.js";
import { refusal } from "../settings.js";
import { typedNumber } from "../typing.js";
import { button, input, select } from "../widgets.js";

interface Field {
  label: string;
  unit: string;
  start: string;
}

const STRATEGIES: Readonly<Record<Strategy, Field>> = {
  angle: { label: "Fixed angle", unit: "°", start: "68" },
  speed: { label: "Fixed speed", unit: "m/s", start: "9.2" },
  horizontal_speed: { label: "Constant horizontal speed", unit: "m/s", start: "2.9" },
  apex: { label: "Fixed apex", unit: "m", start: "2.5" },
};
const SCENE = {
  rise: { label: "Goal above the launcher", unit: "m", start: "1.3" },
  nearest: { label: "Nearest", unit: "m", start: "2" },
  farthest: { label: "Farthest", unit: "m", start: "6" },
  quadratic_drag: { label: "Quadratic drag", unit: "1/m", start: "0.02" },
} satisfies Record<string, Field>;
const CAUSES: Partial<Record<AimReason, string>> = {
  out_of_range: "the goal is out of range at that setting",
  pitch_cannot_reach: "that angle points below the goal",
  apex_too_low: "the apex is below the goal",
};

type Name = keyof typeof SCENE | "value";

/** A table's name, and why it lacks any rows. */
function describe({ label, unit }: Field, value: number, { table, dropped, reason }: SimulatedTable): string {
  const name = `Simulated: ${label.toLowerCase()}, ${figure(value, 6)}${unit === "°" ? "" : " "}${unit}`;
  const [first] = dropped;
  if (first === undefined) return name;
  const total = dropped.length + (table.time_of_flight?.length ?? 0);
  const where =
    dropped.length > 1 ? `from ${figure(first)} to ${measure(dropped.at(-1) ?? 0, "m")}` : `at ${measure(first, "m")}`;
  return `${name}. It drops ${dropped.length} of ${total} rows, ${where}, because ${reason ? (CAUSES[reason] ?? "no shot hits") : "the ball comes in too flat to score"}`;
}

/** The chosen strategy, and what has been typed, by each field's label. So each strategy has a value of its own. */
const CHOICES: Note<{ strategy: Strategy; texts: Readonly<Record<string, string>> }> = {
  name: "simulator",
  initial: { strategy: "angle", texts: {} },
};

export class Simulator {
  private fault: HangtimeError | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Notebook,
    private readonly accept: (table: FiringTable, note: string, toCompare: boolean) => void,
  ) {}

  /** One click for each strategy, as it comes. */
  examples(): TemplateResult {
    const chip = (strategy: Strategy): TemplateResult =>
      button(STRATEGIES[strategy].label, () => this.simulate(strategy, ({ start }) => start, false));
    return html`<div class="wide chips"><span>Simulated examples</span>${(Object.keys(STRATEGIES) as Strategy[]).map(chip)}</div>`;
  }

  render(): TemplateResult {
    const fields = fieldsOf(this.strategy);
    const fault = this.fault && message(this.fault.message, (name) => fields[name as Name]?.label);
    // The solver may blame a field that it derives from these, which has no box of its own.
    const blamed = this.fault && Object.hasOwn(fields, this.fault.field) ? this.fault.field : "value";
    const box = ([name, field]: [string, Field]): TemplateResult => {
      const type = (text: string): void =>
        this.change({ texts: { ...this.host.noted(CHOICES).texts, [field.label]: text } });
      return input(`${field.label}, ${field.unit}`, this.textOf(field), type, name === blamed && fault);
    };
    const names = Object.fromEntries(Object.entries(STRATEGIES).map(([key, { label }]) => [key, label]));
    return html`${select("Strategy", names, this.strategy, (key) => this.change({ strategy: key as Strategy }))}${Object.entries(fields).map(box)}
      <div class="wide row">${button("Use as the table", () => this.run(false), "primary")}${button("Compare its envelope", () => this.run(true))}</div>`;
  }

  private readonly textOf = (field: Field): string => this.host.noted(CHOICES).texts[field.label] ?? field.start;

  private get strategy(): Strategy {
    return this.host.noted(CHOICES).strategy;
  }

  private change(changes: Partial<typeof CHOICES.initial>): void {
    this.fault = undefined;
    this.host.note(CHOICES, { ...this.host.noted(CHOICES), ...changes });
  }

  private run(toCompare: boolean): void {
    this.fault = undefined;
    try {
      this.simulate(this.strategy, this.textOf, toCompare);
    } catch (error) {
      if (!(error instanceof HangtimeError)) throw error;
      this.fault = error;
    }
    this.host.requestUpdate();
  }

  private simulate(strategy: Strategy, textOf: (field: Field) => string, toCompare: boolean): void {
    const read = ([name, field]: [string, Field]): [string, number] => {
      try {
        return [name, typedNumber(textOf(field), field.unit)];
      } catch (error) {
        throw refusal(name, error);
      }
    };
    const numbers = Object.fromEntries(Object.entries(fieldsOf(strategy)).map(read)) as Record<Name, number>;
    const simulated = simulateTable({ strategy, ...numbers });
    this.accept(simulated.table, describe(STRATEGIES[strategy], numbers.value, simulated), toCompare);
  }
}

function fieldsOf(strategy: Strategy): Record<Name, Field> {
  return { value: STRATEGIES[strategy], ...SCENE };
}
