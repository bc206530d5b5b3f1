import type { Cell } from "../level.ts";
import type { Extent } from "./subcells.ts";

/** The open cells that are 4-connected to `starts`. */
export function floodFill(
  { width, height }: Extent,
  starts: readonly Cell[],
  isOpen: (column: number, row: number) => boolean,
): Cell[] {
  const isSeen = new Uint8Array(width * height);
  const reached: Cell[] = [];
  function visit(column: number, row: number): void {
    if (column < 0 || row < 0 || column >= width || row >= height) return;
    if (isSeen[row * width + column]) return;
    isSeen[row * width + column] = 1;
    if (isOpen(column, row)) reached.push([column, row]);
  }
  for (const start of starts) visit(...start);
  for (const [column, row] of reached) {
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  return reached;
}
