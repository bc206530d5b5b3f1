/**
 * Writes a surveyed map as a level's three layers. Where things share a cell, steel beats brick and
 * water beats ice. Walls and water give way to the eagle and to spawns, so no tank starts trapped.
 */

import { EMPTY, ICE, STEEL, type TankLevel, TREES, WATER } from "../level.ts";
import type { Contents } from "./survey.ts";

export function writeTerrain(cells: Contents[][]): Pick<TankLevel, "ground" | "walls" | "trees"> {
  const write = (symbolOf: (contents: Contents) => string) =>
    cells.map((row) => row.map(symbolOf).join(""));
  return {
    ground: write(groundSymbol),
    walls: write(wallSymbol),
    trees: write(({ kinds }) => (kinds.has("trees") ? TREES : EMPTY)),
  };
}

function groundSymbol(contents: Contents): string {
  if (contents.kinds.has("water") && !isKeptClear(contents)) return WATER;
  return contents.kinds.has("ice") ? ICE : EMPTY;
}

function wallSymbol(contents: Contents): string {
  if (isKeptClear(contents)) return EMPTY;
  if (contents.kinds.has("steel")) return STEEL;
  return contents.quarters === 0 ? EMPTY : contents.quarters.toString(16);
}

function isKeptClear({ kinds }: Contents): boolean {
  return kinds.has("eagle") || kinds.has("player-spawn") || kinds.has("enemy-spawn");
}
