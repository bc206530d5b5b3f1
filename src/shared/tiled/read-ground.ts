/** Reads a map whose whole ground is one layer of tiles, as a string per row. */

import { accept, type Checked } from "../checked.ts";
import { placeObject, placeTiles } from "./grid.ts";
import type { TiledMap, TileLayer } from "./model.ts";
import { findOwnTiles, tilesetName } from "./own-tilesets.ts";
import type { TiledProblem } from "./problems.ts";
import { nameKey } from "./spelling.ts";

export type GroundProblem =
  | { code: "ground-missing"; layer: string }
  | { code: "tile-unknown"; tile: number; last: number; column: number; row: number }
  | { code: "tile-outside"; column: number; row: number };

type ReadProblem = GroundProblem | TiledProblem;

export interface GroundFormat {
  readonly layer: string;
  readonly tileset: string;
  /** In the order of the tileset. */
  readonly symbols: readonly string[];
  /** A copy of the tileset may stop after this many, if not all are needed. */
  readonly fewestTiles?: number;
  /** Stands for an empty cell. */
  readonly blank: string;
}

export function readGround(map: TiledMap, format: GroundFormat): Checked<string[], ReadProblem> {
  const { rows, problems } = surveyGround(map, format);
  return rows && problems.length === 0 ? accept(rows) : { ok: false, problems };
}

/**
 * What can be read, with the first tile that has each fault. Layers that share the name are read
 * bottom to top. Other layers may hold decoration, but none of the game's tiles.
 */
export function surveyGround(
  map: TiledMap,
  format: GroundFormat,
): { rows?: string[]; problems: readonly ReadProblem[] } {
  const { layer: wanted, symbols, blank } = format;
  const layers = map.layers.filter((layer): layer is TileLayer => layer.kind === "tiles");
  const isGround = ({ name }: TileLayer) => nameKey(name) === wanted;
  if (!layers.some(isGround)) return { problems: [{ code: "ground-missing", layer: wanted }] };
  const own = ownTilesOf(map, format);
  if (!own.ok) return own;

  const rows = Array.from({ length: map.height }, () => Array<string>(map.width).fill(blank));
  const problems: ReadProblem[] = [];
  const report = (problem: ReadProblem) => {
    if (!problems.some(({ code }) => code === problem.code)) problems.push(problem);
  };
  for (const layer of layers) {
    const isRead = isGround(layer);
    for (const { tile, ...at } of placeTiles(map, layer)) {
      const [line, symbol, isOwn] = [rows[at.row], symbols[tile.id], own.value(tile)];
      if (!isRead && !isOwn) continue;
      if (!isRead) report({ code: "tile-misplaced", layer: layer.name, wanted });
      else if (!isOwn) report({ code: "tile-foreign", tileset: tilesetName(tile.tileset), ...at });
      else if (!line?.[at.column]) report({ code: "tile-outside", ...at });
      else if (symbol) line[at.column] = symbol;
      else report({ code: "tile-unknown", tile: tile.id + 1, last: symbols.length, ...at });
    }
  }
  return { rows: rows.map((line) => line.join("")), problems };
}

/** For a game that reads no objects: one of its tiles that is placed as an object would be lost. */
export function tileObjectsIn(map: TiledMap, format: GroundFormat): TiledProblem[] {
  const own = ownTilesOf(map, format);
  return map.layers.flatMap((layer) => {
    if (layer.kind !== "objects" || !own.ok) return [];
    const tiles = layer.objects.flatMap((object) => placeObject(map, layer, object).tile ?? []);
    const problem = { code: "tile-misplaced", layer: layer.name, wanted: format.layer } as const;
    return tiles.some(own.value) ? [problem] : [];
  });
}

function ownTilesOf(map: TiledMap, { tileset, symbols: { length }, fewestTiles }: GroundFormat) {
  const tileCount = { min: fewestTiles ?? length, max: length };
  return findOwnTiles(map, { names: [tileset], tileCount });
}
