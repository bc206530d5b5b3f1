/**
 * Three and four players each keep their lives, and meet as many enemies for each life as two do.
 * The field has room for only one more enemy at a time for each of them.
 */

import { countEnemies, MAX_ENEMIES, type TankLevel } from "../model/level.ts";
import { mixOf } from "../model/party.ts";
import type { Tuning } from "../model/setup.ts";
import { fitToMap } from "./fit-to-map.ts";
import { ENEMY_MULTIPLES } from "./tuning.ts";

export function fitToParty(table: Tuning, map: TankLevel, players: number): Tuning {
  const wanted = ENEMY_MULTIPLES[players];
  if (!wanted) return fitToMap(table, map);
  const multiple = Math.min(wanted, MAX_ENEMIES / countEnemies(map.mix));
  const tuning = fitToMap(table, { ...map, mix: mixOf(map, multiple) });
  const { spawning } = tuning;
  const onField = spawning.onField + spawning.extraPerPartner - 1;
  return { ...tuning, spawning: { ...spawning, onField, extraPerPartner: 1, multiple } };
}
