/** The quarters that a brick object covers. Tiled stretches the tile's picture over the object. */

import { type PlacedObject, snapSpan } from "../../../../shared/tiled/grid.ts";
import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { QUARTER } from "../level.ts";

const QUARTER_AT = [
  [QUARTER.topLeft, QUARTER.topRight],
  [QUARTER.bottomLeft, QUARTER.bottomRight],
];

/** In half cells. */
type Span = readonly [first: number, count: number];

interface BrickArea {
  readonly across: Span;
  readonly down: Span;
}

/** A side of a whole number of cells goes to the nearest cell, and any other to the nearest half. */
export function brickAreaOf(map: TiledMap, placed: PlacedObject): BrickArea {
  const { bounds, column, columns, row, rows } = placed;
  const span = (start: number, length: number, cell: number, whole: Span): Span =>
    Math.round((2 * length) / cell) % 2 === 1 ? snapSpan(start, length, cell / 2) : whole;
  return {
    across: span(bounds.x, bounds.width, map.tileWidth, [2 * column, 2 * columns]),
    down: span(bounds.y, bounds.height, map.tileHeight, [2 * row, 2 * rows]),
  };
}

/** `shape` is the tile's quarters, already flipped and turned. */
export function stretchBrick(
  { across: [left, width], down: [top, height] }: BrickArea,
  shape: number,
  add: (column: number, row: number, quarter: number) => void,
): void {
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const shown = quarterAt(Number(2 * (x - left) >= width), Number(2 * (y - top) >= height));
      if (shape & shown) add(x >> 1, y >> 1, quarterAt(x & 1, y & 1));
    }
  }
}

function quarterAt(x: number, y: number): number {
  return QUARTER_AT[y]?.[x] ?? 0;
}
