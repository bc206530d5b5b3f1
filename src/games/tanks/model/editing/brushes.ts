/** What each brush leaves in a cell. It replaces what was there, but trees go on top. */

import { brickQuarters, EMPTY, ICE, STEEL, TREES, WATER } from "../level.ts";
import { brickSymbol, type MapDraft } from "../map/draft.ts";
import { markedCells, withoutMarkers } from "./markers.ts";
import type { QuarterMask } from "./quarter-mask.ts";

export const LAYERS = ["ground", "walls", "trees"] as const;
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

/** Returns the same draft if nothing changes. Walls and water skip the eagle and the spawns. */
export function paint(draft: MapDraft, brush: TerrainBrush, mask: QuarterMask): MapDraft {
  const indexOf = (column: number, row: number) => row * draft.width + column;
  const marked = new Set(markedCells(draft).map((cell) => indexOf(...cell)));
  const rows = new Map<number, Contents>();
  for (let row = 0; row < draft.height; row++) {
    const touched = mask.subarray(indexOf(0, row), indexOf(0, row + 1));
    if (!touched.some(Boolean)) continue;
    const fresh = paintRow(draft, row, (old, column) => {
      const quarters = touched[column];
      if (!quarters) return old;
      const cell: Contents = BRUSHES[brush](old, quarters);
      const blocks = cell.walls !== EMPTY || cell.ground === WATER;
      return blocks && marked.has(indexOf(column, row)) ? old : cell;
    });
    if (LAYERS.some((layer) => fresh[layer] !== draft[layer][row])) rows.set(row, fresh);
  }

  const painted = rows.size > 0 ? withRows(draft, rows) : draft;
  if (brush !== "erase") return painted;
  return withoutMarkers(painted, (cell) => mask[indexOf(...cell)] !== 0);
}

/** Gives a whole row's symbols in each layer. */
function paintRow(
  draft: MapDraft,
  row: number,
  paintCell: (old: Contents, column: number) => Contents,
): Contents {
  const cells: Contents[] = [];
  for (let column = 0; column < draft.width; column++) {
    cells.push(paintCell(contentsAt(draft, column, row), column));
  }
  return {
    ground: cells.map((cell) => cell.ground).join(""),
    walls: cells.map((cell) => cell.walls).join(""),
    trees: cells.map((cell) => cell.trees).join(""),
  };
}

/** The other rows are shared with the old draft, so a long history takes little memory. */
function withRows(draft: MapDraft, rows: ReadonlyMap<number, Contents>): MapDraft {
  const changed = { ...draft };
  for (const layer of LAYERS) {
    changed[layer] = draft[layer].map((symbols, row) => rows.get(row)?.[layer] ?? symbols);
  }
  return changed;
}
