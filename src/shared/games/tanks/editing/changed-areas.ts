import type { MapDraft } from "../map/draft.ts";
import { MARKERS } from "./markers.ts";

/** In cells. `right` and `bottom` are just outside it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const BLOCK = 8;

export function wholeArea({ width, height }: MapDraft): Area {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** What must be drawn again: each cell that differs, and those that its shore or shadow reaches. */
export function changedAreas(before: MapDraft | undefined, after: MapDraft): Area[] {
  const { width, height, biome } = after;
  if (before?.width !== width || before.height !== height || before.biome !== biome) {
    return [wholeArea(after)];
  }
  // Changes are gathered by block, so that mirrored strokes do not take in all between them.
  const areas = new Map<number, Area>();
  function note(column: number, row: number): void {
    const block = Math.floor(row / BLOCK) * width + Math.floor(column / BLOCK);
    const area = areas.get(block) ?? { left: width, top: height, right: 0, bottom: 0 };
    area.left = Math.min(area.left, Math.max(column - 1, 0));
    area.top = Math.min(area.top, Math.max(row - 1, 0));
    area.right = Math.max(area.right, Math.min(column + 2, width));
    area.bottom = Math.max(area.bottom, Math.min(row + 2, height));
    areas.set(block, area);
  }

  for (const layer of ["ground", "walls", "trees"] as const) {
    for (const [row, symbols] of after[layer].entries()) {
      const old = before[layer][row];
      if (old === symbols) continue;
      for (let column = 0; column < width; column++) {
        if (old?.[column] !== symbols[column]) note(column, row);
      }
    }
  }
  for (const { list } of Object.values(MARKERS)) {
    if (before[list] === after[list]) continue;
    for (const cell of [...before[list], ...after[list]]) note(...cell);
  }
  const isMostly = areas.size * 2 * BLOCK * BLOCK > Math.max(width * height, 32 * 32);
  return isMostly ? [wholeArea(after)] : [...areas.values()];
}
