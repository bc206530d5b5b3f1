import type { Outcome } from "../../../../shared/round.ts";
import { countDown, ticks } from "../../../../shared/time.ts";
import { waveAt } from "../../model/waves.ts";
import type { Events, TowerState } from "../state.ts";

export function decideRound(state: TowerState, events: Events): void {
  state.ending = countDown(state.ending);
  if (state.outcome) return;
  state.outcome = outcomeOf(state);
  if (!state.outcome) return;
  state.ending = ticks(state.setup.tuning.ending);
  state.bullets = [];
  state.shells = [];
  state.zones = [];
  for (const tower of state.towers) tower.target = null;
  events.oneShot(state.outcome);
}

function outcomeOf({ setup, hearts, wave, arrivals, enemies }: TowerState): Outcome | null {
  if (hearts === 0) return "lost";
  return arrivals.length + enemies.length === 0 && !waveAt(setup, wave + 1) ? "won" : null;
}
