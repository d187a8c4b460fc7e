// A student's own version of a teacher's numbers. Teachers keep seeds, so what a key gives here may never change.

import { drawnBetween, isNatural, varied } from "../../solver/labs.js";
import type { Parameter, Table, Values } from "../parameter.js";
import type { Rule } from "./rules.js";

/** In typed text, a number that is not part of a unit, an exponent or a fraction. */
const PLAIN_NUMBER = /(?<![\w^/.,]|[e^]-)\d+(?:\.\d+)?(?![\d/]|[.,]\d|e[-\d])/g;
const NUMBER_FORMS = [
  /(?:\d+\s+)?\d+\/\d+/,
  /(?:\d+\s*)?[¼½¾]/,
  // In brackets, a comma parts two numbers.
  /(?<![([].*)\d+,\d+/,
  /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/,
];
const FIRST_NUMBER = new RegExp(`[-−]?(?:${NUMBER_FORMS.map(({ source }) => source).join("|")})`, "i");
/** What follows the whole part of `1 min 50 s`, or of `1 1/2 mi`. */
const AFTER_WHOLE_PART = /^\s*(?:[\p{L}'"′]+\s*\d|\d+\/|[¼½¾])/u;
const BROKEN_FRACTION = /\.\d+\s*(?:\s\d+\/|[¼½¾])/;
const AFTER_ANGLE = /^\s*(?:°|deg)/;
const RIGHT_ANGLE = 90;

/** One draw. */
export interface Draw {
  /** It holds the student and the draw's number. */
  key: string;
  /** Whether numbers that are equal stay equal, right angles stay right, and whole parts stay whole. */
  isTied: boolean;
}

export class Variation<P extends Table> {
  /**
   * The `varied` givens are scaled, unless the first of the `rules` that is for one says otherwise.
   * In a tied draw, a number that equals one of the `anchors` stays as it is.
   */
  constructor(
    private readonly base: Values<P>,
    private readonly table: P,
    private readonly varied: readonly string[],
    private readonly rules: readonly Rule[],
    private readonly anchors: readonly unknown[],
  ) {}

  version(draw: Draw): Values<P> {
    const names = [...this.varied, ...this.rules.map(({ name }) => name)];
    return { ...this.base, ...Object.fromEntries(names.map((name) => [name, this.given(name, draw)])) };
  }

  /** Whether its numbers are written as a person would write them. */
  readsWell(version: Values<P>): boolean {
    const texts = this.varied.map((name) => version[name]).filter((value) => typeof value === "string");
    return texts.every((text) => isNatural(text) && !BROKEN_FRACTION.test(text));
  }

  private given(name: string, draw: Draw): unknown {
    const value = this.base[name];
    if (Array.isArray(value)) return value.map((part: number, axis) => this.component(name, part, axis, draw));
    const rule = this.rules.find((each) => each.name === name);
    if (rule && !rule.range) return value;
    const inRange = rule?.range && drawnBetween(...rule.range, `${draw.key} ${name}`);
    if (typeof value === "string")
      return inRange === undefined ? this.text(name, value, draw) : value.replace(FIRST_NUMBER, String(inRange));
    return inRange ?? (typeof value === "number" ? this.number(name, value, draw) : value);
  }

  /** A range for a whole vector leaves its zeros alone. */
  private component(name: string, value: number, axis: number, draw: Draw): number {
    const rule = this.rules.find((each) => each.name === name && (each.axis ?? axis) === axis);
    if (rule?.range && (value !== 0 || rule.axis === axis))
      return drawnBetween(...rule.range, `${draw.key} ${name} ${axis}`);
    return rule || !this.varied.includes(name) ? value : this.scaled(value, `${name} ${axis}`, draw);
  }

  /** It stays on its slider, if the teacher's was. */
  private number(name: string, value: number, draw: Draw): number {
    const { range, unit } = this.table[name] as Parameter<unknown>;
    const isOnSlider = (number: number): boolean => !range || (range[0] <= number && number <= range[1]);
    const changed = this.scaled(value, name, draw, unit === "°");
    return isOnSlider(changed) || !isOnSlider(value) ? changed : value;
  }

  private text(name: string, text: string, draw: Draw): string {
    return text.replace(PLAIN_NUMBER, (digits, at: number) => {
      const after = text.slice(at + digits.length);
      const changed = this.scaled(Number(digits), `${name} ${at}`, draw, AFTER_ANGLE.test(after));
      return String(draw.isTied && AFTER_WHOLE_PART.test(after) ? Math.round(changed) : changed);
    });
  }

  private scaled(value: number, place: string, { key, isTied }: Draw, isAngle = false): number {
    if (!isTied) return varied(value, `${key} ${place}`);
    const isHeld = isAngle ? value % RIGHT_ANGLE === 0 : this.anchors.includes(value);
    // Numbers of one size share a key, and so a factor.
    return isHeld ? value : varied(value, `${key} ${Math.abs(value)}`);
  }
}
