/** How far a tank can move. Stateless, so that the autopilot predicts moves with the same code. */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import {
  type Direction,
  distanceAhead,
  distanceAside,
  HALF_CELL,
  isVertical,
  moved,
  TANK_RADIUS,
  turned,
} from "../../model/geometry.ts";
import { clearanceAhead, STOPS_TANKS } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";

/** How far, up to `limit`, `self` could drive from `from`, were the other `tanks` to stand still. */
export function clearanceAmong(
  terrain: Terrain,
  tanks: readonly Point[],
  self: Point,
  from: Point,
  direction: Direction,
  limit: number,
): number {
  let room = clearanceAhead(terrain, from, TANK_RADIUS, direction, STOPS_TANKS, limit);
  for (const other of tanks) {
    if (other === self || Math.abs(distanceAside(from, direction, other)) >= TANK_WIDTH) continue;
    const ahead = distanceAhead(from, direction, other);
    if (ahead > 0) room = Math.min(room, ahead - TANK_WIDTH);
  }
  return room;
}

/** Lanes run every half cell. From on a lane, the next is a whole half cell away. */
export function distanceToNextLane(from: Point, direction: Direction): number {
  const along = distanceAhead({ x: 0, y: 0 }, direction, from);
  return HALF_CELL - (((along % HALF_CELL) + HALF_CELL) % HALF_CELL);
}

/** Where a tank would stand after turning. A quarter turn snaps it to the nearest free lane. */
export function snapToLane(
  tank: Point & { direction: Direction },
  direction: Direction,
  isFree: (lane: Point) => boolean,
): Point {
  if (isVertical(direction) === isVertical(tank.direction)) return tank;
  const ahead = distanceToNextLane(tank, tank.direction);
  if (ahead === HALF_CELL) return tank;

  const forward = moved(tank, tank.direction, ahead);
  const backward = moved(tank, turned(tank.direction, 2), HALF_CELL - ahead);
  const lanes = ahead <= HALF_CELL / 2 ? [forward, backward] : [backward, forward];
  return lanes.find(isFree) ?? tank;
}
