// Simulation mode: the field from above.

import type { FieldScene } from "../../solver/labs.js";
import { count, measure, tuple } from "../../view/format.js";
import { DASHED, DOTTED, type Pen } from "../../view/pen.js";
import { drawChassis, drawGoal, drawTurret } from "../../view/props.js";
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
const ARC_POINTS = 48;
const DEAD_ZONE_PIXELS = 75;
export const ROBOT_PIXELS = 18;

/** `now` is the field as the shot flies, if it has been fired. */
export function fieldFigure(
  model: Model,
  values: ShotValues,
  curves: Curves,
  now: FieldScene | undefined,
  edit: (changes: Changes<Parameters>) => void,
): Scene {
  const [robot, target] = [point(values.robot), point(values.target)];
  const [robotTip, targetTip] = [add(robot, values.robot_velocity), add(target, values.target_velocity)];
  const reach = RUNAWAY * Math.hypot(...between(robot, target)) + 1;
  const marks = model.result.steps
    .flatMap((step) => [step.virtual_target, step.landing])
    .filter((at) => Math.hypot(...between(robot, at)) < reach);
  const spread = Math.min(values.projectile_speed ?? 3, reach / 4);
  const place = (name: "robot" | "target", label: string, colour: "blue" | "orange"): Handle[] => {
    const [at, velocity] = [point(values[name]), values[`${name}_velocity`]];
    return [
      {
        label: `${label} velocity`,
        at: add(at, velocity),
        tail: at,
        colour,
        value: `${tuple(velocity)} m/s`,
        move: (to, round) => edit({ [`${name}_velocity`]: between(at, to).map(round) }),
      },
      { label, at, colour, value: `${tuple(at)} m`, move: (to, round) => edit({ [name]: to.map(round) }) },
    ];
  };
  const last = model.result.steps[model.step];
  return {
    description: `A field from above. The robot at ${tuple(robot)} moves at ${tuple(values.robot_velocity)} m/s, and the target is at ${tuple(target)}. After ${count(model.step + 1, "step")} it aims at ${tuple(last?.virtual_target ?? [])}.`,
    subject: "field",
    content: boxAround(
      [target, robotTip, targetTip, add(robot, [-spread, -spread]), add(robot, [spread, 0]), ...marks],
      0.08,
    ),
    axes: ["x (m)", "y (m)"],
    handles: [...place("robot", "Robot", "blue"), ...place("target", "Target", "orange")],
    legend: [
      ["Robot; its arrow is 1 s of travel", "blue", "dot"],
      ["Target", "orange", "dot"],
      ["Virtual target", "green", "dot"],
      ["Where that shot lands", "red", "cross"],
      model.field.dead_zone && ["Turret's dead zone", "red", "area"],
      ...curveKeys(values),
    ],
    draw(pen) {
      drawCarpet(pen);
      drawCurves(pen, curves, robot, false);
      drawGoal(pen, target);
      drawDeadZone(pen, model.field);
      if (values.goal_radius) pen.area(arc(target, values.goal_radius, 0, 2 * Math.PI), "orange", 0.2);
      drawRobot(pen, model.field, values, 1);
      if (last) drawTurret(pen, model.field.mount, last.bearing, ROBOT_PIXELS);
      pen.arrow(robot, robotTip, "blue", { width: 2.5 });
      pen.arrow(target, targetTip, "orange", { width: 2.5 });
      drawSteps(pen, model);
    },
    drawOver(pen) {
      if (last) pen.cross(last.landing, "red", { halo: true });
      if (now) drawFlight(pen, now, values);
    },
  };
}

export function drawCarpet(pen: Pen): void {
  const { min, max } = pen.viewport.box;
  pen.area([min, [max[0], min[1]], max, [min[0], max[1]]], "muted", 0.07);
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
    pen.cross(landing, "red", { alpha });
    if (age > 0) return;
    pen.label(`Aim here: ${measure(time_of_flight, "s")}`, aim, "green", [0, -1]);
    // Off the table, the flight time is only that of its last row, so the miss means nothing.
    pen.label(isOffTable ? "Off the table" : `Misses by ${measure(miss, "m", 2)}`, landing, "red", [1, 1]);
  });
}

function drawRobot(
  pen: Pen,
  { robot, heading, mount, launcher, launcher_velocity }: FieldScene,
  values: ShotValues,
  alpha: number,
): void {
  // About the size of a competition robot, but never too small to see.
  const size = clamp(0.55, 24 / pen.viewport.scale[0], 60 / pen.viewport.scale[0]);
  drawChassis(pen, robot, heading, 0.75 * size * pen.viewport.scale[0], alpha);
  if (alpha < 1) return;
  if (values.angular_velocity !== 0) {
    const [radius, sweep] = [1.35 * size, Math.sign(values.angular_velocity) * 1.5];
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
      values.latency > 0 ? `Launcher, ${measure(values.latency, "s")} on` : "Launcher",
      launcher,
      "ink",
      [1, -1],
    );
  }
  if (values.linear_drag > 0) pen.label(`Drag ${measure(values.linear_drag, "/s")}`, robot, "muted", [0, 1]);
}

function drawFlight(pen: Pen, now: FieldScene, values: ShotValues): void {
  const ball: Point = now.trail.at(-1) ?? now.launcher;
  drawRobot(pen, now, values, 0.7);
  pen.line([now.mount, ball], "muted", { width: 1, dash: DOTTED });
  pen.ring(now.target, "orange", 12);
  pen.line(now.trail, "ink", { width: 2.5 });
  pen.dot(ball, "ink", 6);
}
