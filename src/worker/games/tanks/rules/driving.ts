/**
 * How any tank moves. Every change of position goes through here, and only ever into free space,
 * which is why no tank can overlap a wall or another tank.
 */

import {
  type Direction,
  distanceAhead,
  distanceAside,
  HALF_CELL,
  isVertical,
  moved,
  type Point,
  STEP_X,
  STEP_Y,
  separation,
  TANK_RADIUS,
  turned,
} from "../../../../shared/games/tanks/geometry.ts";
import { roomAhead, STOPS_TANKS, tilesUnder } from "../../../../shared/games/tanks/terrain.ts";
import { allTanks, type Tank, type TankState } from "../state.ts";

const TANK_WIDTH = 2 * TANK_RADIUS;

/** Whether a tank would fit at `place`. `self` is not in its own way. */
export function hasRoomAt(state: TankState, place: Point, self?: Tank): boolean {
  if (tilesUnder(state.terrain, place, TANK_RADIUS) & STOPS_TANKS) return false;
  return allTanks(state).every((tank) => tank === self || separation(tank, place) >= TANK_WIDTH);
}

/** How far, up to `limit`, `self` could drive from `from`. */
export function roomToDrive(
  state: TankState,
  self: Tank,
  from: Point,
  direction: Direction,
  limit: number,
): number {
  let room = roomAhead(state.terrain, from, TANK_RADIUS, direction, STOPS_TANKS, limit);
  for (const other of allTanks(state)) {
    if (other === self || Math.abs(distanceAside(from, direction, other)) >= TANK_WIDTH) continue;
    const ahead = distanceAhead(from, direction, other);
    if (ahead > 0) room = Math.min(room, ahead - TANK_WIDTH);
  }
  return room;
}

/** Moves the tank as far as there is room, and returns how far that was. */
export function drive(state: TankState, tank: Tank, direction: Direction, most: number): number {
  const distance = roomToDrive(state, tank, tank, direction, most);
  tank.x += STEP_X[direction] * distance;
  tank.y += STEP_Y[direction] * distance;
  if (distance > 0) tank.moving = true;
  return distance;
}

/** Lanes run every half cell. From on a lane, the next is a whole half cell away. */
export function distanceToNextLane(from: Point, direction: Direction): number {
  const along = distanceAhead({ x: 0, y: 0 }, direction, from);
  return HALF_CELL - (((along % HALF_CELL) + HALF_CELL) % HALF_CELL);
}

/** Where the tank would stand after turning. A quarter turn snaps it to the nearest free lane. */
export function placeAfterTurn(state: TankState, tank: Tank, direction: Direction): Point {
  if (isVertical(direction) === isVertical(tank.direction)) return tank;
  const ahead = distanceToNextLane(tank, tank.direction);
  if (ahead === HALF_CELL) return tank;
  const forward = moved(tank, tank.direction, ahead);
  const backward = moved(tank, turned(tank.direction, 2), HALF_CELL - ahead);
  const lanes = ahead <= HALF_CELL / 2 ? [forward, backward] : [backward, forward];
  return lanes.find((lane) => hasRoomAt(state, lane, tank)) ?? tank;
}

export function turn(state: TankState, tank: Tank, direction: Direction): void {
  const { x, y } = placeAfterTurn(state, tank, direction);
  tank.x = x;
  tank.y = y;
  tank.direction = direction;
}
