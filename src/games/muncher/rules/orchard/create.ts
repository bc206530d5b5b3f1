import { countFood, createFood } from "../../model/food.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import type { OrchardState } from "../state.ts";

/** The second start is the first rotated by 180°. */
const STARTS = [
  { column: 7, row: 5, facing: "right" },
  { column: 7, row: 4, facing: "left" },
] as const;

export function createOrchard(setup: MuncherSetup): OrchardState {
  const food = createFood(setup.map.ground);
  return {
    mode: "orchard",
    tick: 0,
    heroes: STARTS.slice(0, setup.players).map((start, player) => ({
      player,
      ...start,
      mouth: "open",
      oranges: 0,
    })),
    steps: 0,
    orangesLeft: countFood(food),
    outcome: null,
    wait: 0,
    food,
    setup,
  };
}
