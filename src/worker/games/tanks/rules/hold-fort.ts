/**
 * While the shovel lasts, the wall round the eagle is steel; afterwards it is brick again. Gaps are
 * rebuilt only once no tank stands in any of them, so none is ever walled in.
 */

import { HALF_CELL, separation, TANK_RADIUS } from "../../../../shared/games/tanks/geometry.ts";
import { centreOfQuarter, Tile, WALLS } from "../../../../shared/games/tanks/terrain.ts";
import type { Terrain } from "../../../../shared/snapshot.ts";
import { allTanks, type TankState } from "../state.ts";

export function holdFort(state: TankState): void {
  if (state.shovel === 0) return;
  state.shovel--;
  const { terrain } = state;
  const standing: number[] = [];
  const gaps: number[] = [];
  terrain.cells.forEach((tile, index) => {
    if (tile & Tile.fort) (tile & WALLS ? standing : gaps).push(index);
  });
  const isOccupied = (index: number) =>
    allTanks(state).some(
      (tank) => separation(tank, centreOfQuarter(terrain, index)) < TANK_RADIUS + HALF_CELL / 2,
    );
  const quarters = gaps.some(isOccupied) ? standing : [...standing, ...gaps];
  build(terrain, quarters, state.shovel > 0 ? Tile.steel : Tile.brick);
}

function build(terrain: Terrain, quarters: number[], wall: number): void {
  for (const index of quarters) {
    const tile = terrain.cells[index] ?? 0;
    if (tile & wall) continue;
    terrain.cells[index] = (tile & ~WALLS) | wall;
    terrain.revision++;
  }
}
