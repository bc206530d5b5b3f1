import { clamp } from "../../../../shared/numbers.ts";
import { type Cell, EMPTY, ENEMY_KINDS, MAP_SIDE } from "../level.ts";
import { defaultMix, type MapDraft } from "../map/draft.ts";
import { floodFill } from "./flood-fill.ts";
import { clearUnder, MARKERS, markedCells } from "./markers.ts";
import { cellOf, type Extent, nearestInside, subcellOf } from "./subcells.ts";

/** The point that stays put, as a share of the width and of the height: 0, 0.5 or 1. */
export type Anchor = readonly [across: number, down: number];

/** The eagle and spawns that would be cut off move to the nearest free cell, while there is one. */
export function resize(draft: MapDraft, wanted: Extent, [across, down]: Anchor): MapDraft {
  const allowed = (side: number) => clamp(side, MAP_SIDE.min, MAP_SIDE.max);
  const size = { width: allowed(wanted.width), height: allowed(wanted.height) };
  const left = Math.trunc((size.width - draft.width) * across);
  const top = Math.trunc((size.height - draft.height) * down);
  const shift = (rows: string[]) =>
    Array.from({ length: size.height }, (_, row) => {
      const symbols = EMPTY.repeat(Math.max(left, 0)) + (rows[row - top] ?? "");
      return symbols.slice(Math.max(-left, 0)).padEnd(size.width, EMPTY).slice(0, size.width);
    });
  const resized = {
    ...draft,
    ...size,
    mix: hasUsualMix(draft) ? defaultMix(size.width, size.height) : draft.mix,
    ground: shift(draft.ground),
    walls: shift(draft.walls),
    trees: shift(draft.trees),
  };

  const taken = new Set<string>();
  const isFree = (cell: Cell) => !taken.has(String(cell));
  for (const { list } of Object.values(MARKERS)) {
    resized[list] = draft[list].flatMap(([column, row]) => {
      const nearest = cellOf(nearestInside(size, subcellOf([column + left, row + top])));
      const cell = isFree(nearest) ? nearest : floodFill(size, [nearest], () => true).find(isFree);
      taken.add(String(cell));
      return cell ? [cell] : [];
    });
  }
  return clearUnder(resized, markedCells(resized));
}

function hasUsualMix({ width, height, mix }: MapDraft): boolean {
  const usual = defaultMix(width, height);
  return ENEMY_KINDS.every((kind) => mix[kind] === usual[kind]);
}
