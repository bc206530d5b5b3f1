/** The editor draws a map in square patches, and after a change only those that look different. */

import { clamp } from "../../../../shared/numbers.ts";
import type { MapDraft } from "../map/draft.ts";
import { MARKERS } from "./markers.ts";
import type { Extent } from "./spots.ts";

/** Cells along a patch. */
export const PATCH = 4;

/** Patches are numbered in reading order. */
export function patchesAcross({ width }: Extent): number {
  return Math.ceil(width / PATCH);
}

export function allPatches(map: Extent): number[] {
  return [...new Array(patchesAcross(map) * Math.ceil(map.height / PATCH)).keys()];
}

/** For two drafts of one size. A cell's shore, shadow or leaves reach the cells round it. */
export function changedPatches(before: MapDraft, after: MapDraft): Set<number> {
  const patches = new Set<number>();
  const patchOf = (cell: number, cells: number) => Math.floor(clamp(cell, 0, cells - 1) / PATCH);
  function note(column: number, row: number): void {
    for (const y of [row - 1, row + 1]) {
      for (const x of [column - 1, column + 1]) {
        patches.add(patchOf(y, after.height) * patchesAcross(after) + patchOf(x, after.width));
      }
    }
  }

  for (const layer of ["ground", "walls", "trees"] as const) {
    for (const [row, symbols] of after[layer].entries()) {
      const old = before[layer][row];
      if (old === symbols) continue;
      for (let column = 0; column < after.width; column++) {
        if (old?.[column] !== symbols[column]) note(column, row);
      }
    }
  }
  for (const { list } of Object.values(MARKERS)) {
    if (before[list] === after[list]) continue;
    for (const cell of [...before[list], ...after[list]]) note(...cell);
  }
  return patches;
}
