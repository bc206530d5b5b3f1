/** Checks a level that did not come from the map reader: one inside a replay, say. */

import * as v from "valibot";
import { integer, text } from "../../../shared/formats/schemas.ts";
import {
  BIOMES,
  countEnemies,
  ENEMY_KINDS,
  MAP_SIDE,
  MAX_ENEMIES,
  MAX_ENEMY_SPAWNS,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "./level.ts";

/** An object with one value of the same kind for each kind of enemy. */
export function perEnemyKind<Schema extends v.GenericSchema>(schema: Schema) {
  return v.object(v.entriesFromList(ENEMY_KINDS, schema));
}

const side = integer(MAP_SIDE.min, MAP_SIDE.max);
export const cellSchema = v.strictTuple([integer(0, MAP_SIDE.max), integer(0, MAP_SIDE.max)]);
const layer = (symbols: RegExp) => v.array(v.pipe(v.string(), v.regex(symbols)));

type Layers = Pick<TankLevel, "ground" | "walls" | "trees" | "width" | "height">;

export function layersFit({ ground, walls, trees, width, height }: Layers): boolean {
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
  const total = countEnemies(mix);
  return total >= 1 && total <= MAX_ENEMIES;
}

/** What a level and a draft have in common. */
export const levelEntries = {
  name: text(MAX_LEVEL_NAME_LENGTH),
  biome: v.picklist(BIOMES),
  width: side,
  height: side,
  ground: layer(/^[.~=]*$/),
  walls: layer(/^[.@1-9a-f]*$/),
  trees: layer(/^[.%]*$/),
  mix: perEnemyKind(integer(0, MAX_ENEMIES)),
};

export const levelSchema: v.GenericSchema<unknown, TankLevel> = v.pipe(
  v.object({
    ...levelEntries,
    eagle: cellSchema,
    playerSpawns: v.strictTuple([cellSchema, cellSchema]),
    enemySpawns: v.pipe(v.array(cellSchema), v.minLength(1), v.maxLength(MAX_ENEMY_SPAWNS)),
    mix: v.pipe(levelEntries.mix, v.check(mixFits)),
  }),
  v.check((level) => layersFit(level)),
  v.check(placesFit),
);
