/**
 * Commands apply in player order and share the money. Each validates before it changes anything, so
 * a refused one has no effect.
 */

import type { ActionList, Command } from "../../../../shared/actions.ts";
import { type Refusal, TARGETINGS } from "../../model/commands.ts";
import { TOWER_KINDS } from "../../model/level.ts";
import { centreOf, refusalOfGround } from "../../model/road.ts";
import { type Events, refundFor, type Tower, type TowerState } from "../state.ts";
import { callWave } from "./send-waves.ts";

export function applyCommands(
  state: TowerState,
  actions: readonly ActionList[],
  events: Events,
): void {
  for (const [player, list] of actions.entries()) {
    for (const action of list) {
      const reason =
        typeof action === "string" ? null : applyCommand(state, player, action, events);
      if (!reason) continue;
      state.refusal = { reason, player, tick: state.tick };
      events.oneShot("refuse", { player });
    }
  }
}

function applyCommand(
  state: TowerState,
  player: number,
  command: Command,
  events: Events,
): Refusal | null {
  const [name, first = -1, second = -1] = command;
  if (name === "start") return callWave(state, events);
  if (name === "build") return build(state, player, first, second, events);
  if (name === "plan") {
    state.isPlanning = first === 1;
    return null;
  }
  if (name !== "upgrade" && name !== "sell" && name !== "target") return "unknown";
  const tower = state.towers.find(({ cell }) => cell === first);
  if (!tower) return "no-tower";
  if (name === "upgrade") return upgrade(state, player, tower, second, events);
  return name === "sell" ? sell(state, tower, events) : target(tower, second, events);
}

function pay(state: TowerState, player: number, price: number): void {
  state.money -= price;
  const account = state.accounts[player];
  if (account) account.spent += price;
}

function build(
  state: TowerState,
  player: number,
  cell: number,
  kindIndex: number,
  events: Events,
): Refusal | null {
  const { map, tuning } = state.setup;
  const kind = TOWER_KINDS[kindIndex];
  if (!kind) return "unknown";
  const unfit = refusalOfGround(map, cell);
  if (unfit) return unfit;
  if (state.towers.some((tower) => tower.cell === cell)) return "taken";
  const { price } = tuning.towers[kind].tiers[0];
  if (price > state.money) return "money";

  pay(state, player, price);
  state.towers.push({
    id: ++state.lastId,
    ...centreOf(map, cell),
    heading: { x: 0, y: 1 },
    cell,
    kind,
    tier: 1,
    targeting: "first",
    spent: price,
    buyers: [player],
    cooldown: 0,
    target: null,
  });
  events.oneShot("build", centreOf(map, cell));
  return null;
}

function upgrade(
  state: TowerState,
  player: number,
  tower: Tower,
  from: number,
  events: Events,
): Refusal | null {
  if (tower.tier !== from) return "already-upgraded";
  const next = state.setup.tuning.towers[tower.kind].tiers[tower.tier];
  if (!next) return "top-tier";
  if (next.price > state.money) return "money";

  pay(state, player, next.price);
  tower.buyers = [...tower.buyers, player];
  tower.spent += next.price;
  tower.tier++;
  events.oneShot("upgrade", { x: tower.x, y: tower.y });
  return null;
}

function sell(state: TowerState, tower: Tower, events: Events): null {
  const value = refundFor(state, tower);
  state.money += value;
  state.towers = state.towers.filter((other) => other !== tower);
  events.oneShot("sell", { x: tower.x, y: tower.y, value });
  return null;
}

function target(tower: Tower, rule: number, events: Events): Refusal | null {
  const targeting = TARGETINGS[rule];
  if (!targeting) return "unknown";
  tower.targeting = targeting;
  events.oneShot("retarget", { x: tower.x, y: tower.y });
  return null;
}
