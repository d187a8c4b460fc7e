// Zooming and panning a build's picture.

import { html, nothing, type TemplateResult } from "lit";
import { t } from "../../language/language.js";
import type { Camera } from "../../view/camera.js";
import { roundTo, significant } from "../../view/format.js";
import type { Pen } from "../../view/pen.js";
import { add, between, clamp, type Point, triple } from "../../view/vector.js";
import type { Figure, Scene } from "../figure.js";
import type { Changes } from "../parameter.js";
import { signButton } from "../widgets.js";
import { type ChainValues, MOST_ZOOM, type Parameters } from "./parameters.js";

/** In blocks, across the picture. */
const CLOSEST = 6;
/** In pixels: the row of buttons in the bottom right corner, and half of its height. */
const BUTTONS = { width: 240, radius: 18 };

interface Host {
  edit(changes: Changes<Parameters>): void;
  requestUpdate(): void;
}

function toggleFullScreen({ target }: Event): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : (target as Element).closest(".frame")?.requestFullscreen());
}

function keepLabelsOffButtons(pen: Pen): void {
  const { left, top, width, height } = pen.viewport.rect;
  for (let inset = BUTTONS.radius; inset < BUTTONS.width; inset += 2 * BUTTONS.radius)
    pen.keepClear(pen.viewport.toWorld([left + width - inset, top + height - BUTTONS.radius]), BUTTONS.radius);
}

export class Closeness {
  /** Whether a plain drag pans, and does not turn. */
  private isPanning = false;

  constructor(
    private readonly host: Host,
    private readonly figure: Figure,
  ) {}

  /** The part of the `whole` that `zoom` and `pan` choose. A pan is in the world, so a turn keeps its place in view. */
  of(whole: Scene, camera: Camera, { zoom, pan }: ChainValues): Scene {
    const size = between(whole.content.min, whole.content.max);
    const centre = add(add(whole.content.min, size, 0.5), camera.project(pan ?? []));
    const moveBy = ([across, up]: Point, to = zoom): void => {
      const moved = add(add(triple(pan ?? []), camera.right, across), camera.above, up);
      this.host.edit({ zoom: significant(to, 4), pan: moved.map((part) => roundTo(part, 0.01)) });
    };
    const zoomAbout = (about: Point, factor: number, to = about): void => {
      const closer = clamp(zoom * factor, 1, clamp(size[0] / CLOSEST, 1, MOST_ZOOM));
      moveBy(between(centre, add(about, between(to, centre), zoom / closer)), closer);
    };
    const drag = (by: Point, hasShift: boolean): void => {
      const [scale] = this.figure.viewport.scale;
      if (hasShift === this.isPanning) whole.surface?.drag?.(by, hasShift);
      else moveBy([-by[0] / scale, by[1] / scale]);
    };
    const isWhole = zoom === 1 && !pan;
    const part = { min: add(centre, size, -0.5 / zoom), max: add(centre, size, 0.5 / zoom) };
    return {
      ...whole,
      // Another subject is framed afresh.
      ...(isWhole ? {} : { content: part, fit: "exact", subject: "part" }),
      surface: { drag, zoom: zoomAbout },
      overlay: this.buttons((factor) => zoomAbout(centre, factor), isWhole),
      drawOver: keepLabelsOffButtons,
    };
  }

  private buttons(zoomBy: (factor: number) => void, isWhole: boolean): TemplateResult {
    const togglePanning = (): void => {
      this.isPanning = !this.isPanning;
      this.host.requestUpdate();
    };
    return html`<div class="zoom low">${signButton(t("Zoom in"), "+", () => zoomBy(2))}${signButton(t("Zoom out"), "−", () => zoomBy(0.5))}
      <button type="button" aria-pressed=${this.isPanning} @click=${togglePanning}>${t("Pan")}</button>
      ${signButton(t("Show all"), t("All"), () => this.host.edit({ zoom: undefined, pan: undefined }), isWhole)}
      ${document.fullscreenEnabled ? html`<button type="button" @click=${toggleFullScreen}>${t("Full screen")}</button>` : nothing}</div>`;
  }
}
