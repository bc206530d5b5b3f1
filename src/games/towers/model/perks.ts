/**
 * The lasting upgrades that medals buy. They are called perks here, to tell them from a tower's
 * upgrades. A player's ranks are kept in the game's option `perks`, as a digit for each.
 */

import { TOWER_KINDS } from "./kinds.ts";

/** Stored digits are in this order, so only append. */
export const PERKS = [...TOWER_KINDS, "abilities", "treasury", "salvage"] as const;
export type Perk = (typeof PERKS)[number];
export type Ranks = Record<Perk, number>;

/** In medals, for each rank from the one below. */
export const RANK_PRICES = [2, 3, 5] as const;
export const MAX_RANK = RANK_PRICES.length;

/** What each rank gives, as fractions. */
export const PERK_EFFECTS = {
  /** A tower's ranks in turn: it reaches further, costs less, and has more effect. */
  tower: { range: 0.06, discount: 0.1, power: 0.15 },
  /** Off each ability's cooldown. */
  abilities: 0.1,
  /** Added to the starting money. */
  treasury: 0.08,
  /** Added to the refund for selling, and taken off the price of clearing a cell. */
  salvage: { refund: 0.05, clearing: 0.2 },
} as const;

/** A digit that is missing, or is no rank, counts as none. */
export function readRanks(digits = ""): Ranks {
  const rankAt = (index: number) => {
    const rank = Number(digits[index]);
    return rank <= MAX_RANK ? rank : 0;
  };
  return Object.fromEntries(PERKS.map((perk, index) => [perk, rankAt(index)])) as Ranks;
}

export function writeRanks(ranks: Ranks): string {
  return PERKS.map((perk) => ranks[perk]).join("");
}

/** In medals. */
export function priceOfRanks(ranks: Ranks): number {
  const prices = PERKS.flatMap((perk) => RANK_PRICES.slice(0, ranks[perk]));
  return prices.reduce((sum, price) => sum + price, 0);
}
