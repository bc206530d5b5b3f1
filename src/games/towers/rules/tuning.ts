/** Every balance number of Tower Defense, in cells, seconds and coins. Waves are in the maps. */

import type { Difficulty } from "../../../shared/round.ts";
import type { Tuning } from "../model/setup.ts";

/** They multiply every enemy's health, and the money with which a level starts. */
const BY_DIFFICULTY = {
  easy: { healthFactor: 0.55, moneyFactor: 1.75 },
  normal: { healthFactor: 1, moneyFactor: 1 },
  hard: { healthFactor: 1.15, moneyFactor: 1 },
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

export function tuningFor(difficulty: Difficulty, players: number): Tuning {
  const { healthFactor, moneyFactor } = BY_DIFFICULTY[difficulty];
  const party = BY_PARTY[players];
  const { crowd, health } = party ?? { crowd: 1, health: 1 };
  return {
    healthFactor: healthFactor * health,
    moneyFactor: moneyFactor * crowd,
    ...(party && { crowd }),
    /** A tier's price is what it costs to reach from the one below. Its rate is shots a second. */
    towers: {
      normal: {
        bulletSpeed: 6,
        tiers: [
          { price: 40, damage: 14, range: 2.5, rate: 1.2 },
          { price: 45, damage: 24, range: 2.6, rate: 1.3 },
          { price: 75, damage: 38, range: 2.7, rate: 1.4 },
        ],
      },
      sniper: {
        bulletSpeed: 18,
        tiers: [
          { price: 80, damage: 80, range: 4.5, rate: 0.3 },
          { price: 80, damage: 200, range: 4.8, rate: 0.35 },
          { price: 120, damage: 400, range: 5.2, rate: 0.4 },
        ],
      },
      gun: {
        bulletSpeed: 20,
        tiers: [
          { price: 60, damage: 5, range: 1.8, rate: 7 },
          { price: 50, damage: 5, range: 2.1, rate: 14 },
          { price: 60, damage: 6, range: 2.4, rate: 20 },
        ],
      },
    },
    /** Armour comes off each hit, which always does at least 1. */
    enemies: {
      normal: { health: 60, speed: 1.2, pay: 5, armour: 0, radius: 0.28 },
      tanker: { health: 260, speed: 0.7, pay: 12, armour: 4, radius: 0.36 },
      smaller: { health: 30, speed: 2.4, pay: 3, armour: 0, radius: 0.22 },
      boss: { health: 1800, speed: 0.4, pay: 80, armour: 5, radius: 0.5 },
    },
    /** The fraction of its base health that an enemy gains with each wave. */
    healthPerWave: 0.08,
    /** The fraction of all that was spent on a tower. */
    refund: 0.75,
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
