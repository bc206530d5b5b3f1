/** Geometry in art pixels: the scale from the rules' units, and rectangles of the field. */

import type { Point, Size } from "../../../shared/geometry.ts";
import { CELL } from "../model/geometry.ts";

export const CELL_PIXELS = 16;
export const QUARTER_PIXELS = CELL_PIXELS / 2;

export function pixels(units: number): number {
  return (units * CELL_PIXELS) / CELL;
}

export function inPixels({ x, y }: Point): Point {
  return { x: pixels(x), y: pixels(y) };
}

export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

/** The whole of a level, whose size is in cells. */
export function fieldOf({ width, height }: Size): Area {
  return { left: 0, top: 0, width: width * CELL_PIXELS, height: height * CELL_PIXELS };
}

export function grown({ left, top, width, height }: Area, by: number): Area {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

/** The part that two overlapping areas share. */
export function overlapOf(one: Area, other: Area): Area {
  return between(one, other, Math.max, Math.min);
}

/** The least area that holds both. */
export function boundsOf(one: Area, other: Area): Area {
  return between(one, other, Math.min, Math.max);
}

function between(one: Area, other: Area, start: typeof Math.min, end: typeof Math.min): Area {
  const [left, top] = [start(one.left, other.left), start(one.top, other.top)];
  const width = end(one.left + one.width, other.left + other.width) - left;
  return { left, top, width, height: end(one.top + one.height, other.top + other.height) - top };
}

export function contains({ left, top, width, height }: Area, x: number, y: number): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}

/** Visits the squares of a grid that lie both in `area` and on the field, in reading order. */
export function forEachSquare(
  area: Area,
  field: Size,
  side: number,
  visit: (column: number, row: number) => void,
): void {
  const right = Math.min(area.left + area.width, field.width);
  const bottom = Math.min(area.top + area.height, field.height);
  const first = (edge: number) => Math.max(Math.floor(edge / side), 0);
  for (let row = first(area.top); row * side < bottom; row++) {
    for (let column = first(area.left); column * side < right; column++) visit(column, row);
  }
}
