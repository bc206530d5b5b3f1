/** What keeps a generated maze from trapping Pip. Lengths are in cells. */

import {
  beside,
  exitsOf,
  type Ground,
  indexOf,
  isSameSpot,
  REVERSE,
  type Spot,
} from "../../model/cells.ts";
import type { Filled } from "./hedges.ts";

/** Between junctions. Any longer, and two keepers could close it before Pip saw them come. */
const LONGEST_CORRIDOR = 8;
/** The longest allowed path between the two ends of a filled-in stretch. */
const LONGEST_DETOUR = 14;

export function isFair({ ground, ends: [one, other] }: Filled): boolean {
  if (!one || !other) return false;
  return (
    isShortCorridor(ground, one) && isShortCorridor(ground, other) && isNear(ground, one, other)
  );
}

function isShortCorridor(ground: Ground, spot: Spot): boolean {
  const ways = exitsOf(ground, spot);
  if (ways.length !== 2) return true;
  let length = 1;
  for (let way of ways) {
    for (let next = beside(ground, spot, way); ; next = beside(ground, next, way)) {
      const [onward, another] = exitsOf(ground, next).filter((exit) => exit !== REVERSE[way]);
      if (!onward || another) break;
      if (++length > LONGEST_CORRIDOR) return false;
      way = onward;
    }
  }
  return true;
}

function isNear(ground: Ground, from: Spot, to: Spot): boolean {
  const seen = new Set([indexOf(ground, from)]);
  const queue = [{ spot: from, steps: 0 }];
  for (const { spot, steps } of queue) {
    if (isSameSpot(spot, to)) return true;
    if (steps === LONGEST_DETOUR) continue;
    for (const exit of exitsOf(ground, spot)) {
      const next = beside(ground, spot, exit);
      if (!seen.has(indexOf(ground, next))) queue.push({ spot: next, steps: steps + 1 });
      seen.add(indexOf(ground, next));
    }
  }
  return false;
}

/** Whether some part of the maze has only one way in, which a single keeper could close. */
export function hasBottleneck(ground: Ground, start: Spot): boolean {
  const depths = new Map<number, number>();
  let isFound = false;
  /** Tarjan's bridge search. Returns the least depth reachable without using the way back. */
  function explore(spot: Spot, depth: number, back?: string): number {
    const known = depths.get(indexOf(ground, spot));
    if (known !== undefined) return known;
    depths.set(indexOf(ground, spot), depth);
    const reached = exitsOf(ground, spot)
      .filter((exit) => exit !== back)
      .map((exit) => explore(beside(ground, spot, exit), depth + 1, REVERSE[exit]));
    const least = Math.min(depth, ...reached);
    isFound ||= depth > 0 && least === depth;
    return least;
  }
  explore(start, 0);
  return isFound;
}
