/** Eating all the food wins. With every hero caught, play pauses and `stepPause` takes over. */

import type { Outcome } from "../../../../shared/round.ts";
import { ticks } from "../../../../shared/time.ts";
import { CAUGHT_TICKS } from "../../model/snapshot.ts";
import { type Events, freeHeroes, type MazeState, pausePlay } from "../state.ts";

export function decideRound(state: MazeState, events: Events): void {
  if (state.foodLeft === 0) endRound(state, "won", events);
  else if (freeHeroes(state).length === 0) pausePlay(state, "caught", CAUGHT_TICKS);
}

export function endRound(state: MazeState, outcome: Outcome, events: Events): void {
  state.outcome = outcome;
  pausePlay(state, "over", ticks(state.setup.tuning.waits.ending));
  events.oneShot(outcome);
}
