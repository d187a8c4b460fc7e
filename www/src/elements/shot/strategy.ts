// Simulating a table from the physics of a firing strategy.

import { html, nothing, type ReactiveControllerHost, type TemplateResult } from "lit";
import { HangtimeError } from "../../solver/error.js";
import { type FiringTable, type Strategy, simulateTable } from "../../solver/labs.js";
import { button, input, select } from "../controls.js";
import { message } from "../messages.js";
import { parseNumber } from "../numbers.js";

const STRATEGIES: Readonly<Record<Strategy, { name: string; unit: string; start: string }>> = {
  angle: { name: "Fixed angle", unit: "°", start: "62" },
  speed: { name: "Fixed speed", unit: "m/s", start: "10.5" },
  horizontal_speed: { name: "Constant horizontal speed", unit: "m/s", start: "3.5" },
  apex: { name: "Fixed apex", unit: "m", start: "2.5" },
};
const FIELDS = {
  rise: "Goal above the launcher, m",
  nearest: "Nearest, m",
  farthest: "Farthest, m",
  quadratic_drag: "Quadratic drag, 1/m",
};

export class Simulator {
  private strategy: Strategy = "angle";
  private readonly texts = {
    value: STRATEGIES.angle.start,
    rise: "1.3",
    nearest: "1.5",
    farthest: "8",
    quadratic_drag: "0.02",
  };
  private fault = "";

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly accept: (table: FiringTable, note: string, toCompare: boolean) => void,
  ) {}

  /** One click for each strategy, as it comes. */
  examples(): TemplateResult {
    const chip = (strategy: Strategy): TemplateResult =>
      button(STRATEGIES[strategy].name, () => {
        this.choose(strategy);
        this.run(false);
      });
    return html`<div class="wide chips"><span>Simulated examples</span>${(Object.keys(STRATEGIES) as Strategy[]).map(chip)}</div>`;
  }

  render(): TemplateResult {
    const field = (name: keyof typeof this.texts, label: string): TemplateResult =>
      input(label, this.texts[name], (text) => Object.assign(this.texts, { [name]: text }));
    const names = Object.fromEntries(Object.entries(STRATEGIES).map(([key, { name }]) => [key, name]));
    const { name, unit } = STRATEGIES[this.strategy];
    return html`${select("Strategy", names, this.strategy, (key) => this.choose(key as Strategy))} ${field("value", `${name}, ${unit}`)}
      ${Object.entries(FIELDS).map(([key, label]) => field(key as keyof typeof FIELDS, label))}
      <div class="wide row">${button("Use as the table", () => this.run(false), "primary")}${button("Compare its envelope", () => this.run(true))}</div>
      <div class="wide" role="alert">${this.fault ? html`<p class="warning">${message(this.fault)}</p>` : nothing}</div>`;
  }

  private choose(strategy: Strategy): void {
    [this.strategy, this.texts.value] = [strategy, STRATEGIES[strategy].start];
    this.host.requestUpdate();
  }

  private run(toCompare: boolean): void {
    const { strategy } = this;
    this.fault = "";
    try {
      const numbers = Object.fromEntries(
        Object.entries(this.texts).map(([key, text]) => [key, parseNumber(text)]),
      ) as Record<keyof typeof this.texts, number>;
      const { name, unit } = STRATEGIES[strategy];
      this.accept(
        simulateTable({ strategy, ...numbers }),
        `Simulated: ${name.toLowerCase()}, ${numbers.value} ${unit}`,
        toCompare,
      );
    } catch (error) {
      this.fault = error instanceof HangtimeError ? error.message : `Each field must be ${(error as Error).message}.`;
    }
    this.host.requestUpdate();
  }
}
