/** Chooses where on the map to show notes, and where to suggest building. */

import { BARRIERS, cellsHolding, centreOf, type Field, Ground } from "../../model/ground.ts";
import { toScreen } from "../../model/rotation.ts";

/**
 * The cost of covering each kind of cell, and of each row's distance from the edge. A card is too
 * deep to miss every building.
 */
const COST = { building: 100, buildingUnderCard: 3, barrier: 10, road: 1, inward: 0.4 };
/** The cost of a row by its distance from a selected cell, whose range should stay in sight. */
const NEAR_CHOSEN = [5000, 40, 20, 4];

/** The first screen row of a note `depth` rows deep that covers least. `chosen` are selected cells. */
export function noteRow(
  map: Field,
  isTurned: boolean,
  chosen: readonly number[] = [],
  depth = 1,
): number {
  const rowOf = (cell: number) => Math.floor(toScreen(map, isTurned, centreOf(map, cell)).y);
  const rowsOf = (ground: string) => cellsHolding(map, ground).map(rowOf);
  // The castle's sprite extends into the row above, and a top-row gate's into the row below.
  const buildings = [
    ...rowsOf(Ground.end).flatMap((row) => [row, row - 1]),
    ...rowsOf(Ground.entrance).flatMap((row) => (row === 0 ? [0, 1] : [row])),
  ];
  const worked = chosen.map(rowOf);
  const road = [Ground.road, Ground.crossing].flatMap(rowsOf);
  const barriers = BARRIERS.flatMap(rowsOf);
  const length = isTurned ? map.width : map.height;
  const costs = Array.from({ length }, (_, row) => {
    const among = (rows: number[]) => rows.filter((one) => one === row).length;
    return (
      (depth > 1 ? COST.buildingUnderCard : COST.building) * among(buildings) +
      worked.reduce((sum, one) => sum + (NEAR_CHOSEN[Math.abs(one - row)] ?? 0), 0) +
      COST.barrier * among(barriers) +
      COST.road * among(road) +
      COST.inward * Math.min(row, length - 1 - row)
    );
  });
  const sums = costs
    .slice(0, length - depth + 1)
    .map((_, first) => costs.slice(first, first + depth).reduce((sum, cost) => sum + cost));
  return sums.lastIndexOf(Math.min(...sums));
}

/** The cell of this ground from which a tower of this range reaches the most road. */
export function bestCell(
  map: Field,
  range: number,
  ground: string = Ground.free,
): number | undefined {
  const road = cellsHolding(map, Ground.road).map((cell) => centreOf(map, cell));
  const cells = cellsHolding(map, ground);
  const reached = cells.map((cell) => {
    const from = centreOf(map, cell);
    return road.filter(({ x, y }) => Math.hypot(x - from.x, y - from.y) <= range).length;
  });
  return cells[reached.indexOf(Math.max(...reached))];
}
