/** A campaign level is saved as each wave begins, so that a lost one can be tried again from there. */

import type { RestartPoints } from "../../../shared/round.ts";
import type { Checkpoint } from "../model/checkpoint.ts";
import { copyLedger } from "./ledger.ts";
import { RULES_VERSION } from "./prepare.ts";
import type { TowerState } from "./state.ts";
import { coinsFor } from "./steps/damage.ts";
import { placeTower } from "./steps/place-towers.ts";

/** The enemies still on the road are left out, and paid for, since the waves count on that money. */
export function saveCheckpoint(state: TowerState): void {
  const { setup, wave, hearts, towers, cleared, ledger } = state;
  if (setup.mode !== undefined || wave === 0) return;
  state.checkpoint = {
    wave: wave + 1,
    money: state.enemies.reduce((sum, { kind }) => sum + coinsFor(state, kind), state.money),
    hearts,
    towers: towers.map(({ cell, kind, tier, branch, targeting, spent, buyers }) => ({
      ...{ cell, kind, tier, branch },
      ...{ targeting, spent, buyers },
    })),
    cleared: [...cleared],
    ledger: copyLedger(ledger),
  };
}

export function restoreCheckpoint(state: TowerState, checkpoint: Checkpoint): void {
  state.checkpoint = checkpoint;
  state.wave = checkpoint.wave - 1;
  state.money = checkpoint.money;
  state.hearts = checkpoint.hearts;
  state.cleared = [...checkpoint.cleared];
  state.ledger = copyLedger(checkpoint.ledger);
  for (const tower of checkpoint.towers) placeTower(state, tower);
}

export function restartPoints({ checkpoint }: TowerState): RestartPoints {
  return {
    start: { checkpoint: null },
    checkpoint: checkpoint && { rules: RULES_VERSION, checkpoint },
  };
}
