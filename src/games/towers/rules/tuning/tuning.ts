/** The balance numbers of one round, in cells, seconds and coins. Waves are in the maps. */

import type { RoundRequest } from "../../../../shared/round.ts";
import { ABILITY_UNLOCKS, actOf, TOWER_UNLOCKS } from "../../model/campaign.ts";
import type { TowerLevel } from "../../model/level.ts";
import type { Tuning } from "../../model/tuning/tuning.ts";
import { ENEMIES } from "./enemies.ts";
import { only } from "./records.ts";
import { TOWERS } from "./towers.ts";

/** They multiply every enemy's health, and the money with which a level starts. */
const BY_DIFFICULTY = {
  easy: { healthFactor: 0.5, moneyFactor: 2 },
  normal: { healthFactor: 1, moneyFactor: 1 },
  hard: { healthFactor: 1.3, moneyFactor: 1 },
};

/**
 * By the number of players, from three. `crowd` multiplies the enemies in a wave, and so its pay,
 * with the starting money and the pay for calling early: each player has as much to spend as one of
 * a pair. `health` multiplies every enemy's health, since towers waste fewer shots on a crowd.
 */
const BY_PARTY: Record<number, { crowd: number; health: number }> = {
  3: { crowd: 1.5, health: 1.15 },
  4: { crowd: 2, health: 1.2 },
};

/** By act. It rises because towers that work together gain more from each coin. */
const HEALTH_PER_WAVE = [0.08, 0.2, 0.24, 0.24, 0.24];

/** Every player has their own, so each of several waits twice as long. */
function abilitiesFor(players: number) {
  const wait = players > 1 ? 2 : 1;
  return {
    barrage: { cooldown: 35 * wait, radius: 1.2, seconds: 0.6, damage: 70 },
    barricade: { cooldown: 30 * wait, radius: 0.5, seconds: 5 },
    rally: { cooldown: 45 * wait, radius: 1.6, seconds: 6, rate: 1 },
  };
}

export function tuningFor({ level, difficulty, players, map }: RoundRequest<TowerLevel>): Tuning {
  const { healthFactor, moneyFactor } = BY_DIFFICULTY[difficulty];
  const party = BY_PARTY[players];
  const { crowd, health } = party ?? { crowd: 1, health: 1 };
  const coming = map.waves.flat().flatMap(({ kind }) => [kind, ENEMIES[kind].brood?.kind]);
  return {
    healthFactor: healthFactor * health,
    moneyFactor: moneyFactor * crowd,
    ...(party && { crowd }),
    towers: only(TOWERS, (kind) => TOWER_UNLOCKS[kind] <= level),
    enemies: only(ENEMIES, (kind) => coming.includes(kind)),
    abilities: only(abilitiesFor(players), (ability) => ABILITY_UNLOCKS[ability] <= level),
    /** The fraction of its base health that an enemy gains with each wave. */
    healthPerWave: HEALTH_PER_WAVE[actOf(level) - 1] ?? 0.2,
    /** The fraction of all that was spent on a tower. */
    refund: 0.75,
    /** The price of removing an obstacle. */
    clearing: 30,
    /** From the last arrival of one wave to the first of the next. */
    rest: 16,
    /** Coins for each second of the rest that is skipped. */
    earlyPay: crowd,
    /** The delay before the result. */
    ending: 2,
    /** After the map's last wave: health is multiplied per wave, and the count grows per lap. */
    endless: { healthGrowth: 1.07, crowdPerLap: 1 },
    /** Kills and early calls score by what they pay. */
    points: { perCoin: 10, heart: 500 },
  };
}
