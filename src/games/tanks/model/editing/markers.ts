/** The eagle and the spawns, which are placed and moved rather than painted. */

import type { Cell } from "../level.ts";
import { clearCells, inReadingOrder, type MapDraft } from "../map/draft.ts";
import { cellOf, isSameCell, type Mirror, reflections, subcellOf } from "./subcells.ts";

export const MARKERS = {
  eagle: { list: "eagles", wanted: 1 },
  player: { list: "playerSpawns", wanted: 2 },
  enemy: { list: "enemySpawns", wanted: Number.POSITIVE_INFINITY },
} as const;

export type Marker = keyof typeof MARKERS;

export function isMarker(brush: string): brush is Marker {
  return brush in MARKERS;
}

export function markedCells(draft: MapDraft): Cell[] {
  return [...draft.eagles, ...draft.playerSpawns, ...draft.enemySpawns];
}

export function withoutMarkers(draft: MapDraft, isGone: (cell: Cell) => boolean): MapDraft {
  if (!markedCells(draft).some(isGone)) return draft;
  const changed = { ...draft };
  for (const { list } of Object.values(MARKERS)) {
    changed[list] = draft[list].filter((cell) => !isGone(cell));
  }
  return changed;
}

/**
 * A drag that starts on a marker of this kind moves it. Any other adds one, or moves the nearest
 * if the map has all that it may. A cell that another marker has is refused.
 */
export function dragMarker(
  draft: MapDraft,
  marker: Marker,
  mirror: Mirror,
  from: Cell,
  to: Cell,
): MapDraft {
  const { list, wanted } = MARKERS[marker];
  const imagesOf = (cell: Cell) =>
    inReadingOrder(reflections(draft, mirror, subcellOf(cell)).slice(0, wanted).map(cellOf));
  const isAmong = (cells: readonly Cell[]) => (cell: Cell) =>
    cells.some((other) => isSameCell(cell, other));

  const lifted = isAmong(draft[list])(from) ? imagesOf(from) : [];
  const own = draft[list].filter((cell) => !isAmong(lifted)(cell));
  const others = Object.values(MARKERS).flatMap((kind) =>
    kind.list === list ? own : draft[kind.list],
  );
  if (isAmong(others)(to)) return draft;

  const placed = imagesOf(to).filter((cell) => !isAmong(others)(cell));
  const distance = ([column, row]: Cell) => Math.abs(column - from[0]) + Math.abs(row - from[1]);
  const kept = own.sort((a, b) => distance(b) - distance(a)).slice(0, wanted - placed.length);
  const cells = inReadingOrder([...kept, ...placed]);
  const isUnmoved = String(cells) === String(inReadingOrder(draft[list]));
  return isUnmoved ? draft : clearUnder({ ...draft, [list]: cells }, placed);
}

/** Clears walls and water from these cells, as the game does. */
export function clearUnder(draft: MapDraft, cells: readonly Cell[]): MapDraft {
  return {
    ...draft,
    ground: clearCells(draft.ground, cells),
    walls: clearCells(draft.walls, cells),
  };
}
