// What the cannon lab can ask.

import type { Questions } from "../../exercise/question.js";
import type { LaunchModel, Model } from "../model.js";
import type { Parameters } from "../parameters.js";
import { AIM_QUESTIONS } from "./aim.js";
import { LAUNCH_QUESTIONS } from "./launch.js";
import { ORBIT_QUESTIONS } from "./orbit.js";

/** Each question sets the mode, and so knows which model it gets. */
export const QUESTIONS = { ...LAUNCH_QUESTIONS, ...AIM_QUESTIONS, ...ORBIT_QUESTIONS } as Questions<
  Parameters,
  Model | LaunchModel
>;
