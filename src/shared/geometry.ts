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
export function distance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return Math.sqrt(across * across + down * down);
}
