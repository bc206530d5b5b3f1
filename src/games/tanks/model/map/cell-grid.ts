/** Collects what lies in each cell of a map, and writes it as the layers of a draft. */

import { type Cell, EMPTY, ICE, STEEL, TREES, WATER } from "../level.ts";
import { brickSymbol, type MapDraft } from "./draft.ts";
import type { Meaning } from "./tile-meanings.ts";

export type MapLayout = Omit<MapDraft, "name" | "biome" | "mix">;

interface Contents {
  readonly kinds: Set<Meaning["kind"]>;
  quarters: number;
}

export class CellGrid {
  private readonly cells: Contents[][];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, (): Contents => ({ kinds: new Set(), quarters: 0 })),
    );
  }

  holds(column: number, row: number, columns = 1, rows = 1): boolean {
    return column >= 0 && row >= 0 && column + columns <= this.width && row + rows <= this.height;
  }

  add(column: number, row: number, kind: Meaning["kind"], quarters = 0): void {
    const contents = this.cells[row]?.[column];
    if (!contents) return;
    contents.kinds.add(kind);
    contents.quarters |= quarters;
  }

  /** Where things share a cell, steel beats brick and water beats ice. */
  toLayout(): MapLayout {
    const write = (symbolOf: (contents: Contents) => string) =>
      this.cells.map((row) => row.map(symbolOf).join(""));
    return {
      width: this.width,
      height: this.height,
      ground: write(({ kinds }) => (kinds.has("water") ? WATER : kinds.has("ice") ? ICE : EMPTY)),
      walls: write(({ kinds, quarters }) => (kinds.has("steel") ? STEEL : brickSymbol(quarters))),
      trees: write(({ kinds }) => (kinds.has("trees") ? TREES : EMPTY)),
      eagles: this.cellsWith("eagle"),
      playerSpawns: this.cellsWith("player-spawn"),
      enemySpawns: this.cellsWith("enemy-spawn"),
    };
  }

  /** In reading order. */
  private cellsWith(kind: Meaning["kind"]): Cell[] {
    return this.cells.flatMap((line, row) =>
      line.flatMap(({ kinds }, column): Cell[] => (kinds.has(kind) ? [[column, row]] : [])),
    );
  }
}
