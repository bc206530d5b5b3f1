/** Validates levels and drafts that come from replays, links or storage. */

import * as v from "valibot";
import { integer, text } from "../../../shared/formats/schemas.ts";
import { MAX_PLAYERS } from "../../../shared/round.ts";
import {
  type Arena,
  BIOMES,
  type Cell,
  countEnemies,
  ENEMY_KINDS,
  eaglesOf,
  enemySpawnsOf,
  MAP_SIDE,
  MAX_ARENA_SIDE,
  MAX_ENEMIES,
  MAX_ENEMY_SPAWNS,
  MAX_LEVEL_NAME_LENGTH,
  type TankLevel,
} from "./level.ts";
import type { MapDraft } from "./map/draft.ts";

/** An object with one value of the same kind for each kind of enemy. */
export function perEnemyKind<Schema extends v.GenericSchema>(schema: Schema) {
  return v.object(v.entriesFromList(ENEMY_KINDS, schema));
}

const side = integer(MAP_SIDE.min, MAP_SIDE.max);
const cellSchema = v.strictTuple([integer(0, MAP_SIDE.max), integer(0, MAP_SIDE.max)]);
const layer = (symbols: RegExp) => v.array(v.pipe(v.string(), v.regex(symbols)));

type Layers = Pick<TankLevel, "ground" | "walls" | "trees" | "width" | "height">;

function layersFit({ ground, walls, trees, width, height }: Layers): boolean {
  return [ground, walls, trees].every(
    (rows) => rows.length === height && rows.every((row) => row.length === width),
  );
}

function cellsFit({ width, height }: Layers, cells: Cell[]): boolean {
  return cells.every(([column, row]) => column < width && row < height);
}

function placesFit(level: TankLevel | Arena): boolean {
  const places = [...eaglesOf(level), ...level.playerSpawns, ...enemySpawnsOf(level)];
  return cellsFit(level, places) && new Set(places.map(String)).size === places.length;
}

function mixFits(mix: TankLevel["mix"]): boolean {
  const total = countEnemies(mix);
  return total >= 1 && total <= MAX_ENEMIES;
}

const landscapeEntries = {
  name: text(MAX_LEVEL_NAME_LENGTH),
  biome: v.picklist(BIOMES),
  width: side,
  height: side,
  ground: layer(/^[.~=]*$/),
  walls: layer(/^[.@1-9a-f]*$/),
  trees: layer(/^[.%]*$/),
};

/** What a level and a draft have in common. */
const levelEntries = { ...landscapeEntries, mix: perEnemyKind(integer(0, MAX_ENEMIES)) };

export const levelSchema: v.GenericSchema<unknown, TankLevel> = v.pipe(
  v.object({
    ...levelEntries,
    eagle: cellSchema,
    playerSpawns: v.strictTuple([cellSchema, cellSchema]),
    enemySpawns: v.pipe(v.array(cellSchema), v.minLength(1), v.maxLength(MAX_ENEMY_SPAWNS)),
    mix: v.pipe(levelEntries.mix, v.check(mixFits)),
  }),
  v.check((level) => layersFit(level)),
  v.check((level) => placesFit(level)),
);

export const arenaSchema: v.GenericSchema<unknown, Arena> = v.pipe(
  v.object({
    ...landscapeEntries,
    width: integer(MAP_SIDE.min, MAX_ARENA_SIDE),
    height: integer(MAP_SIDE.min, MAX_ARENA_SIDE),
    eagles: v.array(cellSchema),
    playerSpawns: v.pipe(v.array(cellSchema), v.length(MAX_PLAYERS)),
  }),
  v.check((arena) => layersFit(arena) && placesFit(arena)),
);

const cells = v.pipe(v.array(cellSchema), v.maxLength(MAP_SIDE.max * MAP_SIDE.max));

/** A valid draft may still be unplayable. */
export const draftSchema: v.GenericSchema<unknown, MapDraft> = v.pipe(
  v.object({ ...levelEntries, eagles: cells, playerSpawns: cells, enemySpawns: cells }),
  v.check((draft) => layersFit(draft)),
  v.check((draft) => cellsFit(draft, draft.eagles.concat(draft.playerSpawns, draft.enemySpawns))),
);
