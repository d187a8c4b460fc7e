// <hangtime-cannon>: aiming at anything.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import type { Units } from "../../solver/labs.js";
import type { Work } from "../../tiles/runner.js";
import { measure, titled } from "../../view/format.js";
import { clamp, DEGREE } from "../../view/vector.js";
import { Figure, type Scene } from "../figure.js";
import type { Cell } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import { Player } from "../player.js";
import { type Reading as TimeReading, timeGraph } from "../time-graph.js";
import { button, readouts, scroller, select } from "../widgets.js";
import { ADDITIONS, Additions } from "./additions.js";
import type { Arc } from "./arc.js";
import { arrowReadings } from "./arrows.js";
import { EarlierShots } from "./earlier-shots.js";
import { Experiment } from "./experiment.js";
import { GamePanel } from "./game-panel.js";
import { heightField, launchEquations, objectMenu, worldMenu } from "./launch-panel.js";
import { launchFigure } from "./launch-scene.js";
import { launchReadings, launchSummary } from "./launch-words.js";
import { tapeEnds, tapeLength } from "./measuring.js";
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
import { cannonFields, placeFields, rounded, turretFields } from "./panels.js";
import { type CannonValues, type Name, ONLY_LAUNCH, type Parameters, parameters } from "./parameters.js";
import { PARTS } from "./parts.js";
import { PhysicsPanels } from "./physics-panels.js";
import { QUESTIONS } from "./questions/all.js";
import { ballReadings, type Reading, shotReadings } from "./readings.js";
import { arcName, cannonFigure, type Extras } from "./scene.js";
import { AIR, sceneTabs, strayFields } from "./scenes.js";
import { SETUPS } from "./setups.js";
import { Trials } from "./trials.js";
import { equation, summary } from "./words.js";

/** The part of the lab's face that differs between a launch and a shot at a target. */
interface ModeFace extends Pick<Face, "summary" | "lesson"> {
  scene: Scene;
  controls(): TemplateResult;
  /** A graph that a figure shows too. */
  plot?(): unknown;
  readings: Reading[];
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
  readonly gamePanel = new GamePanel(this, this.ui);
  readonly additions = new Additions(this);
  readonly physicsPanels = new PhysicsPanels(this, this.ui);
  private readonly earlier = new EarlierShots(this);
  private readonly experiment = new Experiment();
  private readonly trials = new Trials(this);

  protected solve(values: CannonValues): Work<AnyModel> {
    return solve(values, (name) => this.settings.isSet(name));
  }

  protected override uses(name: string, { mode }: CannonValues): boolean {
    const group = this.settings.table[name as keyof Parameters]?.group;
    const needsTarget = name.startsWith("target_") || name === "pitch_limits";
    if (mode === "launch") return group === undefined ? !needsTarget : group === "gravity";
    if (name === "ground" || ONLY_LAUNCH.some((each) => each === name)) return false;
    return mode === "try" ? group !== "fixed" : name !== "angle" && name !== "power";
  }

  /** Any shot adds a trial, but only a student who predicts has put work into them. */
  protected override holdsWork(): boolean {
    return this.settings.isSet("predict") && !this.trials.isEmpty;
  }

  protected override unitsOf({ world }: Stage): Units {
    return world.units;
  }

  override labelOf(field: string): string | undefined {
    const [name = "", ...rest] = field.split(".");
    const part = rest.at(-1) ?? "";
    const parts: Readonly<Record<string, Readonly<Record<string, { label?: string }>>>> = PARTS;
    const label = parts[name]?.[part]?.label;
    return label ? t(label) : super.labelOf(field);
  }

  protected face(solved: AnyModel, given: CannonValues): Face {
    const shot = isLaunch(solved) ? this.experiment.shot(solved, given) : this.takingTurns(solved);
    const model = shot ?? solved;
    const values = inForce(given, model);
    const { ui, player, showing, settings } = this;
    const { chosen, world } = model;
    const isPlaying = shot && chosen && (player.progress > 0 || values.arrows !== "velocity");
    const now = isPlaying ? momentOf(model, chosen, player.progress) : undefined;
    const isWanted = (name: Name): boolean => showing.kind !== "figure" || showing.picked.includes(name);
    const extras: Extras = {
      now,
      ending: player.ending,
      showsArrows: settings.isSet("arrows") || (isWanted("arrows") && !this.dataset.tool),
      movesPlanet: isWanted("planet"),
      ghosts: this.earlier.beside(model, given),
      edit: (changes) => this.edit(changes),
    };
    const mode = isLaunch(model)
      ? this.launchFace(model, values, given, extras, !shot)
      : this.aimFace(model, values, extras);
    const inFlight = (): Reading[] => [...ballReadings(model, now), ...arrowReadings(model, values, now?.ball)];
    const fire = (): void => this.fire(solved, given, !shot);
    return {
      tabs: html`${showing.kind === "all" ? sceneTabs(this, world.scene) : nothing}
        ${ui.tabs("mode", (chosen) => this.chooseMode(chosen, model))}${ui.tabs("view")}`,
      figure: html`${this.figure.show(mode.scene)}${showing.isSpare && !showing.hides("graphs") ? mode.plot?.() : nothing}`,
      player:
        chosen && player.offer(t("Fire"), chosen.fireTime + chosen.time, measure(now?.time ?? 0, world.time), fire),
      summary: mode.summary,
      controls: this.figureControls(model, given),
      side: () => html`${mode.controls()}${values.view === "3d" ? ui.fields("turn", "tilt") : nothing}
        ${readouts([...mode.readings, ...(this.dataset.tool ? [] : inFlight())])}`,
      lesson:
        showing.kind === "all" ? () => html`${this.additions.render(model, given)}${mode.lesson?.()}` : mode.lesson,
      more: () => this.more(model, values, given),
    };
  }

  private fire(solved: AnyModel, values: CannonValues, wasHidden: boolean): void {
    if (wasHidden) this.player.seek(0);
    if (!isLaunch(solved)) {
      this.earlier.keep(solved, values);
      return;
    }
    // A shot that was paused only carries on.
    const isNew = this.player.progress % 1 === 0 || this.experiment.isNew(solved, values);
    if (!isNew) return;
    const shot = this.experiment.fire(solved, values);
    this.earlier.keep(shot, values);
    const showsTrials = this.showing.kind === "figure" ? this.showing.picked.includes("trials") : !this.dataset.tool;
    if (showsTrials) this.trials.add(shot, values);
  }

  /** A figure that plays by itself fires each of its clear shots in turn, unless its author has chosen one. */
  private takingTurns(model: AnyModel): AnyModel {
    const clear = model.arcs.filter((arc) => !arc.blocked);
    const isFixed = !this.showing.autoplays || this.showing.kind !== "figure" || this.settings.isSet("shot");
    if (isFixed || model.pulls.length > 0 || clear.length < 2) return model;
    return { ...model, chosen: clear[this.player.round % clear.length] as Arc };
  }

  private figureControls(model: AnyModel, values: CannonValues): Face["controls"] {
    const { ui } = this;
    const edit: Extras["edit"] = (changes) => this.edit(changes);
    const lightRange = [Math.ceil(1.05 * model.power), Math.ceil(8 * model.power), 1] as const;
    return {
      ...Object.fromEntries(ADDITIONS.map((name) => [name, () => this.additions.control(name, model, values)])),
      mode: () => ui.tabs("mode", (chosen) => this.chooseMode(chosen, model)),
      power: () => this.powerField(model, values),
      trials: () => (isLaunch(model) ? html`<div class="wide">${this.trials.render(model)}</div>` : nothing),
      world: () => worldMenu(model.world, values, edit),
      object: () => objectMenu(values, edit),
      light_speed: () => ui.field("light_speed", undefined, { range: lightRange, placeholder: t("infinite") }),
      planet: () => (values.planet ? ui.partField("planet", "radius", PARTS.planet.radius) : nothing),
    };
  }

  private more(model: AnyModel, values: CannonValues, given: CannonValues): TemplateResult {
    const { ui } = this;
    const { world } = model;
    const hasAir = world.scene === "game" && !given.engine;
    const isStray = (name: Name): boolean => this.settings.isSet(name) && !(hasAir && AIR.some((own) => own === name));
    const places = isLaunch(model)
      ? ui.disclosure(t("The cannon"), () => cannonFields(ui))
      : ui.disclosure(t("Cannon and target"), () => placeFields(ui, model, values));
    return html`<div class="lesson">${ui.setups(t("Set-ups"), SETUPS[world.scene])}${strayFields(this, ui, world.scene, isStray)}</div>
      ${this.gamePanel.render(model, values)}${places}
      ${ui.disclosure(t("Turret"), () => turretFields(ui, values))}
      ${this.physicsPanels.render(world, given)}`;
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
    const plot = (): unknown =>
      misses && chosen && this.plot.show(missPlot(misses, chosen, ghosts, world.length, setAngle));
    return {
      scene: cannonFigure(model, values, extras),
      summary: summary(model, values),
      controls: () => (misses ? html`${this.handControls(model, values)}${plot()}` : this.solveControls(model, values)),
      plot,
      readings: misses ? [] : shotReadings(model),
      lesson: misses
        ? undefined
        : () => scroller(t("The equation"), html`<div class="formulas">${equation(model, values)}</div>`),
    };
  }

  private launchFace(
    model: LaunchModel,
    values: CannonValues,
    given: CannonValues,
    extras: Extras,
    isHidden: boolean,
  ): ModeFace {
    const { ui } = this;
    const flight = (): TemplateResult => html`${launchEquations(model, values)}${this.timeGraphs(model, extras.now)}`;
    return {
      scene: launchFigure(model, values, extras, isHidden),
      summary: isHidden ? t("Where will it land? Make your prediction, and then fire.") : launchSummary(model, values),
      controls: () =>
        html`${heightField(ui, values)}${this.handControls(model, values)}${values.predict ? ui.field("prediction") : nothing}`,
      readings: [
        ...(isHidden ? [] : launchReadings(model, values)),
        values.tape && [t("Measuring tape"), tapeLength(model, values)],
      ],
      lesson: () => html`<div class="panel">${this.experimentFields(model, values)}</div>${this.trials.render(model)}
        <div class="panel">${this.physicsPanels.body(model.world, given)}${model.world.orbit ? nothing : ui.fields("ground", "slope")}</div>
        ${isHidden ? nothing : flight()}`,
    };
  }

  private experimentFields(model: LaunchModel, values: CannonValues): TemplateResult {
    const { ui } = this;
    const [start, end] = tapeEnds(model, values).map((at) => at.join(", "));
    const ends = html`${ui.field("tape_from", values.tape_from ? undefined : start)}${ui.field("tape_to", values.tape_to ? undefined : end)}`;
    return html`${ui.fields("predict", "tape")}${ui.field("scatter", undefined, { placeholder: t("none") })}${values.tape ? ends : nothing}`;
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
    return html`<div class="graphs">${graph(this.graphs[0], titled(t("Position"), world.length), chosen.points, now?.ball?.position)}
      ${graph(this.graphs[1], titled(t("Velocity"), world.speed), chosen.velocities, now?.ball?.velocity)}</div>`;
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
    return html`${this.ui.oneOf(t("What is fixed"), starts)}
      ${values.lateral_speed ? this.ui.field("apex", undefined, { isOptional: true, placeholder: t("free") }) : nothing}
      ${model.arcs.length > 1 ? select(t("Follow"), names, String(index + 1), (shot) => this.edit({ shot })) : nothing}`;
  }

  private powerField({ power }: Stage, values: CannonValues): TemplateResult {
    return this.ui.field("power", values.power === undefined ? String(power) : undefined);
  }

  private handControls(model: Stage, values: CannonValues): TemplateResult {
    const forget = (): void => {
      this.earlier.clear();
      this.player.seek(0);
    };
    return html`${this.ui.field("angle")}${this.powerField(model, values)}
      ${button(t("Clear earlier shots"), forget, "", this.earlier.isEmpty(model, values))}`;
  }
}
