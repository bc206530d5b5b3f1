/** The names of a tank map's layers, matched loosely to allow for typos. */

import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { nameKey, nearestName } from "../../../../shared/tiled/spelling.ts";
import type { ReadReport } from "./problems.ts";

export const LAYER = {
  ground: "ground",
  playerSpawns: "spawn_players",
  enemySpawns: "spawn_bots",
  eagle: "eagle",
  trees: "trees",
  walls: "walls",
} as const;

const NAMES: readonly string[] = Object.values(LAYER);
const BY_KEY = new Map(NAMES.map((name) => [nameKey(name), name]));

/** Corrects a near miss only if no layer has the exact name, so "walls 2" stays a custom layer. */
export function normaliseLayerNames(map: TiledMap, { warnings }: ReadReport): TiledMap {
  const present = new Set(map.layers.map(({ name }) => nameKey(name)));
  const absent = NAMES.filter((name) => !present.has(nameKey(name)));
  const layers = map.layers.map((layer) => {
    const exact = BY_KEY.get(nameKey(layer.name));
    const read = exact ? undefined : nearestName(layer.name, absent);
    if (read) warnings.push({ code: "name-misspelt", of: "layer", typed: layer.name, read });
    return { ...layer, name: exact ?? read ?? layer.name };
  });
  return { ...map, layers };
}

/** Takes a name from `normaliseLayerNames`. */
export function isGameLayer(name: string): boolean {
  return NAMES.includes(name);
}
