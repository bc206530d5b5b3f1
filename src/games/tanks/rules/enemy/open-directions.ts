import type { Point } from "../../../../shared/geometry.ts";
import { type Direction, moved, separation } from "../../model/geometry.ts";
import { TANK_WIDTH } from "../reach.ts";
import type { Enemy, TankState } from "../state.ts";
import { clearanceToDrive, placeAfterTurn } from "../steps/driving.ts";
import { distanceToNextLane } from "../steps/lanes.ts";

/** The crossing that the enemy would reach next in that direction, if nothing is in the way. */
export function nextStop(state: TankState, enemy: Enemy, direction: Direction): Point | null {
  const from = placeAfterTurn(state, enemy, direction);
  const leg = distanceToNextLane(from, direction);
  if (clearanceToDrive(state, enemy, from, direction, leg) < leg) return null;
  const stop = moved(from, direction, leg);
  return state.enemies.some((other) => other !== enemy && isBoundFor(other, stop)) ? null : stop;
}

/** Reserves each enemy's next crossing, or two could collide in one gap and retry for ever. */
function isBoundFor(enemy: Enemy, place: Point): boolean {
  return separation(moved(enemy, enemy.direction, enemy.leg), place) < TANK_WIDTH;
}

export function isOpen(state: TankState, enemy: Enemy, direction: Direction): boolean {
  return nextStop(state, enemy, direction) !== null;
}
