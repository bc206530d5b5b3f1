/**
 * Finds the cell in which Tiled shows a tile or an object, for games that live on the grid.
 * Offsets are applied, and whatever is slightly off the grid goes to the nearest cell. The cell
 * may lie outside the map.
 */

import type { MapObject, ObjectLayer, Point, TiledMap, TileLayer } from "./model.ts";
import { resolveTile, type Tile } from "./tiles.ts";

export const BOTTOM_LEFT: Point = { x: 0, y: 1 };
const TOP_LEFT: Point = { x: 0, y: 0 };

export interface Placed {
  readonly column: number;
  readonly row: number;
}

export interface PlacedTile extends Placed {
  readonly tile: Tile;
}

export interface PlacedObject extends Placed {
  readonly object: MapObject;
  /** Undefined unless it is a tile object. */
  readonly tile: Tile | undefined;
  /** Its rotation to the nearest quarter turn clockwise, from 0 to 3. */
  readonly quarterTurns: number;
}

/** The cells of a layer that are not empty. */
export function* placeTiles(map: TiledMap, layer: TileLayer): Generator<PlacedTile> {
  for (const chunk of layer.chunks) {
    const left = chunk.column + Math.round(layer.offset.x / map.tileWidth);
    const top = chunk.row + Math.round(layer.offset.y / map.tileHeight);
    for (const [index, globalId] of chunk.globalIds.entries()) {
      const tile = resolveTile(map.tilesets, globalId);
      if (!tile) continue;
      const row = top + Math.floor(index / chunk.width);
      yield { column: left + (index % chunk.width), row, tile };
    }
  }
}

/** An object larger than a cell is in the cell at its anchor. */
export function placeObject(map: TiledMap, layer: ObjectLayer, object: MapObject): PlacedObject {
  const { shape } = object;
  const tile =
    shape.kind === "tile" ? resolveTile(shape.tilesets ?? map.tilesets, shape.globalId) : undefined;
  const anchor = tile ? (tile.tileset?.definition?.objectAnchor ?? BOTTOM_LEFT) : TOP_LEFT;
  // A tile object saved without a size is as large as its tile.
  const width = Math.min(object.width || (tile ? map.tileWidth : 0), map.tileWidth);
  const height = Math.min(object.height || (tile ? map.tileHeight : 0), map.tileHeight);
  const quarterTurns = Math.round(object.rotation / 90) & 3;
  let toMiddle = { x: (0.5 - anchor.x) * width, y: (0.5 - anchor.y) * height };
  for (let turn = 0; turn < quarterTurns; turn++) toMiddle = { x: -toMiddle.y, y: toMiddle.x };
  return {
    column: Math.floor((layer.offset.x + object.x + toMiddle.x) / map.tileWidth),
    row: Math.floor((layer.offset.y + object.y + toMiddle.y) / map.tileHeight),
    object,
    tile,
    quarterTurns,
  };
}
