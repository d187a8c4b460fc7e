// Pages to print. They open in a tab of their own, and have nothing to press.

import { html, render, type TemplateResult } from "lit";
import { inLanguage, type Language } from "../language/language.js";
import { plotRect } from "../view/axes.js";
import { paintScene } from "../view/painting.js";
import { readPalette } from "../view/palette.js";
import type { Point } from "../view/vector.js";
import { Viewport } from "../view/viewport.js";
import type { Scene } from "./figure.js";
import css from "./printing.css";

/** In CSS pixels. At twice this, it prints at about 270 dots an inch. */
const PICTURE: Point = [420, 230];

export const NO_TAB = "The browser would not open a tab for the pages. Allow pop-ups for this page.";

export type Painter = (scene: Scene) => TemplateResult;

/** `root` is that of a lab, which has the theme's colours. Paper takes those for the day, even under a black sky. */
export function painterFor(root: ParentNode): Painter {
  const sample = root.appendChild(Object.assign(document.createElement("div"), { className: "lab", hidden: true }));
  const palette = readPalette(sample);
  sample.remove();
  return (scene) => {
    const { content, axes, fit, yDown, isOutdoors } = scene;
    const viewport = new Viewport(content, plotRect(...PICTURE, axes), { isSquare: fit !== "plot", yDown, isOutdoors });
    const canvas = document.createElement("canvas");
    paintScene({ canvas, size: PICTURE, ratio: 2, palette, hasScale: true }, scene, viewport);
    return html`<img alt=${scene.description} src=${canvas.toDataURL()} />`;
  };
}

/** Makes the `pieces` one at a time, so that the page stays alive. Gives false if the browser will not open a tab. */
export async function print(
  { title, language }: { title: string; language: Language },
  pieces: readonly (() => TemplateResult)[],
): Promise<boolean> {
  const tab = open("");
  if (!tab) return false;
  const page = tab.document;
  page.write("<!doctype html>");
  page.close();
  page.title = title;
  page.documentElement.lang = language.tag;
  page.head.append(Object.assign(page.createElement("style"), { textContent: css }));
  const made: TemplateResult[] = [];
  for (const piece of pieces) {
    // The opener is now in the background, where its own timers are slowed.
    await new Promise((resolve) => tab.setTimeout(resolve));
    made.push(inLanguage(language, piece));
    render(html`<p>Making the pages… <progress value=${made.length} max=${pieces.length}></progress></p>`, page.body);
  }
  render(made, page.body);
  await Promise.allSettled([...page.images].map((image) => image.decode()));
  tab.print();
  return true;
}
