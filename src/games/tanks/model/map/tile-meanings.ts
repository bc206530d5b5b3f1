/** Tiles are identified by number alone, as in TanksBattle, so the tileset file is not needed. */

import type { Flips } from "../../../../shared/tiled/tiles.ts";
import { QUARTER } from "../level.ts";

type Plain = "ground" | "water" | "ice" | "trees" | "steel" | "crate";
export type Marker = "eagle" | "player-spawn" | "enemy-spawn";

export type Meaning =
  { readonly kind: Plain | Marker } | { readonly kind: "brick"; readonly quarters: number };

const { topLeft, topRight, bottomLeft, bottomRight } = QUARTER;
export const WHOLE = topLeft | topRight | bottomLeft | bottomRight;

const brick = (quarters: number): Meaning => ({ kind: "brick", quarters });

/** The side of a tile in the tileset that the game gives out, in pixels. */
export const TILE_SIZE = 16;

/** The numbers of the tiles that are not brick. */
export const TILE = {
  ground: 1,
  water: 2,
  trees: 12,
  steel: 13,
  eagle: 14,
  crate: 15,
  playerSpawn: 16,
  enemySpawn: 17,
  ice: 24,
} as const;

/** By the tile's number in its tileset, counted from 1. */
export const TILE_MEANINGS: Readonly<Record<number, Meaning>> = {
  [TILE.ground]: { kind: "ground" },
  [TILE.water]: { kind: "water" },
  3: brick(WHOLE - topRight),
  4: brick(WHOLE - bottomRight),
  5: brick(WHOLE - topLeft),
  6: brick(WHOLE - bottomLeft),
  7: brick(bottomLeft | bottomRight),
  8: brick(topLeft | bottomLeft),
  9: brick(topRight | bottomRight),
  10: brick(topLeft | topRight),
  11: brick(WHOLE),
  [TILE.trees]: { kind: "trees" },
  [TILE.steel]: { kind: "steel" },
  [TILE.eagle]: { kind: "eagle" },
  [TILE.crate]: { kind: "crate" },
  [TILE.playerSpawn]: { kind: "player-spawn" },
  [TILE.enemySpawn]: { kind: "enemy-spawn" },
  18: brick(bottomLeft),
  19: brick(topRight),
  20: brick(bottomRight),
  21: brick(topLeft),
  22: brick(topRight | bottomLeft),
  23: brick(topLeft | bottomRight),
  [TILE.ice]: { kind: "ice" },
};

export const LAST_TILE = Object.keys(TILE_MEANINGS).length;

const BRICK_TILES = new Map(
  Object.entries(TILE_MEANINGS).flatMap(([tile, meaning]) =>
    meaning.kind === "brick" ? [[meaning.quarters, Number(tile)] as const] : [],
  ),
);

/** Each of the fifteen shapes has a tile; no quarters at all give 0. */
export function brickTile(quarters: number): number {
  return BRICK_TILES.get(quarters) ?? 0;
}

/** The quarters of a part-brick as Tiled shows it: flipped, diagonal first, and then turned. */
export function orientQuarters(quarters: number, flips: Flips, quarterTurns: number): number {
  let shape = quarters;
  if (flips.diagonal) shape = flipDiagonally(shape);
  if (flips.horizontal) shape = flipHorizontally(shape);
  if (flips.vertical) shape = swap(swap(shape, topLeft, bottomLeft), topRight, bottomRight);
  for (let turn = 0; turn < quarterTurns; turn++) shape = flipHorizontally(flipDiagonally(shape));
  return shape;
}

function flipDiagonally(quarters: number): number {
  return swap(quarters, topRight, bottomLeft);
}

function flipHorizontally(quarters: number): number {
  return swap(swap(quarters, topLeft, topRight), bottomLeft, bottomRight);
}

function swap(quarters: number, first: number, second: number): number {
  const rest = quarters & ~(first | second);
  return rest | (quarters & first ? second : 0) | (quarters & second ? first : 0);
}
