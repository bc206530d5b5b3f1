import type { Point } from "../../../shared/geometry.ts";
import { SIDE } from "./state.ts";

const HEADINGS: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function zeroVector(): Point {
  return { x: 0, y: 0 };
}

/** Rounds toward zero. Adding 0 turns −0, which JSON does not keep, into 0. */
export function truncate(value: number): number {
  return Math.trunc(value) + 0;
}

/** A vector of this length in the facing direction. */
export function along(facing: number, length: number): Point {
  const { x, y } = HEADINGS[facing] ?? zeroVector();
  return { x: truncate(x * length), y: truncate(y * length) };
}

export function facingToward(from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 1 : 3;
  return down > 0 ? 2 : 0;
}

/** Whether two tank-sized squares overlap. Touching edges do not count. */
export function overlaps(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) < SIDE && Math.abs(one.y - other.y) < SIDE;
}
