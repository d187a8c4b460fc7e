// How much of a lab its author has chosen to show.

import { namesIn, type Part, type presentation, type Values } from "./parameter.js";

type Chosen = Pick<Values<typeof presentation>, "controls" | "autoplay" | "hide">;

export class Showing {
  /** A figure is a picture, a sentence and the `picked` controls. The other two are the whole lab, and most of it. */
  readonly kind: "all" | "basic" | "figure";
  /** By parameter, with `fire` for the player. */
  readonly picked: readonly string[];
  readonly autoplays: boolean;
  private readonly hidden: readonly string[];

  constructor({ controls, autoplay, hide }: Chosen) {
    this.kind = controls === "all" || controls === "basic" ? controls : "figure";
    this.picked = this.kind === "figure" && controls !== "none" ? [...new Set(namesIn(controls))] : [];
    this.autoplays = autoplay;
    this.hidden = namesIn(hide);
  }

  /** Whether its author has picked its controls, and so wants nothing in the picture that was not asked for. */
  get isSpare(): boolean {
    return this.picked.length > 0;
  }

  hides(part: Part): boolean {
    return this.hidden.includes(part);
  }
}
