// Simulated robots, whose physics is not the solver's, and a judge of whether their balls go in.

import { randomFrom } from "./solver.mjs";

export const DEGREE = Math.PI / 180;
export const FRC = { release_height: 0.56, goal_height: 1.83, goal_radius: 0.53, ball_radius: 0.075 };
export const SCATTER = { speed: 0.015, pitch: 0.7 * DEGREE, yaw: 0.7 * DEGREE, position: 0.05, velocity: 0.1 };

/** Seeded normal deviates, each times the deviation that is asked for. */
export function normalsFrom(seed) {
  const random = randomFrom(seed);
  return (deviation) => deviation * Math.sqrt(-2 * Math.log(1 - random(0, 1))) * Math.cos(random(0, 2 * Math.PI));
}

/**
 * Flies one ball by the midpoint rule, past a goal at the origin, and watches its distance from the rim at every step.
 * `magnus` turns its path at a fixed rate, as the solver's does. `lift` goes by the square of its speed, as a real one's.
 */
export function flyBall(range, { speed, pitch, bearing, from, carried = [0, 0] }, step = 2e-3) {
  const { goal_height, goal_radius, ball_radius, quadratic_drag = 0, magnus = 0, lift = 0, gravity = 9.80665 } = range;
  const [cos, sin] = [Math.cos(bearing), Math.sin(bearing)];
  const pull = (vx, vy, vz) => {
    const airspeed = Math.sqrt(vx * vx + vy * vy + vz * vz);
    const [drag, spin] = [quadratic_drag * airspeed, magnus + lift * airspeed];
    return [
      -drag * vx - spin * cos * vz,
      -drag * vy - spin * sin * vz,
      spin * (cos * vx + sin * vy) - drag * vz - gravity,
    ];
  };
  const level = speed * Math.cos(pitch);
  let [x, y, z] = [...from, range.release_height - goal_height];
  let [vx, vy, vz] = [level * cos + carried[0], level * sin + carried[1], speed * Math.sin(pitch)];
  let [isClean, crossing] = [true, undefined];
  for (let time = 0; vz > 0 || z > -2 * ball_radius; time += step) {
    const [ax, ay, az] = pull(vx, vy, vz);
    const [mx, my, mz] = [vx + (ax * step) / 2, vy + (ay * step) / 2, vz + (az * step) / 2];
    const share = -z / (mz * step);
    if (share >= 0 && share < 1) {
      const landing = [x + mx * step * share, y + my * step * share];
      if (mz < 0) crossing = { landing, time: time + step * share };
      // A goal is closed below.
      else isClean &&= Math.hypot(...landing) > goal_radius;
    }
    const [bx, by, bz] = pull(mx, my, mz);
    [x, y, z, vx, vy, vz] = [
      x + mx * step,
      y + my * step,
      z + mz * step,
      vx + bx * step,
      vy + by * step,
      vz + bz * step,
    ];
    if (Math.abs(z) < ball_radius) isClean &&= Math.hypot(Math.hypot(x, y) - goal_radius, z) >= ball_radius;
  }
  return { ...crossing, scores: isClean && crossing !== undefined && Math.hypot(...crossing.landing) < goal_radius };
}

/** The share of `trials` such balls that score, with some `scatter`. */
export function shareScoring(range, shot, scatter, normal, trials, latency = 0) {
  let scored = 0;
  for (let trial = 0; trial < trials; trial++) {
    const error = [normal(scatter.velocity), normal(scatter.velocity)];
    const ball = {
      speed: shot.speed * (1 + normal(scatter.speed)),
      pitch: shot.pitch + normal(scatter.pitch),
      bearing: shot.bearing + normal(scatter.yaw),
      from: shot.from.map((part, axis) => part + normal(scatter.position) + error[axis] * latency),
      carried: (shot.carried ?? [0, 0]).map((part, axis) => part + error[axis]),
    };
    scored += flyBall(range, ball, 4e-3).scores;
  }
  return scored / trials;
}

/** A robot whose wheel slips more as it speeds up, whose hood is not quite as drawn, and whose ball has backspin. */
export function simulatedRobot(seed) {
  const random = randomFrom(seed);
  const range = { ...FRC, quadratic_drag: random(0.015, 0.04), lift: random(0, 0.02) };
  const [gain, slip, squeeze] = [random(0.0026, 0.0032), random(0.02, 0.12), random(-0.03, 0.03)];
  const [offset, slope, bow] = [random(-4, 4), random(0.9, 1.1), random(-1, 1)];
  const speed = (rpm, hood) => gain * rpm * (1 - (slip * rpm) / 3000) * (1 + (squeeze * (hood - 27)) / 15);
  const pitch = (hood) => (63 + offset - slope * (hood - 27) + bow * ((hood - 27) / 15) ** 2) * DEGREE;
  const standing = (distance, rpm, hood) => ({
    speed: speed(rpm, hood),
    pitch: pitch(hood),
    bearing: 0,
    from: [-distance, 0],
  });
  const centredRpm = (distance, hood) => {
    let [slow, fast] = [1000, 6000];
    while (fast - slow > 0.5) {
      const rpm = (slow + fast) / 2;
      if ((flyBall(range, standing(distance, rpm, hood)).landing?.[0] ?? -1) < 0) slow = rpm;
      else fast = rpm;
    }
    return fast;
  };
  /** Seven rows, each with a flywheel that is up to a share `off` from the centre. */
  const rows = (off, [nearHood, farHood] = [random(16, 23), random(30, 38)]) =>
    [0, 1, 2, 3, 4, 5, 6].map((row) => {
      const [distance, hood] = [2 + 0.6 * row, Math.round(nearHood + (farHood - nearHood) * (row / 6) ** 0.8)];
      const rpm = Math.round(centredRpm(distance, hood) * (1 + random(-off, off)));
      return { distance, rpm, hood, time: flyBall(range, standing(distance, rpm, hood)).time };
    });
  return { range, speed, pitch, standing, centredRpm, rows, random };
}

export const curveOf = (rows, name) => rows.map((row) => [row.distance, row[name]]);
export const tableOf = (rows) => ({ controls: { rpm: curveOf(rows, "rpm"), hood: curveOf(rows, "hood") } });

/** The two end rows, as they would be counted in a video of 30 frames a second. */
export const filmed = (rows, random) =>
  [rows[0], rows.at(-1)].map(({ distance, time }) => [distance, Math.round(30 * time + random(-0.5, 0.5)) / 30]);
