/** The half-cell lanes: their crossings, distances along them, and a search outward over them. */

import type { Point } from "../../../../shared/geometry.ts";
import { DIRECTIONS, HALF_CELL, moved, positionOf } from "../../model/geometry.ts";

export function nearestCrossing({ x, y }: Point): Point {
  return { x: Math.round(x / HALF_CELL) * HALF_CELL, y: Math.round(y / HALF_CELL) * HALF_CELL };
}

export function manhattanDistance(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

/** More than the length, in units, of the side of any map. */
const KEY_STRIDE = 1_000_000;

/**
 * Every crossing within `steps` half cells of driving, nearest first, with the start from which it
 * was reached. The search goes no further than its caller reads.
 */
export function* reachableCrossings<Start extends Point>(
  starts: Start[],
  steps: number,
  isOpen: (place: Point) => boolean,
): Generator<{ place: Point; start: Start }> {
  const keyOf = ({ x, y }: Point) => y * KEY_STRIDE + x;
  const seen = new Set(starts.map(keyOf));
  const queue = starts.map((start) => ({ place: positionOf(start), start, taken: 0 }));
  for (const reached of queue) {
    yield reached;
    if (reached.taken >= steps) continue;
    for (const direction of DIRECTIONS) {
      const place = moved(reached.place, direction, HALF_CELL);
      if (seen.has(keyOf(place))) continue;
      seen.add(keyOf(place));
      if (isOpen(place)) queue.push({ place, start: reached.start, taken: reached.taken + 1 });
    }
  }
}
