/** Changes to a maze that keep it mirrored and free of dead ends. */

import {
  beside,
  Cell,
  cellAt,
  exitsOf,
  type Ground,
  isPath,
  type Spot,
  widthOf,
} from "../../model/cells.ts";

/** Cells on one side. Filling more at once would leave great blank blocks. */
const LONGEST_FILL = 3;

export function withMirroredCell(ground: Ground, { column, row }: Spot, cell: string): Ground {
  const line = [...(ground[row] ?? "")];
  line[column] = cell;
  line[widthOf(ground) - 1 - column] = cell;
  return ground.with(row, line.join(""));
}

export interface Filled {
  ground: Ground;
  /** The paths that it branched from. */
  ends: Spot[];
}

/** Walls up a cell and the dead ends that this leaves. Null if they hold more than a few seeds. */
export function fillStretch(before: Ground, first: Spot): Filled | null {
  let ground = before;
  let filled = 0;
  const ends: Spot[] = [];
  const queue = [first];
  for (const spot of queue) {
    if (!isPath(ground, spot)) continue;
    const exits = exitsOf(ground, spot);
    if (spot !== first && exits.length > 1) {
      ends.push(spot);
      continue;
    }
    if (cellAt(ground, spot) !== Cell.seed || ++filled > LONGEST_FILL) return null;
    queue.push(...exits.map((exit) => beside(before, spot, exit)));
    ground = withMirroredCell(ground, spot, Cell.wall);
  }
  return { ground, ends };
}
