// A lab's figures and their legends as one picture, laid out as they are on the page.

import { download } from "./files.js";

const MARGIN = 6;

export function savePicture(name: string, stage: Element): void {
  pictureOf(stage).toBlob((picture) => picture && download(name, picture, "image/png"));
}

export function pictureOf(stage: Element): HTMLCanvasElement {
  const all = (selector: string): Element[] => [...stage.querySelectorAll(selector)];
  const rects = all(".figure, .ramp, .ramp span").map((part) => part.getBoundingClientRect());
  const [left, top] = [Math.min(...rects.map((rect) => rect.left)), Math.min(...rects.map((rect) => rect.top))];
  const sheet = document.createElement("canvas");
  sheet.width = (Math.max(...rects.map((rect) => rect.right)) - left + MARGIN) * devicePixelRatio;
  sheet.height = (Math.max(...rects.map((rect) => rect.bottom)) - top + MARGIN) * devicePixelRatio;
  const context = sheet.getContext("2d");
  if (!context) return sheet;
  context.fillStyle = getComputedStyle(stage).getPropertyValue("--paper");
  context.fillRect(0, 0, sheet.width, sheet.height);
  for (const canvas of stage.querySelectorAll("canvas")) {
    const { x, y } = canvas.getBoundingClientRect();
    context.drawImage(canvas, Math.round((x - left) * devicePixelRatio), Math.round((y - top) * devicePixelRatio));
  }
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-left, -top);
  for (const mark of all(".mark, .ramp i")) drawMark(context, mark);
  for (const label of all(".legend li, .ramp span")) drawText(context, label);
  return sheet;
}

function drawText(context: CanvasRenderingContext2D, label: Element): void {
  const [range, { color, fontSize, fontFamily }] = [document.createRange(), getComputedStyle(label)];
  range.selectNodeContents([...label.childNodes].findLast((node) => node instanceof Text) ?? label);
  const { x, y, height } = range.getBoundingClientRect();
  Object.assign(context, { fillStyle: color, font: `${fontSize} ${fontFamily}`, textBaseline: "middle" });
  context.fillText(label.textContent, x, y + height / 2);
}

/** The style sheet's marks, near enough to be known again. */
function drawMark(context: CanvasRenderingContext2D, mark: Element): void {
  const { x, y, width, height } = mark.getBoundingClientRect();
  const { color, backgroundColor, backgroundImage, opacity } = getComputedStyle(mark);
  const stops = backgroundImage.match(/rgba?\([^)]*\)/g) ?? [];
  const kind = mark.classList[1];
  const glyph = { cross: "✕", dot: "●", hatch: "▨", dots: "⠿", specks: "⠿" }[kind ?? ""];
  context.save();
  Object.assign(context, { fillStyle: stops[0] ?? color, globalAlpha: opacity, font: "14px sans-serif" });
  if (glyph) {
    Object.assign(context, { textAlign: "center", textBaseline: "middle" });
    context.fillText(glyph, x + width / 2, y + height / 2);
  } else if (kind === "dashed") {
    for (const start of [0, 0.6]) context.fillRect(x + start * width, y, 0.4 * width, height);
  } else {
    const ramp = context.createLinearGradient(x, 0, x + width, 0);
    for (const [index, stop] of stops.entries()) ramp.addColorStop(index / (stops.length - 1), stop);
    context.fillStyle = stops.length > 0 ? ramp : kind === "line" ? color : backgroundColor;
    context.fillRect(x, y, width, height);
  }
  context.restore();
}
