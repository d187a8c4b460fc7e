// Three quantities in, the other two out, with the working.

import { html, nothing, type TemplateResult } from "lit";
import { phrase, t } from "../../language/language.js";
import type { Lesson, Playback } from "../../solver/labs.js";
import { refuseSpacedThousands } from "../../solver/labs.js";
import { measure, titled, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { clamp } from "../../view/vector.js";
import type { Face } from "../layout.js";
import { parseNumber, toNumber } from "../numbers.js";
import { readouts, scroller, select } from "../widgets.js";
import { moverOf } from "./movers.js";
import { parameters, QUANTITIES, type Quantity } from "./parameters.js";
import { bodyFigure, graph } from "./playback.js";
import type { Stage } from "./stage.js";
import { asList, atMoment, breakable, SYMBOLS, unitsIn, workingWithPart } from "./working.js";

const REASONS = {
  never_happens: phrase(
    "No motion fits: with these values it never gets there. Check the signs; slowing down is an acceleration against the velocity.",
  ),
  axes_disagree: phrase(
    "These contradict each other: each axis gets there at a different time. Give the time in place of one of them.",
  ),
};

const RANGES = {
  displacement: [0, 100, 0.5],
  initial_velocity: [-30, 30, 0.5],
  final_velocity: [-30, 30, 0.5],
  acceleration: [-8, 8, 0.1],
  time: [0.5, 10, 0.1],
} as const;

export function equationsFace(
  lesson: Lesson,
  given: Partial<Record<Quantity, string>>,
  screen: number,
  stage: Stage,
): Omit<Face, "tabs"> {
  const { values, ui, player, figures, edit } = stage;
  const { result, playback, length_unit: unit, other_units } = lesson;
  const units = unitsIn(unit);
  const unknowns = QUANTITIES.filter((name) => given[name] === undefined || name === lesson.partly_known?.field);
  const index = Math.min(Math.round(values.answer), result.solutions.length) - 1;
  const motion = result.solutions[index];
  const stated = (name: Quantity, value: number | number[]): string => {
    const other =
      other_units[{ displacement: 0, initial_velocity: 1, final_velocity: 1, acceleration: 2, time: -1 }[name]];
    const also =
      other && other.name !== units[name]
        ? ` (${tuple(
            asList(value).map((part) => part * other.scale),
            4,
          )}\u00a0${other.name})`
        : "";
    return `${tuple(asList(value), 4)}\u00a0${units[name]}${also}`;
  };
  const answers = result.solutions.map((each) =>
    unknowns
      .map((name) => `${t(parameters[name].label).toLowerCase()} ${stated(name, each[name])}`)
      .reduce((a, b) => t("{a}, and {b}", { a, b })),
  );
  const [first = "", second = ""] = answers;
  const seek = (progress: number): void => player.seek(clamp(progress, 0, 1));
  const field = (name: Quantity): unknown =>
    ui.field(name, stage.typed(name), {
      symbol: SYMBOLS[name],
      isQuantity: true,
      parse: (text) => refuseSpacedThousands(text, true),
      placeholder:
        motion && !stage.isStale && unknowns.includes(name)
          ? `= ${tuple(asList(motion[name]), 4)} ${units[name]}`
          : t("unknown"),
    });

  const graphs = (played: Playback): TemplateResult => html`<div class="graphs">
    ${figures[1].show(graph(played, titled(t("Position"), unit), (moment) => moment.position, "ink", seek))}
    ${figures[2].show(graph(played, titled(t("Velocity"), `${unit}/s`), (moment) => moment.velocity, "green", seek))}
    ${figures[3].show(graph(played, titled(t("Acceleration"), `${unit}/s²`), () => played.acceleration, "red", seek))}
  </div>`;
  // In a figure, one number in metres and seconds has a slider.
  const slid = (name: Quantity): unknown => {
    const number = stage.typed(name).replace(new RegExp(`\\s*${units[name]}$`), "");
    const isPlain = unit === "m" && !Number.isNaN(toNumber(number));
    return isPlain
      ? ui.field(name, number, { control: "number", parse: parseNumber, unit: units[name], range: RANGES[name] })
      : field(name);
  };
  return {
    controls: Object.fromEntries(QUANTITIES.map((name) => [name, () => slid(name)])),
    summary: result.reason
      ? t(REASONS[result.reason])
      : answers.length > 1
        ? t("Two answers. First: {first}. Second: {second}.", { first, second })
        : t("That gives {first}.", { first }),
    figure:
      playback && motion
        ? html`${figures[0].show(bodyFigure(moverOf(lesson, values), playback, values, unit, edit))}${stage.hasGraphs ? graphs(playback) : nothing}`
        : figures[0].show({
            description: t("No motion fits."),
            content: { min: [0, -1], max: [10, 1] },
            fit: "plot",
            size: "strip",
            axes: [titled(t("Position"), unit), ""],
            draw: (pen) => pen.label(t("No motion fits"), [5, 0], "muted", [0, 0]),
          }),
    player: playback && motion && player.offer(t("Play"), motion.time, measure(playback.now.time, "s")),
    side: () => html`<span class="note">${t("Fill in any three, with units if you like: 60 mph, (3, 4) m/s, 50 m/s at 30°. A landing is (?, 0).")}</span>${QUANTITIES.map(field)}
      ${answers.length > 1 ? select(t("Show"), { 1: t("The first answer"), 2: t("The second answer") }, String(index + 1), (answer) => edit({ answer })) : nothing}`,
    lesson: motion
      ? () => html`<div class="columns">
      ${[
        ...workingWithPart(motion, unknowns, units, lesson.partly_known),
        ...(playback && player.progress < 1 ? atMoment(motion, playback.now, units) : []),
      ]
        .map((tex, line) =>
          scroller(
            t("Working, line {number}", { number: line + 1 }),
            html`<div class="formulas steps">${breakable(tex).map((part) => formula(part))}</div>`,
          ),
        )
        .map((line) => html`<div class="wide">${line}</div>`)}
      ${
        playback
          ? html`<div>${ui.fields("frame_rate")}${ui.field("screen", values.screen ? undefined : String(screen), { unit })}</div>
        ${readouts([
          [t("Average velocity"), stated("initial_velocity", motion.average_velocity)],
          [t("Distance travelled"), measure(playback.distance, unit, 4)],
          [t("Moves in this frame"), measure(playback.frame_step, unit)],
          [
            t("Leaves the screen after"),
            playback.leaves_screen === null ? t("never") : measure(playback.leaves_screen, "s"),
          ],
        ])}`
          : nothing
      }</div>`
      : undefined,
  };
}
