/** Every balance number of Tower Defense, in cells, seconds and coins. Waves are in the maps. */

import type { Tuning } from "../../../shared/games/towers/setup.ts";
import type { Difficulty } from "../../../shared/round.ts";

/** They multiply every enemy's health, and the money with which a level starts. */
const BY_DIFFICULTY = {
  easy: { healthFactor: 0.7, moneyFactor: 1.35 },
  normal: { healthFactor: 1, moneyFactor: 1 },
  hard: { healthFactor: 1.2, moneyFactor: 1 },
};

export function tuningFor(difficulty: Difficulty): Tuning {
  return {
    ...BY_DIFFICULTY[difficulty],
    /** A tier's price is what it costs to reach from the one below. Its rate is shots a second. */
    towers: {
      normal: {
        bulletSpeed: 8,
        tiers: [
          { price: 40, damage: 14, range: 2.5, rate: 1.2 },
          { price: 45, damage: 26, range: 2.7, rate: 1.35 },
          { price: 80, damage: 46, range: 2.9, rate: 1.5 },
        ],
      },
      sniper: {
        bulletSpeed: 18,
        tiers: [
          { price: 80, damage: 80, range: 4.5, rate: 0.35 },
          { price: 90, damage: 165, range: 5, rate: 0.37 },
          { price: 150, damage: 300, range: 5.5, rate: 0.4 },
        ],
      },
      gun: {
        bulletSpeed: 12,
        tiers: [
          { price: 60, damage: 5, range: 1.8, rate: 7 },
          { price: 60, damage: 7, range: 2, rate: 10 },
          { price: 110, damage: 11, range: 2.2, rate: 12 },
        ],
      },
    },
    /** Armour comes off each hit, which always does at least 1. */
    enemies: {
      normal: { health: 60, speed: 1.2, pay: 5, armour: 0, radius: 0.28 },
      tanker: { health: 260, speed: 0.7, pay: 12, armour: 3, radius: 0.36 },
      smaller: { health: 30, speed: 2.4, pay: 4, armour: 0, radius: 0.22 },
      boss: { health: 1800, speed: 0.4, pay: 80, armour: 4, radius: 0.5 },
    },
    /** The share of its first health that an enemy gains with each wave. */
    healthPerWave: 0.08,
    /** The share of all that was spent on a tower. */
    refund: 0.75,
    /** From the last arrival of one wave to the first of the next. */
    rest: 16,
    /** Coins for each second of that which is given up. */
    earlyPay: 1,
    /** From the deciding moment to the result. */
    ending: 2,
    /** Past the map's own waves they come round again: healthier each wave, and thicker each lap. */
    endless: { healthGrowth: 1.07, crowdPerLap: 1 },
    /** Kills and early calls score by what they pay. */
    points: { perCoin: 10, heart: 500 },
  };
}
