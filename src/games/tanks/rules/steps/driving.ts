/**
 * How any tank moves. Every change of position goes through here, and only ever into free space,
 * which is why no tank can overlap a wall or another tank.
 */

import type { Point } from "../../../../shared/geometry.ts";
import { type Direction, STEP_X, STEP_Y, separation, TANK_RADIUS } from "../../model/geometry.ts";
import { STOPS_TANKS, tilesUnder } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";
import { allTanks, type Battle, type Tank } from "../state.ts";
import { clearanceAmong, snapToLane } from "./lanes.ts";

/** Whether a tank would fit at `place`. `self` is not in its own way. */
export function hasRoomAt(state: Battle, place: Point, self?: Tank): boolean {
  if (tilesUnder(state.terrain, place, TANK_RADIUS) & STOPS_TANKS) return false;
  return allTanks(state).every((tank) => tank === self || separation(tank, place) >= TANK_WIDTH);
}

/** How far, up to `limit`, `self` could drive from `from`. */
export function clearanceToDrive(
  state: Battle,
  self: Tank,
  from: Point,
  direction: Direction,
  limit: number,
): number {
  return clearanceAmong(state.terrain, allTanks(state), self, from, direction, limit);
}

/** Moves the tank as far as there is room, and returns how far that was. */
export function drive(state: Battle, tank: Tank, direction: Direction, most: number): number {
  const distance = clearanceToDrive(state, tank, tank, direction, most);
  tank.x += STEP_X[direction] * distance;
  tank.y += STEP_Y[direction] * distance;
  if (distance > 0) tank.moving = true;
  return distance;
}

export function placeAfterTurn(state: Battle, tank: Tank, direction: Direction): Point {
  return snapToLane(tank, direction, (lane) => hasRoomAt(state, lane, tank));
}

export function turn(state: Battle, tank: Tank, direction: Direction): void {
  const { x, y } = placeAfterTurn(state, tank, direction);
  tank.x = x;
  tank.y = y;
  tank.direction = direction;
}
