/** Puts towers on the map, and works out what the beacons among them do for the rest. */

import { distance } from "../../../../shared/geometry.ts";
import type { BuiltTower } from "../../model/checkpoint.ts";
import { centreOf } from "../../model/ground.ts";
import { tierOf } from "../../model/tuning/tuning.ts";
import { openReport } from "../ledger.ts";
import type { Tower, TowerState } from "../state.ts";

export function placeTower(state: TowerState, built: BuiltTower): void {
  const { cell, kind, tier, branch, targeting, spent, buyers } = built;
  const { x, y } = centreOf(state.setup.map, cell);
  state.towers.push({
    id: ++state.lastId,
    x,
    y,
    heading: { x: 0, y: 1 },
    cell,
    kind,
    tier,
    branch,
    targeting,
    spent,
    buyers,
    report: openReport(state.ledger, built),
    boost: null,
    range: 0,
    cooldown: 0,
    target: null,
    held: 0,
    jammed: 0,
    rallied: 0,
  });
  spreadAuras(state);
}

export function refundFor({ setup }: TowerState, tower: Tower): number {
  return Math.floor(tower.spent * setup.tuning.refund);
}

/** Auras do not add up: a weapon has the best in reach. Beacons do not help each other. */
export function spreadAuras({ towers, setup: { tuning } }: TowerState): void {
  const beacons = towers.filter(({ kind }) => kind === "beacon");
  for (const tower of towers) {
    const own = tierOf(tuning, tower).range;
    tower.boost = null;
    tower.range = own;
    if (tower.kind === "beacon") continue;
    for (const beacon of beacons) {
      const { range, aura } = tierOf(tuning, beacon);
      if (!aura || distance(beacon, tower) > range) continue;
      const { rate = 0 } = tower.boost ?? {};
      if (aura.rate > rate) tower.boost = { report: beacon.report, rate: aura.rate };
      tower.range = Math.max(tower.range, own * (1 + (aura.range ?? 0)));
    }
  }
}
