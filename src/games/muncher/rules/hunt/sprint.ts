/**
 * When Pip has been free for a while, the players' keepers outrun him, until he is caught or eats a
 * chilli. So a good Pip is always in danger, and a poor one gets a rest after each catch.
 */

import { countDown, ticks } from "../../../../shared/time.ts";
import type { Events, HuntState } from "../state.ts";

export function windUpSprint({ hunt, fright, heroes: [pip] }: HuntState, events: Events): void {
  if (fright > 0 || pip.caught !== null) {
    hunt.calm = ticks(hunt.tuning.sprint.after);
    return;
  }
  if (hunt.calm === 1) events.oneShot("sprint");
  hunt.calm = countDown(hunt.calm);
}
