/** What can be done at a cell: build one of three towers, or upgrade, aim or sell the one there. */

import type { Command } from "../../../shared/actions.ts";
import { commands, type Refusal, TARGETINGS } from "../model/commands.ts";
import type { TowerKind } from "../model/kinds.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud, TowerInfo } from "../model/snapshot.ts";
import { tierOf, towersIn, upgradesOf } from "../model/tuning/tuning.ts";

export interface Choice {
  does: "build" | "upgrade" | "target" | "sell";
  command: Command;
  /** The tower that would stand there afterwards, and its range. */
  kind: TowerKind;
  tier: number;
  range: number;
  /** What it costs or, for selling, pays. Null where no money changes hands. */
  coins: number | null;
  /** The percentage by which an upgrade raises its damage each second. */
  gain?: number;
}

export function towerAt({ towers }: TowerHud, cell: number): TowerInfo | undefined {
  return towers.find((tower) => tower.cell === cell);
}

export function choicesAt({ tuning }: TowerSetup, hud: TowerHud, cell: number): Choice[] {
  const tower = towerAt(hud, cell);
  if (!tower) {
    return towersIn(tuning).map((kind) => {
      const { price, range } = tierOf(tuning, { kind, tier: 1, branch: 0 });
      const command = commands.build(cell, kind);
      return { does: "build", command, kind, tier: 1, range, coins: price };
    });
  }
  const { kind, tier, targeting, refund } = tower;
  const present = tierOf(tuning, tower);
  const now = { kind, tier, range: present.range, coins: null };
  const [next] = upgradesOf(tuning, tower).map((design) => tierOf(tuning, design));
  const better = next && {
    tier: tier + 1,
    range: next.range,
    coins: next.price,
    gain: Math.round((100 * next.damage * next.rate) / (present.damage * present.rate)) - 100,
  };
  const nextRule = TARGETINGS[TARGETINGS.indexOf(targeting) + 1] ?? TARGETINGS[0];
  return [
    { ...now, ...better, does: "upgrade", command: commands.upgrade(cell, tier) },
    { ...now, does: "target", command: commands.target(cell, nextRule) },
    { ...now, does: "sell", command: commands.sell(cell), coins: refund },
  ];
}

export function isPurchase({ does }: Choice): boolean {
  return does === "build" || does === "upgrade";
}

/** Why the rules would refuse it as things stand. */
export function refusalFor(choice: Choice, { money }: TowerHud): Refusal | null {
  if (!isPurchase(choice)) return null;
  if (choice.coins === null) return "top-tier";
  return choice.coins > money ? "money" : null;
}
