// Shaded blocks. Each kind is drawn once and then stamped, which keeps thousands of them at the frame rate.

import type { Camera } from "./camera.js";
import type { Pen } from "./pen.js";
import type { Triple } from "./vector.js";

/** The bottom and top of a whole block, a bottom slab and a top slab, from the block's centre. */
const HEIGHTS = [
  [-0.5, 0.5],
  [-0.5, 0],
  [0, 0.5],
] as const;
/** How much light falls on the faces across x, y and z: over 0 lightens, under 0 darkens. */
const LIGHT = [-0.3, 0.3, -0.05] as const;
const LARGEST_STAMP = 512;

function stamp(pen: Pen, camera: Camera, fill: number, pixels: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = Math.ceil(2 * pixels);
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const [bottom, top] = HEIGHTS[fill] ?? HEIGHTS[0];
  const ends = (axis: number): readonly [number, number] => (axis === 1 ? [bottom, top] : [-0.5, 0.5]);
  for (const axis of [0, 1, 2] as const) {
    const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
    if (Math.abs(camera.nearer[axis]) < 1e-9) continue;
    context.beginPath();
    for (const [a, b] of [
      [0, 0],
      [0, 1],
      [1, 1],
      [1, 0],
    ] as const) {
      const corner = [0, 0, 0]
        .with(axis, ends(axis)[camera.nearer[axis] > 0 ? 1 : 0])
        .with(first, ends(first)[a])
        .with(second, ends(second)[b]);
      const [x, y] = camera.project(corner);
      context.lineTo(canvas.width / 2 + x * pixels, canvas.height / 2 - y * pixels);
    }
    context.closePath();
    const light = camera.tilt === 0 && axis === 2 ? 0.1 : LIGHT[axis];
    for (const colour of [pen.palette.teal, light > 0 ? `rgb(255 255 255 / ${light})` : `rgb(0 0 0 / ${-light})`]) {
      context.fillStyle = colour;
      context.fill();
    }
    Object.assign(context, {
      strokeStyle: "rgb(0 0 0 / 0.35)",
      lineWidth: Math.min(1, pixels / 12),
      lineJoin: "round",
    });
    context.stroke();
  }
  return canvas;
}

/** The stamps last used. While an end is dragged, the camera and the scale stay the same from frame to frame. */
let kept = { key: "", stamps: [] as HTMLCanvasElement[] };

export function drawCubes(pen: Pen, camera: Camera, blocks: readonly Triple[], fills: Uint8Array): void {
  const { context, viewport } = pen;
  const ratio = context.getTransform().a;
  // Blocks smaller than this would vanish, so they are drawn a little large.
  const wanted = Math.max(viewport.scale[0], 1.5) * ratio;
  const pixels = Math.min(wanted, LARGEST_STAMP);
  const key = `${camera.nearer} ${pixels} ${pen.palette.teal}`;
  if (kept.key !== key) kept = { key, stamps: [] };
  const { stamps } = kept;
  // When many blocks share a pixel, a sample of them looks the same.
  const stride = Math.ceil(blocks.length / 20_000);
  const order = Array.from({ length: Math.ceil(blocks.length / stride) }, (_, index) => index * stride);
  const depths = blocks.map((block) => camera.depth(block));

  // On whole device pixels a stamp is a plain copy, which is several times quicker than a resampled one.
  context.save();
  context.resetTransform();
  Object.assign(context, { globalAlpha: 1, imageSmoothingEnabled: false });
  for (const index of order.sort((a, b) => (depths[a] ?? 0) - (depths[b] ?? 0))) {
    const fill = fills[index] ?? 0;
    stamps[fill] ??= stamp(pen, camera, fill, pixels);
    const side = (stamps[fill].width * wanted) / pixels;
    const [x, y] = viewport.toScreen(camera.project(blocks[index] ?? []));
    context.drawImage(stamps[fill], Math.round(x * ratio - side / 2), Math.round(y * ratio - side / 2), side, side);
  }
  context.restore();
}
