/** Works a player's perks into the tuning, so that the rules need not know of them. */

import { PERK_EFFECTS, type Ranks } from "../../model/perks.ts";
import type { Tier, TowerTuning } from "../../model/tuning/towers.ts";
import type { Tuning } from "../../model/tuning/tuning.ts";
import { mapEntries } from "./records.ts";

export function withPerks(tuning: Tuning, ranks: Ranks): Tuning {
  const { abilities = {}, towers, moneyFactor, refund, clearing = 0 } = tuning;
  const { salvage, treasury } = PERK_EFFECTS;
  return {
    ...tuning,
    towers: mapEntries(towers, (tower, kind) => improveTower(tower, ranks[kind])),
    abilities: mapEntries(abilities, (ability) => ({
      ...ability,
      cooldown: scale(ability.cooldown, -PERK_EFFECTS.abilities * ranks.abilities),
    })),
    moneyFactor: scale(moneyFactor, treasury * ranks.treasury),
    refund: hundredths(refund + salvage.refund * ranks.salvage),
    clearing: Math.round(scale(clearing, -salvage.clearing * ranks.salvage)),
  };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

function scale(value: number, gain: number): number {
  return gain === 0 ? value : hundredths(value * (1 + gain));
}

function improveTower(tower: TowerTuning, rank: number): TowerTuning {
  const improve = (tier: Tier) => improveTier(tier, rank);
  const { tiers, branches } = tower;
  return {
    ...tower,
    tiers: [improve(tiers[0]), improve(tiers[1]), improve(tiers[2])],
    ...(branches && { branches: [improve(branches[0]), improve(branches[1])] }),
  };
}

function improveTier(tier: Tier, rank: number): Tier {
  const { range, discount, power } = PERK_EFFECTS.tower;
  const { chill, aura, burn, fire } = tier;
  const stronger = (value: number) => scale(value, rank >= 3 ? power : 0);
  const hotter = (flame: NonNullable<Tier["burn"]>) => ({
    ...flame,
    damage: Math.round(stronger(flame.damage)),
  });
  return {
    ...tier,
    range: scale(tier.range, rank >= 1 ? range : 0),
    price: Math.round(scale(tier.price, rank >= 2 ? -discount : 0)),
    damage: Math.round(stronger(tier.damage)),
    ...(chill && { chill: { ...chill, slow: stronger(chill.slow) } }),
    ...(aura && { aura: { ...aura, rate: stronger(aura.rate) } }),
    ...(burn && { burn: hotter(burn) }),
    ...(fire && { fire: hotter(fire) }),
  };
}
