/** Movement along the half-cell lanes. Stateless, so the autopilot can predict moves with it. */

import type { Point } from "../../../../shared/geometry.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import {
  DIRECTIONS,
  type Direction,
  distanceAhead,
  distanceAside,
  HALF_CELL,
  isVertical,
  moved,
  positionOf,
  TANK_RADIUS,
  turned,
} from "../../model/geometry.ts";
import { clearanceAhead, STOPS_TANKS } from "../../model/terrain.ts";
import { TANK_WIDTH } from "../reach.ts";

export function nearestCrossing({ x, y }: Point): Point {
  return { x: Math.round(x / HALF_CELL) * HALF_CELL, y: Math.round(y / HALF_CELL) * HALF_CELL };
}

export function manhattanDistance(one: Point, other: Point): number {
  return Math.abs(one.x - other.x) + Math.abs(one.y - other.y);
}

/** More than the length, in units, of the side of any map. */
const KEY_STRIDE = 1_000_000;

/**
 * Every crossing within `steps` half cells of driving, nearest first, with the start from which it
 * was reached. The search goes no further than its caller reads.
 */
export function* reachableCrossings<Start extends Point>(
  starts: Start[],
  steps: number,
  isOpen: (place: Point) => boolean,
): Generator<{ place: Point; start: Start }> {
  const keyOf = ({ x, y }: Point) => y * KEY_STRIDE + x;
  const seen = new Set(starts.map(keyOf));
  const queue = starts.map((start) => ({ place: positionOf(start), start, taken: 0 }));
  for (const reached of queue) {
    yield reached;
    if (reached.taken >= steps) continue;
    for (const direction of DIRECTIONS) {
      const place = moved(reached.place, direction, HALF_CELL);
      if (seen.has(keyOf(place))) continue;
      seen.add(keyOf(place));
      if (isOpen(place)) queue.push({ place, start: reached.start, taken: reached.taken + 1 });
    }
  }
}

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
