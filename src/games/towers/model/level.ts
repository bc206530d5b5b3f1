/** The level format used by the rules, the view and replays: plain data, independent of Tiled. */

import * as v from "valibot";
import { between, integer, text } from "../../../shared/formats/schemas.ts";
import { ENEMY_KINDS, LANDS } from "./kinds.ts";
import { buildRoutes } from "./road.ts";

/** The fewest and most cells along one side of a map. */
export const MAP_SIDE = { min: 5, max: 24 } as const;
export const MAX_WAVES = 30;
/** In one wave. */
export const MAX_GROUPS = 12;

const groupSchema = v.object({
  kind: v.picklist(ENEMY_KINDS),
  count: integer(1, 200),
  /** Seconds between spawns. */
  every: between(0.05, 30),
});

const side = integer(MAP_SIDE.min, MAP_SIDE.max);

const shapeSchema = v.object({
  name: text(60),
  land: v.picklist(LANDS),
  /** Which of its land's looks it has. Only the view reads it. */
  decor: v.optional(integer(1, 4)),
  width: side,
  height: side,
  /** A string per row, and a character of Ground per cell. */
  ground: v.array(v.pipe(v.string(), v.regex(/^[.#SE~+oAB]*$/))),
  money: integer(0, 100_000),
  /** Multiplies every enemy's health. */
  toughness: between(0.1, 100),
  /** Each wave is groups that come one after another. */
  waves: v.pipe(
    v.array(v.pipe(v.array(groupSchema), v.minLength(1), v.maxLength(MAX_GROUPS))),
    v.minLength(1),
    v.maxLength(MAX_WAVES),
  ),
  /** The waves with which the open barriers close and the closed ones open. */
  switches: v.optional(v.pipe(v.array(integer(2, MAX_WAVES)), v.maxLength(MAX_WAVES))),
});

export type TowerLevel = v.InferOutput<typeof shapeSchema>;
export type Wave = TowerLevel["waves"][number];

export const levelSchema = v.pipe(
  shapeSchema,
  v.check(
    ({ ground, width, height }) =>
      ground.length === height && ground.every((row) => row.length === width),
  ),
  v.check((level) => buildRoutes(level) !== null),
);

/** Which route, 0 or 1, a wave takes. Each lap of the endless mode starts on the first. */
export function routeOfWave({ waves, switches = [] }: TowerLevel, wave: number): number {
  const inLap = ((wave - 1) % waves.length) + 1;
  return switches.filter((from) => from <= inLap).length % 2;
}
