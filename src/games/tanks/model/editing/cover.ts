/** The part of a map that a tool touches. */

import { type Extent, isInside, type Spot } from "./spots.ts";

/** For each cell in reading order, the sum of its quarters that are touched. */
export type Cover = Uint8Array;

/** Two opposite corners, both inside the map. */
export type Box = readonly [Spot, Spot];

export function coverOfSpots(map: Extent, spots: readonly Spot[]): Cover {
  const cover = new Uint8Array(map.width * map.height);
  for (const spot of spots) {
    if (isInside(map, spot)) touch(cover, map.width, ...spot);
  }
  return cover;
}

/** A box may hold every quarter of the largest map and changes with each move, so none is listed. */
export function coverOfBoxes({ width, height }: Extent, boxes: readonly Box[]): Cover {
  const cover = new Uint8Array(width * height);
  for (const [[x, y], [toX, toY]] of boxes) {
    const [left, right] = [Math.min(x, toX), Math.max(x, toX)];
    for (let down = Math.min(y, toY); down <= Math.max(y, toY); down++) {
      for (let across = left; across <= right; across++) touch(cover, width, across, down);
    }
  }
  return cover;
}

function touch(cover: Cover, width: number, x: number, y: number): void {
  const index = (y >> 1) * width + (x >> 1);
  cover[index] = (cover[index] ?? 0) | (1 << ((y & 1) * 2 + (x & 1)));
}
