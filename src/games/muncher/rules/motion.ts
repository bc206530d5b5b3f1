/** Movement along a maze's paths, in integer units. */

import type { DirectionName } from "../../../shared/actions.ts";
import type { Point } from "../../../shared/geometry.ts";
import { TICKS_PER_SECOND } from "../../../shared/time.ts";
import { type Ground, type Spot, widthOf } from "../model/cells.ts";
import { CELL } from "../model/snapshot.ts";
import type { Mover } from "./state.ts";

const AXIS = { up: "y", right: "x", down: "y", left: "x" } as const;
const SIGN = { up: -1, right: 1, down: 1, left: -1 } as const;

/** Units a tick, from cells a second. */
export function strideOf(speed: number): number {
  return Math.round((speed * CELL) / TICKS_PER_SECOND);
}

export function middleOf({ column, row }: Spot): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export function spotOf({ x, y }: Point): Spot {
  return { column: Math.floor(x / CELL), row: Math.floor(y / CELL) };
}

export function standingOn(spot: Spot, facing: DirectionName): Mover {
  return { column: spot.column, row: spot.row, facing, ...middleOf(spot) };
}

/** How far it has come past the middle of its cell. Before the middle, this is negative. */
export function pastMiddle(mover: Mover, direction = mover.facing): number {
  const axis = AXIS[direction];
  return (mover[axis] - middleOf(mover)[axis]) * SIGN[direction];
}

/** Moves by `units`, wrapping horizontally. */
export function shift(ground: Ground, mover: Mover, direction: DirectionName, units: number): void {
  const width = widthOf(ground) * CELL;
  mover[AXIS[direction]] += SIGN[direction] * units;
  mover.x = (mover.x + width) % width;
  Object.assign(mover, spotOf(mover));
}

/** Manhattan distance, wrapping horizontally. */
export function gapBetween(ground: Ground, one: Point, other: Point): number {
  const across = Math.abs(one.x - other.x);
  return Math.min(across, widthOf(ground) * CELL - across) + Math.abs(one.y - other.y);
}

/** The square of the distance in a straight line, in cells. */
export function squareDistance(one: Spot, other: Spot): number {
  const [across, down] = [one.column - other.column, one.row - other.row];
  return across * across + down * down;
}

/** The first of the items with the lowest cost. */
export function minBy<Item>(
  items: readonly Item[],
  cost: (item: Item) => number,
): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}
