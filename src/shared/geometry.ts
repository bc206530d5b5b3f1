/** Places and sizes on a plane, in whatever unit their user has. y points down. */

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A square root, unlike Math.hypot, is the same on every engine. */
export function magnitude(across: number, down: number): number {
  return Math.sqrt(across * across + down * down);
}

/** It meets objects of many shapes, which V8 reads slowly. A hot loop should call `magnitude`. */
export function distance(from: Point, to: Point): number {
  return magnitude(to.x - from.x, to.y - from.y);
}
