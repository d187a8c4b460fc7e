// From the motion lab's values to its model.

import { type LessonRequest, type MotionModel, type MotionResult, motionModel } from "../../solver/labs.js";
import { pick } from "../parameter.js";
import { OPENING } from "./examples.js";
import { type MotionValues, QUANTITIES } from "./parameters.js";
import { riverOf } from "./river.js";
import { stopsOf } from "./vectors.js";

export interface Model extends MotionModel {
  result: MotionResult;
  request: LessonRequest;
}

export function solve(values: MotionValues): Model {
  const given = QUANTITIES.some((name) => values[name] !== undefined) ? pick(values, ...QUANTITIES) : OPENING;
  const request = {
    ...given,
    ...pick(values, "frame_rate", "screen"),
    answer: Math.round(values.answer) - 1,
    progress: 1,
  };
  const model = motionModel({
    ...request,
    ...stopsOf(values),
    ...pick(values, "trip_time", "drop_height"),
    throw_velocity: values.throw_velocity as [number, number],
    river: riverOf(values),
  });
  return { ...model, result: model.lesson.result, request };
}
