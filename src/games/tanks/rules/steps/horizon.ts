/** Range limits on large maps. They apply only when the tuning has `far`. */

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

export function isBeyondHorizon(state: TankState, place: Point): boolean {
  return distantGoal(state, place) !== null;
}

/** Distant enemy shots are silent, or a large map would be constantly noisy. */
export function isHeard(state: TankState, shot: Point & { player: number }): boolean {
  return shot.player !== NO_PLAYER || !isBeyondHorizon(state, shot);
}
