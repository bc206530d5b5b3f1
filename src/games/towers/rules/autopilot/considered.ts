/**
 * A greedy strategy: buys whatever lowers the danger most per coin, saving up when that is worth
 * it. It uses its abilities, sets snipers and lances on the strongest, and calls a wave when the
 * road is clear.
 */

import { commands } from "../../model/commands.ts";
import { specialisationOf, type TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { EntityType, TOWER_ENTITIES, type TowerHud, type TowerInfo } from "../../model/snapshot.ts";
import { towersIn } from "../../model/tuning/tuning.ts";
import { chooseCast } from "./casting.ts";
import { findLanes } from "./lanes.ts";
import { appraise, type Offer } from "./offers.ts";
import type { Strategy } from "./strategy.ts";
import { threatsFrom } from "./threats.ts";

/** Discounts an offer by the fraction of its price that is still to be earned. */
const IMPATIENCE = 0.3;

interface Limits {
  kinds?: readonly TowerKind[];
  /** It upgrades and aims only the towers that these players built. */
  builders?: readonly number[];
}

export function considered(
  setup: TowerSetup,
  { kinds = towersIn(setup.tuning), builders }: Limits = {},
): Strategy {
  const lanes = findLanes(setup.map);
  let known = { situation: "", offers: [] as Offer[] };

  return ({ hud, entities: rows }, player) => {
    const entities = TOWER_ENTITIES.unpack(rows);
    const cast = chooseCast(setup, lanes, { hud, entities }, player);
    if (cast) return cast;

    const own = hud.towers.filter(({ builder }) => builders?.includes(builder) ?? true);
    const standing = hud.towers.flatMap(({ cell, kind, tier, builder }) => [
      cell,
      kind,
      tier,
      builder,
    ]);
    const situation = [hud.wave, hud.cleared.length, ...standing].join();
    if (situation !== known.situation) {
      const threats = threatsFrom(setup, lanes, hud.wave);
      known = { situation, offers: appraise(setup, hud, threats, { kinds, own }) };
    }
    // Before Start, and where kills do not pay, there is nothing to save up from.
    const wanted = bestOffer(known.offers, hud, hud.hasStarted && !setup.tuning.isUnpaid);
    if (wanted && wanted.price <= hud.money) return wanted.command;

    // With no other kind to stop what slips past, they stay on the first.
    const isMixed = !hud.towers.every(isHeavy);
    const heavy = own.find((tower) => isHeavy(tower) && tower.targeting === "first");
    if (heavy && isMixed) return commands.target(heavy.cell, "strongest");

    const isClear = entities.every(({ type }) => type !== EntityType.enemy);
    return hud.next?.isReady && isClear ? commands.start() : null;
  };
}

function isHeavy(tower: TowerInfo): boolean {
  return tower.kind === "sniper" || specialisationOf(tower) === "lance";
}

function bestOffer(offers: Offer[], { money }: TowerHud, canSave: boolean): Offer | undefined {
  let best: Offer | undefined;
  let bestWorth = 0;
  for (const offer of offers) {
    const shortfall = Math.max(offer.price - money, 0);
    const worth = offer.value / (1 + (IMPATIENCE * shortfall) / Math.max(offer.price, 1));
    if (worth > bestWorth && (canSave || shortfall === 0)) [best, bestWorth] = [offer, worth];
  }
  return best;
}
