// Gestures on a canvas itself: pointing, clicking, dragging to pan or orbit, and pinching to zoom.

import { html, nothing, type TemplateResult } from "lit";
import type { DirectiveResult } from "lit/directive.js";
import { t } from "../language/language.js";
import { add, between, clamp, type Point } from "../view/vector.js";
import type { Frame } from "./frame.js";
import { arrowOf } from "./handles.js";

export interface SurfaceActions {
  /** In pixels. The arrow keys do the same. */
  drag?(by: Point, hasShift: boolean): void;
  point?(at: Point | undefined): void;
  click?(at: Point): void;
  /** A factor over 1 zooms in. What is `about` stays where it is on screen, or moves to where `to` now is. */
  zoom?(about: Point, factor: number, to?: Point): void;
}

/** A press that moves less than this, in pixels, is a click. */
const SLOP = 5;
const KEY_PIXELS = 20;
/** A wheel event counts for at most so many pixels, and so many of them double the scale. */
const WHEEL = { most: 60, doubling: 80 };

export class Surface {
  /** Where each pressed pointer last was, in pixels. */
  private readonly pressed = new Map<number, Point>();
  private isDrag = false;

  constructor(private readonly frame: Frame) {}

  render(actions: SurfaceActions | undefined, description: string, attach: DirectiveResult): TemplateResult {
    const on = <E>(handle: (event: E, actions: SurfaceActions) => void): object | undefined =>
      actions && { handleEvent: (event: E) => handle.call(this, event, actions), passive: false };
    return html`<canvas ${attach} role="img" aria-label=${description} aria-description=${actions?.drag ? t("The arrow keys move the view.") : nothing} tabindex=${actions?.drag ? 0 : nothing}
      class="${actions ? "movable" : ""} ${actions?.zoom ? "zoomable" : ""}"
      @pointerdown=${on(this.press)} @pointermove=${on(this.move)}
      @pointerup=${on(this.release)} @pointercancel=${on(this.release)} @pointerleave=${on(this.release)}
      @keydown=${on(this.key)} @wheel=${actions?.zoom && on(this.wheel)} @touchmove=${actions?.zoom && on(keepPinch)}></canvas>`;
  }

  private key(event: KeyboardEvent, actions: SurfaceActions): void {
    const arrow = arrowOf(event);
    if (!arrow) return;
    event.preventDefault();
    actions.drag?.(add([0, 0], arrow, -KEY_PIXELS), event.shiftKey);
  }

  private wheel(event: WheelEvent, actions: SurfaceActions): void {
    // The plain wheel belongs to the page. A pinch on a trackpad arrives with Ctrl held.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const factor = 2 ** (-clamp(event.deltaY, -WHEEL.most, WHEEL.most) / WHEEL.doubling);
    actions.zoom?.(this.frame.viewport.toWorld(this.frame.locate(event)), factor);
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.target as Element).setPointerCapture(event.pointerId);
    this.pressed.set(event.pointerId, this.frame.locate(event));
    this.isDrag = this.pressed.size > 1;
  }

  private move(event: PointerEvent, actions: SurfaceActions): void {
    const last = this.pressed.get(event.pointerId);
    if (!last) {
      actions.point?.(this.inside(event));
      return;
    }
    const now = this.frame.locate(event);
    const moved = between(last, now);
    this.isDrag ||= Math.hypot(...moved) >= SLOP;
    if (!this.isDrag) return;
    this.pressed.set(event.pointerId, now);
    const other = [...this.pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.pinch(other, last, now, actions);
    else actions.drag?.(moved, event.shiftKey);
  }

  /** One finger moves `from` one pixel `to` another, and what lies between it and the `other` stays between them. */
  private pinch(other: Point, from: Point, to: Point, actions: SurfaceActions): void {
    const middle = (finger: Point): Point => this.frame.viewport.toWorld(add(other, between(other, finger), 0.5));
    const spread = (finger: Point): number => Math.max(SLOP, Math.hypot(...between(other, finger)));
    actions.zoom?.(middle(from), spread(to) / spread(from), middle(to));
  }

  private release(event: PointerEvent, actions: SurfaceActions): void {
    const isClick = this.pressed.delete(event.pointerId) && event.type === "pointerup" && !this.isDrag;
    const at = this.inside(event);
    actions.point?.(undefined);
    if (isClick && at) actions.click?.(at);
  }

  private inside(event: MouseEvent): Point | undefined {
    const at = this.frame.viewport.toWorld(this.frame.locate(event));
    return this.frame.viewport.holds(at) ? at : undefined;
  }
}

/** One finger scrolls the page, but two belong to the figure. */
function keepPinch(event: TouchEvent): void {
  if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
}
