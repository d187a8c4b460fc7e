import type { Changes } from "../parameter.js";
import type { Parameters } from "./parameters.js";

/** The problem that the lab opens with, when no quantity is given. */
export const OPENING = { initial_velocity: "12 m/s", acceleration: "-4 m/s²", time: "5 s" };

const sprite = (time: string): Changes<Parameters> => ({
  initial_velocity: "150 px/s",
  acceleration: "0",
  time,
  frame_rate: 60,
});

export const EXAMPLES: Readonly<Record<string, Changes<Parameters>>> = {
  "Sprite, 1 s": sprite("1 s"),
  "Sprite, 2 s": sprite("2 s"),
  "Sprite, 3 s": sprite("3 s"),
  "2 px a frame": { initial_velocity: "2 px/frame", acceleration: "0", time: "1 s", frame_rate: 60 },
  "Quarter mile": { displacement: "1/4 mi", acceleration: "0", time: "15 s", frame_rate: 2 },
  Rocket: { initial_velocity: "1500 mph", final_velocity: "3200 mph", time: "5 s" },
  "0 to 60 mph": { initial_velocity: "0", final_velocity: "60 mph", time: "2.65 s" },
  "Falling rock": { displacement: "50 m", initial_velocity: "0", acceleration: "9.8 m/s²" },
  "Two answers": { displacement: "15 m", initial_velocity: "20 m/s", acceleration: "-9.8 m/s²" },
  "A throw in 2D": { initial_velocity: "(8, 12) m/s", acceleration: "(0, -9.8) m/s²", time: "2.4 s" },
  "How far does it land?": {
    displacement: "(?, 0)",
    initial_velocity: "50 m/s at 30°",
    acceleration: "(0, -9.8) m/s²",
    frame_rate: 4,
  },
  "Across a screen": { mode: "vectors", start: [50, 400], end: [550, 100] },
  "Through space": { mode: "vectors", view: "3d", turn: 40, start: [150, 0, 250], end: [400, 250, -300], trip_time: 5 },
};
