/**
 * Commands apply in player order and share the money. Each validates before it changes anything, so
 * a refused one has no effect.
 */

import type { ActionList, Command } from "../../../../shared/actions.ts";
import type { Refusal } from "../../model/commands.ts";
import { ABILITIES, TOWER_KINDS } from "../../model/kinds.ts";
import type { Events, TowerState } from "../state.ts";
import { cast } from "./abilities.ts";
import { build, clear, retarget, sell, upgrade } from "./building.ts";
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
  const [name, first = -1, second = -1, third = 0] = command;
  const order = { player, cell: first };
  switch (name) {
    case "start":
      return callWave(state, events);
    case "plan":
      state.isPlanning = first === 1;
      return null;
    case "build":
      return build(state, order, TOWER_KINDS[second], events);
    case "upgrade":
      return upgrade(state, order, { from: second, branch: third }, events);
    case "sell":
      return sell(state, order, events);
    case "target":
      return retarget(state, order, second, events);
    case "clear":
      return clear(state, order, events);
    case "cast":
      return cast(state, order, ABILITIES[second], events);
    default:
      return "unknown";
  }
}
