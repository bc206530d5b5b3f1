/**
 * Turns the global ids that layers and objects hold into tiles. A global id numbers the tiles of
 * all the map's tilesets in one run, and its top four bits are flags.
 */

import type { Tileset } from "./model.ts";

export const MAX_GLOBAL_ID = 0xffff_ffff;

/** The fourth flag turns hexagonal tiles, and means nothing on an orthogonal map. */
export const FLIP = { horizontal: 0x8000_0000, vertical: 0x4000_0000, diagonal: 0x2000_0000 };
const WITHOUT_FLAGS = 0x0fff_ffff;

/** The diagonal flip swaps x and y, and applies before the other two. */
export type Flips = Readonly<Record<keyof typeof FLIP, boolean>>;

export interface Tile {
  /** Undefined if no tileset claims the tile; `id` then counts as if one began at global id 1. */
  readonly tileset: Tileset | undefined;
  /** Within its tileset, from 0. */
  readonly id: number;
  readonly flips: Flips;
}

/** Gives undefined for an empty cell. */
export function resolveTile(tilesets: readonly Tileset[], globalId: number): Tile | undefined {
  const number = globalId & WITHOUT_FLAGS;
  if (number === 0) return undefined;
  const tileset = findTileset(tilesets, number);
  return {
    tileset,
    id: number - (tileset?.firstGlobalId ?? 1),
    flips: {
      horizontal: (globalId & FLIP.horizontal) !== 0,
      vertical: (globalId & FLIP.vertical) !== 0,
      diagonal: (globalId & FLIP.diagonal) !== 0,
    },
  };
}

/** The last tileset that starts at or before the number. It bisects, since it runs per cell. */
function findTileset(tilesets: readonly Tileset[], number: number): Tileset | undefined {
  let low = 0;
  let high = tilesets.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((tilesets[middle]?.firstGlobalId ?? 0) <= number) low = middle + 1;
    else high = middle;
  }
  return tilesets[low - 1];
}
