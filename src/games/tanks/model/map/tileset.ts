/** Recognises the tank tileset among a map's, under whatever name it was saved. */

import { type PlacedObject, placeObject, placeTiles } from "../../../../shared/tiled/grid.ts";
import type { Layer, TiledMap, Tileset } from "../../../../shared/tiled/model.ts";
import {
  findOwnTiles,
  type GameTileset,
  hasGameName,
  type IsOwnTile,
} from "../../../../shared/tiled/own-tilesets.ts";
import { LAYER } from "./layer-names.ts";
import type { ReadReport } from "./problems.ts";
import { LAST_TILE, TILE } from "./tile-meanings.ts";

/** TanksBattle's is called "tileds", and ends at the enemy spawn. */
const TANK_TILESET: GameTileset = {
  names: ["tanks", "tileds"],
  tileCount: { min: TILE.enemySpawn, max: LAST_TILE },
};

const MARKER_OF_LAYER = new Map<string, number>([
  [LAYER.playerSpawns, TILE.playerSpawn],
  [LAYER.enemySpawns, TILE.enemySpawn],
  [LAYER.eagle, TILE.eagle],
]);

/** Recognises it by name, by its tiles' classes, or by its marker tiles being in their layers. */
export function findTankTiles(map: TiledMap, { problems }: ReadReport): IsOwnTile {
  const proven = new Set(map.tilesets.filter(hasTankClasses));
  for (const layer of map.layers) {
    const marker = MARKER_OF_LAYER.get(layer.name);
    if (!marker) continue;
    for (const { tile } of piecesOf(map, layer)) {
      if (tile?.tileset && tile.id + 1 === marker) proven.add(tile.tileset);
    }
  }
  const own = findOwnTiles(map, TANK_TILESET, proven);
  if (own.ok) return own.value;
  problems.push(...own.problems);
  return () => true;
}

/**
 * The name of a missing tileset file, if it matters. The file sets the anchor of tile objects; the
 * two known tilesets use the bottom left, so they matter only when an object lands outside the map.
 */
export function missedTileset({ tile }: PlacedObject, isOutside: boolean): string | undefined {
  const tileset = tile?.tileset;
  if (!tileset || tileset.definition) return undefined;
  return isOutside || !hasGameName(tileset, TANK_TILESET) ? tileset.source : undefined;
}

function hasTankClasses({ definition }: Tileset): boolean {
  const classOf = (tile: number) => definition?.tiles.get(tile - 1)?.className;
  return classOf(TILE.steel) === "steel" && classOf(TILE.eagle) === "eagle";
}

function piecesOf(map: TiledMap, layer: Layer) {
  if (layer.kind === "tiles") return placeTiles(map, layer);
  return layer.objects.map((object) => placeObject(map, layer, object));
}
