import { DIRECTION_NAMES, type DirectionName } from "../../../shared/actions.ts";

export const Cell = {
  wall: "#",
  /** A path with nothing on it. */
  path: " ",
  /** A path with a seed. */
  seed: ".",
  /** A path with a chilli, the power-up that makes keepers flee. */
  chilli: "*",
  /** A path that wraps between the left and right edges. Keepers are slow in it. */
  tunnel: "=",
  /** The path on which Pip starts. */
  start: "P",
  /** The path on which the bonus fruit appears. */
  fruit: "F",
  /**
   * The keepers' potting shed is always these 5×3 cells. Three keepers wait in sight on its floor,
   * and leave downwards by the door, which Pip cannot pass.
   *
   *     SSSSS
   *     S___S
   *     SS-SS
   */
  shed: "S",
  floor: "_",
  door: "-",
  /** Only in the Orchard. */
  orange: "O",
} as const;

export type Ground = readonly string[];

/** Counted from 0 at the top left. */
export interface Spot {
  column: number;
  row: number;
}

/** As snapshots give them: indexes into DIRECTION_NAMES. */
export const Direction = { up: 0, right: 1, down: 2, left: 3 } as const;

const PATHS: string[] = [Cell.path, Cell.seed, Cell.chilli, Cell.tunnel, Cell.start, Cell.fruit];

export const REVERSE = { up: "down", right: "left", down: "up", left: "right" } as const;

/** The spot some cells away in a straight line, which may be outside the field. */
export function ahead({ column, row }: Spot, direction: DirectionName, cells = 1): Spot {
  if (direction === "up") return { column, row: row - cells };
  if (direction === "down") return { column, row: row + cells };
  return { column: column + (direction === "right" ? cells : -cells), row };
}

export function widthOf(ground: Ground): number {
  return ground[0]?.length ?? 0;
}

/** The adjacent cell, wrapping at the edges. */
export function beside(ground: Ground, spot: Spot, direction: DirectionName): Spot {
  const { column, row } = ahead(spot, direction);
  const [columns, rows] = [widthOf(ground), ground.length];
  return { column: (column + columns) % columns, row: (row + rows) % rows };
}

export function cellAt(ground: Ground, { column, row }: Spot): string {
  return ground[row]?.[column] ?? Cell.wall;
}

/** The cell's row-major index. */
export function indexOf(ground: Ground, { column, row }: Spot): number {
  return row * widthOf(ground) + column;
}

export function spotsOf(ground: Ground): Spot[] {
  return ground.flatMap((line, row) => Array.from(line, (_, column) => ({ column, row })));
}

export function isSameSpot(one: Spot, other: Spot): boolean {
  return one.column === other.column && one.row === other.row;
}

export function isPath(ground: Ground, spot: Spot): boolean {
  return PATHS.includes(cellAt(ground, spot));
}

export function isOpen(ground: Ground, spot: Spot, direction: DirectionName): boolean {
  return isPath(ground, beside(ground, spot, direction));
}

export function exitsOf(ground: Ground, spot: Spot): DirectionName[] {
  return DIRECTION_NAMES.filter((direction) => isOpen(ground, spot, direction));
}

/** Where some steps along the paths lead, going straight on wherever that is possible. */
export function walk(ground: Ground, from: Spot, direction: DirectionName, steps: number) {
  let [spot, facing] = [from, direction];
  for (let step = 0; step < steps; step++) {
    const onward = exitsOf(ground, spot).filter((exit) => exit !== REVERSE[facing]);
    if (!onward.includes(facing)) facing = onward[0] ?? REVERSE[facing];
    spot = beside(ground, spot, facing);
  }
  return { spot, facing };
}

/** The path distance from `origin` to every cell, row by row, or -1 if unreachable. */
export function stepsFrom(ground: Ground, origin: Spot): number[] {
  const steps = Array<number>(ground.length * widthOf(ground)).fill(-1);
  steps[indexOf(ground, origin)] = 0;
  const queue = [{ spot: origin, taken: 0 }];
  for (const { spot, taken } of queue) {
    for (const direction of exitsOf(ground, spot)) {
      const next = beside(ground, spot, direction);
      if (steps[indexOf(ground, next)] !== -1) continue;
      steps[indexOf(ground, next)] = taken + 1;
      queue.push({ spot: next, taken: taken + 1 });
    }
  }
  return steps;
}
