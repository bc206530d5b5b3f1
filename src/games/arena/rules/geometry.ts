import type { Point } from "../../../shared/geometry.ts";
import { SIDE } from "./state.ts";

const HEADINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function still(): Point {
  return { x: 0, y: 0 };
}

/** A whole number toward zero, and never −0, which JSON would not keep. */
export function whole(value: number): number {
  return Math.trunc(value) + 0;
}

/** A vector of this length, the way that something faces. */
export function along(facing: number, length: number): Point {
  const { x, y } = HEADINGS[facing] ?? still();
  return { x: whole(x * length), y: whole(y * length) };
}

export function facingToward(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** Of two squares as large as a tank. Touching is not overlapping. */
export function overlaps(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) < SIDE && Math.abs(one.y - other.y) < SIDE;
}
