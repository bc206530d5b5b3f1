/** Converts map cells to screen pixels, for the upright or the rotated map. */

import type { Point } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { type Field, groundAt, isRoad } from "../model/ground.ts";
import { toMap, toScreen } from "../model/rotation.ts";
import { FULL, type TowerEntity } from "../model/snapshot.ts";

export const CELL_PIXELS = 16;

export class Layout {
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;

  constructor(
    readonly field: Field,
    readonly isTurned: boolean,
  ) {
    this.columns = isTurned ? field.height : field.width;
    this.rows = isTurned ? field.width : field.height;
    this.width = this.columns * CELL_PIXELS;
    this.height = this.rows * CELL_PIXELS;
  }

  place(point: Point): Point {
    const { x, y } = toScreen(this.field, this.isTurned, point);
    return { x: x * CELL_PIXELS, y: y * CELL_PIXELS };
  }

  placeEntity({ x, y }: TowerEntity): Point {
    return this.place({ x: x / FULL, y: y / FULL });
  }

  /** The way that an entity faces on the screen, as a vector of length 1. */
  headingOf({ headingX, headingY }: TowerEntity): Point {
    const x = headingX / FULL;
    const y = headingY / FULL;
    return this.isTurned ? { x: y, y: -x } : { x, y };
  }

  /** By screen column and row, clamped to the map's edges. */
  groundAt(column: number, row: number): string | undefined {
    const { x, y } = toMap(this.field, this.isTurned, {
      x: clamp(column, 0, this.columns - 1) + 0.5,
      y: clamp(row, 0, this.rows - 1) + 0.5,
    });
    return groundAt(this.field, Math.floor(x), Math.floor(y));
  }

  /** A bit for each side of a cell that has road: 1 top, 2 right, 4 bottom and 8 left. */
  roadSides(column: number, row: number): number {
    const bit = (x: number, y: number) =>
      Number(this.contains(x, y) && isRoad(this.groundAt(x, y)));
    return (
      bit(column, row - 1) +
      2 * bit(column + 1, row) +
      4 * bit(column, row + 1) +
      8 * bit(column - 1, row)
    );
  }

  contains(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows;
  }
}

/** The nearest of `count` frames whose headings run clockwise from the right. */
export function frameFacing({ x, y }: Point, count: number): number {
  return (Math.round((Math.atan2(y, x) / (2 * Math.PI)) * count) + count) % count;
}

/** The cell that holds a point of the map. */
export function cellAt({ width }: Field, x: number, y: number): number {
  return Math.floor(y) * width + Math.floor(x);
}
