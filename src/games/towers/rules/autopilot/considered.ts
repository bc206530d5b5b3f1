/**
 * A greedy strategy: buys whatever lowers the danger most per coin, saving up when that is worth
 * it. It sets snipers to target the strongest, and calls a wave when the road is clear.
 */

import { commands } from "../../model/commands.ts";
import { TOWER_KINDS, type TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { EntityType, TOWER_ENTITIES, type TowerHud } from "../../model/snapshot.ts";
import { combined, Forecast } from "./forecast.ts";
import { newTowers, type Purchase, upgrades } from "./purchases.ts";
import type { Strategy } from "./strategy.ts";

interface Offer extends Purchase {
  /** The reduction in danger per coin. */
  value: number;
}

/** Discounts an offer by the fraction of its price that is still to be earned. */
const IMPATIENCE = 0.3;

interface Limits {
  kinds?: readonly TowerKind[];
  /** It upgrades and aims only the towers that these players built. */
  builders?: readonly number[];
}

export function considered(
  setup: TowerSetup,
  { kinds = TOWER_KINDS.slice(0, 3), builders }: Limits = {},
): Strategy {
  const forecast = new Forecast(setup);
  let known = { situation: "", offers: [] as Offer[] };

  return ({ hud, entities }) => {
    const own = hud.towers.filter(({ builder }) => builders?.includes(builder) ?? true);
    const standing = hud.towers.flatMap((tower) => [
      tower.cell,
      tower.kind,
      tower.tier,
      tower.builder,
    ]);
    const situation = [hud.wave, ...standing].join();
    if (situation !== known.situation) {
      const purchases = [...upgrades(setup, own), ...newTowers(setup, hud.towers, kinds)];
      known = { situation, offers: appraise(setup, forecast, hud, purchases) };
    }
    const wanted = bestOffer(known.offers, hud);
    if (wanted && wanted.price <= hud.money) return wanted.command;

    // With no other kind to stop what slips past, snipers stay on the first.
    const isMixed = hud.towers.some(({ kind }) => kind !== "sniper");
    const sniper = own.find((one) => one.kind === "sniper" && one.targeting === "first");
    if (sniper && isMixed) return commands.target(sniper.cell, "strongest");

    const isClear = TOWER_ENTITIES.unpack(entities).every(({ type }) => type !== EntityType.enemy);
    return hud.next?.isReady && isClear ? commands.start() : null;
  };
}

/** Values each purchase by its best danger reduction per coin, including its later upgrades. */
function appraise(
  setup: TowerSetup,
  forecast: Forecast,
  hud: TowerHud,
  purchases: Purchase[],
): Offer[] {
  forecast.lookAheadFrom(hud.wave);
  const standing = forecast.strengthOfAll(hud.towers);
  const danger = forecast.dangerAt(standing);
  return purchases.map((purchase) => {
    const { replaces } = purchase;
    const others = replaces ? combined(standing, forecast.strengthOf(replaces), -1) : standing;
    let [value, spent] = [0, 0];
    for (
      let stage: Purchase | undefined = purchase;
      stage;
      [stage] = upgrades(setup, [stage.tower])
    ) {
      spent += stage.price;
      const left = forecast.dangerAt(combined(others, forecast.strengthOf(stage.tower)));
      value = Math.max(value, (danger - left) / Math.max(spent, 1));
    }
    return { ...purchase, value };
  });
}

/** No money comes in before the first wave, so only affordable offers count then. */
function bestOffer(offers: Offer[], { money, wave }: TowerHud): Offer | undefined {
  let best: Offer | undefined;
  let bestWorth = 0;
  for (const offer of offers) {
    const shortfall = Math.max(offer.price - money, 0);
    const worth = offer.value / (1 + (IMPATIENCE * shortfall) / Math.max(offer.price, 1));
    if (worth > bestWorth && (wave > 0 || shortfall === 0)) [best, bestWorth] = [offer, worth];
  }
  return best;
}
