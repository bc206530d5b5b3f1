/** The balance numbers that travel in a setup, and ways to look them up. */

import * as v from "valibot";
import { between, integer } from "../../../../shared/formats/schemas.ts";
import {
  ABILITIES,
  type Ability,
  type Design,
  type EnemyKind,
  SPECIALISED,
  TOWER_KINDS,
  type TowerKind,
} from "../kinds.ts";
import { abilitiesSchema } from "./abilities.ts";
import { type EnemyTuning, enemiesSchema } from "./enemies.ts";
import { FASTEST_SHOT, type Tier, towersSchema } from "./towers.ts";
import { amount, fraction, seconds } from "./units.ts";

/** rules/tuning documents the values that have no comment here. */
export const tuningSchema = v.object({
  towers: towersSchema,
  enemies: enemiesSchema,
  abilities: v.optional(abilitiesSchema),
  healthFactor: between(0.1, 10),
  moneyFactor: between(0.1, 100),
  crowd: v.optional(between(1, 4)),
  healthPerWave: between(0, 2),
  refund: fraction,
  clearing: v.optional(amount),
  rest: seconds,
  earlyPay: between(0, 100),
  ending: seconds,
  endless: v.object({ healthGrowth: between(1, 2), crowdPerLap: between(0, 4) }),
  points: v.object({ perCoin: amount, heart: amount }),
  /** A trial's: the most towers at once, the highest tier, and whether kills only score. */
  maxTowers: v.optional(integer(1, 999)),
  maxTier: v.optional(integer(1, SPECIALISED)),
  isUnpaid: v.optional(v.boolean()),
});

export type Tuning = v.InferOutput<typeof tuningSchema>;

export function towersIn({ towers }: Tuning): TowerKind[] {
  return TOWER_KINDS.filter((kind) => towers[kind]);
}

export function abilitiesIn({ abilities }: Tuning): Ability[] {
  return ABILITIES.filter((ability) => abilities?.[ability]);
}

/** Undefined if the round has no such tower. */
export function findTier({ towers }: Tuning, { kind, tier, branch }: Design): Tier | undefined {
  const tower = towers[kind];
  return tier === SPECIALISED ? tower?.branches?.[branch] : tower?.tiers[tier - 1];
}

export function tierOf(tuning: Tuning, design: Design): Tier {
  const tier = findTier(tuning, design);
  if (!tier) throw new Error(`This round has no ${design.kind} tower of tier ${design.tier}`);
  return tier;
}

/** Cells a second. */
export function shotSpeedOf({ towers }: Tuning, kind: TowerKind): number {
  return towers[kind]?.bulletSpeed ?? FASTEST_SHOT;
}

/** What a tower can become next: nothing, the tier above, or either specialisation. */
export function upgradesOf(tuning: Tuning, { kind, tier }: Design): Design[] {
  if (tier >= (tuning.maxTier ?? SPECIALISED)) return [];
  return (tier + 1 === SPECIALISED ? [0, 1] : [0])
    .map((branch) => ({ kind, tier: tier + 1, branch }))
    .filter((design) => findTier(tuning, design));
}

export function enemyOf({ enemies }: Tuning, kind: EnemyKind): EnemyTuning {
  const enemy = enemies[kind];
  if (!enemy) throw new Error(`This round has no ${kind} enemy`);
  return enemy;
}
