// The things that a reader drags. They are buttons over the canvas, so that touch and keyboard work,
// and a swipe anywhere else still scrolls the page.

import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { t } from "../language/language.js";
import { roundTo } from "../view/format.js";
import type { Colour } from "../view/palette.js";
import { DOTTED, type Pen } from "../view/pen.js";
import { add, between, clamp, type Point, polar } from "../view/vector.js";
import type { Frame } from "./frame.js";

export interface Handle {
  /** It names the handle, and must not change during a drag. */
  label: string;
  at: Point;
  colour: Colour;
  /** What it is set to, in words. */
  value: string;
  /** For the tip of an arrow: its tail. A tip that would hide under its tail stands off a little. */
  tail?: Point;
  hollow?: boolean;
  /** It is a thing that the scene draws, and needs no marker. */
  isThing?: boolean;
  /** The least that a key moves it, for a handle that snaps. */
  step?: number;
  /** `round` trims a coordinate to the precision of the gesture. */
  move(to: Point, round: (value: number) => number): void;
  /** Enter or Space. */
  press?(): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const STAND_OFF = 46;

export const arrowOf = (event: KeyboardEvent): Point | undefined => ARROWS[event.key];

export class Handles {
  private shown: readonly Handle[] = [];
  /** From the pointer to the handle, in pixels, while one is held. */
  private grip: Point | undefined;

  /** Whether a handle is being moved by the arrow keys. That lasts until it loses the focus. */
  isKeyed = false;

  constructor(private readonly frame: Frame) {}

  get isDragging(): boolean {
    return this.grip !== undefined;
  }

  /** A figure that `isSpare` has no handle for an arrow that its author has left at nothing. */
  render(handles: readonly Handle[], isSpare: boolean): unknown {
    const wasShown = (handle: Handle): boolean => this.shown.some(({ label }) => label === handle.label);
    const isIdle = (handle: Handle): boolean =>
      isSpare && String(handle.at) === String(handle.tail) && !wasShown(handle);
    const isInSight = (handle: Handle): boolean => this.isDragging || this.frame.viewport.holds(handle.at);
    this.shown = handles.filter((handle) => isInSight(handle) && !isIdle(handle));
    return repeat(
      this.shown,
      (handle) => handle.label,
      (handle) => this.button(handle),
    );
  }

  /** The canvas has the markers, so that a saved image does. */
  draw(pen: Pen): void {
    for (const handle of this.shown) {
      const at = pen.viewport.toWorld(this.position(handle));
      pen.keepClear(at, handle.isThing ? 20 : 10);
      if (handle.isThing) continue;
      if (handle.tail) pen.line([handle.at, at], handle.colour, { width: 1.5, dash: DOTTED });
      if (!handle.tail) pen.dot(at, "paper", 9.5);
      if (handle.tail || handle.hollow)
        pen.ring(at, handle.colour, handle.tail ? 9 : 6, { width: handle.tail ? 1.5 : 2.5 });
      else pen.dot(at, handle.colour, 7.5);
    }
  }

  private position({ at, tail }: Handle): Point {
    const { viewport } = this.frame;
    const tip = viewport.toScreen(at);
    if (!tail || this.isDragging) return tip;
    const [across, down] = between(viewport.toScreen(tail), tip);
    if (Math.hypot(across, down) >= STAND_OFF) return tip;
    // It stands off along the arrow, or else in the first direction that has room for it.
    const angles = [0, 1, 2, 3].map((turns) => Math.atan2(down, across) + (turns * Math.PI) / 2);
    const out = (distance: number, angle: number): Point => add(viewport.toScreen(tail), polar(distance, angle));
    return out(STAND_OFF, angles.find((angle) => viewport.holds(viewport.toWorld(out(STAND_OFF + 10, angle)))) ?? 0);
  }

  private button(handle: Handle): TemplateResult {
    const [x, y] = this.position(handle);
    const grab = (event: PointerEvent): void => {
      if (event.button !== 0) return;
      (event.target as Element).setPointerCapture(event.pointerId);
      this.grip = between(this.frame.locate(event), [x, y]);
    };
    const release = (): void => {
      this.grip = undefined;
      this.frame.host.requestUpdate();
    };
    const blur = (): void => {
      this.isKeyed = false;
    };
    return html`<button type="button" class="handle ${handle.isThing ? "thing" : ""}" aria-label=${t("{label}: {value}. Drag, or use the arrow keys.", { label: handle.label, value: handle.value })}
      .style=${`left: ${x}px; top: ${y}px; color: var(--${handle.colour})`}
      @pointerdown=${grab} @pointermove=${(event: PointerEvent) => this.drag(handle, event)}
      @lostpointercapture=${release} @pointerup=${release} @keydown=${(event: KeyboardEvent) => this.key(handle, event)} @blur=${blur}></button>`;
  }

  private drag(handle: Handle, event: PointerEvent): void {
    if (!this.grip) return;
    const { viewport } = this.frame;
    const { left, top, width, height } = viewport.rect;
    const [x, y] = add(this.frame.locate(event), this.grip);
    const to = viewport.toWorld([clamp(x, left + 4, left + width - 4), clamp(y, top + 4, top + height - 4)]);
    handle.move(to, (value) => roundTo(value, 2 / viewport.scale[0]));
  }

  private key(handle: Handle, event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (event.key === "Enter" || event.key === " ") handle.press?.();
    if (!arrow) return;
    event.preventDefault();
    this.isKeyed = true;
    const { viewport } = this.frame;
    // A round step that is some ten pixels long.
    const coarse = 10 ** Math.round(Math.log10(10 / viewport.scale[0]));
    const step = Math.max(event.shiftKey ? coarse / 10 : coarse, handle.step ?? 0);
    const to = viewport.toWorld(add(viewport.toScreen(handle.at), arrow, step * viewport.scale[0]));
    handle.move(to, (value) => roundTo(value, coarse / 1000));
  }
}
