/** Everything that decides a round of Tower Defense besides its seed and its actions. */

import * as v from "valibot";
import { between, integer, scoreSchema } from "../../../shared/formats/schemas.ts";
import { baseSetupEntries } from "../../../shared/round.ts";
import { ENEMY_KINDS, levelSchema, type TowerKind } from "./level.ts";

export const HEARTS = 5;

const amount = integer(0, 100_000);
const seconds = between(0, 600);

interface WeaponLimits {
  /** Shots a second. */
  rate: number;
  /** Cells. */
  range: number;
  /** Cells a second. */
  slowestBullet: number;
}

/**
 * Bounds the work per tick, which grows with the area searched and the bullets in flight. A tower
 * may have a high rate or a long range, not both, and at most seven bullets in flight.
 */
const WEAPON_LIMITS: Record<TowerKind, WeaponLimits> = {
  normal: { rate: 3, range: 4, slowestBullet: 4 },
  sniper: { rate: 1, range: 6, slowestBullet: 4 },
  gun: { rate: 20, range: 3, slowestBullet: 16 },
};

function towerSchema(kind: TowerKind) {
  const { rate, range, slowestBullet } = WEAPON_LIMITS[kind];
  const tier = v.object({
    price: amount,
    damage: integer(1, 100_000),
    range: between(0.5, range),
    rate: between(0.05, rate),
  });
  return v.object({
    bulletSpeed: between(slowestBullet, 24),
    tiers: v.strictTuple([tier, tier, tier]),
  });
}

const enemySchema = v.object({
  health: integer(1, 1_000_000),
  speed: between(0.1, 6),
  pay: amount,
  armour: amount,
  radius: between(0.2, 0.5),
});

/** rules/tuning.ts documents each value and its unit. */
const tuningSchema = v.object({
  towers: v.object({
    normal: towerSchema("normal"),
    sniper: towerSchema("sniper"),
    gun: towerSchema("gun"),
  }),
  enemies: v.object(v.entriesFromList(ENEMY_KINDS, enemySchema)),
  healthFactor: between(0.1, 10),
  moneyFactor: between(0.1, 10),
  crowd: v.optional(between(1, 4)),
  healthPerWave: between(0, 2),
  refund: between(0, 1),
  rest: seconds,
  earlyPay: between(0, 100),
  ending: seconds,
  endless: v.object({ healthGrowth: between(1, 2), crowdPerLap: between(0, 4) }),
  points: v.object({ perCoin: amount, heart: amount }),
});

/** Carried over from the previous level. */
export const carrySchema = v.object({ hearts: integer(1, HEARTS), score: scoreSchema });

export const setupSchema = v.object({
  ...baseSetupEntries,
  map: levelSchema,
  tuning: tuningSchema,
  carry: carrySchema,
});

export type TowerSetup = v.InferOutput<typeof setupSchema>;
export type Tuning = TowerSetup["tuning"];
export type Tier = Tuning["towers"]["normal"]["tiers"][0];
