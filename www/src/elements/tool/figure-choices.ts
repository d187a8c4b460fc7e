import type { Note } from "../document.js";

/** How a blogger has chosen to present a figure. */
interface FigureChoices {
  /** By parameter, with `fire` for the player. */
  controls: readonly string[];
  hide: readonly string[];
  autoplay: boolean;
  caption: string;
}

export const FIGURE: Note<FigureChoices> = {
  name: "figure",
  initial: { controls: ["angle", "fire"], hide: ["axes", "legend"], autoplay: true, caption: "" },
};
