/** How far towers and abilities reach, and which towers they would help. */

import { distance } from "../../../shared/geometry.ts";
import { centreOf } from "../model/ground.ts";
import type { Design } from "../model/kinds.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud, TowerInfo } from "../model/snapshot.ts";
import { tierOf } from "../model/tuning/tuning.ts";

function gapBetween({ map }: TowerSetup, one: number, other: number): number {
  return distance(centreOf(map, one), centreOf(map, other));
}

/** The range that a tower would have on a cell, with the help of the beacons that stand. */
export function rangeAt(setup: TowerSetup, hud: TowerHud, cell: number, design: Design): number {
  const own = tierOf(setup.tuning, design);
  if (own.aura) return own.range;
  const gains = hud.towers.map((tower) => {
    const { aura, range } = tierOf(setup.tuning, tower);
    return gapBetween(setup, tower.cell, cell) <= range ? (aura?.range ?? 0) : 0;
  });
  return own.range * (1 + Math.max(0, ...gains));
}

/** The towers that a beacon or a rally at `cell` would speed up. */
export function weaponsWithin(
  setup: TowerSetup,
  hud: TowerHud,
  cell: number,
  radius: number,
): TowerInfo[] {
  return hud.towers.filter(
    (tower) => tower.kind !== "beacon" && gapBetween(setup, tower.cell, cell) <= radius,
  );
}
