/** Everything that could be bought next, whether or not the money is there. */

import type { Command } from "../../../../shared/actions.ts";
import { commands } from "../../model/commands.ts";
import { refusalOfGround } from "../../model/ground.ts";
import type { TowerKind } from "../../model/kinds.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { Placement } from "./forecast.ts";

export interface Purchase {
  command: Command;
  price: number;
  tower: Placement;
  /** The tower that it upgrades. */
  replaces?: Placement;
}

export function newTowers(
  { map, tuning }: TowerSetup,
  standing: readonly Placement[],
  kinds: readonly TowerKind[],
): Purchase[] {
  const taken = new Set(standing.map(({ cell }) => cell));
  return Array.from({ length: map.width * map.height }, (_, cell) => cell)
    .filter((cell) => !taken.has(cell) && !refusalOfGround(map, cell, []))
    .flatMap((cell) =>
      kinds.map((kind) => ({
        command: commands.build(cell, kind),
        price: tuning.towers[kind]?.tiers[0].price ?? 1e9,
        tower: { cell, kind, tier: 1 },
      })),
    );
}

export function upgrades({ tuning }: TowerSetup, standing: readonly Placement[]): Purchase[] {
  return standing.flatMap((replaces) => {
    const { cell, kind, tier } = replaces;
    const next = tuning.towers[kind]?.tiers[tier];
    if (!next) return [];
    const tower = { cell, kind, tier: tier + 1 };
    return { command: commands.upgrade(cell, tier), price: next.price, tower, replaces };
  });
}
