/**
 * Lengths are whole numbers of units, 1,200 to a cell, so that every speed in the tuning table is
 * a whole number of units a tick. A position is the centre of a square; y points down.
 */

import type { Point } from "../../../shared/geometry.ts";
import type { Cell } from "./level.ts";

export const CELL = 1200;
/** The side of a brick quarter, and the spacing of the lanes that tanks drive in. */
export const HALF_CELL = CELL / 2;

/** Half the side of each square. A tank is 7/8 of a cell wide. */
export const TANK_RADIUS = 525;
export const BULLET_RADIUS = 150;
export const BONUS_RADIUS = 500;

/** Up, right, down, left: the order of DIRECTION_NAMES. */
export const DIRECTIONS = [0, 1, 2, 3] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const [UP, RIGHT, DOWN, LEFT] = DIRECTIONS;

export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

/** Positive turns are clockwise. */
export function turned(direction: Direction, quarterTurns: number): Direction {
  return ((direction + quarterTurns) & 3) as Direction;
}

export function isVertical(direction: Direction): boolean {
  return direction === UP || direction === DOWN;
}

export function moved(from: Point, direction: Direction, distance: number): Point {
  return { x: from.x + STEP_X[direction] * distance, y: from.y + STEP_Y[direction] * distance };
}

/** How far `to` lies in front of `from`; negative when it is behind. */
export function distanceAhead(from: Point, direction: Direction, to: Point): number {
  return (to.x - from.x) * STEP_X[direction] + (to.y - from.y) * STEP_Y[direction];
}

/** How far `to` lies to the right of the line from `from`; negative when it is to the left. */
export function distanceAside(from: Point, direction: Direction, to: Point): number {
  return distanceAhead(from, turned(direction, 1), to);
}

/** The larger of the two gaps along the axes. Squares overlap when it is under their radii's sum. */
export function separation(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function centreOf([column, row]: Cell): Point {
  return { x: column * CELL + HALF_CELL, y: row * CELL + HALF_CELL };
}

export function positionOf({ x, y }: Point): Point {
  return { x, y };
}
