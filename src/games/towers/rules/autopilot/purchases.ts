/** Everything that could be bought next, whether or not the money is there. */

import type { Command } from "../../../../shared/actions.ts";
import { commands } from "../../model/commands.ts";
import { refusalOfGround } from "../../model/ground.ts";
import type { TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { tierOf, upgradesOf } from "../../model/tuning/tuning.ts";
import type { Placement } from "./forecast.ts";

export interface Purchase {
  /** On an obstacle this only clears the cell, though the price includes the tower. */
  command: Command;
  price: number;
  tower: Placement;
}

export function newTowers(
  { map, tuning }: TowerSetup,
  { towers, cleared }: TowerHud,
  kind: TowerKind,
): Purchase[] {
  if (towers.length === tuning.maxTowers) return [];
  const taken = new Set(towers.map(({ cell }) => cell));
  return Array.from({ length: map.width * map.height }, (_, cell) => cell).flatMap((cell) => {
    const tower = { cell, kind, tier: 1, branch: 0 };
    const { price } = tierOf(tuning, tower);
    const unfit = taken.has(cell) ? "taken" : refusalOfGround(map, cell, cleared);
    if (unfit === null) return { command: commands.build(cell, kind), price, tower };
    if (unfit !== "obstacle") return [];
    return { command: commands.clear(cell), price: price + (tuning.clearing ?? 0), tower };
  });
}

export function upgrades({ tuning }: TowerSetup, from: Placement): Purchase[] {
  const { cell, tier } = from;
  return upgradesOf(tuning, from).map((design) => ({
    command: commands.upgrade(cell, tier, design.branch),
    price: tierOf(tuning, design).price,
    tower: { ...design, cell },
  }));
}
