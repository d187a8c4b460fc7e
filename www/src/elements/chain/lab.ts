// <hangtime-chain>: a hanging chain, down to Minecraft blocks.

import { html, nothing, type TemplateResult } from "lit";
import { atLeast, count, figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import type { Triple } from "../../view/vector.js";
import { Exports } from "../exports.js";
import { Figure } from "../figure.js";
import { type Cell, download } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import type { Changes } from "../parameter.js";
import type { Draft } from "../settings.js";
import { button, readouts, scroller } from "../widgets.js";
import { Downloads, objectionTo } from "./downloads.js";
import { HANGS, measures, measuresAt, suiting, withAnotherPost } from "./edits.js";
import { type Model, solve } from "./model.js";
import { NewtonPanel } from "./newton.js";
import { type ChainValues, type Parameters, parameters } from "./parameters.js";
import { HandPlan } from "./plan.js";
import { chainFigure, sideCamera } from "./scene.js";
import { toSvg } from "./svg.js";

const STACK = 64;
const FILLS = ["block", "bottom_slab", "top_slab"];
/** The slack of a chain that had to be lengthened to reach its ends. */
const REACHING_SLACK = 0.1;

function summary({ result, study, laid }: Model, values: ChainValues): string {
  const chord = measure(study.chord, "m", 4);
  const shape = {
    hanging: `${values.arch ? "The arch rises" : "The chain sags"} ${measure(result.sag, "m")} over a span of ${measure(study.span, "m")}.`,
    vertical: "One end is right above the other, so the chain hangs folded.",
    taut: `Taut: the chain is exactly as long as the ${chord} between its ends.`,
    too_short: `Too short: the ends are ${chord} apart, so the chain needs ${measure(atLeast(study.chord, 4), "m", 4)} or more.`,
  }[result.shape];
  const others = laid?.shapes.slice(1).includes("too_short") ? " A later span is too short, and is laid straight." : "";
  return (
    shape +
    others +
    (values.parabola && study.hanging
      ? ` The parabola is up to ${measure(study.hanging.parabola_gap, "m", 2)} off.`
      : "")
  );
}

export class ChainLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  private readonly figure = new Figure(this);
  private readonly newton = new NewtonPanel(this, (start) => this.edit({ newton_start: start }));
  private readonly plan = new HandPlan(this);
  private readonly downloads = new Downloads(this);
  private readonly exports = new Exports(this);
  /** The length that the handle last wrote. The reader chose a sag then, and not that length. */
  private pulledLength: string | undefined;

  protected solve(values: ChainValues): Model {
    return solve(values);
  }

  protected override uses(name: string, { mode }: ChainValues): boolean {
    return name !== "deck_width" || mode !== "curve";
  }

  protected face(model: Model, values: ChainValues): Face {
    const { ui } = this;
    const { result, study, laid } = model;
    const actions = {
      edit: (changes: Changes<Parameters>) => this.edit(changes),
      pull: (by: number, round: (value: number) => number) => this.pull(model, values, by, round),
    };
    const withBlocks = (content: (positions: Triple[]) => unknown) => (): unknown =>
      laid
        ? content(laid.positions)
        : html`<div class="wide">${button("Turn it into blocks", () => this.edit({ mode: "both" }), "primary")}</div>`;
    const blocks = laid?.positions.length ?? 0;
    return {
      tabs: html`${ui.tabs("mode")}${ui.tabs("view")}`,
      figure: this.figure.show(chainFigure(model, values, actions)),
      summary: summary(model, values),
      side: html`${values.posts ? ui.field("posts") : ui.fields("from", "to")}${ui.oneOf("Set by", measures(model, values.arch))}
        ${values.view === "3d" ? ui.fields("turn", "tilt") : nothing}
        ${readouts([
          ["Length", measure(result.length, "m", 4)],
          ["Sag", measure(result.sag, "m", 4)],
          [
            values.arch ? "Highest point" : "Lowest point",
            tuple(
              result.lowest.map((part) => Math.round(100 * part) / 100),
              11,
            ),
          ],
          result.horizontal_tension !== null && ["Horizontal tension", measure(result.horizontal_tension, "N")],
          result.end_tensions && ["End tensions", `${tuple(result.end_tensions)} N`],
          laid && [
            "Blocks",
            blocks < STACK
              ? blocks
              : `${blocks.toLocaleString("en")}: ${count(Math.floor(blocks / STACK), "stack")} + ${blocks % STACK}`,
          ],
        ])}`,
      lesson: this.equation(model, values),
      more: html`
        ${ui.disclosure(
          "Build it in Minecraft",
          withBlocks((positions) => this.formatsGate.show(() => this.minecraft(model, values, positions))),
        )}
        ${ui.disclosure(
          "Build it by hand",
          withBlocks((positions) => this.plan.render(model, positions)),
        )}
        ${ui.disclosure("How it is solved", () => this.newton.render(study.hanging, ui.field("newton_start")))}
        ${ui.disclosure(
          "More posts, weight and SVG",
          () => html`${values.posts ? nothing : ui.field("posts")}${ui.field("weight")}
          <div class="wide row">${button("Add a post", () => this.edit(withAnotherPost(model, values)))}
            ${values.posts ? button("Back to two ends", () => this.edit({ posts: undefined })) : nothing}
            ${this.exports.button("Save as SVG", () => download("catenary.svg", toSvg(model, sideCamera(model, values)), "image/svg+xml"))}${this.exports.note()}</div>`,
        )}`,
    };
  }

  protected tabulate({ laid, curves }: Model, { mode }: ChainValues): Cell[][] {
    const points = curves.flatMap((curve, span) => curve.map((at) => [`span_${span + 1}`, ...at]));
    const blocks = laid?.positions.map((at, index) => [FILLS[laid.fills[index] ?? 0], ...at]) ?? [];
    return [["part", "x_m", "y_m", "z_m"], ...(mode === "blocks" ? [] : points), ...blocks];
  }

  override edit(changes: Changes<Parameters>, draft?: Draft): void {
    const earlier = this.result;
    super.edit({ ...suiting(changes, this.settings, earlier?.sag), ...changes }, draft);
    // Ends that were typed or pasted want a chain that reaches, unless the reader has chosen its length.
    const isTyped = [changes.from, changes.to, changes.posts].some((place) => typeof place === "string");
    const isChosen = this.settings.isSet("length") && this.settings.text("length") !== this.pulledLength;
    if (isTyped && !isChosen && this.result?.shape === "too_short") super.edit({ slack: REACHING_SLACK });
  }

  private minecraft(model: Model, values: ChainValues, blocks: readonly Triple[]): TemplateResult {
    const { ui } = this;
    const objection = objectionTo(values);
    const isVersion = objection?.field === "version";
    const block = values.block ? undefined : values.slabs ? "oak_slab" : "chain";
    return html`<p class="wide note">Paste a position from the debug screen (F3, or F3 + C) or a /tp command into From and To.</p>
      ${ui.fields("deck_width", "connect")}<div>${ui.fields("slabs", "arch")}</div>
      ${ui.field("block", block, { objection: isVersion ? undefined : objection })}
      ${ui.field("version", undefined, { objection: isVersion ? objection : undefined })}${ui.field("format")}
      ${this.downloads.render(model, values, blocks, objection)}`;
  }

  private equation({ result, study: { hanging } }: Model, values: ChainValues): TemplateResult {
    const term = (value: number): string => `${value < 0 ? "−" : "+"} ${figure(Math.abs(value), 4)}`;
    const [a, sign] = [figure(result.a ?? 0, 4), values.arch ? -1 : 1];
    const tex =
      hanging && `y = ${values.arch ? "−" : ""}${a} cosh \\frac{x ${term(-hanging.c)}}{${a}} ${term(sign * hanging.b)}`;
    return html`<div class="columns">
      ${tex ? scroller("The equation", html`<div class="formulas">${formula(tex)}<span class="note">x is measured level from the first end</span></div>`) : nothing}
      <div>${this.ui.fields("parabola", "bezier")}</div></div>`;
  }

  /** Changes the sag, and writes that in whichever measure the reader is using. */
  private pull(model: Model, values: ChainValues, by: number, round: (value: number) => number): void {
    const name = this.settings.chosen(HANGS) ?? "length";
    this.edit({ [name]: measuresAt(Math.max(0, round(model.result.sag + by)), model, values)[name] });
    this.pulledLength = this.settings.text("length");
  }
}
