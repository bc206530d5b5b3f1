import type { DirectionName } from "../../../../shared/actions.ts";
import { countFood, createFood } from "../../model/food.ts";
import type { MuncherSetup } from "../../model/setup.ts";
import type { OrchardState } from "../state.ts";

const start = (column: number, row: number, facing: DirectionName) => ({ column, row, facing });

/**
 * By the number of players. The field wraps, so shifting it or turning it by 180° takes any start
 * of a party to any other, and no seat has a better one. Each of four starts in the quarter by their panel.
 */
const STARTS = [
  [start(7, 5, "right")],
  [start(7, 5, "right"), start(7, 4, "left")],
  [start(2, 2, "down"), start(7, 2, "down"), start(12, 2, "down")],
  [start(4, 6, "right"), start(10, 8, "left"), start(4, 1, "right"), start(10, 3, "left")],
];

export function createOrchard(setup: MuncherSetup): OrchardState {
  const food = createFood(setup.map.ground);
  return {
    mode: "orchard",
    tick: 0,
    heroes: (STARTS[setup.players - 1] ?? []).map((place, player) => ({
      player,
      ...place,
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
