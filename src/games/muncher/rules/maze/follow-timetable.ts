/** Alternates scatter and chase, reversing the keepers each time. A fright pauses the clock. */

import { ticks } from "../../../../shared/time.ts";
import type { Events, KeeperMode, MazeState } from "../state.ts";

export function followTimetable(state: MazeState, events: Events): void {
  if (state.fright > 0) {
    state.fright--;
    if (state.fright === 0) for (const keeper of state.keepers) keeper.isFleeing = false;
    return;
  }
  state.clock++;
  const order = modeAt(state.setup.tuning.timetable, state.clock);
  if (order === state.order) return;
  state.order = order;
  for (const keeper of state.keepers) keeper.mustReverse = keeper.activity === "patrolling";
  if (order === "chase") events.oneShot("chase");
}

function modeAt(timetable: readonly number[], clock: number): KeeperMode {
  let end = 0;
  for (const [turn, seconds] of timetable.entries()) {
    end += ticks(seconds);
    if (clock < end) return turn % 2 === 0 ? "scatter" : "chase";
  }
  return "chase";
}
