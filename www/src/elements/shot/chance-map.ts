// The chance of scoring, over the field or over velocities, to point at and to drag the robot across.

import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { callFormats } from "../../formats/load.js";
import { attempt } from "../../solver/attempt.js";
import { HangtimeError } from "../../solver/error.js";
import type { ChanceRequest, MapOver, ScoringFields, ShotOutlook } from "../../solver/labs.js";
import { TiledHeatmap } from "../../tiles/heatmap.js";
import { percent, roundTo, tuple } from "../../view/format.js";
import { DASHED, type Pen } from "../../view/pen.js";
import { drawChassis, drawGoal, drawShooter } from "../../view/things/robot.js";
import { add, between, type Point, point } from "../../view/vector.js";
import { type Box, boxAround } from "../../view/viewport.js";
import { Figure, type Scene } from "../figure.js";
import type { Handle } from "../handles.js";
import { ROBOT_PIXELS } from "./field.js";
import type { Host } from "./host.js";
import { scale } from "./map.js";
import type { Model } from "./model.js";
import type { ShotValues } from "./parameters.js";
import { drawRim } from "./rim-view.js";
import { spanOf } from "./table.js";

/** The spacing of the map's patterns, in CSS pixels. */
const PATTERN_PITCH = 7;
const VERDICTS = { fire: "The robot fires.", warn: "The robot fires, with a warning.", hold: "The robot holds fire." };

export interface ChanceFace {
  figure: TemplateResult;
  summary: string;
}

export class ChanceMap implements ReactiveController {
  private readonly figure: Figure;
  private readonly heatmap: TiledHeatmap;
  private pointed: Point | undefined;

  constructor(private readonly lab: Host) {
    this.figure = new Figure(lab);
    this.heatmap = new TiledHeatmap(lab.visibility.updateSoon);
    lab.addController(this);
    lab.background.others.add(this);
  }

  get isWorking(): boolean {
    return this.heatmap.progress < 1;
  }

  hostUpdated(): void {
    if (!this.figure.isSized) this.heatmap.release();
  }

  hostDisconnected(): void {
    this.heatmap.release();
  }

  face(over: MapOver, { setup }: Model, values: ShotValues, scoring: ScoringFields): ChanceFace | HangtimeError {
    const { thresholds, step: _, ...shot } = setup;
    const request = { ...shot, ...scoring };
    const varied = over === "position" ? "robot" : "robot_velocity";
    const at = this.pointed ?? point(values[varied]);
    const outlook = attempt(() =>
      callFormats((formats) => formats.shot_outlook({ ...request, [varied]: at, thresholds })),
    );
    if (outlook instanceof HangtimeError) return outlook;
    const place = { ...values, [varied]: at };
    const { chance, cause, verdict } = outlook;
    const loss = chance > 0.5 ? cause.replace(/^It /, "When one misses, it ") : cause;
    const summary = `From ${tuple(place.robot)} m at ${tuple(place.robot_velocity)} m/s, ${percent(chance)} of shots score. ${chance < 0.995 ? `${loss} ` : ""}${VERDICTS[verdict]}`;
    const round = (to: Point): Point => point(to.map((part) => roundTo(part, 1 / this.figure.viewport.scale[0])));
    const scene: Scene = {
      ...(over === "position" ? this.overField(place, values, outlook, request) : this.overVelocities(values, request)),
      description: `A map of the chance of scoring, over ${over === "position" ? "the field" : "the robot's velocities"}. ${summary}`,
      subject: over,
      legend: [["No row for it, or the turret's dead zone", "muted", "hatch"]],
      surface: {
        click: (to) => this.lab.edit({ [varied]: round(to) }),
        point: (to) => {
          this.pointed = to && round(to);
          this.lab.redraw();
        },
      },
      overlay: this.isWorking
        ? html`<progress aria-label="Drawing the map" .value=${this.heatmap.progress}></progress>`
        : nothing,
      drawOver: (pen) => drawRim(pen, outlook, scoring.goal_radius ?? 0, scoring.ball_radius ?? 0, at),
    };
    const shades = callFormats((formats) => formats.chance_ramp(values.hold_chance / 100));
    return {
      summary,
      figure: html`${this.figure.show(scene)}${scale("Chance of scoring", shades, ["0", "25", "50", "75", "100%"])}`,
    };
  }

  private overField(
    place: ShotValues,
    values: ShotValues,
    outlook: ShotOutlook,
    request: ChanceRequest,
  ): Omit<Scene, "description"> {
    const [robot, target] = [point(values.robot), point(values.target)];
    const field: Box | undefined = values.field && { min: [0, 0], max: point(values.field) };
    const reach = 1.15 * spanOf(values.table ?? {})[1];
    const inReach = overlap({ min: add(target, [-reach, -reach]), max: add(target, [reach, reach]) }, field);
    const tip = add(robot, values.robot_velocity);
    const handles: Handle[] = [
      {
        label: "Robot velocity",
        at: tip,
        tail: robot,
        colour: "blue",
        value: `${tuple(values.robot_velocity)} m/s`,
        move: (to, round) => this.lab.edit({ robot_velocity: between(robot, to).map(round) }),
      },
      {
        label: "Robot",
        at: robot,
        colour: "blue",
        isThing: true,
        value: `${tuple(robot)} m`,
        move: (to, round) => this.lab.edit({ robot: to.map(round) }),
      },
    ];
    return {
      content: boxAround([inReach.min, inReach.max, robot, target], 0.03),
      axes: ["x (m)", "y (m)"],
      handles,
      draw: (pen) => {
        this.drawMap(pen, { ...request, robot: undefined }, "position", values, overlap(pen.viewport.box, field));
        if (field)
          pen.line([field.min, [field.max[0], 0], field.max, [0, field.max[1]], field.min], "ink", { width: 2.5 });
        drawGoal(pen, target, Math.max(8, (values.goal_radius ?? 0) * pen.viewport.scale[0]));
        const [from, aim] = [point(place.robot), outlook.virtual_target];
        if (aim) pen.line([from, aim], "ink", { dash: DASHED, width: 1.5, halo: true });
        if (aim) pen.ring(aim, "ink", 4, { halo: true });
        if (aim) pen.label("Aim here", aim);
        drawChassis(pen, robot, request.heading ?? 0, ROBOT_PIXELS);
        if (aim && !this.pointed) drawShooter(pen, robot, Math.atan2(aim[1] - from[1], aim[0] - from[0]), ROBOT_PIXELS);
        pen.arrow(robot, tip, "blue", { width: 2.5, halo: true });
      },
    };
  }

  private overVelocities(values: ShotValues, request: ChanceRequest): Omit<Scene, "description"> {
    const velocity = point(values.robot_velocity);
    const [top, towards] = [values.top_speed, between(values.robot, values.target)];
    const goalward = add([0, 0], towards, (0.9 * top) / (Math.hypot(...towards) || 1));
    return {
      content: boxAround([[-top, -top], [top, top], velocity], 0.02),
      axes: ["Robot velocity x (m/s)", "Robot velocity y (m/s)"],
      handles: [
        {
          label: "Robot velocity",
          at: velocity,
          colour: "blue",
          value: `${tuple(velocity)} m/s`,
          move: (to, round) => this.lab.edit({ robot_velocity: to.map(round) }),
        },
      ],
      draw: (pen) => {
        this.drawMap(pen, { ...request, robot_velocity: undefined }, "velocity", values, pen.viewport.box);
        pen.line([[0, 0], point(goalward)], "ink", { dash: DASHED, width: 1, alpha: 0.45 });
        pen.label("Towards the goal", point(goalward));
        pen.arrow([0, 0], velocity, "blue", { halo: true });
      },
    };
  }

  /** Asks for the map that is in view, and draws as much of it as there is. Its colours change slowly, so a cell is a CSS pixel. */
  private drawMap(pen: Pen, request: ChanceRequest, over: MapOver, values: ShotValues, view: Box): void {
    const [width = 0, height = 0] = between(view.min, view.max).map((side) => Math.ceil(side * pen.viewport.scale[0]));
    const { heatmap } = this;
    if (width < 1 || height < 1) return;
    heatmap.show({
      request: { ...request, over, hold_chance: values.hold_chance / 100 },
      view,
      width,
      height,
      pitch: PATTERN_PITCH,
    });
    if (heatmap.shown) pen.image(heatmap.shown.canvas, heatmap.shown.view);
    if (heatmap.refusal) pen.label(heatmap.refusal, view.min, "red");
  }
}

/** The part of a `box` that is on the `field`; or all of it, if none is. */
function overlap(box: Box, field: Box = box): Box {
  const min: Point = [Math.max(box.min[0], field.min[0]), Math.max(box.min[1], field.min[1])];
  const max: Point = [Math.min(box.max[0], field.max[0]), Math.min(box.max[1], field.max[1])];
  return min[0] < max[0] && min[1] < max[1] ? { min, max } : box;
}
