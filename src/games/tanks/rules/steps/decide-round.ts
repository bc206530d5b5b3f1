import type { Outcome } from "../../../../shared/round.ts";
import { ticks } from "../../../../shared/time.ts";
import type { Events, TankState } from "../state.ts";

export function decideRound(state: TankState, events: Events): void {
  if (state.outcome) return;
  state.outcome = outcomeOf(state);
  if (!state.outcome) return;
  state.ending = ticks(state.setup.tuning.ending);
  events.oneShot(state.outcome);
}

function outcomeOf(state: TankState): Outcome | null {
  if (!state.eagleStands || state.players.every((player) => player.lives === 0)) return "lost";
  return state.enemies.length + state.reserve.length === 0 ? "won" : null;
}
