/** Gives an infinite map its edges: the smallest rectangle round its tiles and tile objects. */

import { type Placed, type PlacedObject, placeObject, placeTiles } from "./grid.ts";
import type { Layer, TiledMap } from "./model.ts";

/** The layers are moved so that the rectangle starts at 0,0. An empty map keeps its size. */
export function cropToContents(map: TiledMap): TiledMap {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of map.layers) {
    for (const { column, row, columns = 1, rows = 1 } of tilesOf(map, layer)) {
      left = Math.min(left, column);
      right = Math.max(right, column + columns - 1);
      top = Math.min(top, row);
      bottom = Math.max(bottom, row + rows - 1);
    }
  }
  if (left > right) return map;
  const layers = map.layers.map((layer) => ({
    ...layer,
    offset: { x: layer.offset.x - left * map.tileWidth, y: layer.offset.y - top * map.tileHeight },
  }));
  return { ...map, width: right - left + 1, height: bottom - top + 1, layers };
}

function tilesOf(map: TiledMap, layer: Layer): Iterable<Placed & Partial<PlacedObject>> {
  if (layer.kind === "tiles") return placeTiles(map, layer);
  return layer.objects.map((object) => placeObject(map, layer, object)).filter(({ tile }) => tile);
}
