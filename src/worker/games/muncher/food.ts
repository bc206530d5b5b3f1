/** What lies on the field to be eaten. It is the snapshot's terrain. */

import { Cell, type Ground, type Spot, widthOf } from "../../../shared/games/muncher/cells.ts";
import { Food } from "../../../shared/games/muncher/snapshot.ts";
import type { Terrain } from "../../../shared/snapshot.ts";

const FOOD_OF_CELL: Record<string, number> = {
  [Cell.seed]: Food.seed,
  [Cell.chilli]: Food.chilli,
  [Cell.orange]: Food.orange,
};

export function layFood(ground: Ground): Terrain {
  const cells = Array.from(ground.join(""), (cell) => FOOD_OF_CELL[cell] ?? Food.none);
  return { revision: 0, columns: widthOf(ground), rows: ground.length, cells };
}

export function countFood({ cells }: Terrain): number {
  return cells.filter((cell) => cell !== Food.none).length;
}

/** Bares the cell, and returns the Food that was on it. */
export function takeFood(food: Terrain, { column, row }: Spot): number {
  const index = row * food.columns + column;
  const found = food.cells[index] ?? Food.none;
  if (found !== Food.none) {
    food.cells[index] = Food.none;
    food.revision++;
  }
  return found;
}
