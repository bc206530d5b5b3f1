/**
 * Finds the cell in which Tiled shows a tile or an object, for games that live on the grid.
 * Offsets are applied, and whatever is slightly off the grid goes to the nearest cell. The cell
 * may lie outside the map.
 */

import type { MapObject, ObjectLayer, Point, TiledMap, TileLayer } from "./model.ts";
import { resolveTile, type Tile } from "./tiles.ts";

export const BOTTOM_LEFT: Point = { x: 0, y: 1 };
const TOP_LEFT: Point = { x: 0, y: 0 };
const RADIANS_PER_DEGREE = Math.PI / 180;

export interface Placed {
  readonly column: number;
  readonly row: number;
}

export interface PlacedTile extends Placed {
  readonly tile: Tile;
}

/** In pixels, from the map's top left. */
export interface Bounds extends Point {
  readonly width: number;
  readonly height: number;
}

/** Its column and row are those of the top left cell that it covers. */
export interface PlacedObject extends Placed {
  /** How many cells it covers each way: one at least. */
  readonly columns: number;
  readonly rows: number;
  /** Where it lies before it is moved to the grid. */
  readonly bounds: Bounds;
  /** It is turned so far from a quarter turn that Tiled shows it in other cells. */
  readonly isSlanted: boolean;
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

export function placeObject(map: TiledMap, layer: ObjectLayer, object: MapObject): PlacedObject {
  const { shape, rotation } = object;
  const tile =
    shape.kind === "tile" ? resolveTile(shape.tilesets ?? map.tilesets, shape.globalId) : undefined;
  const turns = Math.round(rotation / 90);
  const quarterTurns = turns & 3;
  let box = outlineOf(map, object, tile);
  for (let turn = 0; turn < quarterTurns; turn++) {
    box = { x: -box.y - box.height, y: box.x, width: box.height, height: box.width };
  }
  const x = layer.offset.x + object.x + box.x;
  const y = layer.offset.y + object.y + box.y;
  const [column, columns] = snapSpan(x, box.width, map.tileWidth);
  const [row, rows] = snapSpan(y, box.height, map.tileHeight);
  const across = reachOf(box.x, box.width, columns) / map.tileWidth;
  const down = reachOf(box.y, box.height, rows) / map.tileHeight;
  const slant = Math.abs(rotation - turns * 90) * RADIANS_PER_DEGREE;
  const isSlanted = slant * Math.sqrt(across * across + down * down) > 0.5;
  const bounds = { ...box, x, y };
  return { column, row, columns, rows, bounds, isSlanted, object, tile, quarterTurns };
}

/** The first of the steps of a grid that a span covers, and how many: one at least. */
export function snapSpan(start: number, length: number, step: number): [number, number] {
  const count = Math.max(1, Math.round(length / step));
  return [Math.floor((start + length / 2) / step - (count - 1) / 2), count];
}

/** Before it is turned, and from its own position. */
function outlineOf(map: TiledMap, object: MapObject, tile: Tile | undefined): Bounds {
  const { shape } = object;
  if (shape.kind === "point") return boundsOf([]);
  if ("points" in shape) return boundsOf(shape.points);
  const anchor = tile ? (tile.tileset?.definition?.objectAnchor ?? BOTTOM_LEFT) : TOP_LEFT;
  // A tile object saved without a size is as large as its tile.
  const width = object.width || (tile ? map.tileWidth : 0);
  const height = object.height || (tile ? map.tileHeight : 0);
  const corner = { x: -anchor.x * width, y: -anchor.y * height };
  return boundsOf([corner, { x: corner.x + width, y: corner.y + height }]);
}

/** A template's points are shared by all its objects, so they are measured once. */
const measured = new WeakMap<readonly Point[], Bounds>();

function boundsOf(points: readonly Point[]): Bounds {
  const known = measured.get(points);
  if (known) return known;
  let { x: left, y: top } = points[0] ?? TOP_LEFT;
  let [right, bottom] = [left, top];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const bounds = { x: left, y: top, width: right - left, height: bottom - top };
  if (points.length > 2) measured.set(points, bounds);
  return bounds;
}

/** How far the middle of the farthest cell lies from the point that the object turns about. */
function reachOf(start: number, length: number, cells: number): number {
  const half = length / cells / 2;
  return Math.max(Math.abs(start + half), Math.abs(start + length - half));
}
