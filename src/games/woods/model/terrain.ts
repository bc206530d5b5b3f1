/** The level's tiles as a grid of numbers. Taking a star or breaking a bramble turns it to air. */

import type { Point } from "../../../shared/geometry.ts";
import type { AnyTerrain, Terrain } from "../../../shared/snapshot.ts";
import { SYMBOL_OF_TILE, TILE, type WoodsLevel } from "./level.ts";

type TileKind = keyof typeof SYMBOL_OF_TILE;

/** Bit flags, so a set of tile kinds is a mask. Air is 0. */
export const Tile = Object.fromEntries(
  Object.keys(SYMBOL_OF_TILE).map((kind, index) => [kind, index === 0 ? 0 : 1 << (index - 1)]),
) as Record<TileKind, number>;

/** Tiles drawn as earth. */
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
export function tileAt(terrain: AnyTerrain, column: number, row: number): number {
  if (column < 0 || column >= terrain.columns) return Tile.block;
  return terrain.cells[row * terrain.columns + column] ?? Tile.air;
}

/** The four adjacent cells. At the left or right edge, the cell itself stands in for one. */
export function neighboursOf(cell: number, columns: number): number[] {
  const column = cell % columns;
  const beside = [column > 0 ? cell - 1 : cell, column < columns - 1 ? cell + 1 : cell];
  return [...beside, cell - columns, cell + columns];
}

/** The middle of a cell's bottom edge. */
export function footOf({ columns }: AnyTerrain, cell: number): Point {
  return { x: ((cell % columns) + 0.5) * TILE, y: (Math.floor(cell / columns) + 1) * TILE };
}
