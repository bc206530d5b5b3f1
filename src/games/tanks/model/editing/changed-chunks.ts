/** The editor draws a map in square chunks, and redraws only those that changed. */

import { clamp } from "../../../../shared/numbers.ts";
import type { MapDraft } from "../map/draft.ts";
import { LAYERS } from "./brushes.ts";
import { MARKERS } from "./markers.ts";
import type { Extent } from "./subcells.ts";

export const CHUNK_CELLS = 4;

/** Chunks are numbered in reading order. */
export function chunksAcross({ width }: Extent): number {
  return Math.ceil(width / CHUNK_CELLS);
}

export function allChunks(map: Extent): number[] {
  return [...new Array(chunksAcross(map) * Math.ceil(map.height / CHUNK_CELLS)).keys()];
}

/** For drafts of one size. Neighbours count too, as shores, shadows and leaves overlap them. */
export function changedChunks(before: MapDraft, after: MapDraft): Set<number> {
  const chunks = new Set<number>();
  const chunkOf = (cell: number, cells: number) =>
    Math.floor(clamp(cell, 0, cells - 1) / CHUNK_CELLS);
  function note(column: number, row: number): void {
    for (const y of [row - 1, row + 1]) {
      for (const x of [column - 1, column + 1]) {
        chunks.add(chunkOf(y, after.height) * chunksAcross(after) + chunkOf(x, after.width));
      }
    }
  }

  for (const layer of LAYERS) {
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
  return chunks;
}
