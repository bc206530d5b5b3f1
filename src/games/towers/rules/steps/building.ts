/** The commands that build, upgrade, aim and sell towers, and clear ground for them. */

import { type Refusal, TARGETINGS } from "../../model/commands.ts";
import { centreOf, refusalOfGround } from "../../model/ground.ts";
import { SPECIALISED, type TowerKind } from "../../model/kinds.ts";
import { findTier, tierOf, upgradesOf } from "../../model/tuning/tuning.ts";
import { openReport, spend } from "../ledger.ts";
import type { Events, Tower, TowerState } from "../state.ts";
import { placeTower, refundFor, spreadAuras } from "./place-towers.ts";

/** Who gives a command, and where. */
export interface Order {
  player: number;
  cell: number;
}

function towerAt({ towers }: TowerState, cell: number): Tower | undefined {
  return towers.find((tower) => tower.cell === cell);
}

export function build(
  state: TowerState,
  { player, cell }: Order,
  kind: TowerKind | undefined,
  events: Events,
): Refusal | null {
  const { map, tuning } = state.setup;
  const design = kind && { kind, tier: 1, branch: 0 };
  const price = design && findTier(tuning, design)?.price;
  if (!design || price === undefined) return "unknown";
  const unfit = refusalOfGround(map, cell, state.cleared);
  if (unfit) return unfit;
  if (towerAt(state, cell)) return "taken";
  if (state.towers.length === tuning.maxTowers) return "tower-limit";
  if (price > state.money) return "money";

  spend(state, player, price);
  placeTower(state, { ...design, cell, targeting: "first", spent: price, buyers: [player] });
  events.oneShot("build", centreOf(map, cell));
  return null;
}

export function upgrade(
  state: TowerState,
  { player, cell }: Order,
  { from, branch }: { from: number; branch: number },
  events: Events,
): Refusal | null {
  const tower = towerAt(state, cell);
  if (!tower) return "no-tower";
  if (tower.tier !== from) return "already-upgraded";
  const offered = upgradesOf(state.setup.tuning, tower);
  if (offered.length === 0) return "top-tier";
  const next = offered.length === 1 ? offered[0] : offered[branch];
  if (!next) return "unknown";
  const { price } = tierOf(state.setup.tuning, next);
  if (price > state.money) return "money";

  spend(state, player, price);
  tower.buyers = [...tower.buyers, player];
  tower.spent += price;
  tower.tier = next.tier;
  tower.branch = next.branch;
  openReport(state.ledger, tower);
  spreadAuras(state);
  events.oneShot(next.tier === SPECIALISED ? "specialise" : "upgrade", { x: tower.x, y: tower.y });
  return null;
}

export function sell(state: TowerState, { cell }: Order, events: Events): Refusal | null {
  const tower = towerAt(state, cell);
  if (!tower) return "no-tower";
  const value = refundFor(state, tower);
  state.money += value;
  state.towers = state.towers.filter((other) => other !== tower);
  spreadAuras(state);
  events.oneShot("sell", { x: tower.x, y: tower.y, value });
  return null;
}

export function retarget(
  state: TowerState,
  { cell }: Order,
  rule: number,
  events: Events,
): Refusal | null {
  const [tower, targeting] = [towerAt(state, cell), TARGETINGS[rule]];
  if (!tower) return "no-tower";
  if (!targeting) return "unknown";
  tower.targeting = targeting;
  // Lets a beam go, so that it can be moved to another enemy.
  tower.target = null;
  events.oneShot("retarget", { x: tower.x, y: tower.y });
  return null;
}

export function clear(state: TowerState, { player, cell }: Order, events: Events): Refusal | null {
  const { map, tuning } = state.setup;
  const { clearing: price = 0 } = tuning;
  if (refusalOfGround(map, cell, state.cleared) !== "obstacle") return "no-obstacle";
  if (price > state.money) return "money";

  spend(state, player, price);
  state.cleared.push(cell);
  events.oneShot("clear", centreOf(map, cell));
  return null;
}
