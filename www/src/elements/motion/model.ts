// From the motion lab's values to its requests and results.

import {
  type Crossing,
  type Lesson,
  type LessonRequest,
  type MotionResult,
  motionLesson,
  type Trip,
  trip,
} from "../../solver/labs.js";
import { pick } from "../parameter.js";
import { OPENING } from "./examples.js";
import { type Falls, fall } from "./falling.js";
import { type MotionValues, QUANTITIES } from "./parameters.js";
import { cross } from "./river.js";
import { stopsOf } from "./vectors.js";

export interface Model {
  result: MotionResult;
  request: LessonRequest;
  lesson: Lesson;
  trip: Trip;
  falls: Falls;
  crossing: Crossing;
}

const SCREEN = { px: 800, m: 100 };

export function solve(values: MotionValues): Model {
  const given = QUANTITIES.some((name) => values[name] !== undefined) ? pick(values, ...QUANTITIES) : OPENING;
  const first = {
    ...given,
    frame_rate: values.frame_rate,
    screen: values.screen ?? SCREEN.m,
    answer: Math.round(values.answer) - 1,
    progress: 1,
  };
  const request = motionLesson(first).length_unit === "px" ? { ...first, screen: values.screen ?? SCREEN.px } : first;
  const lesson = motionLesson(request);
  return {
    result: lesson.result,
    request,
    lesson,
    trip: trip({ ...stopsOf(values), trip_time: values.trip_time }),
    falls: fall(values),
    crossing: cross(values),
  };
}
