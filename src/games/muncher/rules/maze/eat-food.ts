/** Pip eats the food in his cell. A chilli frightens every keeper that is not already eaten. */

import { ticks } from "../../../../shared/time.ts";
import { Food } from "../../model/snapshot.ts";
import { takeFood } from "../food.ts";
import { middleOf } from "../motion.ts";
import { type Events, freeHeroes, isEaten, type MazeState } from "../state.ts";
import { award } from "./award.ts";

export function eatFood(state: MazeState, events: Events): void {
  const { points } = state.setup.tuning;
  for (const hero of freeHeroes(state)) {
    const food = takeFood(state.food, hero);
    if (food === Food.none) continue;
    state.foodLeft--;
    hero.tally.food++;
    const details = { ...middleOf(hero), player: hero.player };
    if (food === Food.chilli) {
      frightenKeepers(state);
      events.oneShot("chilli", details);
    } else {
      events.oneShot(hero.tally.food % 2 === 0 ? "nibble-low" : "nibble-high", details);
    }
    award(state, hero, food === Food.chilli ? points.chilli : points.seed, events);
  }
}

function frightenKeepers(state: MazeState): void {
  state.fright = Math.max(ticks(state.setup.tuning.fright), 1);
  state.streak = 0;
  for (const keeper of state.keepers) {
    if (isEaten(keeper) || keeper.isFleeing) continue;
    keeper.isFleeing = true;
    keeper.mustReverse = keeper.activity === "patrolling";
  }
}
