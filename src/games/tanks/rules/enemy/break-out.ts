/**
 * Simple minds can dither: in a ragged hole, in a traffic jam, beside their goal. An enemy that has
 * got nowhere for too long looks a few cells round itself and takes the shortest way out.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { ticks } from "../../../../worker/core/time.ts";
import { CELL, type Direction, separation, turned } from "../../model/geometry.ts";
import type { Enemy, TankState } from "../state.ts";
import { hasRoomAt } from "../steps/driving.ts";
import { nearestCrossing, reachableCrossings } from "../steps/lanes.ts";
import { nextStop } from "./ways.ts";

/** Getting this far from a place counts as leaving it behind. */
const PROGRESS = 1.5 * CELL;
/** How far it looks, in half cells: in any direction, and for a way that needs no turning back. */
const SEARCH_STEPS = 8;
const ONWARD_STEPS = 5;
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

export function isJammed({ setup }: TankState, { haunts: [oldest], age }: Enemy): boolean {
  return oldest !== undefined && age - oldest.since > 2 * ticks(setup.tuning.mind.patience);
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
  const isFree = (place: Point) => separation(place, enemy) > 0 && hasRoomAt(state, place, enemy);
  const search = (starts: typeof firstSteps, steps: number, haunts: Point[]) => {
    for (const { place, start } of reachableCrossings(starts, steps, isFree)) {
      if (haunts.every((haunt) => separation(place, haunt) >= PROGRESS)) return start.direction;
    }
    return null;
  };

  // It presses on if it can: turning back for every gap that traffic opens gets it nowhere.
  const onward = firstSteps.filter(({ direction }) => direction !== turned(enemy.direction, 2));
  let way = search(onward, ONWARD_STEPS, overdue) ?? search(firstSteps, SEARCH_STEPS, overdue);
  // In a pocket it cannot leave them all behind, so it leaves the oldest that it can.
  for (const haunt of overdue) way ??= search(firstSteps, SEARCH_STEPS, [haunt]);
  return way;
}
