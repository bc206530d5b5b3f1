/** What each rank of a perk gives, as a picture and in words. */

import boost from "../../../../../generated/pictures/towers-effect-boost.webp";
import chill from "../../../../../generated/pictures/towers-effect-chill.webp";
import cooldown from "../../../../../generated/pictures/towers-effect-cooldown.webp";
import damage from "../../../../../generated/pictures/towers-effect-damage.webp";
import discount from "../../../../../generated/pictures/towers-effect-discount.webp";
import money from "../../../../../generated/pictures/towers-effect-money.webp";
import range from "../../../../../generated/pictures/towers-effect-range.webp";
import salvage from "../../../../../generated/pictures/towers-effect-salvage.webp";
import { PERK_EFFECTS, type Perk } from "../../model/perks.ts";
import { campaignText } from "../../text/index.ts";

export const EFFECT_PICTURES = {
  range,
  discount,
  damage,
  chill,
  boost,
  cooldown,
  money,
  refund: salvage,
  clearing: salvage,
};

type Effect = [name: keyof typeof EFFECT_PICTURES, fraction: number];

/** Where ranks add to one effect, each is given with those below it. */
export function effectsOf(perk: Perk, rank: number): [Effect, ...Effect[]] {
  const { tower, abilities, treasury, salvage } = PERK_EFFECTS;
  if (perk === "abilities") return [["cooldown", abilities * rank]];
  if (perk === "treasury") return [["money", treasury * rank]];
  if (perk === "salvage") {
    return [
      ["refund", salvage.refund * rank],
      ["clearing", salvage.clearing * rank],
    ];
  }
  if (rank === 1) return [["range", tower.range]];
  if (rank === 2) return [["discount", tower.discount]];
  return [[perk === "frost" ? "chill" : perk === "beacon" ? "boost" : "damage", tower.power]];
}

export function describeEffect([name, fraction]: Effect): string {
  return campaignText.armoury.effects[name]({ percent: Math.round(fraction * 100) });
}
