/**
 * While the shovel lasts, the wall round the eagle is steel; afterwards it is brick again. Gaps are
 * rebuilt only once no tank stands in any of them, so none is ever walled in.
 */

import type { Terrain } from "../../../../shared/snapshot.ts";
import { HALF_CELL, separation, TANK_RADIUS } from "../../model/geometry.ts";
import type { Cell } from "../../model/level.ts";
import { centreOfQuarter, quarterAt, Tile, WALLS } from "../../model/terrain.ts";
import { allTanks, type Battle, type TankState } from "../state.ts";

export function updateFort(state: TankState): void {
  if (state.shovel === 0) return;
  state.shovel--;
  rebuildFort(state, state.setup.map.eagle, state.shovel > 0 ? Tile.steel : Tile.brick);
}

export function rebuildFort(state: Battle, eagle: Cell, wall: number): void {
  const { terrain } = state;
  const standing: number[] = [];
  const gaps: number[] = [];
  for (const index of fortQuarters(terrain, eagle)) {
    ((terrain.cells[index] ?? 0) & WALLS ? standing : gaps).push(index);
  }
  const isOccupied = (index: number) =>
    allTanks(state).some(
      (tank) => separation(tank, centreOfQuarter(terrain, index)) < TANK_RADIUS + HALF_CELL / 2,
    );
  const quarters = gaps.some(isOccupied) ? standing : [...standing, ...gaps];
  build(terrain, quarters, wall);
}

/** The fort lies within the cells next to the eagle. */
function fortQuarters(terrain: Terrain, [x, y]: Cell): number[] {
  const quarters: number[] = [];
  for (let row = 2 * (y - 1); row < 2 * (y + 2); row++) {
    for (let column = 2 * (x - 1); column < 2 * (x + 2); column++) {
      if (quarterAt(terrain, column, row) & Tile.fort)
        quarters.push(row * terrain.columns + column);
    }
  }
  return quarters;
}

function build(terrain: Terrain, quarters: number[], wall: number): void {
  for (const index of quarters) {
    const tile = terrain.cells[index] ?? 0;
    if (tile & wall) continue;
    terrain.cells[index] = (tile & ~WALLS) | wall;
    terrain.revision++;
  }
}
