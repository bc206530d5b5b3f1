/**
 * What each tile of a tank map stands for. The meaning comes from the tile's number alone, as in
 * the desktop game TanksBattle, so the tileset's file is never needed.
 */

import type { Flips } from "../../../tiled/tiles.ts";
import { QUARTER } from "../level.ts";

type Plain = "ground" | "water" | "ice" | "trees" | "steel" | "crate";
type Marker = "eagle" | "player-spawn" | "enemy-spawn";

export type Meaning =
  { readonly kind: Plain | Marker } | { readonly kind: "brick"; readonly quarters: number };

const { topLeft, topRight, bottomLeft, bottomRight } = QUARTER;
const WHOLE = topLeft | topRight | bottomLeft | bottomRight;

const brick = (quarters: number): Meaning => ({ kind: "brick", quarters });

/** By the tile's number in its tileset, counted from 1. */
export const TILE_MEANINGS: Readonly<Record<number, Meaning>> = {
  1: { kind: "ground" },
  2: { kind: "water" },
  3: brick(WHOLE - topRight),
  4: brick(WHOLE - bottomRight),
  5: brick(WHOLE - topLeft),
  6: brick(WHOLE - bottomLeft),
  7: brick(bottomLeft | bottomRight),
  8: brick(topLeft | bottomLeft),
  9: brick(topRight | bottomRight),
  10: brick(topLeft | topRight),
  11: brick(WHOLE),
  12: { kind: "trees" },
  13: { kind: "steel" },
  14: { kind: "eagle" },
  15: { kind: "crate" },
  16: { kind: "player-spawn" },
  17: { kind: "enemy-spawn" },
  18: brick(bottomLeft),
  19: brick(topRight),
  20: brick(bottomRight),
  21: brick(topLeft),
  22: brick(topRight | bottomLeft),
  23: brick(topLeft | bottomRight),
  24: { kind: "ice" },
};

export const LAST_TILE = Object.keys(TILE_MEANINGS).length;

/** The quarters of a part-brick as Tiled shows it: flipped, diagonal first, and then turned. */
export function orientQuarters(quarters: number, flips: Flips, quarterTurns: number): number {
  let shape = quarters;
  if (flips.diagonal) shape = flipDiagonally(shape);
  if (flips.horizontal) shape = flipHorizontally(shape);
  if (flips.vertical) shape = flipVertically(shape);
  for (let turn = 0; turn < quarterTurns; turn++) shape = flipHorizontally(flipDiagonally(shape));
  return shape;
}

function flipDiagonally(quarters: number): number {
  return swap(quarters, topRight, bottomLeft);
}

function flipHorizontally(quarters: number): number {
  return swap(swap(quarters, topLeft, topRight), bottomLeft, bottomRight);
}

function flipVertically(quarters: number): number {
  return swap(swap(quarters, topLeft, bottomLeft), topRight, bottomRight);
}

function swap(quarters: number, first: number, second: number): number {
  const rest = quarters & ~(first | second);
  return rest | (quarters & first ? second : 0) | (quarters & second ? first : 0);
}
