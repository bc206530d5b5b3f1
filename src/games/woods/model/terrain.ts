/** The level's tiles as a grid of numbers. Taking a star or breaking a bramble turns it to air. */

import type { Point } from "../../../shared/geometry.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import { SYMBOL_OF_TILE, TILE, type WoodsLevel } from "./level.ts";

export type TileKind = keyof typeof SYMBOL_OF_TILE;

/** Each kind is its own bit, so that a set of kinds is one number. Air is none. */
export const Tile = Object.fromEntries(
  Object.keys(SYMBOL_OF_TILE).map((kind, index) => [kind, index === 0 ? 0 : 1 << (index - 1)]),
) as Record<TileKind, number>;

/** All that looks like earth. */
export const EARTHEN = Tile.earth | Tile.spikes | Tile.falseFloor;
export const SOLID = EARTHEN | Tile.block | Tile.bramble | Tile.mushroom;

const TILE_OF_SYMBOL = new Map<string, number>(
  Object.entries(SYMBOL_OF_TILE).map(([kind, symbol]) => [symbol, Tile[kind as TileKind]]),
);

export function buildTerrain({ tiles, width, height }: WoodsLevel): Terrain {
  const cells = [...tiles.join("")].map((symbol) => TILE_OF_SYMBOL.get(symbol) ?? Tile.air);
  return { revision: 0, columns: width, rows: height, cells };
}

/** The level has a wall at each end, open sky above, and nothing below. */
export function tileAt(terrain: Terrain, column: number, row: number): number {
  if (column < 0 || column >= terrain.columns) return Tile.block;
  return terrain.cells[row * terrain.columns + column] ?? Tile.air;
}

/** The middle of a cell's bottom edge. */
export function footOf({ columns }: Terrain, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * TILE, y: (Math.floor(cell / columns) + 1) * TILE };
}
