// The frame that every lab's face is set in.

import { html, nothing, type TemplateResult } from "lit";
import type { presentation, Values } from "./parameter.js";

/** The parts of a lab's face. */
export interface Face {
  /** An exercise shows all of its face whatever `controls` says, and has nothing to share. */
  isExercise?: true;
  /** Above the figure: modes and views. */
  tabs?: unknown;
  figure: unknown;
  /** Under the figure: play and scrub. */
  player?: unknown;
  /** One sentence on the result, which screen readers announce. */
  summary: string;
  /** Beside the figure: the everyday controls and readouts. */
  side: unknown;
  /** Under both: the equation with its numbers. */
  lesson?: unknown;
  /** Disclosures, for the expert. */
  more?: unknown;
}

export interface Layout extends Pick<Values<typeof presentation>, "controls" | "height" | "caption"> {
  /** Absent until the solver has loaded. */
  face: Face | undefined;
  isDark: boolean;
  /** Whether the face shows results for other values than those in the fields. */
  isStale: boolean;
  /** Whether a worker has yet to answer. */
  isWorking: boolean;
  /** Why it is stale, or why the solver did not load. */
  alert: TemplateResult | undefined;
  history: unknown;
  share(): unknown;
}

export function layout({
  face,
  controls,
  height,
  caption,
  isDark,
  isStale,
  isWorking,
  alert,
  history,
  share,
}: Layout): TemplateResult {
  const isExercise = face?.isExercise;
  const basic = controls === "none" && !isExercise ? undefined : face;
  // It lies over the figure, so that it moves nothing.
  const notice = html`<div class="notice ${isStale || alert ? "shown" : ""} ${face ? "over" : ""}">
    ${isStale ? html`<b>Stale: these results are for earlier values.</b>` : nothing}
    <span role="alert" id="alert">${alert}</span></div>`;
  return html`
    <div class="lab ${isDark ? "dark" : ""} ${isStale ? "stale" : ""} ${isExercise ? "exercise" : ""}" part="lab" tabindex="-1" .style=${height ? `--figure-height: ${height}px` : ""}>
      ${basic && !isExercise ? html`<div class="tabs">${history}<div class="choices">${basic.tabs}</div></div>` : nothing}
      <div class="main ${basic?.side ? "with-side" : ""}">
        <div class="stage">
          ${face?.figure ?? html`<div class="waiting"><slot>${alert ? "" : "Loading…"}</slot></div>`}
          ${basic?.player}
          ${notice}${isWorking ? html`<progress aria-label="Working"></progress>` : nothing}
          <p role="status" class="summary">${isStale ? html`<span class="unseen">Stale: </span>` : nothing}${face?.summary}</p>
        </div>
        ${basic?.side ? html`<div class="side">${basic.side}</div>` : nothing}
      </div>
      ${basic?.lesson ? html`<div class="lesson">${basic.lesson}</div>` : nothing}
      ${controls === "all" && face && !isExercise ? html`${face.more}${share()}` : nothing}
      <div class="caption ${caption ? "filled" : ""}" part="caption"><slot name="caption">${caption}</slot></div>
    </div>`;
}

/** Scrolls to a lab's figure, if most of it is off screen. */
export function revealFigure(lab: Element): void {
  const frame = lab.shadowRoot?.querySelector(".frame");
  if (!frame) return;
  // An observer sees through an iframe to the screen, which a bounding box does not.
  new IntersectionObserver(([entry], observer) => {
    observer.disconnect();
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
    if (entry && entry.intersectionRatio < 0.5) frame.scrollIntoView({ block: "center", behavior });
  }).observe(frame);
}
