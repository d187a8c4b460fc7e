// What a student puts into a launch's picture: a flag where they think that it will land, and a measuring tape.

import { t } from "../../language/language.js";
import { measure, significant, tuple } from "../../view/format.js";
import type { Pen } from "../../view/pen.js";
import { drawFlag } from "../../view/props.js";
import { add, between, DEGREE, type Point, point } from "../../view/vector.js";
import type { Handle } from "../handles.js";
import type { Edit } from "./handles.js";
import type { LaunchModel } from "./model.js";
import type { CannonValues } from "./parameters.js";

/** Until they are moved, they are this share of the farthest that any angle could reach. */
const FIRST_SHARE = 0.25;
const TAPE = "#e8b90c";

/** Marks in a picture, with their handles. */
export interface Instrument {
  /** What must be in sight. */
  places: Point[];
  handles: Handle[];
  draw(pen: Pen): void;
}

const firstLength = ({ study }: LaunchModel): number =>
  significant(FIRST_SHARE * (study.reach?.[0] ?? study.range), 1) || 1;

function flag(model: LaunchModel, values: CannonValues, edit: Edit): Instrument {
  const { prediction, slope = 0 } = values;
  const foot: Point = [values.from[0] ?? 0, values.ground];
  const at = add(foot, [1, Math.tan(slope * DEGREE)], prediction ?? firstLength(model));
  const value = prediction === undefined ? t("not set") : measure(prediction, model.world.length, 4);
  const move: Handle["move"] = ([x], round) => edit({ prediction: Math.max(0, round(x - foot[0])) });
  return {
    places: [at],
    handles: [{ label: t("Your prediction of the range"), at, colour: "purple", hollow: true, value, move }],
    draw(pen) {
      drawFlag(pen, at, "purple");
      pen.label(
        prediction === undefined ? t("Drag your flag") : value,
        add(at, [0, 30 / pen.viewport.scale[0]]),
        "purple",
        [0, -1],
      );
    },
  };
}

export function tapeEnds(model: LaunchModel, { from, ground, tape_from, tape_to }: CannonValues): [Point, Point] {
  const length = firstLength(model);
  // It starts clear of the cannon, whose handle it would hide.
  const start = add([from[0] ?? 0, ground] as Point, [length, length / 2]);
  return [point(tape_from ?? start), point(tape_to ?? add(start, [length, 0]))];
}

export const tapeLength = (model: LaunchModel, values: CannonValues): string =>
  measure(Math.hypot(...between(...tapeEnds(model, values))), model.world.length, 4);

function tape(model: LaunchModel, values: CannonValues, edit: Edit): Instrument {
  const ends = tapeEnds(model, values);
  const length = tapeLength(model, values);
  const handle = (index: 0 | 1, label: string): Handle => ({
    label,
    at: ends[index],
    colour: "orange",
    hollow: true,
    value: t("{place}, for a length of {length}", { place: tuple(ends[index], 5), length }),
    move(to, round) {
      const [tape_from, tape_to] = ends.with(index, point(to.map(round)));
      edit({ tape_from, tape_to });
    },
  });
  return {
    places: ends,
    handles: [handle(0, t("Start of the tape")), handle(1, t("End of the tape"))],
    draw(pen) {
      pen.line(ends, TAPE, { width: 7 });
      pen.line(ends, "#00000099", { width: 3, dash: [0.1, 9] });
      pen.label(length, add(ends[0], between(...ends), 0.5), "ink", [0, -1]);
    },
  };
}

/** They are for a flat scene, seen from the side. */
export function instruments(model: LaunchModel, values: CannonValues, edit: Edit): Instrument[] {
  if (values.view !== "side" || model.dimension === 3) return [];
  const hasFlag = values.predict && !model.world.orbit && !model.world.is_upside_down;
  return [...(hasFlag ? [flag(model, values, edit)] : []), ...(values.tape ? [tape(model, values, edit)] : [])];
}
