/** Values each purchase by how much it lowers the danger for each coin. */

import { distance } from "../../../../shared/geometry.ts";
import { centreOf } from "../../model/ground.ts";
import type { TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { isSupport } from "./exposure.ts";
import { Forecast, type Placement } from "./forecast.ts";
import { newTowers, type Purchase, upgrades } from "./purchases.ts";
import type { Threat } from "./threats.ts";

export interface Offer extends Purchase {
  value: number;
}

/** For each kind, only this many cells are appraised in full, which keeps a turn short. */
const SHORTLIST = 3;
/** About what will be spent on its upgrades, beside which the price of clearing a cell is small. */
const TO_COME = 150;

export function appraise(
  setup: TowerSetup,
  hud: TowerHud,
  threats: readonly Threat[],
  { kinds, own }: { kinds: readonly TowerKind[]; own: readonly Placement[] },
): Offer[] {
  const forecast = new Forecast(setup, threats, hud.towers);
  const gainOf = ({ tower }: Purchase) => forecast.danger - forecast.dangerWith(tower);
  // A purchase is worth as much as the best of the upgrades that it leads to.
  const worthOf = (purchase: Purchase, before = 0): number => {
    const spent = before + purchase.price;
    const later = upgrades(setup, purchase.tower).map((next) => worthOf(next, spent));
    return Math.max(gainOf(purchase) / Math.max(spent, 1), ...later);
  };
  const promiseOf = (purchase: Purchase) =>
    isSupport(tierOf(setup.tuning, purchase.tower))
      ? companyOf(setup, hud, threats, purchase.tower)
      : gainOf(purchase);
  const shortlist = (kind: TowerKind) =>
    newTowers(setup, hud, kind)
      .map((purchase) => ({ purchase, promise: promiseOf(purchase) / (purchase.price + TO_COME) }))
      .sort((first, second) => second.promise - first.promise)
      .slice(0, SHORTLIST)
      .map(({ purchase }) => purchase);

  return [...own.flatMap((tower) => upgrades(setup, tower)), ...kinds.flatMap(shortlist)].map(
    (purchase) => ({ ...purchase, value: worthOf(purchase) }),
  );
}

/** A quick guess for a support: the road in its range that none of its kind has, times the weapons near. */
function companyOf(
  { map, tuning }: TowerSetup,
  { towers }: TowerHud,
  threats: readonly Threat[],
  support: Placement,
): number {
  const [centre, { range }] = [centreOf(map, support.cell), tierOf(tuning, support)];
  let [weapons, crowding] = [1, 1];
  for (const { cell, kind, refund } of towers) {
    const nearness = Math.max(1 - distance(centre, centreOf(map, cell)) / (2 * range), 0);
    if (kind === support.kind) crowding += 4 * nearness;
    else weapons += refund * nearness;
  }
  const road = threats.reduce(
    (sum, { lane, weight }) => sum + weight * lane.coverFrom(centre, range).length,
    0,
  );
  return (road * weapons) / crowding;
}
