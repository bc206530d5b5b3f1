/**
 * What each brush leaves in a cell. A brush replaces what was there, so that a map shows what was
 * last painted. Only trees go on top.
 */

import { brickQuarters, EMPTY, ICE, STEEL, TREES, WATER } from "../level.ts";
import { brickSymbol, type MapDraft } from "../map/draft.ts";
import { markedCells, withoutMarkers } from "./markers.ts";
import { cellOf, isInside, type Spot } from "./spots.ts";

const LAYERS = ["ground", "walls", "trees"] as const;
type Contents = Record<(typeof LAYERS)[number], string>;

const BARE: Contents = { ground: EMPTY, walls: EMPTY, trees: EMPTY };
const WHOLE_BRICK = brickSymbol(0b1111);

const BRUSHES = {
  brick: () => ({ ...BARE, walls: WHOLE_BRICK }),
  quarter: ({ walls }, quarter) => ({
    ...BARE,
    walls: brickSymbol(brickQuarters(walls) | quarter),
  }),
  chip: (old, quarter) =>
    old.walls === STEEL ? old : { ...old, walls: brickSymbol(brickQuarters(old.walls) & ~quarter) },
  steel: () => ({ ...BARE, walls: STEEL }),
  water: () => ({ ...BARE, ground: WATER }),
  ice: () => ({ ...BARE, ground: ICE }),
  trees: (old) => ({ ...old, trees: TREES }),
  erase: () => BARE,
} satisfies Record<string, (old: Contents, quarter: number) => Contents>;

export type TerrainBrush = keyof typeof BRUSHES;

export function paintsQuarters(brush: string): boolean {
  return brush === "quarter" || brush === "chip";
}

export function contentsAt(draft: MapDraft, column: number, row: number): Contents {
  return {
    ground: draft.ground[row]?.[column] ?? EMPTY,
    walls: draft.walls[row]?.[column] ?? EMPTY,
    trees: draft.trees[row]?.[column] ?? EMPTY,
  };
}

export function areAlike(a: Contents, b: Contents): boolean {
  return a.ground === b.ground && a.walls === b.walls && a.trees === b.trees;
}

/** Gives the same draft if nothing changes. Walls and water go round the eagle and the spawns. */
export function paint(draft: MapDraft, brush: TerrainBrush, spots: readonly Spot[]): MapDraft {
  const indexOf = (column: number, row: number) => row * draft.width + column;
  const marked = new Set(markedCells(draft).map((cell) => indexOf(...cell)));
  const touched = new Map<number, number>();
  for (const spot of spots) {
    if (!isInside(draft, spot)) continue;
    const index = indexOf(...cellOf(spot));
    const quarter = 1 << ((spot[1] & 1) * 2 + (spot[0] & 1));
    touched.set(index, (touched.get(index) ?? 0) | quarter);
  }

  const rows = new Map<number, Contents[]>();
  for (const [index, quarters] of touched) {
    const [column, row] = [index % draft.width, Math.floor(index / draft.width)];
    const old = contentsAt(draft, column, row);
    const fresh: Contents = BRUSHES[brush](old, quarters);
    const blocks = fresh.walls !== EMPTY || fresh.ground === WATER;
    if (areAlike(old, fresh) || (blocks && marked.has(index))) continue;
    const cells = rows.get(row) ?? rowOf(draft, row);
    cells[column] = fresh;
    rows.set(row, cells);
  }

  const painted = rows.size > 0 ? withRows(draft, rows) : draft;
  if (brush !== "erase") return painted;
  return withoutMarkers(painted, (cell) => touched.has(indexOf(...cell)));
}

function rowOf(draft: MapDraft, row: number): Contents[] {
  return Array.from({ length: draft.width }, (_, column) => contentsAt(draft, column, row));
}

/** The other rows are shared with the old draft, so a long history takes little memory. */
function withRows(draft: MapDraft, rows: ReadonlyMap<number, Contents[]>): MapDraft {
  const changed = { ...draft };
  for (const layer of LAYERS) {
    const symbolsOf = (cells?: Contents[]) => cells?.map((cell) => cell[layer]).join("");
    changed[layer] = draft[layer].map((symbols, row) => symbolsOf(rows.get(row)) ?? symbols);
  }
  return changed;
}
