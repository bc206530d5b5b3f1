/** A course is a list of legs: steady motions between two times, counted in ticks from now. */

import type { Point } from "../../../../shared/geometry.ts";
import { HEADING_X, HEADING_Y } from "../units.ts";

export const NEVER = Number.POSITIVE_INFINITY;

/** `x` and `y` are the position at time `start`. */
export interface Leg extends Point {
  speedX: number;
  speedY: number;
  start: number;
  end: number;
}
export type Course = Leg[];

/** `heading` is in eighths of a turn. */
export function leg(
  { x, y }: Point,
  heading: number,
  speed: number,
  start: number,
  end: number,
): Leg {
  const speedX = speed * (HEADING_X[heading & 7] ?? 0);
  const speedY = speed * (HEADING_Y[heading & 7] ?? 0);
  return { x, y, speedX, speedY, start, end };
}

export function standing(place: Point, start = 0): Leg {
  return leg(place, 0, 0, start, NEVER);
}

export function placeAt({ x, y, speedX, speedY, start }: Leg, time: number): Point {
  return { x: x + speedX * (time - start), y: y + speedY * (time - start) };
}

/** When the separation of the two first falls under `reach`, or NEVER. */
export function collisionTime(one: Leg, course: Course, reach: number): number {
  for (const other of course) {
    const start = Math.max(one.start, other.start);
    const gapX =
      one.x + one.speedX * (start - one.start) - other.x - other.speedX * (start - other.start);
    const gapY =
      one.y + one.speedY * (start - one.start) - other.y - other.speedY * (start - other.start);
    const speedX = one.speedX - other.speedX;
    const speedY = one.speedY - other.speedY;
    const enters = Math.max(0, entering(gapX, speedX, reach), entering(gapY, speedY, reach));
    const leaves = -Math.max(entering(-gapX, speedX, reach), entering(-gapY, speedY, reach));
    if (enters < leaves && start + enters <= Math.min(one.end, other.end)) return start + enters;
  }
  return NEVER;
}

function entering(gap: number, speed: number, reach: number): number {
  if (speed === 0) return Math.abs(gap) < reach ? -NEVER : NEVER;
  return -gap / speed - reach / Math.abs(speed);
}
