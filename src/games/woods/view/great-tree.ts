/** A level that is taller than it is wide is a great tree: its earth is wood, with a hollow inside. */

import type { AnyTerrain } from "../../../shared/snapshot.ts";
import { TILE } from "../model/level.ts";
import { EARTHEN, footOf } from "../model/terrain.ts";
import type { Context } from "./context.ts";

/** In tiles: how far the hollow reaches from a wall, and how tall a gap in a wall it carries past. */
const REACH = [1, 2, 3, 4, 5, 6];
/** Paler than earth, so that it does not look solid. */
const HOLLOW_OPACITY = 0.82;

export const isGreatTree = ({ columns, rows }: AnyTerrain) => rows > columns;

/** The cells behind which the far wall of the hollow shows. */
export function findHollow(terrain: AnyTerrain): Set<number> {
  if (!isGreatTree(terrain)) return new Set();
  const { cells, columns } = terrain;
  const isWood = (cell: number, right = 0) => {
    const column = (cell % columns) + right;
    return column >= 0 && column < columns && ((cells[cell + right] ?? 0) & EARTHEN) !== 0;
  };
  const onBothSides = (isFound: (step: number) => boolean) =>
    [-1, 1].every((side) => REACH.some((step) => isFound(side * step)));
  const isWalled = (cell: number) => onBothSides((right) => isWood(cell, right));
  const isShaft = (cell: number) => isWalled(cell) && !isWood(cell);
  const isInGap = (cell: number) =>
    onBothSides((down) => isWalled(cell + down * columns)) &&
    REACH.some((step) => isShaft(cell + step * columns) || isShaft(cell - step * columns));
  return new Set(
    Array.from(cells, (_, cell) => cell).filter((cell) => isWalled(cell) || isInGap(cell)),
  );
}

export function drawHollow(
  { painter, atlas }: Context,
  terrain: AnyTerrain,
  hollow: Set<number>,
): void {
  for (const cell of hollow) {
    const { x, y } = footOf(terrain, cell);
    const above = cell - terrain.columns;
    const isCovered = hollow.has(above) || (terrain.cells[above] ?? 0) & EARTHEN;
    const sprite = isCovered ? "hollow" : "hollow-rim";
    atlas.place(painter, sprite, cell + y / TILE, x - TILE / 2, y - TILE, HOLLOW_OPACITY);
  }
}
