// The frame that every lab's face is set in: as a whole lab, or as a figure.

import { html, nothing, type TemplateResult } from "lit";
import { languageNow, t } from "../language/language.js";
import type { presentation, Values } from "./parameter.js";
import type { Transport } from "./player.js";
import type { Showing } from "./showing.js";

/** The parts of a lab's face. Those that a figure leaves out are functions, and are made only if they are shown. */
export interface Face {
  /** An exercise shows all of its face whatever `controls` says, and has nothing to share. */
  isExercise?: true;
  /** Above the figure: modes and views. */
  tabs?: unknown;
  figure: unknown;
  /** Under the figure: play and scrub. */
  player?: Transport | null | undefined;
  /** One sentence on the result, which screen readers announce. */
  summary: string;
  /** What the reader must give before the picture is of their own work. Until then it is marked stale. */
  awaits?: string | undefined;
  /** What a figure shows for a parameter whose plain field will not do. */
  controls?: Readonly<Record<string, () => unknown>>;
  /** Beside the figure: the everyday controls and readouts. */
  side?: (() => unknown) | undefined;
  /** Under both: the equation with its numbers. */
  lesson?: (() => unknown) | undefined;
  /** Disclosures, for the expert. */
  more?: () => unknown;
}

/** What every layout has to show. */
export interface Layout extends Pick<Values<typeof presentation>, "height" | "caption"> {
  /** Absent until the solver has loaded. */
  face: Face | undefined;
  showing: Showing;
  isDark: boolean;
  /** Whether the face shows results for other values than those in the fields. */
  isStale: boolean;
  /** Whether a worker has yet to answer. */
  isWorking: boolean;
  /** Whether the page has given a picture to show until then. */
  hasPoster: boolean;
  /** Why it is stale, or why the solver did not load. */
  alert: TemplateResult | undefined;
  history: unknown;
}

/** What is under a lab's picture, besides its face. */
interface Extras {
  /** A figure's controls. */
  picked: readonly unknown[];
  /** Present if the reader has changed anything. */
  reset: (() => void) | undefined;
  share(): unknown;
}

export function frame(layout: Layout, kind: string, content: unknown): TemplateResult {
  const { face, isDark, isStale, hasPoster, height, caption } = layout;
  const classes = [kind, isDark && "dark", isStale && "stale", !face && hasPoster && "postered"];
  return html`<div class="lab ${classes.filter(Boolean).join(" ")}" part="lab" lang=${languageNow().tag} tabindex="-1" .style=${height ? `--figure-height: ${height}px` : ""}>
    ${content}
    <div class="caption ${caption ? "filled" : ""}" part="caption"><slot name="caption">${caption}</slot></div>
  </div>`;
}

/** The picture, what comes straight `under` it, and the sentence. */
export function stage({ face, showing, isStale, isWorking, alert }: Layout, under: unknown): TemplateResult {
  const isSilent = showing.hides("sentence") && !face?.isExercise;
  // The notice lies over the figure, so that it moves nothing.
  return html`<div class="stage">
    ${face?.figure ?? html`<div class="waiting"><slot>${alert ? "" : t("Loading…")}</slot></div>`}
    ${under}
    <div class="notice ${isStale || alert ? "shown" : ""} ${face ? "over" : ""}">
      ${isStale ? html`<b>${t("Stale: these results are for earlier values.")}</b>` : nothing}
      <span role="alert" id="alert">${alert}</span></div>
    ${isWorking ? html`<progress aria-label=${t("Working")}></progress>` : nothing}
    <p role="status" class=${isSilent ? "unseen" : "summary"}>${isStale ? html`<span class="unseen">${t("Stale:")} </span>` : nothing}${face?.summary}</p>
  </div>`;
}

export function layout(shown: Layout, extras: Extras): TemplateResult {
  const { face, showing } = shown;
  if (face?.isExercise) return frame(shown, "exercise", whole(shown));
  if (showing.kind === "figure") return frame(shown, "small", figure(shown, extras));
  const tabs = face && html`<div class="tabs">${shown.history}<div class="choices">${face.tabs}</div></div>`;
  const more = face && showing.kind === "all" ? html`${face.more?.()}${extras.share()}` : nothing;
  return frame(shown, "", html`${tabs}${whole(shown)}${more}`);
}

function whole(shown: Layout): TemplateResult {
  const { player, side, lesson } = shown.face ?? {};
  return html`<div class="main ${side ? "with-side" : ""}">
      ${stage(shown, player?.bar)}${side ? html`<div class="side">${side()}</div>` : nothing}
    </div>
    ${lesson ? html`<div class="lesson">${lesson()}</div>` : nothing}`;
}

const ICONS = { Pause: "M5 3v10M11 3v10", Play: "M5 3l8 5-8 5z", Reset: "M3 8a5 5 0 1 0 2-4M4.5 1v3.5H8" };

function cornerButton(label: keyof typeof ICONS, press: () => void): TemplateResult {
  return html`<button type="button" aria-label=${t(label)} title=${t(label)} @click=${press}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS[label]} /></svg></button>`;
}

/** Whatever moves by itself needs a way to stop it. */
function pauseButton({ player, seconds }: Transport): TemplateResult {
  return cornerButton(player.isLooping ? "Pause" : "Play", () =>
    player.isLooping ? player.pause() : player.play(seconds),
  );
}

function figure(shown: Layout, { picked, reset }: Extras): TemplateResult {
  const { face, showing } = shown;
  const needsPause = showing.autoplays && !showing.picked.includes("fire") && !showing.picked.includes("step");
  const corner = html`<div class="corner">${face?.player && needsPause ? pauseButton(face.player) : nothing}${reset && cornerButton("Reset", reset)}</div>`;
  return html`${stage(shown, corner)}${picked.length > 0 ? html`<div class="picked">${picked}</div>` : nothing}`;
}

/** Scrolls to a lab's figure, if most of it is off screen. */
export function revealFigure(lab: Element): void {
  const picture = lab.shadowRoot?.querySelector(".frame");
  if (!picture) return;
  // An observer sees through an iframe to the screen, which a bounding box does not.
  new IntersectionObserver(([entry], observer) => {
    observer.disconnect();
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    if (entry && entry.intersectionRatio < 0.5) picture.scrollIntoView({ block: "center", behavior });
  }).observe(picture);
}
