/** The names of a tank map's layers. People retype names, so small differences do not count. */

import type { TiledMap } from "../../../../shared/tiled/model.ts";
import { nameKey, nearestName } from "../../../../shared/tiled/spelling.ts";
import type { Findings } from "./problems.ts";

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

/** A misspelt name counts only where no layer has the right one: "walls 2" is the maker's own. */
export function withUsualLayerNames(map: TiledMap, { warnings }: Findings): TiledMap {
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

/** Takes a name from `withUsualLayerNames`. */
export function isGameLayer(name: string): boolean {
  return NAMES.includes(name);
}
