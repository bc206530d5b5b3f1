/** The field as a grid of quarters, two to a cell each way. Each quarter is a set of flags. */

import type { Point } from "../../../shared/geometry.ts";
import type { Terrain } from "../../../shared/snapshot.ts";
import { type Direction, HALF_CELL, isVertical, STEP_X, STEP_Y } from "./geometry.ts";
import {
  type Arena,
  brickQuarters,
  type Cell,
  eaglesOf,
  enemySpawnsOf,
  ICE,
  STEEL,
  type TankLevel,
  WATER,
} from "./level.ts";

export const Tile = {
  brick: 1,
  steel: 2,
  water: 4,
  ice: 8,
  eagle: 16,
  /** Beyond the field. */
  edge: 32,
  /** Part of the wall round the eagle, whether it stands or not. */
  fort: 64,
  /** A wall that has closed in on an arena. It is steel too. */
  closed: 128,
} as const;

export const WALLS = Tile.brick | Tile.steel;
export const STOPS_BULLETS = WALLS | Tile.eagle | Tile.edge;
export const STOPS_TANKS = STOPS_BULLETS | Tile.water;

export function buildTerrain(level: TankLevel | Arena): Terrain {
  const columns = level.width * 2;
  const rows = level.height * 2;
  const cells = Array.from({ length: columns * rows }, (_, index) =>
    quarterOfLevel(level, index % columns, Math.floor(index / columns)),
  );
  const fill = ([x, y]: Cell, tile: number) => {
    if (x < 0 || y < 0) return;
    for (const row of [2 * y, 2 * y + 1]) {
      cells.fill(tile, row * columns + 2 * x, row * columns + 2 * x + 2);
    }
  };
  // Whatever a map puts on a spawn would trap the tank that appears there.
  for (const spawn of [...level.playerSpawns, ...enemySpawnsOf(level)]) fill(spawn, 0);
  for (const eagle of eaglesOf(level)) fill(eagle, Tile.eagle);
  return { revision: 0, columns, rows, cells };
}

export function quarterOfLevel(level: TankLevel | Arena, column: number, row: number): number {
  const x = column >> 1;
  const y = row >> 1;
  const ground = level.ground[y]?.[x];
  const wall = level.walls[y]?.[x] ?? "";
  const base = ground === WATER ? Tile.water : ground === ICE ? Tile.ice : 0;
  if (wall === STEEL) return base | Tile.steel;

  const isBrick = (brickQuarters(wall) >> ((row & 1) * 2 + (column & 1))) & 1;
  // The fort is a ring one quarter thick, plus the map's own brick in the cells next to the eagle.
  let gap = Number.POSITIVE_INFINITY;
  for (const eagle of eaglesOf(level)) {
    const [across, down] = [column - eagle[0] * 2 - 0.5, row - eagle[1] * 2 - 0.5];
    gap = Math.min(gap, Math.max(Math.abs(across), Math.abs(down)));
  }
  const isFort = isBrick ? gap < 3 : gap < 2 && ground !== WATER;
  return base | (isBrick ? Tile.brick : 0) | (isFort ? Tile.fort : 0);
}

export function quarterAt(terrain: Terrain, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= terrain.columns || row >= terrain.rows) return Tile.edge;
  return terrain.cells[row * terrain.columns + column] ?? Tile.edge;
}

export function centreOfQuarter({ columns }: Terrain, index: number): Point {
  return {
    x: ((index % columns) + 0.5) * HALF_CELL,
    y: (Math.floor(index / columns) + 0.5) * HALF_CELL,
  };
}

/** The first and last column (or row) that a square covers. Its far edge is not part of it. */
export function firstQuarter(centre: number, radius: number): number {
  return Math.floor((centre - radius) / HALF_CELL);
}

export function lastQuarter(centre: number, radius: number): number {
  return Math.floor((centre + radius - 1) / HALF_CELL);
}

/** The flags of all the quarters that a square covers. */
export function tilesUnder(terrain: Terrain, { x, y }: Point, radius: number): number {
  let tiles = 0;
  for (let row = firstQuarter(y, radius); row <= lastQuarter(y, radius); row++) {
    for (let column = firstQuarter(x, radius); column <= lastQuarter(x, radius); column++) {
      tiles |= quarterAt(terrain, column, row);
    }
  }
  return tiles;
}

/** How far, up to `limit`, a square can travel before it meets one of the `obstacles`. */
export function clearanceAhead(
  terrain: Terrain,
  from: Point,
  radius: number,
  direction: Direction,
  obstacles: number,
  limit = Number.POSITIVE_INFINITY,
): number {
  const vertical = isVertical(direction);
  const [along, across] = vertical ? [from.y, from.x] : [from.x, from.y];
  const step = STEP_X[direction] + STEP_Y[direction];
  let line = step > 0 ? lastQuarter(along, radius) : firstQuarter(along, radius);
  for (;;) {
    line += step;
    const face = (step > 0 ? line : line + 1) * HALF_CELL;
    const room = Math.abs(face - along) - radius;
    if (room >= limit) return limit;
    for (let side = firstQuarter(across, radius); side <= lastQuarter(across, radius); side++) {
      const tile = vertical ? quarterAt(terrain, side, line) : quarterAt(terrain, line, side);
      if (tile & (obstacles | Tile.edge)) return room;
    }
  }
}
