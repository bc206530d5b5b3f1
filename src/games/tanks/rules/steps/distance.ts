/** What distance changes on a large map. On one without `far` in its tuning, nothing is far off. */

import type { Point } from "../../../../shared/geometry.ts";
import { CELL, centreOf, separation } from "../../model/geometry.ts";
import { NO_PLAYER } from "../../model/snapshot.ts";
import { playerTanks, type TankState } from "../state.ts";

/** How far the bullets of a player, or of NO_PLAYER, fly. */
export function gunRange({ setup }: TankState, player: number): number {
  const { far } = setup.tuning;
  if (!far) return Number.POSITIVE_INFINITY;
  return (player === NO_PLAYER ? far.enemyRange : far.horizon) * CELL;
}

/** The nearest of the players and the eagle, if even that is over the horizon. */
export function distantGoal(state: TankState, from: Point): Point | null {
  const { far } = state.setup.tuning;
  if (!far) return null;
  const nearest = playerTanks(state).reduce(
    (best: Point, tank) => (separation(from, tank) < separation(from, best) ? tank : best),
    centreOf(state.setup.map.eagle),
  );
  return separation(from, nearest) > far.horizon * CELL ? nearest : null;
}

export function isFarOff(state: TankState, place: Point): boolean {
  return distantGoal(state, place) !== null;
}

/** What enemies shoot far off makes no sound, or a large map would be one long din. */
export function isHeard(state: TankState, shot: Point & { player: number }): boolean {
  return shot.player !== NO_PLAYER || !isFarOff(state, shot);
}
