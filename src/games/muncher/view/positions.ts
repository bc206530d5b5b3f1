/** Where things are drawn. Lengths are art pixels, unless they are said to be the rules' units. */

import { Interpolator } from "../../../main/render/interpolator.ts";
import type { Point, Size } from "../../../shared/geometry.ts";
import { clamp } from "../../../shared/numbers.ts";
import { Direction, type Ground, type Spot, widthOf } from "../model/cells.ts";
import { CELL, MUNCHER_ENTITIES, type MuncherEntity } from "../model/snapshot.ts";

export const CELL_PIXELS = 16;

/** A player's shape, from the middle of their animal and from the edge of the field. */
const SHAPE = { across: 9, up: 12, margin: 5, side: 10 };

export function sizeOf(ground: Ground): Size {
  return { width: widthOf(ground) * CELL_PIXELS, height: ground.length * CELL_PIXELS };
}

export function middleOf({ column, row }: Spot): Point {
  return { x: (column + 0.5) * CELL_PIXELS, y: (row + 0.5) * CELL_PIXELS };
}

export function fromUnits({ x, y }: Point): Point {
  return { x: (x * CELL_PIXELS) / CELL, y: (y * CELL_PIXELS) / CELL };
}

/** In the rules' units. Tunnels and the Orchard's steps are jumps. */
export function createMotion(): Interpolator<MuncherEntity> {
  const { unpack } = MUNCHER_ENTITIES;
  return new Interpolator({ unpack, longestSlide: 3 * CELL, shortestJump: CELL });
}

/** A player's shape floats behind their animal's head, clear of its coat, and stays inside the field. */
export function placeShape({ x, y, facing }: MuncherEntity, { width, height }: Size): Point {
  const { across, up, margin } = SHAPE;
  const side = facing === Direction.right ? -1 : 1;
  return {
    x: clamp(x + side * across, margin, width - margin),
    y: clamp(y - up, margin, height - margin),
  };
}

/** Moves `shape` toward the field's middle until it covers none of the `earlier` ones. */
export function moveClear(shape: Point, earlier: readonly Point[], { width }: Size): void {
  const way = shape.x < width / 2 ? 1 : -1;
  for (const _pass of earlier) {
    for (const { x, y } of earlier) {
      if (Math.max(Math.abs(shape.x - x), Math.abs(shape.y - y)) < SHAPE.side)
        shape.x = x + way * SHAPE.side;
    }
  }
}
