/** What distance changes on a large map. On one without `far` in its tuning, nothing is far off. */

import { CELL, centreOf, type Point, separation } from "../../../../shared/games/tanks/geometry.ts";
import { playerTanks, type TankState } from "../state.ts";

/** How far a bullet flies, and so how far an enemy looks for a target. */
export function horizonOf({ setup }: TankState): number {
  return (setup.tuning.far?.horizon ?? Number.POSITIVE_INFINITY) * CELL;
}

/** The nearest of the players and the eagle, if even that is over the horizon. */
export function distantGoal(state: TankState, from: Point): Point | null {
  if (!state.setup.tuning.far) return null;
  const nearest = playerTanks(state).reduce(
    (best: Point, tank) => (separation(from, tank) < separation(from, best) ? tank : best),
    centreOf(state.setup.map.eagle),
  );
  return separation(from, nearest) > horizonOf(state) ? nearest : null;
}

/** Nothing that happens there is seen or heard. */
export function isFarOff(state: TankState, place: Point): boolean {
  return distantGoal(state, place) !== null;
}
