/** Spawns the bonus fruit at set fractions of the food eaten, and collects or expires it. */

import { countDown, ticks } from "../../../../shared/time.ts";
import { isSameSpot } from "../../model/cells.ts";
import { middleOf } from "../motion.ts";
import { type Events, freeHeroes, type MazeState } from "../state.ts";
import { award } from "./award.ts";

export function spawnFruit(state: MazeState, events: Events): void {
  const { fruit, points } = state.setup.tuning;
  const spot = state.landmarks.fruit;
  state.fruit = countDown(state.fruit);

  const due = fruit.after[state.fruitsGrown];
  if (due !== undefined && state.foodAtStart - state.foodLeft >= due * state.foodAtStart) {
    state.fruitsGrown++;
    state.fruit = ticks(fruit.lasts);
    events.oneShot("fruit-appears", middleOf(spot));
  }

  const eater = state.fruit > 0 && freeHeroes(state).find((hero) => isSameSpot(hero, spot));
  if (!eater) return;
  state.fruit = 0;
  eater.tally.fruit++;
  events.oneShot("fruit-eaten", { ...middleOf(spot), player: eater.player, value: points.fruit });
  award(state, eater, points.fruit, events);
}
