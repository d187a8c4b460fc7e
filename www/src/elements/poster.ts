// What a snippet shows, and the room that it keeps, until its lab is live.

import { pictureOf } from "./picture.js";

export interface Poster {
  /** A data URL. */
  source: string;
  /** In CSS pixels. */
  width: number;
  height: number;
  alt: string;
  /** For the lab's own tag. */
  style: string;
}

/** Of a data URL, so that a whole snippet is under 20 kB. */
const MOST_CHARACTERS = 18_000;
/** From the best to the least. A browser that cannot write WebP gives a PNG, which is passed over for its size. */
const WIDTHS = [1100, 800, 640, 480, 320, 160];
const TYPES = ["image/webp", "image/jpeg"];
const QUALITY = 0.6;
/** The widths of a blog's column and of a phone's, in pixels; and the screen's at which one becomes the other. */
const COLUMN = { wide: 720, narrow: 344, turn: 712 };

function encoded(picture: HTMLCanvasElement): string {
  const scaled = document.createElement("canvas");
  for (const width of WIDTHS) {
    scaled.width = Math.min(width, picture.width);
    scaled.height = Math.round((picture.height * scaled.width) / picture.width);
    const context = scaled.getContext("2d");
    if (context)
      Object.assign(context, { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, scaled.width, scaled.height);
    const fitting = TYPES.map((type) => scaled.toDataURL(type, QUALITY)).find(
      ({ length }) => length <= MOST_CHARACTERS,
    );
    if (fitting) return fitting;
  }
  return "";
}

/** How tall a lab will be when it is pasted into a column so wide, with none of its panels open. */
function heightAt(frame: HTMLElement, width: number): number {
  const trial = { width: `${width}px`, height: "auto", "--hangtime-height": "initial", "--stretch": "0px" };
  for (const [name, value] of Object.entries(trial)) frame.style.setProperty(name, value);
  const passing = [...frame.querySelectorAll<HTMLElement>(".dialog, .reach, details > .panel")];
  const height = passing.reduce((rest, part) => rest - part.offsetHeight, frame.offsetHeight);
  for (const name of Object.keys(trial)) frame.style.removeProperty(name);
  return height;
}

/** A figure fills whatever height it is given, at any width. A whole lab can only be given the least. */
function roomFor(frame: HTMLElement): string {
  const [wide, narrow] = [heightAt(frame, COLUMN.wide), heightAt(frame, COLUMN.narrow)];
  if (frame.classList.contains("small")) return `height: ${Math.max(wide, narrow)}px`;
  return `min-height: clamp(${wide}px, (${COLUMN.turn}px - 100vw) * 999, ${narrow}px)`;
}

export function posterOf(root: ShadowRoot): Poster | undefined {
  const [frame, stage] = [root.querySelector<HTMLElement>(".lab"), root.querySelector(".stage")];
  const canvas = stage?.querySelector("canvas");
  if (!frame || !stage || !canvas?.width) return undefined;
  const picture = pictureOf(stage);
  return {
    source: encoded(picture),
    width: Math.round(picture.width / devicePixelRatio),
    height: Math.round(picture.height / devicePixelRatio),
    alt: canvas.getAttribute("aria-label")?.trim() ?? "",
    style: `display: block; ${roomFor(frame)}`,
  };
}
