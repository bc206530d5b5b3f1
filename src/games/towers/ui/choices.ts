/** What can be done at a cell: clear it, build there, or upgrade, aim or sell the tower on it. */

import type { Command } from "../../../shared/actions.ts";
import { commands, type Refusal, TARGETINGS } from "../model/commands.ts";
import { refusalOfGround } from "../model/ground.ts";
import type { Design, TowerKind } from "../model/kinds.ts";
import type { TowerSetup } from "../model/setup.ts";
import type { TowerHud, TowerInfo } from "../model/snapshot.ts";
import { ATTACKS } from "../model/tuning/towers.ts";
import { type Tuning, tierOf, towersIn, upgradesOf } from "../model/tuning/tuning.ts";

export interface Choice {
  does: "clear" | "build" | "upgrade" | "target" | "sell";
  command: Command;
  /** The tower that it would buy. */
  design?: Design;
  /** What it costs or, for selling, pays. Missing where no money changes hands. */
  coins?: number;
  /** Why the rules would refuse it as things stand. */
  refusal: Refusal | null;
}

export function towerAt({ towers }: TowerHud, cell: number): TowerInfo | undefined {
  return towers.find((tower) => tower.cell === cell);
}

export function firstTierOf(kind: TowerKind): Design {
  return { kind, tier: 1, branch: 0 };
}

/** None on the road or on water. */
export function choicesAt({ map, tuning }: TowerSetup, hud: TowerHud, cell: number): Choice[] {
  const tower = towerAt(hud, cell);
  if (tower) return [...upgrades(tuning, hud, tower), ...retargeting(tower), selling(tower)];
  const unfit = refusalOfGround(map, cell, hud.cleared);
  if (unfit !== "obstacle") return unfit ? [] : buildings(tuning, hud, cell);
  return [{ does: "clear", command: commands.clear(cell), ...costing(tuning.clearing ?? 0, hud) }];
}

function costing(coins: number, { money }: TowerHud): Pick<Choice, "coins" | "refusal"> {
  return { coins, refusal: coins > money ? "money" : null };
}

function buildings(tuning: Tuning, hud: TowerHud, cell: number): Choice[] {
  const isFull = hud.towers.length === tuning.maxTowers;
  return towersIn(tuning)
    .map(firstTierOf)
    .map((design) => ({
      does: "build",
      command: commands.build(cell, design.kind),
      design,
      ...costing(tierOf(tuning, design).price, hud),
      ...(isFull && { refusal: "tower-limit" }),
    }));
}

/** A finished tower keeps its first button, so that a hasty tap there does not aim or sell it. */
function upgrades(tuning: Tuning, hud: TowerHud, tower: TowerInfo): Choice[] {
  const { cell, tier } = tower;
  const designs = upgradesOf(tuning, tower);
  if (designs.length === 0)
    return [{ does: "upgrade", command: commands.upgrade(cell, tier), refusal: "top-tier" }];
  return designs.map((design) => ({
    does: "upgrade",
    command: commands.upgrade(cell, tier, design.branch),
    design,
    ...costing(tierOf(tuning, design).price, hud),
  }));
}

function retargeting({ cell, kind, targeting }: TowerInfo): Choice[] {
  if (ATTACKS[kind] === "pulse" || ATTACKS[kind] === "none") return [];
  const next = TARGETINGS[TARGETINGS.indexOf(targeting) + 1] ?? TARGETINGS[0];
  return [{ does: "target", command: commands.target(cell, next), refusal: null }];
}

function selling({ cell, refund }: TowerInfo): Choice {
  return { does: "sell", command: commands.sell(cell), coins: refund, refusal: null };
}
