/** The scale between the rules' units and the art's pixels. */

import type { Point } from "../../../shared/geometry.ts";
import { CELL } from "../model/geometry.ts";

export const CELL_PIXELS = 16;
export const QUARTER_PIXELS = CELL_PIXELS / 2;

export function pixels(units: number): number {
  return (units * CELL_PIXELS) / CELL;
}

export function inPixels({ x, y }: Point): Point {
  return { x: pixels(x), y: pixels(y) };
}
