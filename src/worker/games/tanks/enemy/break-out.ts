/**
 * Simple minds can dither: in a ragged hole, in a traffic jam, beside their goal. An enemy that has
 * got nowhere for too long looks a few cells round itself and takes the shortest way out.
 */

import {
  CELL,
  type Direction,
  type Point,
  separation,
  turned,
} from "../../../../shared/games/tanks/geometry.ts";
import { hasRoomAt } from "../rules/driving.ts";
import { nearestCrossing, reachableCrossings } from "../rules/lanes.ts";
import type { Enemy, TankState } from "../state.ts";
import { ticks } from "../units.ts";
import { nextStop } from "./ways.ts";

/** Getting this far from a place counts as leaving it behind. */
const PROGRESS = 1.5 * CELL;
const SEARCH_STEPS = 8;
/** Of ways out that are equally short it takes the one closest to its wish. */
const TURNS_BY_PREFERENCE = [0, 1, -1, 2];

/**
 * Remembers every place that it has not yet left behind. One alone would not do: pacing to and
 * fro, an enemy gets far from each end and never from the middle.
 */
export function watchProgress(enemy: Enemy): void {
  const { x, y } = nearestCrossing(enemy);
  enemy.haunts = enemy.haunts.filter((haunt) => separation(haunt, enemy) < PROGRESS);
  const isKnown = enemy.haunts.some((haunt) => haunt.x === x && haunt.y === y);
  if (!isKnown) enemy.haunts.push({ x, y, since: enemy.age });
}

/** The way to take in place of `wish`; null while all is well, or there is no way out. */
export function breakOut(state: TankState, enemy: Enemy, wish: Direction): Direction | null {
  const patience = ticks(state.setup.tuning.mind.patience);
  const overdue = enemy.haunts.filter((haunt) => enemy.age - haunt.since >= patience);
  if (overdue.length === 0) return null;

  const firstSteps = TURNS_BY_PREFERENCE.flatMap((turns) => {
    const direction = turned(wish, turns);
    const stop = nextStop(state, enemy, direction);
    return stop ? [{ x: stop.x, y: stop.y, direction }] : [];
  });
  const isFree = (place: Point) => hasRoomAt(state, place, enemy);

  // It leaves them all behind if it can, and otherwise the oldest that it can.
  let oldestLeft = overdue.length;
  let way: Direction | null = null;
  for (const { place, start } of reachableCrossings(firstSteps, SEARCH_STEPS, isFree)) {
    const isLeft = (haunt: Point) => separation(place, haunt) >= PROGRESS;
    if (overdue.every(isLeft)) return start.direction;
    const index = overdue.findIndex(isLeft);
    if (index < 0 || index >= oldestLeft) continue;
    oldestLeft = index;
    way = start.direction;
  }
  return way;
}
