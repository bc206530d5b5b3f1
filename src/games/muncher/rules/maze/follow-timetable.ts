/** The keepers scatter and chase by turns, and reverse at each change. A fright stops the clock. */

import { ticks } from "../../../../worker/core/time.ts";
import type { Events, MazeState, Order } from "../state.ts";

export function followTimetable(state: MazeState, events: Events): void {
  if (state.fright > 0) {
    state.fright--;
    if (state.fright === 0) for (const keeper of state.keepers) keeper.isFleeing = false;
    return;
  }
  state.clock++;
  const order = orderAt(state.setup.tuning.timetable, state.clock);
  if (order === state.order) return;
  state.order = order;
  for (const keeper of state.keepers) keeper.mustReverse = keeper.errand === "patrolling";
  if (order === "chase") events.oneShot("chase");
}

function orderAt(timetable: readonly number[], clock: number): Order {
  let end = 0;
  for (const [turn, seconds] of timetable.entries()) {
    end += ticks(seconds);
    if (clock < end) return turn % 2 === 0 ? "scatter" : "chase";
  }
  return "chase";
}
