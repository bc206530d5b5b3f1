/** Which ways are open to an enemy. */

import {
  DIRECTIONS,
  type Direction,
  moved,
  type Point,
} from "../../../../shared/games/tanks/geometry.ts";
import { distanceToNextLane, placeAfterTurn, roomToDrive } from "../rules/driving.ts";
import type { Enemy, TankState } from "../state.ts";

/** The crossing that the enemy would reach next in that direction, if nothing is in the way. */
export function nextStop(state: TankState, enemy: Enemy, direction: Direction): Point | null {
  const from = placeAfterTurn(state, enemy, direction);
  const leg = distanceToNextLane(from, direction);
  const isClear = roomToDrive(state, enemy, from, direction, leg) === leg;
  return isClear ? moved(from, direction, leg) : null;
}

export function isOpen(state: TankState, enemy: Enemy, direction: Direction): boolean {
  return nextStop(state, enemy, direction) !== null;
}

export function openWays(state: TankState, enemy: Enemy): Direction[] {
  return DIRECTIONS.filter((direction) => isOpen(state, enemy, direction));
}
