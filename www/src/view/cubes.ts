// Shaded blocks. Each kind is drawn once and then stamped into one image, since thousands of canvas calls miss a frame.

import type { Camera } from "./camera.js";
import type { Pen } from "./pen.js";
import { clamp, type Point, type Triple } from "./vector.js";

/** In sixteenths of a block, from its least corner. */
export interface Cuboid {
  min: Triple;
  max: Triple;
  /** In place of its look's. */
  colour?: string | undefined;
}

export interface Look {
  /** Looks with the same key are the same. */
  key: string;
  colour: string;
  cuboids: readonly Cuboid[];
  /** Of a bold outline, if it is to stand out. */
  glow?: string;
}

/** A square picture of one look. Most of a fence's is empty, so each row has the range of its columns that is not. */
interface Stamp {
  pixels: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
}

const SIXTEENTHS = 16;
const OPAQUE = 0xff << 24;
/** How much light falls on the faces across x, y and z: over 0 lightens, under 0 darkens. */
const LIGHT = [-0.28, 0.2, -0.06] as const;
/** In device pixels. */
const LARGEST_BLOCK = 1024;

/** Anything thinner than this many device pixels would fade away, so it is drawn this thick. */
const THINNEST = 1.5;
const SQUARE = [
  ["min", "min"],
  ["min", "max"],
  ["max", "max"],
  ["max", "min"],
] as const;

/** In blocks, from the block's centre. */
function thickened({ min, max, colour }: Cuboid, pixels: number): Cuboid {
  const edge = (sign: number): Triple =>
    min.map((low, axis) => {
      const high = max[axis] ?? 0;
      const half = Math.max((high - low) / SIXTEENTHS, Math.min(THINNEST / pixels, 0.5)) / 2;
      return (low + high) / (2 * SIXTEENTHS) - 0.5 + sign * half;
    }) as Triple;
  return { min: edge(-1), max: edge(1), colour };
}

/** Every stamp is drawn here, since a turning view needs dozens for each frame. */
let pad: HTMLCanvasElement | undefined;

function stamp(camera: Camera, { colour, cuboids, glow }: Look, pixels: number, isDark: boolean): Stamp {
  pad ??= document.createElement("canvas");
  const canvas = pad;
  canvas.width = canvas.height = Math.ceil(2 * pixels);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return trimmed(new Int32Array(), 0);
  Object.assign(context, {
    strokeStyle: glow ?? (isDark ? "rgb(255 255 255 / 0.28)" : "rgb(0 0 0 / 0.3)"),
    lineWidth: glow ? pixels / 24 : Math.min(1, pixels / 14),
    lineJoin: "round",
  });
  const depth = ({ min, max }: Cuboid): number => camera.depth(min) + camera.depth(max);
  for (const cuboid of cuboids.map((each) => thickened(each, pixels)).sort((a, b) => depth(a) - depth(b))) {
    for (const axis of [0, 1, 2] as const) {
      if (Math.abs(camera.nearer[axis]) < 1e-9) continue;
      const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
      const near = cuboid[camera.nearer[axis] > 0 ? "max" : "min"];
      context.beginPath();
      for (const [a, b] of SQUARE) {
        const [x, y] = camera.project(near.with(first, cuboid[a][first] ?? 0).with(second, cuboid[b][second] ?? 0));
        context.lineTo(canvas.width / 2 + x * pixels, canvas.height / 2 - y * pixels);
      }
      context.closePath();
      shade(context, cuboid.colour ?? colour, camera.tilt === 0 && axis === 2 ? 0.1 : LIGHT[axis]);
    }
  }
  return trimmed(new Int32Array(context.getImageData(0, 0, canvas.width, canvas.height).data.buffer), canvas.width);
}

function trimmed(pixels: Int32Array, side: number): Stamp {
  const rows = Array.from({ length: side }, (_, row) => pixels.subarray(row * side, (row + 1) * side));
  return {
    pixels,
    starts: Int32Array.from(rows, (row) => Math.max(0, row.findIndex(Boolean))),
    ends: Int32Array.from(rows, (row) => row.findLastIndex(Boolean) + 1),
  };
}

/** Fills and outlines the face that has been traced. */
function shade(context: CanvasRenderingContext2D, colour: string, light: number): void {
  for (const coat of [colour, light > 0 ? `rgb(255 255 255 / ${light})` : `rgb(0 0 0 / ${-light})`]) {
    context.fillStyle = coat;
    context.fill();
  }
  context.stroke();
}

/** What was last used. While an end is dragged, the camera and the scale stay the same from frame to frame. */
let layer: HTMLCanvasElement | undefined;
let kept = { key: "", stamps: new Map<string, Stamp>() };

/** Copies a square stamp into a picture. A soft edge stays soft over nothing, and is cut sharp over another block. */
function press(
  picture: Int32Array,
  width: number,
  height: number,
  { pixels, starts, ends }: Stamp,
  x: number,
  y: number,
): void {
  const side = starts.length;
  const left = Math.round(x - side / 2);
  const top = Math.round(y - side / 2);
  for (let row = Math.max(0, -top); row < Math.min(side, height - top); row++) {
    const end = Math.min(ends[row] as number, width - left);
    for (let column = Math.max(starts[row] as number, -left); column < end; column++) {
      const pixel = pixels[row * side + column] as number;
      const place = (top + row) * width + left + column;
      // Alpha is the top byte, so a pixel that is over half opaque is negative.
      if (picture[place] === 0) picture[place] = pixel;
      else if (pixel < 0) picture[place] = pixel | OPAQUE;
    }
  }
}

export function drawCubes(pen: Pen, camera: Camera, blocks: readonly Triple[], looks: readonly Look[]): void {
  const { context, viewport } = pen;
  const ratio = context.getTransform().a;
  // Blocks smaller than this would vanish, so they are drawn a little large.
  const size = clamp(viewport.scale[0] * ratio, 1.5 * ratio, LARGEST_BLOCK);
  const key = `${camera.nearer} ${size} ${pen.palette.isDark}`;
  if (kept.key !== key) kept = { key, stamps: new Map() };
  const { stamps } = kept;

  // The projection is linear, so it is worked out once for the first block and for a step along each axis.
  const first = blocks[0] ?? [0, 0, 0];
  const [x0, y0] = viewport.toScreen(camera.project(first));
  const [xs, ys, depths] = [camera.right, camera.above, camera.nearer].map((along, index) => {
    const [start, scale] =
      index === 2 ? [0, 1] : [ratio * (index ? y0 : x0), ratio * viewport.scale[0] * (index ? -1 : 1)];
    const values = new Float64Array(blocks.length);
    for (let each = 0; each < blocks.length; each++) {
      const block = blocks[each] as Triple;
      values[each] =
        start +
        scale *
          ((block[0] - first[0]) * along[0] + (block[1] - first[1]) * along[1] + (block[2] - first[2]) * along[2]);
    }
    return values;
  }) as [Float64Array, Float64Array, Float64Array];
  const order = Array.from(blocks.keys()).sort((a, b) => (depths[a] as number) - (depths[b] as number));

  // Only the part of the canvas that the blocks cover is copied.
  const min = [xs, ys].map((values) => values.reduce((a, b) => Math.min(a, b), Infinity));
  const max = [xs, ys].map((values) => values.reduce((a, b) => Math.max(a, b), -Infinity)) as Point;
  const [left, top] = min.map((edge) => Math.max(0, Math.floor(edge - size))) as Point;
  const width = Math.min(context.canvas.width, Math.ceil(max[0] + size)) - left;
  const height = Math.min(context.canvas.height, Math.ceil(max[1] + size)) - top;
  if (!(width > 0 && height > 0)) return;
  const image = new ImageData(width, height);
  const picture = new Int32Array(image.data.buffer);
  for (const index of order) {
    const look = looks[index] as Look;
    if (!stamps.has(look.key)) stamps.set(look.key, stamp(camera, look, size, pen.palette.isDark));
    press(
      picture,
      width,
      height,
      stamps.get(look.key) as Stamp,
      (xs[index] as number) - left,
      (ys[index] as number) - top,
    );
  }
  layer ??= document.createElement("canvas");
  Object.assign(layer, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  context.globalAlpha = 1;
  context.drawImage(layer, left / ratio, top / ratio, width / ratio, height / ratio);
}
