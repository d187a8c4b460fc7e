// Just enough arithmetic to place things on a screen.

import type { Vector } from "../../generated/types.js";

export type Point = [number, number];
export type Triple = [number, number, number];

/** The numbers of a list, or of an object such as a three.js vector. */
export function components(vector: Vector): number[] {
  return "x" in vector ? [vector.x, vector.y, vector.z].filter((part) => part !== undefined) : Array.from(vector);
}

/** Any vector as three numbers; what is missing is 0. */
export function triple(vector: Vector = []): Triple {
  return "x" in vector ? [vector.x, vector.y, vector.z ?? 0] : [vector[0] ?? 0, vector[1] ?? 0, vector[2] ?? 0];
}

export function point(vector: Vector = []): Point {
  const [x, y] = triple(vector);
  return [x, y];
}

/** `a + b × scale`, in the dimension of `a`. */
export function add<V extends number[]>(a: V, b: ArrayLike<number> = [], scale = 1): V {
  return a.map((value, axis) => value + (b[axis] ?? 0) * scale) as V;
}

/** The vector from `a` to `b`, times `scale`. */
export function between<V extends number[]>(a: ArrayLike<number>, b: V, scale = 1): V {
  return b.map((value, axis) => (value - (a[axis] ?? 0)) * scale) as V;
}

export function polar(length: number, angle: number): Point {
  return [length * Math.cos(angle), length * Math.sin(angle)];
}

/** The vectors that lie end to end in a flat array. */
export function unflatten(numbers: ArrayLike<number>, dimension: number): Triple[] {
  return Array.from({ length: numbers.length / dimension }, (_, index) => {
    const start = index * dimension;
    return [numbers[start] ?? 0, numbers[start + 1] ?? 0, dimension === 3 ? (numbers[start + 2] ?? 0) : 0];
  });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export const DEGREE = Math.PI / 180;
