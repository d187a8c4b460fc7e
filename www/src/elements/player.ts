// Plays an animation, with a scrubber. It runs only on screen, and not at all for a reader who wants no motion.

import { html, type ReactiveController, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { t } from "../language/language.js";
import { clamp } from "../view/vector.js";
import type { FigureHost } from "./figure.js";
import { button, typed } from "./widgets.js";

/** A player as a lab's face offers it. */
export interface Transport {
  player: Player;
  /** How long its animation takes in real time. */
  seconds: number;
  /** Its button and its scrubber. */
  bar: TemplateResult;
}

/** In seconds. */
interface Pace {
  /** Any longer would be too slow to sit through. */
  longest: number;
  /** What comes after the end, such as the dust of a landing. */
  ending: number;
  /** The stillness before it plays again, if it loops. */
  rest: number;
}

const USUAL_PACE: Pace = { longest: 5, ending: 0.7, rest: 0.6 };
/** Any shorter would be too quick to follow. */
const SHORTEST = 0.8;

const wantsStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Player implements ReactiveController {
  /** Of a lab's several players, only one plays by itself. */
  isLeading = true;
  /** How many times it has started over. */
  round = 0;
  private readonly pace: Pace;
  /** `overrun` is the time since the end. */
  private run: { last: number; seconds: number; overrun: number } | undefined;
  /** Whether the reader has stopped it, so that it must not start again by itself. */
  private isHeld = false;
  private resting: number | undefined;
  private frame: number | undefined;

  /** `progress` runs from 0 to 1. */
  constructor(
    private readonly host: FigureHost,
    public progress: number,
    pace: Partial<Pace> = {},
  ) {
    this.pace = { ...USUAL_PACE, ...pace };
    host.addController(this);
  }

  get isPlaying(): boolean {
    return this.run !== undefined && this.progress < 1;
  }

  get isLooping(): boolean {
    return this.host.showing.autoplays && this.isLeading && !this.isHeld && !wantsStillness();
  }

  /** How far through its ending it is, from 0 to 1; undefined at any other time. */
  get ending(): number | undefined {
    return this.run && this.progress === 1 ? this.run.overrun / this.pace.ending : undefined;
  }

  /** Plays in real time, as far as its pace allows. */
  play(seconds: number): void {
    const isStill = wantsStillness();
    if (this.progress === 1) this.round++;
    this.seek(isStill ? 1 : this.progress % 1);
    this.isHeld = false;
    if (!isStill)
      this.run = { last: performance.now(), seconds: clamp(seconds, SHORTEST, this.pace.longest), overrun: 0 };
  }

  /** Starts the next round, if one is due. */
  loop(seconds: number): void {
    const isDue = this.isLooping && !this.run && this.resting === undefined;
    if (isDue && this.host.visibility.isVisible) this.play(seconds);
  }

  seek(progress: number): void {
    this.progress = progress;
    this.run = undefined;
    this.isHeld = true;
    this.host.requestUpdate();
  }

  pause(): void {
    this.seek(this.progress);
  }

  /** `onStart` is called when the button plays it. */
  offer(verb: string, seconds: number, reading: string, onStart?: () => void): Transport {
    const isMoving = this.isPlaying || this.isLooping;
    const start = (): void => {
      onStart?.();
      this.play(seconds);
    };
    const bar = html`<div class="player">
      ${button(isMoving ? t("Pause") : verb, isMoving ? () => this.pause() : start, "primary")}
      <input type="range" aria-label=${t("Time")} aria-valuetext=${reading} min="0" max="1" step="0.005" .value=${live(String(this.progress))}
        @focus=${() => this.isLooping && this.pause()} @input=${(event: Event) => this.seek(Number(typed(event)))} />
      <span>${reading}</span>
    </div>`;
    return { player: this, seconds, bar };
  }

  hostUpdate(): void {
    const { run } = this;
    if (!run) return;
    const now = performance.now();
    const reached = this.progress + (now - run.last) / 1000 / run.seconds;
    const overrun = run.overrun + Math.max(0, reached - 1) * run.seconds;
    const isOver = overrun > this.pace.ending;
    this.progress = Math.min(1, reached);
    this.run = !isOver && this.host.visibility.isVisible ? { ...run, last: now, overrun } : undefined;
    if (this.run) this.frame ??= requestAnimationFrame(() => this.advance());
    else if (isOver && this.isLooping) this.rest();
  }

  private advance(): void {
    this.frame = undefined;
    this.host.redraw();
  }

  private rest(): void {
    clearTimeout(this.resting);
    this.resting = setTimeout(() => {
      this.resting = undefined;
      this.host.requestUpdate();
    }, 1000 * this.pace.rest);
  }
}
