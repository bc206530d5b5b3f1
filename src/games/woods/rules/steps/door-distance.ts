/** How far through a level a place is, in levels that climb or double back too. */

import type { Point } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import { TILE, type WoodsLevel } from "../../model/level.ts";
import { buildTerrain, SOLID, Tile } from "../../model/terrain.ts";

const WALL = SOLID & ~(Tile.falseFloor | Tile.bramble);

/** They depend on the level alone, so they are cached here and not copied with every state. */
const distances = new WeakMap<WoodsLevel, Map<number, number>>();

/** In tiles, through the air and round walls, from a hero's feet. */
export function distanceToDoor(map: WoodsLevel, { x, y }: Point): number {
  // Most of a tall level's air cannot be climbed, so there only height tells.
  if (map.height > map.width) return y / TILE;
  if (!distances.has(map)) distances.set(map, floodFromDoor(map));
  const row = clamp(Math.floor((y - 1) / TILE), 0, map.height - 1);
  const cell = row * map.width + Math.floor(x / TILE);
  return distances.get(map)?.get(cell) ?? Number.POSITIVE_INFINITY;
}

function floodFromDoor(map: WoodsLevel): Map<number, number> {
  const { cells, columns } = buildTerrain(map);
  const reached = new Map(cells.flatMap((tile, cell) => (tile === Tile.door ? [[cell, 0]] : [])));
  for (const [cell, distance] of reached) {
    const column = cell % columns;
    const beside = [column > 0 ? cell - 1 : cell, column < columns - 1 ? cell + 1 : cell];
    for (const next of [...beside, cell - columns, cell + columns]) {
      if (!reached.has(next) && !((cells[next] ?? WALL) & WALL)) reached.set(next, distance + 1);
    }
  }
  return reached;
}
