// A blogger's job: set a figure up, tick its controls, see it as readers will, and copy it.

import { html, type TemplateResult } from "lit";
import { EMPTY } from "../document.js";
import { attributeName } from "../parameter.js";
import { Share } from "../share.js";
import { check, input, segments } from "../widgets.js";
import { FIGURE } from "./figure-choices.js";
import { type AnyLab, labNameOf } from "./host.js";
import type { Job, Step, Work } from "./job.js";

type Values = Readonly<Record<string, unknown>>;

/** The settings that are worth a reader's while, by lab and mode. `fire` is the play button. */
const SETTINGS: Readonly<Record<string, readonly string[]>> = {
  "motion equations": [
    "displacement",
    "initial_velocity",
    "final_velocity",
    "acceleration",
    "time",
    "frame_rate",
    "fire",
  ],
  "motion vectors": ["start", "via", "end", "trip_time"],
  "motion falling": ["drop_height", "throw_velocity", "fire"],
  "motion river": ["heading", "boat_speed", "current", "river_width", "fire"],
  "triangle triangle": ["to", "y_down"],
  "triangle reticle": ["stick", "sensitivity", "y_down", "fire"],
  "triangle shots": ["to", "target_velocity", "speed", "fire"],
  "cannon solve": [
    "speed",
    "to",
    "target_velocity",
    "target_falls",
    "world",
    "object",
    "textbook",
    "obstacles",
    "fire",
  ],
  "cannon try": ["angle", "power", "to", "world", "object", "obstacles", "fire"],
  "cannon launch": ["angle", "power", "from", "world", "object", "arrows", "textbook", "fire"],
  "shot simulation": ["robot_velocity", "target", "projectile_speed", "max_iterations", "step", "fire"],
  "shot iterations": ["projectile_speed", "target", "method", "mode"],
  "shot stability": ["projectile_speed", "target", "method", "mode"],
  "chain curve": ["length", "from", "to", "parabola", "arch"],
  "chain blocks": ["sag", "from", "to", "bridge", "turn"],
};
const NOT_ROUND_A_PLANET = ["world", "object"];
const PLAYERS: Readonly<Record<string, string>> = { fire: "Play button", step: "Step button" };
const PARTS = { axes: "Axes", legend: "Legend", sentence: "A sentence on the result", graphs: "Graphs" };
const HAS_GRAPHS = ["motion equations", "cannon try"];
const WIDTHS = { phone: "Phone", desktop: "Desktop" };
/** With more controls than this, a figure may not fit a phone's screen. */
const MOST_CONTROLS = 4;

const toggled = (list: readonly string[], name: string, isIn: boolean): string[] =>
  isIn ? [...list, name] : list.filter((other) => other !== name);

export class FiguresJob implements Job<Values> {
  readonly hasLinks = true;
  /** The very figure that is copied. */
  private readonly preview: AnyLab;
  private readonly share: Share;
  private width = "desktop";

  constructor(private readonly lab: AnyLab) {
    this.preview = document.createElement(lab.localName) as AnyLab;
    this.share = new Share(lab, this.preview);
    this.preview.addEventListener("change", () => {
      const cleared = Object.keys(lab.document.texts).map((name) => [name, undefined]);
      lab.edit({ ...Object.fromEntries(cleared), ...this.preview.document.texts });
    });
  }

  tabs(): TemplateResult {
    return segments("Width", WIDTHS, this.width, (width) => {
      this.width = width;
      this.lab.requestUpdate();
    });
  }

  picture(): TemplateResult {
    return html`<div class="preview ${this.width}">${this.preview}</div>`;
  }

  steps({ values, face }: Work<Values>): Step[] {
    const { lab } = this;
    const chosen = lab.noted(FIGURE);
    const change = (changes: Partial<typeof chosen>): void => lab.note(FIGURE, { ...lab.noted(FIGURE), ...changes });
    const isBuilt = labNameOf(lab) === "chain" && (values.bridge !== undefined || values.mode !== "curve");
    const kind = `${labNameOf(lab)} ${isBuilt ? "blocks" : values.mode}`;
    const settings = (SETTINGS[kind] ?? []).filter((name) => !(values.planet && NOT_ROUND_A_PLANET.includes(name)));
    const controls = settings.filter((name) => chosen.controls.includes(name));
    this.dress({ ...chosen, controls });

    const tick = (name: string): TemplateResult =>
      check(PLAYERS[name] ?? lab.labelOf(name) ?? name, controls.includes(name), (isOn) =>
        change({ controls: toggled(chosen.controls, name, isOn) }),
      );
    const part = ([name, label]: [string, string]): TemplateResult =>
      check(label, !chosen.hide.includes(name), (isOn) => change({ hide: toggled(chosen.hide, name, !isOn) }));
    const parts = Object.entries(PARTS).filter(([name]) => name !== "graphs" || HAS_GRAPHS.includes(kind));
    const fields = settings.filter((name) => !PLAYERS[name]).map((name) => lab.pickedControl(name, face));
    const advice =
      controls.length > MOST_CONTROLS
        ? "With more than four, it may not fit a phone's screen."
        : "One or two make the clearest figure.";
    return [
      ["Set it up", html`<p class="wide note">Drag things in the figure, or type their values here.</p>${fields}`],
      [
        "Tick what readers get",
        html`<div role="group" aria-label="Controls"><b>Controls</b>${settings.map(tick)}<p class="note">${advice}</p></div>
          <div role="group" aria-label="Parts"><b>Parts</b>${parts.map(part)}${check("It plays by itself", chosen.autoplay, (autoplay) => change({ autoplay }))}</div>
          <div class="wide">${input("Caption", chosen.caption, (caption) => change({ caption }))}</div>`,
      ],
      ["Copy it", this.share.offers(this.share.exports.note(() => Object.values(this.share.texts())))],
    ];
  }

  /** Gives the preview the lab's set-up, and the choices. */
  private dress({ controls, hide, autoplay, caption }: typeof FIGURE.initial): void {
    const { lab, preview } = this;
    const document = { ...EMPTY, texts: lab.document.texts };
    if (JSON.stringify(document.texts) !== JSON.stringify(preview.document.texts)) preview.document = document;
    preview.firstDocument = document;
    preview.framing = lab.framing;
    preview.settings.write({
      controls: controls.map(attributeName).join(" ") || "none",
      autoplay: autoplay ? "" : undefined,
      hide: hide.join(" ") || undefined,
      caption: caption.trim() || undefined,
    });
  }
}
