/** Draws overlapping things apart, so that each player can find their own. Lengths are pixels. */

import type { Point } from "../../../shared/geometry.ts";

/**
 * How far to move `one` sideways so that it clears the others by about `gap`. Each overlap gives a
 * push that fades with distance, so nothing jumps. Those in one place line up by seat.
 */
export function sidestep<Thing extends Point & { variant: number }>(
  one: Thing,
  all: readonly Thing[],
  gap: number,
): number {
  let push = 0;
  for (const other of all) {
    const overlap = gap - Math.hypot(one.x - other.x, (one.y - other.y) / 2);
    const side = Math.sign(one.x - other.x) || Math.sign(other.variant - one.variant);
    if (overlap > 0) push += (side * overlap) / 2;
  }
  return push;
}
