/** Distance to the door, which measures progress even in levels that climb or double back. */

import type { Point } from "../../../../shared/geometry.ts";
import { clamp } from "../../../../shared/numbers.ts";
import { TILE, type WoodsLevel } from "../../model/level.ts";
import { buildTerrain, neighboursOf, SOLID, Tile } from "../../model/terrain.ts";

const WALL = SOLID & ~(Tile.falseFloor | Tile.bramble);

/** Derived from the level alone, so cached outside the state. */
const distances = new WeakMap<WoodsLevel, Map<number, number>>();

/** The path length in tiles, going round walls and ignoring gravity. */
export function distanceToDoor(map: WoodsLevel, { x, y }: Point): number {
  // In a tall level the flood fill crosses air that cannot be climbed, so use height instead.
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
    for (const next of neighboursOf(cell, columns)) {
      if (!reached.has(next) && !((cells[next] ?? WALL) & WALL)) reached.set(next, distance + 1);
    }
  }
  return reached;
}
