/** Chooses where on the map to show notes, and where to suggest building. */

import { cellsHolding, centreOf, type Field, Ground } from "../model/ground.ts";
import { toScreen } from "../model/rotation.ts";

/** The cost of covering each kind of cell, and of each row's distance from the edge. */
const COST = { building: 100, chosen: 30, road: 1, inward: 0.4 };

/** The screen row in which a note covers least. `chosen` are the selected cells. */
export function noteRow(map: Field, isTurned: boolean, chosen: readonly number[] = []): number {
  const rowOf = (cell: number) => Math.floor(toScreen(map, isTurned, centreOf(map, cell)).y);
  const rowsOf = (ground: string) => cellsHolding(map, ground).map(rowOf);
  // The castle's sprite extends into the row above, and a top-row gate's into the row below.
  const buildings = [
    ...rowsOf(Ground.end).flatMap((row) => [row, row - 1]),
    ...rowsOf(Ground.entrance).flatMap((row) => (row === 0 ? [0, 1] : [row])),
  ];
  const worked = chosen.map(rowOf).flatMap((row) => [row - 1, row, row + 1]);
  const road = rowsOf(Ground.road);
  const length = isTurned ? map.width : map.height;
  const costs = Array.from({ length }, (_, row) => {
    const among = (rows: number[]) => rows.filter((one) => one === row).length;
    return (
      COST.building * among(buildings) +
      COST.chosen * among(worked) +
      COST.road * among(road) +
      COST.inward * Math.min(row, length - 1 - row)
    );
  });
  return costs.lastIndexOf(Math.min(...costs));
}

/** The free cell from which a tower of this range reaches the most road. */
export function bestCell(map: Field, range: number): number | undefined {
  const road = cellsHolding(map, Ground.road).map((cell) => centreOf(map, cell));
  const free = cellsHolding(map, Ground.free);
  const reached = free.map((cell) => {
    const from = centreOf(map, cell);
    return road.filter(({ x, y }) => Math.hypot(x - from.x, y - from.y) <= range).length;
  });
  return free[reached.indexOf(Math.max(...reached))];
}
