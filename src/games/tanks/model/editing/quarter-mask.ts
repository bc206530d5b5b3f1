/** The part of a map that a tool touches. */

import { type Extent, isInside, type Subcell } from "./subcells.ts";

/** For each cell in reading order, a bit mask of the quarters that are touched. */
export type QuarterMask = Uint8Array;

/** Two opposite corners, both inside the map. */
export type Box = readonly [Subcell, Subcell];

export function maskOfSubcells(map: Extent, subcells: readonly Subcell[]): QuarterMask {
  const mask = new Uint8Array(map.width * map.height);
  for (const subcell of subcells) {
    if (isInside(map, subcell)) touch(mask, map.width, ...subcell);
  }
  return mask;
}

/** Fills the mask directly: listing a large box's quarters on every pointer move is too slow. */
export function maskOfBoxes({ width, height }: Extent, boxes: readonly Box[]): QuarterMask {
  const mask = new Uint8Array(width * height);
  for (const [[x, y], [toX, toY]] of boxes) {
    const [left, right] = [Math.min(x, toX), Math.max(x, toX)];
    for (let down = Math.min(y, toY); down <= Math.max(y, toY); down++) {
      for (let across = left; across <= right; across++) touch(mask, width, across, down);
    }
  }
  return mask;
}

function touch(mask: QuarterMask, width: number, x: number, y: number): void {
  const index = (y >> 1) * width + (x >> 1);
  mask[index] = (mask[index] ?? 0) | (1 << ((y & 1) * 2 + (x & 1)));
}
