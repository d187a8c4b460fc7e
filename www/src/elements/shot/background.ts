// The shot lab's slow work, which the workers do: the heatmap, the curves over it, and the check of a table.

import { TiledHeatmap } from "../../tiles/heatmap.js";
import { Latest } from "../../tiles/latest.js";
import { add } from "../../view/vector.js";
import type { Viewport } from "../../view/viewport.js";
import { pick } from "../parameter.js";
import type { Curves } from "./curves.js";
import { HEATMAP_STEPS, type Model } from "./model.js";
import type { ShotValues } from "./parameters.js";

/** A pixel ratio of 3 would mean nine times the solves, for detail that nobody sees. */
const MOST_PIXEL_RATIO = 2;
/** The heatmap's longest side, in cells. */
const MOST_SIDE = 2048;
/** The spacing of the heatmap's patterns, in CSS pixels. */
const PATTERN_PITCH = 7;
/** A robot's code takes a handful of steps, and the check's time grows with them. */
const MOST_CHECKED_STEPS = 50;

export const checkedSteps = (values: ShotValues): number => Math.min(values.max_iterations, MOST_CHECKED_STEPS);

export class Background {
  readonly heatmap: TiledHeatmap;
  readonly check: Latest;
  /** The work of the lab's tools. */
  readonly others = new Set<{ readonly isWorking: boolean }>();

  private readonly ownCurves: Latest;
  private readonly rivalCurves: Latest;

  constructor(onChange: () => void) {
    // While the heatmap is being drawn, its next showing will do for the curves too.
    const showCurves = (): void => {
      if (this.heatmap.progress === 1) onChange();
    };
    this.heatmap = new TiledHeatmap(onChange);
    this.check = new Latest(onChange);
    this.ownCurves = new Latest(showCurves);
    this.rivalCurves = new Latest(showCurves);
  }

  get isWorking(): boolean {
    return (
      [...this.others].some(({ isWorking }) => isWorking) ||
      this.heatmap.progress < 1 ||
      this.questions.some((question) => question.isPending)
    );
  }

  /** The newest curves, which during a drag may be a moment old. */
  curves(values: ShotValues): Curves {
    return { own: this.ownCurves.done?.curves, rival: values.compare && this.rivalCurves.done?.curves };
  }

  /** Asks for the heatmap and the curves that are in view. */
  draw({ request }: Model, values: ShotValues, { box, rect }: Viewport): void {
    let view = box;
    if (values.mode === "simulation") {
      this.heatmap.release();
      // On the field, the curves are drawn about the robot.
      view = { min: add(box.min, values.robot, -1), max: add(box.max, values.robot, -1) };
    } else {
      const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO, MOST_SIDE / Math.max(rect.width, rect.height));
      this.heatmap.show({
        request: { ...request, mode: values.mode, max_iterations: HEATMAP_STEPS },
        view,
        width: Math.ceil(rect.width * ratio),
        height: Math.ceil(rect.height * ratio),
        pitch: Math.round(PATTERN_PITCH * ratio),
      });
    }
    this.ownCurves.ask({ curves: { ...request, view } });
    if (values.compare)
      this.rivalCurves.ask({ curves: { ...request, view, projectile_speed: undefined, table: values.compare } });
  }

  checkTable(values: ShotValues): void {
    if (!values.table) return;
    const settings = pick(values, "top_speed", "method", "tolerance", "time_tolerance", "linear_drag");
    this.check.ask({ check: { table: values.table, max_iterations: checkedSteps(values), ...settings } });
  }

  pause(): void {
    this.pauseDrawing();
    this.check.pause();
  }

  pauseDrawing(): void {
    for (const client of [this.heatmap, this.ownCurves, this.rivalCurves]) client.pause();
  }

  private get questions(): Latest[] {
    return [this.ownCurves, this.rivalCurves, this.check];
  }
}
