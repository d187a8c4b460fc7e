// The worked steps of a question about a launch.

import { t } from "../../../language/language.js";
import type { LaunchRequest, LaunchWorking } from "../../../solver/labs.js";
import { DEGREE } from "../../../view/vector.js";
import { comesTo, exact, type Step, term } from "../../exercise/question.js";
import type { Asked, Heights } from "./launch-asks.js";

const inDegrees = (radians: number): string => `${term(radians / DEGREE)}\\text{°}`;

/** From the two parts of the velocity to the time of the moment that is asked about. */
function timeSteps({ gravity, time, distance, height = 0, slope }: LaunchRequest, work: LaunchWorking): Step[] {
  const [g, h, across, up, gain] = [gravity, height, work.across, work.up, work.over_slope].map(term);
  const comesToTime = comesTo(work.time, "s");
  if (time !== undefined) return [];
  if (distance !== undefined)
    return [
      [
        t("Nothing changes its level speed, so that gives the time."),
        `t = \\frac{${term(distance)}}{${across}} ${comesToTime}`,
      ],
    ];
  if (slope) {
    const root = height === 0 ? `2 · ${gain}` : `${gain} + \\sqrt{${gain}^2 + 2 · ${g} · ${h}}`;
    return [
      [
        t("The ground under it rises or falls too. At first its height over the slope grows at this rate."),
        `u = ${up} − ${across} tan ${inDegrees(slope)} ${comesTo(work.over_slope, "m/s")}`,
      ],
      [t("It lands when gravity has taken that height away."), `t = \\frac{${root}}{${g}} ${comesToTime}`],
    ];
  }
  const drop = exact(Math.abs(height), "m");
  const lands: Step =
    height === 0
      ? [t("It lands level with its start, so it comes down as fast as it went up."), `w ${comesTo(work.down, "m/s")}`]
      : [
          height < 0
            ? t("It lands {drop} above its start, which sets how fast it is falling by then.", { drop })
            : t("It lands {drop} below its start, which sets how fast it is falling by then.", { drop }),
          `w = \\sqrt{${up}^2 + 2 · ${g} · ${h}} ${comesTo(work.down, "m/s")}`,
        ];
  return [
    lands,
    [t("Gravity turns that rise into that fall."), `t = \\frac{${up} + ${term(work.down)}}{${g}} ${comesToTime}`],
  ];
}

export function stepsTo(asked: Asked, launch: LaunchRequest, work: LaunchWorking, heights: Heights): Step[] {
  const [v, g, across, up, time, down] = [launch.speed, launch.gravity, work.across, work.up, work.time, work.down].map(
    term,
  );
  const split: Step = [
    t("Split the velocity into its level and upward parts."),
    `v_x = ${v} cos ${inDegrees(launch.angle)} ${comesTo(work.across, "m/s")}`,
    `v_y = ${v} sin ${inDegrees(launch.angle)} ${comesTo(work.up, "m/s")}`,
  ];
  const timed = [split, ...timeSteps(launch, work)];
  const fall: Step = [
    t("Gravity takes g from its upward velocity each second."),
    `v_y − g t = ${up} − ${g} · ${time} ${comesTo(-work.down, "m/s")}`,
  ];
  // On level ground the fall is found first, and the time is not needed.
  const isLevel = launch.time === undefined && launch.distance === undefined && !launch.slope;
  const falling = isLevel ? timed.slice(0, 2) : [...timed, fall];
  const range: Step = [t("Nothing changes its level speed."), `x = ${across} · ${time} ${comesTo(work.range, "m")}`];
  const rise: Step = [
    t("This is how far it has risen by then. A fall is negative."),
    `y = ${up} · ${time} − \\frac{1}{2} · ${g} · ${time}^2 ${comesTo(work.rise, "m")}`,
  ];
  const height = heights.start + work.rise;
  const fromStart: Step = [
    t("Add the height that it started at."),
    `${term(heights.start)} + ${term(work.rise)} ${comesTo(height, "m")}`,
  ];
  const overGround = [...timed, rise, ...(heights.start === 0 ? [] : [fromStart])];
  const speed: Step = [
    t("Put the two parts together again."),
    `v = \\sqrt{${across}^2 + ${down}^2} ${comesTo(work.speed, "m/s")}`,
  ];
  const direction = (sign: number): Step => [
    t("The two parts give its direction."),
    `tan φ = \\frac{${term(sign * work.down)}}{${across}}`,
    `φ ${comesTo(sign * work.dip, "°")}`,
  ];
  const steps: Record<Asked, Step[]> = {
    flight_time: timed,
    range: [...timed, range],
    distance_at_time: [...timed, range],
    slope_distance: [
      ...timed,
      range,
      [
        t("The slope is longer than the level distance under it."),
        `d = \\frac{${term(work.range)}}{cos ${inDegrees(launch.slope ?? 0)}} ${comesTo(work.along_slope, "m")}`,
      ],
    ],
    peak: [
      split,
      [t("At the peak, all of its upward speed is gone."), `y = \\frac{${up}^2}{2 · ${g}} ${comesTo(work.peak, "m")}`],
    ],
    impact_speed: [...falling, speed],
    speed_at_time: [...falling, speed],
    impact_angle: [...falling, direction(1)],
    direction_at_time: [...falling, direction(-1)],
    upward_velocity_at_time: falling,
    impact_height: overGround,
    height_at_distance: overGround,
    height_at_time: overGround,
    clearance: [
      ...overGround,
      [
        t("Take away the height of the top."),
        `${term(height)} − ${term(heights.wall)} ${comesTo(height - heights.wall, "m")}`,
      ],
    ],
    cliff_height: [split, rise, [t("The cliff is as high as that fall."), `h ${comesTo(-work.rise, "m")}`]],
  };
  return steps[asked];
}
