/** What can be bought in the armoury, and what a press on a rank does. */

import { isReached } from "../../../../main/storage/records.ts";
import { ABILITY_UNLOCKS, TOWER_UNLOCKS } from "../../model/campaign.ts";
import { PERKS, type Perk, RANK_PRICES, type Ranks } from "../../model/perks.ts";
import { GAME, type Purse } from "./purse.ts";

/** The level on which a perk first has something to improve. */
export function firstLevelOf(perk: Perk): number {
  if (perk === "abilities") return Math.min(...Object.values(ABILITY_UNLOCKS));
  return perk === "treasury" || perk === "salvage" ? 1 : TOWER_UNLOCKS[perk];
}

export function isOffered({ records }: Purse, perk: Perk): boolean {
  return isReached(GAME, records, firstLevelOf(perk));
}

/** Ranks are bought in order. */
export function canBuy(purse: Purse, perk: Perk, rank: number): boolean {
  const price = RANK_PRICES[rank - 1] ?? Infinity;
  return rank === purse.ranks[perk] + 1 && price <= purse.unspent && isOffered(purse, perk);
}

export function canBuyAny(purse: Purse): boolean {
  return PERKS.some((perk) => canBuy(purse, perk, purse.ranks[perk] + 1));
}

/** A rank that is owned is taken back, along with those above it. */
export function afterPress(purse: Purse, perk: Perk, rank: number): Ranks {
  const { ranks } = purse;
  if (rank <= ranks[perk]) return { ...ranks, [perk]: rank - 1 };
  return canBuy(purse, perk, rank) ? { ...ranks, [perk]: rank } : ranks;
}
