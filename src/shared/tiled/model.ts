/**
 * A Tiled map, free of the file format it came in and of any game. Groups are dissolved: their
 * layers are listed in drawing order with the groups' offsets and visibility folded in. Positions
 * and sizes are pixels, except where cells are named.
 */

/** Colours and files are strings, object references are ids, and custom classes nest. */
export type PropertyValue = string | number | boolean | Properties | readonly PropertyValue[];
export type Properties = ReadonlyMap<string, PropertyValue>;

/** What Tiled lets a map maker attach to almost anything. */
export interface Described {
  /** Saved as `class` or `type`, depending on Tiled's version. Empty if there is none. */
  readonly className: string;
  readonly properties: Properties;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface TiledMap extends Described {
  /** In cells. An infinite map is as large as what it holds, and moved to start at 0,0. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** In rising order of `firstGlobalId`. */
  readonly tilesets: readonly Tileset[];
  readonly layers: readonly Layer[];
}

export interface Tileset {
  readonly firstGlobalId: number;
  /** The path of its own file, as the map gives it. Undefined if it is embedded. */
  readonly source: string | undefined;
  /** Undefined if its file did not come along. */
  readonly definition: TilesetDefinition | undefined;
}

export interface TilesetDefinition extends Described {
  readonly name: string;
  /** The path of its picture. Empty if each tile has its own. */
  readonly image: string;
  /** Zero if it does not say. */
  readonly tileCount: number;
  /** Where a tile object's position lies on it: 0,0 is its top left and 1,1 its bottom right. */
  readonly objectAnchor: Point;
  /** The tiles that the tileset says something about, by id. Ids count from 0. */
  readonly tiles: ReadonlyMap<number, Described>;
}

export interface LayerBase extends Described {
  readonly name: string;
  /** The names of the groups that hold it, outermost first. */
  readonly groups: readonly string[];
  readonly visible: boolean;
  readonly offset: Point;
}

/** A rectangle of cells. A finite layer has one, at 0,0; an infinite one may have many. */
export interface Chunk {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
  /** Row by row, with flip flags. Zero is an empty cell. */
  readonly globalIds: Uint32Array;
}

export interface TileLayer extends LayerBase {
  readonly kind: "tiles";
  readonly chunks: readonly Chunk[];
}

export interface ObjectLayer extends LayerBase {
  readonly kind: "objects";
  readonly objects: readonly MapObject[];
}

export type Layer = TileLayer | ObjectLayer;

export type Shape =
  | { readonly kind: "rectangle" | "ellipse" | "point" }
  /** A tile from a template is numbered by the template's `tilesets`, and not by the map's. */
  | { readonly kind: "tile"; readonly globalId: number; readonly tilesets?: readonly Tileset[] }
  /** The points are relative to the object's position. */
  | { readonly kind: "polygon" | "polyline"; readonly points: readonly Point[] }
  | { readonly kind: "text"; readonly text: string };

/** Its position is within its layer: the layer's offset is still to be added. */
export interface MapObject extends Described, Point {
  readonly id: number;
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Degrees clockwise about its position. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly shape: Shape;
}
