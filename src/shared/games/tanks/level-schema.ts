/** Checks a level that did not come from the map reader: one inside a replay, say. */

import * as v from "valibot";
import { integer, text } from "../../formats/schemas.ts";
import {
  BIOMES,
  ENEMY_KINDS,
  MAP_SIDE,
  MAX_ENEMIES,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "./level.ts";

/** An object with one value of the same kind for each kind of enemy. */
export function perEnemyKind<Schema extends v.GenericSchema>(schema: Schema) {
  return v.object(v.entriesFromList(ENEMY_KINDS, schema));
}

const side = integer(MAP_SIDE.min, MAP_SIDE.max);
const cell = v.strictTuple([integer(0, MAP_SIDE.max), integer(0, MAP_SIDE.max)]);
const layer = (symbols: RegExp) => v.array(v.pipe(v.string(), v.regex(symbols)));

function layersFit({ ground, walls, trees, width, height }: TankLevel): boolean {
  return [ground, walls, trees].every(
    (rows) => rows.length === height && rows.every((row) => row.length === width),
  );
}

function placesFit({ eagle, playerSpawns, enemySpawns, width, height }: TankLevel): boolean {
  const places = [eagle, ...playerSpawns, ...enemySpawns];
  const inside = places.every(([column, row]) => column < width && row < height);
  return inside && new Set(places.map(String)).size === places.length;
}

function mixFits(mix: TankLevel["mix"]): boolean {
  const total = Object.values(mix).reduce((sum, count) => sum + count);
  return total >= 1 && total <= MAX_ENEMIES;
}

export const levelSchema: v.GenericSchema<unknown, TankLevel> = v.pipe(
  v.object({
    name: text(MAX_LEVEL_NAME_LENGTH),
    biome: v.picklist(BIOMES),
    width: side,
    height: side,
    ground: layer(/^[.~=]*$/),
    walls: layer(/^[.@1-9a-f]*$/),
    trees: layer(/^[.%]*$/),
    eagle: cell,
    playerSpawns: v.strictTuple([cell, cell]),
    enemySpawns: v.pipe(v.array(cell), v.minLength(1), v.maxLength(MAP_SIDE.max * 2)),
    mix: v.pipe(perEnemyKind(integer(0, MAX_ENEMIES)), v.check(mixFits)),
  }),
  v.check(layersFit),
  v.check(placesFit),
);
