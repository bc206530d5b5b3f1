/** A search outward over the crossings of the half-cell lanes. */

import {
  DIRECTIONS,
  HALF_CELL,
  moved,
  type Point,
} from "../../../../shared/games/tanks/geometry.ts";

export function nearestCrossing({ x, y }: Point): Point {
  return { x: Math.round(x / HALF_CELL) * HALF_CELL, y: Math.round(y / HALF_CELL) * HALF_CELL };
}

/**
 * Every crossing within `steps` half cells of driving, nearest first. Each carries the other
 * fields of the start from which it was reached.
 */
export function reachableCrossings<Start extends Point>(
  starts: Start[],
  steps: number,
  isOpen: (place: Point) => boolean,
): Start[] {
  const keyOf = ({ x, y }: Point) => `${x},${y}`;
  const seen = new Set(starts.map(keyOf));
  const reached = [...starts];
  let frontier = starts;
  for (let step = 0; step < steps; step++) {
    const next: Start[] = [];
    for (const from of frontier) {
      for (const direction of DIRECTIONS) {
        const place = moved(from, direction, HALF_CELL);
        if (seen.has(keyOf(place))) continue;
        seen.add(keyOf(place));
        if (isOpen(place)) next.push({ ...from, ...place });
      }
    }
    reached.push(...next);
    frontier = next;
  }
  return reached;
}
