/**
 * Writes a draft, finished or not, as a Tiled map that reads back the same. Walls are tiles, which
 * are quicker to edit than objects. Only Tiled needs TILESET_FILE; see editor/export-map.ts.
 */

import { writeTmxMap } from "../../../../shared/tiled/write-tmx.ts";
import { brickQuarters, type Cell, EMPTY, ICE, STEEL, TREES, WATER } from "../level.ts";
import type { MapDraft } from "./draft.ts";
import { LAYER } from "./layer-names.ts";
import { normaliseName } from "./settings.ts";
import { brickTile, TILE, TILE_SIZE } from "./tile-meanings.ts";

export const TILESET_FILE = "tanks.tsx";
export const TILESET_IMAGE = "tanks.png";

const TILE_OF_SYMBOL: Readonly<Record<string, number>> = {
  [WATER]: TILE.water,
  [ICE]: TILE.ice,
  [STEEL]: TILE.steel,
  [TREES]: TILE.trees,
};

export function writeTmx(draft: MapDraft): string {
  const { width, height, biome, mix } = draft;
  const painted = (rows: string[], empty = 0) =>
    [...rows.join("")].map((symbol) => (symbol === EMPTY ? empty : tileOf(symbol)));
  const marked = (cells: Cell[], tile: number) => {
    const tiles = new Array<number>(width * height).fill(0);
    for (const [column, row] of cells) tiles[row * width + column] = tile;
    return tiles;
  };
  return writeTmxMap({
    width,
    height,
    tileSize: TILE_SIZE,
    tileset: TILESET_FILE,
    properties: { name: normaliseName(draft.name), biome, ...mix },
    layers: [
      { name: LAYER.ground, tiles: painted(draft.ground, TILE.ground) },
      { name: LAYER.walls, tiles: painted(draft.walls) },
      { name: LAYER.trees, tiles: painted(draft.trees) },
      { name: LAYER.playerSpawns, tiles: marked(draft.playerSpawns, TILE.playerSpawn) },
      { name: LAYER.enemySpawns, tiles: marked(draft.enemySpawns, TILE.enemySpawn) },
      {
        name: LAYER.eagle,
        objects: draft.eagles.map(([column, row]) => ({ column, row, tile: TILE.eagle })),
      },
    ],
  });
}

function tileOf(symbol: string): number {
  return TILE_OF_SYMBOL[symbol] ?? brickTile(brickQuarters(symbol));
}
