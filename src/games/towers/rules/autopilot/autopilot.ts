/** Runs a strategy at a human pace. Computers take turns, so they never spend the same money. */

import { ticks } from "../../../../shared/time.ts";
import type { Autopilot, AutopilotOptions } from "../../../../worker/core/definition.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { considered } from "./considered.ts";
import { Partner } from "./partner.ts";

/** About the time a person needs for the three taps that build a tower. */
export const TICKS_PER_TURN = ticks(1.5);

export function createAutopilot(
  setup: TowerSetup,
  player: number,
  { isUnattended = setup.players === 1, computers = [] }: AutopilotOptions = {},
): Autopilot<TowerHud> {
  if (!isUnattended) return new Partner(setup, player, [...new Set([player, ...computers])]);
  const strategy = considered(setup);
  let tick = 0;
  return {
    act(snapshot) {
      tick++;
      const isMyTurn = tick % (TICKS_PER_TURN * setup.players) === TICKS_PER_TURN * player;
      const command = isMyTurn && !snapshot.hud.outcome && strategy(snapshot, player);
      return command ? [command] : [];
    },
  };
}
