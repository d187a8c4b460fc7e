// <hangtime-cannon>: aiming at anything.

import { html, nothing, type TemplateResult } from "lit";
import type { Units } from "../../solver/labs.js";
import type { Work } from "../../tiles/runner.js";
import { degrees, measure, tuple } from "../../view/format.js";
import { clamp, DEGREE } from "../../view/vector.js";
import { Figure, type Scene } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import { Player } from "../player.js";
import { type Reading as TimeReading, timeGraph } from "../time-graph.js";
import { button, readouts, scroller, select } from "../widgets.js";
import type { Arc } from "./arc.js";
import { arrowReadings } from "./arrows.js";
import { EarlierShots } from "./earlier-shots.js";
import { GamePanel } from "./game-panel.js";
import { heightField, launchEquations } from "./launch-panel.js";
import { launchFigure } from "./launch-scene.js";
import { launchReadings, launchSummary } from "./launch-words.js";
import { missPlot } from "./miss-plot.js";
import {
  type AnyModel,
  inForce,
  isLaunch,
  type LaunchModel,
  type Model,
  type Moment,
  momentOf,
  type Stage,
  solve,
} from "./model.js";
import { Panels, rounded } from "./panels.js";
import { type CannonValues, type Name, type Parameters, parameters } from "./parameters.js";
import { PARTS, PhysicsPanels } from "./physics-panels.js";
import { QUESTIONS } from "./questions.js";
import { arcName, cannonFigure, type Extras } from "./scene.js";
import { AIR, sceneSetups, sceneTabs } from "./scenes.js";
import { equation, summary } from "./words.js";

type Reading = false | undefined | [string, string];

/** The part of the lab's face that differs between a launch and a shot at a target. */
interface ModeFace extends Pick<Face, "summary" | "lesson"> {
  scene: Scene;
  controls: TemplateResult;
  readings: Reading[];
  places(): TemplateResult;
}

/** Of one of an arc's samples. */
const timeOf = (arc: Arc, index: number): number => arc.fireTime + (arc.time * index) / (arc.points.length - 1);

export class CannonLab extends Lab<Parameters, AnyModel> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly figure = new Figure(this);
  private readonly graphs = [new Figure(this), new Figure(this)] as const;
  private readonly plot = new Figure(this);
  private readonly player = new Player(this, 0);
  private readonly gamePanel = new GamePanel(this, this.ui);
  private readonly panels = new Panels(this, this.ui);
  private readonly physicsPanels = new PhysicsPanels(this, this.ui);
  private readonly earlier = new EarlierShots(this);

  protected solve(values: CannonValues): Work<AnyModel> {
    return solve(values, (name) => this.settings.isSet(name));
  }

  protected override uses(name: string, { mode }: CannonValues): boolean {
    const group = this.settings.table[name as keyof Parameters]?.group;
    const needsTarget = name.startsWith("target_") || name === "pitch_limits";
    if (mode === "launch") return group === undefined ? !needsTarget : group === "gravity";
    if (name === "ground") return false;
    return mode === "try" ? group !== "fixed" : name !== "angle" && name !== "power";
  }

  protected override unitsOf({ world }: Stage): Units {
    return world.units;
  }

  override labelOf(field: string): string | undefined {
    const [name = "", part = ""] = field.split(".");
    const parts: Readonly<Record<string, Readonly<Record<string, { label?: string }>>>> = PARTS;
    return parts[name]?.[part]?.label ?? super.labelOf(field);
  }

  protected face(model: AnyModel, given: CannonValues): Face {
    const values = inForce(given, model);
    const { ui, player } = this;
    const { chosen, world } = model;
    const isPlaying = chosen && (player.progress > 0 || values.arrows !== "velocity");
    const now = isPlaying ? momentOf(model, chosen, player.progress) : undefined;
    const ghosts = this.earlier.beside(model, given);
    const extras: Extras = { now, ghosts, edit: (changes) => this.edit(changes) };
    const mode = isLaunch(model) ? this.launchFace(model, values, given, extras) : this.aimFace(model, values, extras);
    const keep = (): void => this.earlier.keep(model, given);
    const hasAir = world.scene === "game" && !given.engine;
    const isStray = (name: Name): boolean => this.settings.isSet(name) && !(hasAir && AIR.some((own) => own === name));
    return {
      tabs: html`${given.controls === "all" ? sceneTabs(this, world.scene) : nothing}
        ${ui.tabs("mode", (chosen) => this.chooseMode(chosen, model))}${ui.tabs("view")}`,
      figure: this.figure.show(mode.scene),
      player: chosen && player.render("Fire", chosen.fireTime + chosen.time, measure(now?.time ?? 0, world.time), keep),
      summary: mode.summary,
      side: html`${mode.controls}${values.view === "3d" ? ui.fields("turn", "tilt") : nothing}
        ${readouts([...mode.readings, ...ballReadings(model, now), ...arrowReadings(model, values, now?.ball)])}`,
      lesson: mode.lesson,
      more: html`${sceneSetups(ui, world.scene, isStray)}
        ${this.gamePanel.render(model, values)}
        ${ui.disclosure(isLaunch(model) ? "The cannon" : "Cannon and target", mode.places)}
        ${ui.disclosure(world.scene === "planet" ? "Turret" : "Turret and rocket", () => this.panels.turret(world, values))}
        ${this.physicsPanels.render(world, given)}`,
    };
  }

  /** The usual target and speed are the ground's, so a planet that has had none gets its own. */
  private chooseMode(mode: string, { world: { orbit }, dimension }: Stage): void {
    const { settings } = this;
    const needsTarget = orbit && mode !== "launch" && !settings.isSet("to") && !settings.isSet("target_path");
    const hasFixed = settings.companions("speed").some((name) => settings.isSet(name));
    const aim = needsTarget && {
      to: orbit.first_target.slice(0, dimension),
      ...(!hasFixed && { speed: orbit.first_speed }),
    };
    this.edit({ mode, ...aim });
  }

  private aimFace(model: Model, values: CannonValues, extras: Extras): ModeFace {
    const { chosen, misses, world } = model;
    const setAngle = (angle: number): void => extras.edit({ angle });
    const ghosts = extras.ghosts.filter((ghost) => ghost.sharesSetup).map((ghost) => ghost.arc);
    const plot = misses && chosen && this.plot.show(missPlot(misses, chosen, ghosts, world.length, setAngle));
    return {
      scene: cannonFigure(model, values, extras),
      summary: summary(model, values),
      controls: misses
        ? html`${this.handControls(model, values)}${plot ?? nothing}`
        : this.solveControls(model, values),
      readings: misses ? [] : shotReadings(model),
      lesson: !misses && scroller("The equation", html`<div class="formulas">${equation(model, values)}</div>`),
      places: () => this.panels.places(model, values),
    };
  }

  private launchFace(model: LaunchModel, values: CannonValues, given: CannonValues, extras: Extras): ModeFace {
    return {
      scene: launchFigure(model, values, extras),
      summary: launchSummary(model),
      controls: html`${heightField(this.ui, values)}${this.handControls(model, values)}`,
      readings: launchReadings(model),
      lesson: html`<div class="panel">${this.physicsPanels.body(model.world, given)}${model.world.orbit ? nothing : this.ui.field("ground")}</div>
        ${launchEquations(model, values)}${this.timeGraphs(model, extras.now)}`,
      places: () => this.panels.cannon(),
    };
  }

  private timeGraphs({ chosen, dimension, world }: LaunchModel, now: Moment | undefined): TemplateResult {
    const seek = (progress: number): void => this.player.seek(clamp(progress, 0, 1));
    const graph = (
      figure: Figure,
      title: string,
      vectors: readonly number[][],
      current = vectors[0] ?? [],
    ): TemplateResult => {
      const samples = vectors.map((vector, index): TimeReading => [timeOf(chosen, index), vector]);
      return figure.show(
        timeGraph({ title, samples, now: [now?.time ?? 0, current.slice(0, dimension)], timeUnit: world.time, seek }),
      );
    };
    return html`<div class="graphs">${graph(this.graphs[0], `Position (${world.length})`, chosen.points, now?.ball?.position)}
      ${graph(this.graphs[1], `Velocity (${world.speed})`, chosen.velocities, now?.ball?.velocity)}</div>`;
  }

  protected tabulate(model: AnyModel): Cell[][] {
    const { arcs, world } = model;
    const { length, time } = world;
    const kind = isLaunch(model) || model.tried ? "by_hand" : model.result.closest ? "closest_miss" : "hit";
    const rows = arcs.flatMap((arc, shot) =>
      arc.points.map((at, index) => [
        shot + 1,
        arc.pitch / DEGREE,
        timeOf(arc, index),
        ...at,
        arc.blocked ? "blocked" : kind,
        ...(arc.velocities[index] ?? []),
      ]),
    );
    const velocities = ["x", "y", "z"].map((axis) => `v${axis}_${world.speed.replace("/", "_per_")}`);
    return [
      ["shot", "pitch_deg", `time_${time}`, `x_${length}`, `y_${length}`, `z_${length}`, "kind", ...velocities],
      ...rows,
    ];
  }

  private solveControls(model: Model, values: CannonValues): TemplateResult {
    const index = model.chosen ? model.arcs.indexOf(model.chosen) : 0;
    const shot = model.result.closest ? undefined : model.shots[index];
    const starts = {
      speed: rounded(shot?.speed, 40),
      pitch: rounded(shot && shot.pitch / DEGREE, 45),
      time: rounded(shot?.time, 3),
      lateral_speed: rounded(shot && Math.abs(shot.speed * Math.cos(shot.pitch)), 25) || 25,
      apex: rounded(shot?.apex || undefined, 20),
      least_speed: true,
    };
    const names = Object.fromEntries(model.arcs.map((_, each) => [each + 1, arcName(model, each)]));
    return html`${this.ui.oneOf("What is fixed", starts)}
      ${values.lateral_speed ? this.ui.field("apex", undefined, { isOptional: true, placeholder: "free" }) : nothing}
      ${model.arcs.length > 1 ? select("Follow", names, String(index + 1), (shot) => this.edit({ shot })) : nothing}`;
  }

  private handControls(model: Stage, values: CannonValues): TemplateResult {
    const forget = (): void => {
      this.earlier.clear();
      this.player.seek(0);
    };
    return html`${this.ui.field("angle")}${this.ui.field("power", values.power === undefined ? String(model.power) : undefined)}
      ${button("Clear earlier shots", forget, "", this.earlier.isEmpty(model, values))}`;
  }
}

function shotReadings({ result, shots, arcs, chosen, dimension, world }: Model): Reading[] {
  const shot = shots[arcs.indexOf(chosen as Arc)];
  if (!shot || result.closest) return [];
  return [
    ["Pitch", degrees(shot.pitch)],
    dimension === 3 && ["Yaw", degrees(shot.yaw)],
    ["Speed", measure(shot.speed, world.speed)],
    ["Flight time", measure(shot.time, world.time)],
    shot.fire_time > 0 && ["Fire at", measure(shot.fire_time, world.time)],
    ["Apex", measure(shot.apex, world.length)],
    shot.gravity !== undefined && ["Gravity needed", measure(shot.gravity, world.units["m/s²"]?.[0] ?? "m/s²")],
  ];
}

function ballReadings({ chosen, dimension, world }: Stage, now: Moment | undefined): Reading[] {
  const ball = now?.ball ?? (chosen && { position: chosen.muzzle, velocity: chosen.velocity });
  if (!ball) return [];
  return [
    [`Position, ${world.length}`, tuple(ball.position.slice(0, dimension))],
    [`Velocity, ${world.speed}`, tuple(ball.velocity.slice(0, dimension))],
  ];
}
