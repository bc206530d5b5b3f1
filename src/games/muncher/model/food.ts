import type { Terrain } from "../../../shared/snapshot.ts";
import { Cell, type Ground, widthOf } from "./cells.ts";
import { Food } from "./snapshot.ts";

const FOOD_OF_CELL: Record<string, number> = {
  [Cell.seed]: Food.seed,
  [Cell.chilli]: Food.chilli,
  [Cell.orange]: Food.orange,
};

export function createFood(ground: Ground): Terrain {
  const cells = Array.from(ground.join(""), (cell) => FOOD_OF_CELL[cell] ?? Food.none);
  return { revision: 0, columns: widthOf(ground), rows: ground.length, cells };
}

export function countFood({ cells }: Terrain): number {
  return cells.filter((cell) => cell !== Food.none).length;
}
