// <hangtime-chain>: a hanging chain, down to Minecraft blocks.

import { html, nothing, type TemplateResult } from "lit";
import catalogue from "../../../generated/catalogue.js";
import { t } from "../../language/language.js";
import type { Work } from "../../tiles/runner.js";
import { figure, measure, tuple } from "../../view/format.js";
import { formula } from "../../view/formula.js";
import { clamp } from "../../view/vector.js";
import type { Draft, Note } from "../document.js";
import { Exports } from "../exports.js";
import { Figure, type Scene } from "../figure.js";
import { type Cell, download } from "../files.js";
import { Lab } from "../lab.js";
import type { Face } from "../layout.js";
import type { Changes } from "../parameter.js";
import { Player } from "../player.js";
import type { Tools } from "../tools-gate.js";
import { button, readouts, scroller } from "../widgets.js";
import type { BuildFields } from "./build-fields.js";
import { Closeness } from "./closeness.js";
import { measuresAt, suiting, withAnotherPost } from "./edits.js";
import type { HandGuide } from "./guide/guide.js";
import { FACINGS } from "./looks.js";
import { inStacks, labelOfPart } from "./materials.js";
import { HANGS, type Model, NO_HANG, solve } from "./model.js";
import { NewtonPanel, NOTHING_TO_SOLVE, stepInWords } from "./newton.js";
import { type ChainValues, type Parameters, parameters } from "./parameters.js";
import { QUESTIONS } from "./questions.js";
import { chainFigure, sideCamera } from "./scene.js";
import { stylePictures } from "./styles.js";
import { toSvg } from "./svg.js";
import { summary } from "./words.js";

/** A 3D view that plays by itself goes round once in this time. */
const TURN_SECONDS = 30;
/** Of the spans' sags. */
const MOST_LISTED = 8;
const FILLS = ["block", "bottom_slab", "top_slab"];
/** The length that the handle last wrote. The reader chose a sag then, and not that length. */
const PULLED_LENGTH: Note<string> = { name: "pulled_length", initial: "" };

export class ChainLab extends Lab<Parameters, Model> {
  static override parameters = parameters;

  protected readonly questions = QUESTIONS;
  private readonly figure = new Figure(this);
  private readonly closeness = new Closeness(this, this.figure);
  private readonly newtonPanel = new NewtonPanel(this);
  private readonly turntable = new Player(this, 0, { longest: TURN_SECONDS, ending: 0, rest: 0 });
  private readonly exports = new Exports(this);
  private builder: { fields: BuildFields; guide: HandGuide } | undefined;

  protected solve(values: ChainValues): Work<Model> {
    return solve(this.shown(values));
  }

  protected override uses(name: string, values: ChainValues): boolean {
    const isForPlainLine = ["deck_width", "thickness", "light_every"].includes(name);
    return !isForPlainLine || (values.mode !== "curve" && !values.bridge);
  }

  override labelOf(field: string): string | undefined {
    return labelOfPart(field) ?? super.labelOf(field);
  }

  protected face(model: Model, given: ChainValues): Face {
    const values = this.shown(given);
    const { ui } = this;
    const { result, study, laid } = model;
    const actions = {
      edit: (changes: Changes<Parameters>) => this.edit(changes),
      pull: (span: number, by: number, round: (value: number) => number) => this.pull(model, values, span, by, round),
    };
    const hasTensions = !model.clearances && model.spans.length === 1;
    const { newton } = values;
    const { hanging } = study;
    const turns = values.view === "3d" && this.showing.autoplays;
    const whole = (): Scene => chainFigure(model, values, actions, turns ? this.turntable.progress : undefined);
    const canZoom = laid && values.view === "3d" && !turns && !this.showing.isSpare;
    const solving = newton !== "off" && hanging && this.newtonPanel.scene(newton, hanging, values);
    return {
      tabs: html`${ui.tabs("mode", undefined, values.mode)}${ui.tabs("view")}`,
      figure: this.figure.show(
        solving || (canZoom ? this.closeness.of(whole(), sideCamera(model, values), values) : whole()),
      ),
      player: turns ? this.turntable.offer(t("Turn"), TURN_SECONDS, "") : undefined,
      summary:
        newton === "off"
          ? summary(model, values)
          : hanging
            ? stepInWords(newton, hanging, values)
            : t(NOTHING_TO_SOLVE),
      controls: {
        mode: () => ui.tabs("mode", undefined, values.mode),
        bridge: () => stylePictures(model, values, this),
        newton_step: () =>
          hanging && newton !== "off" ? this.newtonPanel.stepper([newton], hanging, values) : nothing,
        ...Object.fromEntries(HANGS.map((name) => [name, () => this.hangField(name, model)])),
      },
      side: () => html`${values.posts ? ui.field("posts") : ui.fields("from", "to")}${ui.oneOf(t("Set by"), model.measures)}
        ${values.view === "3d" ? ui.fields("turn", "tilt") : nothing}
        ${readouts([
          [t("Length"), measure(model.length, "m", 4)],
          [
            t("Sag"),
            model.spans
              .slice(0, MOST_LISTED)
              .map(({ sag }) => measure(sag, "m", 4))
              .join("; "),
          ],
          !model.clearances && [
            values.arch ? t("Highest point") : t("Lowest point"),
            tuple(
              model.lowest.map((part) => Math.round(100 * part) / 100),
              11,
            ),
          ],
          hasTensions &&
            result.horizontal_tension !== null && [t("Horizontal tension"), measure(result.horizontal_tension, "N")],
          hasTensions && result.end_tensions && [t("End tensions"), `${tuple(result.end_tensions)} N`],
          laid && [t("Blocks"), inStacks(laid.positions.length)],
        ])}`,
      lesson: () => this.equation(model, values),
      more: () => html`
        ${this.building(model, values)}
        ${ui.disclosure(t("Build it by hand"), () => this.byHand(model, values))}
        ${ui.disclosure(t("How it is solved"), () => this.newtonPanel.render(study.hanging, values))}
        ${ui.disclosure(
          t("More posts, weight and SVG"),
          () => html`${values.posts ? nothing : ui.field("posts")}${ui.field("weight")}
          <div class="wide row">${this.postButtons(model, values)}
            ${this.exports.button(t("Save as SVG"), () => download("catenary.svg", toSvg(model, sideCamera(model, values)), "image/svg+xml"))}${this.exports.note()}</div>`,
        )}`,
    };
  }

  protected tabulate({ laid, curves, clearances }: Model, values: ChainValues): Cell[][] {
    const { mode } = this.shown(values);
    const hasParts = clearances || values.light_every;
    const shapeOf = (index: number): string =>
      FILLS[laid?.fills[index] ?? 0] ?? `stairs_${FACINGS[laid?.facings[index] ?? 0]}`;
    const nameOf = (index: number): string =>
      [hasParts && laid?.part_names[laid.parts[index] ?? 0], shapeOf(index)].filter(Boolean).join("_");
    const points = curves.flatMap((curve, span) => curve.map((at) => [`span_${span + 1}`, ...at]));
    const blocks = laid?.positions.map((at, index) => [nameOf(index), ...at]) ?? [];
    return [["part", "x_m", "y_m", "z_m"], ...(mode === "blocks" ? [] : points), ...blocks];
  }

  override edit(changes: Changes<Parameters>, draft?: Draft): void {
    const earlier = this.result;
    // A handle cannot be dragged while its picture turns.
    this.turntable.pause();
    super.edit({ ...suiting(changes, this.settings, earlier?.sag), ...changes }, draft);
    // Ends that were typed or pasted want a chain that reaches, unless the reader has chosen its length.
    const isTyped = [changes.from, changes.to, changes.posts].some((place) => typeof place === "string");
    const isChosen = this.settings.isSet("length") && this.settings.text("length") !== this.noted(PULLED_LENGTH);
    if (isTyped && !isChosen && this.result?.shape === "too_short")
      super.edit({ slack: catalogue.first_choices.reaching_slack });
  }

  /** In a figure, a slider keeps to what a bridge can have, and shows its measure even if another is in force. */
  hangField(name: (typeof HANGS)[number], { measures, clearances }: Model): TemplateResult {
    const derived = name === "sags" || this.settings.chosen(HANGS) === name ? undefined : String(measures[name] ?? "");
    const greatest = Math.min(...(clearances?.greatest_sags ?? []));
    return this.ui.field(
      name,
      derived,
      name === "sag" && Number.isFinite(greatest) ? { range: [0, greatest, 0.1] } : {},
    );
  }

  /** A bridge is shown in blocks, unless a mode has been chosen. */
  shown(values: ChainValues): ChainValues {
    return values.bridge && !this.settings.isSet("mode") ? { ...values, mode: "blocks" } : values;
  }

  private builderFrom(tools: Tools): { fields: BuildFields; guide: HandGuide } {
    this.builder ??= { fields: new tools.BuildFields(this, this.ui), guide: new tools.HandGuide(this) };
    return this.builder;
  }

  private building(model: Model, values: ChainValues): TemplateResult {
    const { laid } = model;
    return html`<div class="lesson" role="group" aria-label=${t("Build it in Minecraft")}><b>${t("Build it in Minecraft")}</b>
      ${stylePictures(model, values, this)}
      <p class="note">${t("Stand at each end, press F3 + C, and paste that into From and To.")}</p>
      ${laid ? this.toolsGate.show((tools) => this.builderFrom(tools).fields.render(model, laid, values)) : nothing}</div>`;
  }

  postButtons(model: Model, values: ChainValues): TemplateResult {
    return html`${button(t("Add a post"), () => this.edit(withAnotherPost(model, values)))}${this.postsSwitch(values)}`;
  }

  private postsSwitch({ posts, sags }: ChainValues): unknown {
    const aside = this.aside("posts");
    if (!posts) return aside ? button(t("Bring back the posts"), () => this.edit({ ...NO_HANG, ...aside })) : nothing;
    return button(t("Back to two ends"), () => {
      this.setAside("posts", ["posts", ...HANGS]);
      this.edit({ posts: undefined, ...(sags && { sag: sags[0] }) });
    });
  }

  private byHand(model: Model, values: ChainValues): unknown {
    const { laid } = model;
    if (!laid)
      return html`<div class="wide">${button(t("Turn it into blocks"), () => this.edit({ mode: "both" }), "primary")}</div>`;
    return this.toolsGate.show((tools) => this.builderFrom(tools).guide.render(model, laid, values));
  }

  private equation({ result, spans, study: { hanging } }: Model, values: ChainValues): TemplateResult {
    const term = (value: number): string => `${value < 0 ? "−" : "+"} ${figure(Math.abs(value), 4)}`;
    const [a, sign] = [figure(result.a ?? 0, 4), values.arch ? -1 : 1];
    const tex =
      hanging && `y = ${values.arch ? "−" : ""}${a} cosh \\frac{x ${term(-hanging.c)}}{${a}} ${term(sign * hanging.b)}`;
    return html`<div class="columns">
      ${tex ? scroller(t("The equation"), html`<div class="formulas">${formula(tex)}<span class="note">${spans.length > 1 ? t("In the first span, with x measured level from the first end") : t("x is measured level from the first end")}</span></div>`) : nothing}
      <div>${this.ui.fields("parabola", "bezier")}</div></div>`;
  }

  /** Changes the sag, and writes that in whichever measure the reader is using. */
  private pull(model: Model, values: ChainValues, span: number, by: number, round: (value: number) => number): void {
    const greatest = model.clearances?.greatest_sags ?? [];
    const most = values.sags ? (greatest[span] ?? Infinity) : Math.min(...greatest);
    const sag = clamp(round((model.spans[span]?.sag ?? 0) + by), 0, most);
    const name = this.settings.chosen(HANGS) ?? "length";
    if (values.sags) this.edit({ sags: values.sags.with(span, sag) });
    // Any other measure is rounded, which could take it past the greatest.
    else if (sag === most) this.edit({ sag });
    else this.edit({ [name]: measuresAt(sag, model, values)[name] });
    this.note(PULLED_LENGTH, this.settings.text("length"));
  }
}
