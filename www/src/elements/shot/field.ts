// Simulation mode: the field from above.

import { range } from "d3-array";
import { t } from "../../language/language.js";
import type { FieldScene } from "../../solver/labs.js";
import { measure, stepCount, tuple } from "../../view/format.js";
import { BREAK, DASHED, DOTTED, type Pen } from "../../view/pen.js";
import { drawSprite } from "../../view/sprite.js";
import { drawChassis, drawGoal, drawShooter, GAME_PIECE } from "../../view/things/robot.js";
import { drawImpact, drawTrail, markInterval } from "../../view/trail.js";
import { add, between, clamp, type Point, point, polar } from "../../view/vector.js";
import { boxAround } from "../../view/viewport.js";
import type { Scene } from "../figure.js";
import type { Handle } from "../handles.js";
import type { Changes } from "../parameter.js";
import { type Curves, curveKeys, drawCurves } from "./curves.js";
import type { Model } from "./model.js";
import type { Parameters, ShotValues } from "./parameters.js";

/** A step this many times farther off than the target is left out of the frame. */
const RUNAWAY = 2.5;
const MOST_DRAWN = 40;
/** In seconds. */
const LONGEST_DRIVE = 3;
const ARC_POINTS = 48;
const DEAD_ZONE_PIXELS = 75;
export const ROBOT_PIXELS = 18;

/** Half the width of a competition robot with its bumpers, and the side of a square of the floor, in metres. */
const ROBOT_SIZE = 0.42;
const TILE = 1;

/** A shot that has been fired. */
export interface Flight {
  now: FieldScene;
  progress: number;
  /** How far through the player's ending it is. */
  ending: number | undefined;
}

export function fieldFigure(
  model: Model,
  values: ShotValues,
  curves: Curves | undefined,
  flight: Flight | undefined,
  edit: (changes: Changes<Parameters>) => void,
): Scene {
  const [robot, target] = [point(values.robot), point(values.target)];
  const [robotTip, targetTip] = [add(robot, values.robot_velocity), add(target, values.target_velocity)];
  const reach = RUNAWAY * Math.hypot(...between(robot, target)) + 1;
  const marks = model.result.steps
    .flatMap((step) => [step.virtual_target, step.landing])
    .filter((at) => Math.hypot(...between(robot, at)) < reach);
  // The curves need room round the robot. Without them, the robot's drive is kept in sight instead.
  const spread = Math.min(values.projectile_speed ?? 3, reach / 4);
  const driven = add(robot, values.robot_velocity, Math.min(model.field.flight_time, LONGEST_DRIVE));
  const room = curves ? [add(robot, [-spread, -spread]), add(robot, [spread, 0])] : [robot, driven];
  const place = (
    name: "robot" | "target",
    [label, velocityLabel]: [string, string],
    colour: "blue" | "orange",
  ): Handle[] => {
    const [at, velocity] = [point(values[name]), values[`${name}_velocity`]];
    return [
      {
        label: velocityLabel,
        at: add(at, velocity),
        tail: at,
        colour,
        value: `${tuple(velocity)} m/s`,
        move: (to, round) => edit({ [`${name}_velocity`]: between(at, to).map(round) }),
      },
      {
        label,
        at,
        colour,
        isThing: true,
        value: `${tuple(at)} m`,
        move: (to, round) => edit({ [name]: to.map(round) }),
      },
    ];
  };
  const last = model.result.steps[model.step];
  return {
    description: t(
      "A field from above. The robot at {robot} moves at {velocity} m/s, and the target is at {target}. After {steps} it aims at {aim}.",
      {
        robot: tuple(robot),
        velocity: tuple(values.robot_velocity),
        target: tuple(target),
        steps: stepCount(model.step + 1),
        aim: tuple(last?.virtual_target ?? []),
      },
    ),
    subject: "field",
    content: boxAround([target, robotTip, targetTip, ...room, ...marks], 0.16),
    axes: ["x (m)", "y (m)"],
    handles: [
      ...place("robot", [t("Robot"), t("Robot velocity")], "blue"),
      ...place("target", [t("Target"), t("Target velocity")], "orange"),
    ],
    legend: [
      [t("1 s of the robot's travel"), "blue"],
      [t("Virtual target"), "green", "dot"],
      [t("Where that shot lands"), "red", "cross"],
      model.field.dead_zone && [t("Turret's dead zone"), "red", "area"],
      ...(curves ? curveKeys(values) : []),
    ],
    draw(pen) {
      drawCarpet(pen);
      if (curves) drawCurves(pen, curves, robot, false);
      drawGoal(pen, flight?.now.target ?? target, Math.max(22, (values.goal_radius ?? 0) * pen.viewport.scale[0]));
      drawDeadZone(pen, model.field);
      drawRobot(pen, model.field, last?.bearing, flight ? 0.3 : 1);
      drawLauncher(pen, model.field, values);
      pen.arrow(robot, robotTip, "blue", { width: 2.5 });
      pen.arrow(target, targetTip, "orange", { width: 2.5 });
      drawSteps(pen, model);
    },
    drawOver(pen) {
      if (last && model.field.miss !== null) pen.cross(last.landing, "red", { halo: true });
      if (flight) drawFlight(pen, flight, last?.bearing);
    },
  };
}

/** The floor, in squares of a metre where those can be seen. */
export function drawCarpet(pen: Pen): void {
  const { box, scale } = pen.viewport;
  const { min, max } = box;
  pen.area([min, [max[0], min[1]], max, [min[0], max[1]]], pen.palette.isDark ? "#1d232d" : "#eef0f3", 1);
  if (scale[0] * TILE < 14) return;
  const seams = (axis: 0 | 1): Point[] =>
    range(Math.ceil(min[axis] / TILE) * TILE, max[axis], TILE).flatMap(
      (at) => [min.with(axis, at), max.with(axis, at), BREAK] as Point[],
    );
  pen.line([...seams(0), ...seams(1)], "ink", { width: 1, alpha: 0.06 });
}

function arc(centre: Point, radius: number, from: number, to: number): Point[] {
  const angles = Array.from({ length: ARC_POINTS + 1 }, (_, index) => from + ((to - from) * index) / ARC_POINTS);
  return angles.map((angle) => add(centre, polar(radius, angle)));
}

function drawDeadZone(pen: Pen, { dead_zone, launcher }: FieldScene): void {
  if (!dead_zone) return;
  const wedge = [launcher, ...arc(launcher, DEAD_ZONE_PIXELS / pen.viewport.scale[0], ...dead_zone), launcher];
  pen.area(wedge, "red", 0.16);
  pen.line(wedge, "red", { width: 1, alpha: 0.6 });
}

function drawSteps(pen: Pen, { result, step: current, field }: Model): void {
  const isOffTable = result.solution !== null && result.solution.range !== "ok";
  result.steps.forEach(({ virtual_target: aim, landing, miss, time_of_flight }, index) => {
    const age = current - index;
    if (age < 0 || age >= MOST_DRAWN) return;
    const alpha = age === 0 ? 1 : Math.max(0.12, 0.45 * 0.8 ** age);
    pen.line([field.launcher, aim], "green", { alpha, width: age === 0 ? 2 : 1, dash: DASHED });
    if (age === 0) pen.line([field.launcher, landing], "red", { width: 1.5, alpha: 0.7 });
    pen.line([aim, landing], "muted", { alpha, width: 1.5, dash: DOTTED });
    pen.dot(aim, "green", age === 0 ? 6 : 4, alpha);
    if (age > 0) pen.cross(landing, "red", { alpha });
    if (age > 0) return;
    pen.label(t("Aim here: {time}", { time: measure(time_of_flight, "s") }), aim, "green", [0, -1]);
    // Off the table, the flight time is only that of its last row, so the miss means nothing.
    if (isOffTable) pen.label(t("Off the table"), landing, "red", [1, 1]);
    else if (field.miss !== null)
      pen.label(t("Misses by {miss}", { miss: measure(miss, "m", 2) }), landing, "red", [1, 1]);
  });
}

/** A robot has its true size, unless that is too small or too large to make out. */
const robotPixels = ({ viewport }: Pen): number => clamp(ROBOT_SIZE * viewport.scale[0], ROBOT_PIXELS, 45);

function drawRobot(pen: Pen, { robot, heading, mount }: FieldScene, bearing: number | undefined, alpha: number): void {
  drawChassis(pen, robot, heading, robotPixels(pen), alpha);
  if (bearing !== undefined && alpha === 1) drawShooter(pen, mount, bearing, robotPixels(pen));
}

/** What makes the launcher's motion differ from the robot's. */
function drawLauncher(
  pen: Pen,
  { robot, heading, mount, launcher, launcher_velocity }: FieldScene,
  values: ShotValues,
): void {
  pen.keepClear(robot, 1.2 * robotPixels(pen));
  if (values.angular_velocity !== 0) {
    const [radius, sweep] = [
      (1.8 * robotPixels(pen)) / pen.viewport.scale[0],
      Math.sign(values.angular_velocity) * 1.5,
    ];
    pen.angle(robot, heading + 2, heading + 2 + sweep, radius * pen.viewport.scale[0], "blue");
    pen.arrow(
      add(robot, polar(radius, heading + 2 + sweep)),
      add(robot, polar(radius, heading + 2 + 1.25 * sweep)),
      "blue",
      { width: 1.5 },
    );
  }
  if (values.launcher_offset.some((part) => part !== 0) || values.latency > 0) {
    pen.line([robot, mount, launcher], "ink", { width: 1.5 });
    pen.arrow(launcher, add(launcher, launcher_velocity), "muted", { width: 1.5 });
    pen.dot(launcher, "ink", 4);
    pen.label(
      values.latency > 0 ? t("Launcher, {time} on", { time: measure(values.latency, "s") }) : t("Launcher"),
      launcher,
      "ink",
      [1, -1],
    );
  }
  if (values.linear_drag > 0)
    pen.label(t("Drag {rate}", { rate: measure(values.linear_drag, "/s") }), robot, "muted", [0, 1]);
}

function drawFlight(pen: Pen, { now, progress, ending }: Flight, bearing: number | undefined): void {
  const ball: Point = now.trail.at(-1) ?? now.launcher;
  drawRobot(pen, now, bearing, 1);
  drawTrail(pen, {
    path: now.trail,
    duration: progress * now.flight_time,
    interval: markInterval(now.flight_time),
    colour: "ink",
    width: 2,
  });
  // Seen from above, a ball looks largest at the top of its flight.
  drawSprite(pen, GAME_PIECE, ball, { scale: 1 + 0.7 * Math.sin(Math.PI * progress) });
  if (ending !== undefined) drawImpact(pen, ball, ending, now.miss === null ? "hit" : "dust");
}
