/**
 * Frees an enemy that is stuck, as in a ragged hole or a traffic jam. After too long without
 * progress it searches a few cells round itself and takes the shortest way out.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../shared/time.ts";
import { CELL, type Direction, separation, turned } from "../../model/geometry.ts";
import type { Enemy, TankState } from "../state.ts";
import { hasRoomAt } from "../steps/driving.ts";
import { nearestCrossing, reachableCrossings } from "../steps/lanes.ts";
import { nextStop } from "./open-directions.ts";

/** Getting this far from a place counts as leaving it behind. */
const PROGRESS = 1.5 * CELL;
/** How far it looks, in half cells: in any direction, and for a way that needs no turning back. */
const SEARCH_STEPS = 8;
const ONWARD_STEPS = 5;
/** Breaks ties between routes, in quarter turns from the desired direction. */
const TURNS_BY_PREFERENCE = [0, 1, -1, 2];

/**
 * Tracks every visited crossing that is still nearby. A single anchor would miss an enemy that
 * paces to and fro, which gets far from each end but never from the middle.
 */
export function trackProgress(enemy: Enemy): void {
  const { x, y } = nearestCrossing(enemy);
  enemy.visits = enemy.visits.filter((visit) => separation(visit, enemy) < PROGRESS);
  const isKnown = enemy.visits.some((visit) => visit.x === x && visit.y === y);
  if (!isKnown) enemy.visits.push({ x, y, since: enemy.age });
}

export function isStuck({ setup }: TankState, { visits: [oldest], age }: Enemy): boolean {
  return oldest !== undefined && age - oldest.since > 2 * ticks(setup.tuning.mind.patience);
}

/** Overrides `desired`. Null if the enemy is not stuck, or has no way out. */
export function escapeDirection(
  state: TankState,
  enemy: Enemy,
  desired: Direction,
): Direction | null {
  const patience = ticks(state.setup.tuning.mind.patience);
  const overdue = enemy.visits.filter((visit) => enemy.age - visit.since >= patience);
  if (overdue.length === 0) return null;

  const firstSteps = TURNS_BY_PREFERENCE.flatMap((turns) => {
    const direction = turned(desired, turns);
    const stop = nextStop(state, enemy, direction);
    return stop ? [{ x: stop.x, y: stop.y, direction }] : [];
  });
  const isFree = (place: Point) => separation(place, enemy) > 0 && hasRoomAt(state, place, enemy);
  const search = (starts: typeof firstSteps, steps: number, visits: Point[]) => {
    for (const { place, start } of reachableCrossings(starts, steps, isFree)) {
      if (visits.every((visit) => separation(place, visit) >= PROGRESS)) return start.direction;
    }
    return null;
  };

  // Prefer not to reverse, or it would oscillate as gaps in traffic open and close.
  const onward = firstSteps.filter(({ direction }) => direction !== turned(enemy.direction, 2));
  let way = search(onward, ONWARD_STEPS, overdue) ?? search(firstSteps, SEARCH_STEPS, overdue);
  // In a small enclosure, settle for getting away from one visit, the oldest possible.
  for (const visit of overdue) way ??= search(firstSteps, SEARCH_STEPS, [visit]);
  return way;
}
