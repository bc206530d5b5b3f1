import type { Terrain } from "../../../shared/snapshot.ts";
import type { Spot } from "../model/cells.ts";
import { Food } from "../model/snapshot.ts";

/** Empties the cell, and returns the Food that was on it. */
export function takeFood(food: Terrain, { column, row }: Spot): number {
  const index = row * food.columns + column;
  const found = food.cells[index] ?? Food.none;
  if (found !== Food.none) {
    food.cells[index] = Food.none;
    food.revision++;
  }
  return found;
}
