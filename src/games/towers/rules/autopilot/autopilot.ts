/**
 * Plays a strategy at a person's pace. Two seats take turns, so each sees the purse as the other
 * left it, and neither is refused.
 */

import type { Command } from "../../../../shared/actions.ts";
import type { Snapshot } from "../../../../shared/snapshot.ts";
import type { Autopilot } from "../../../../worker/core/definition.ts";
import { ticks } from "../../../../worker/core/time.ts";
import type { TowerSetup } from "../../model/setup.ts";
import type { TowerHud } from "../../model/snapshot.ts";
import { considered } from "./considered.ts";

/** Looks at the screen, and gives one command or none. */
export type Strategy = (snapshot: Snapshot<TowerHud>) => Command | null;

/** From one look to the next: long enough for the three taps that build a tower. */
export const TICKS_PER_TURN = ticks(1.5);

export function createAutopilot(setup: TowerSetup, player: number): Autopilot<TowerHud> {
  const strategy = considered(setup);
  let tick = 0;
  return {
    act(snapshot) {
      tick++;
      const isMyTurn = tick % (TICKS_PER_TURN * setup.players) === TICKS_PER_TURN * player;
      const command = isMyTurn && !snapshot.hud.outcome && strategy(snapshot);
      return command ? [command] : [];
    },
  };
}
