/**
 * A tank map that may be unfinished: it can have any number of eagles and spawns, walls on top of
 * them, or no enemies. Its layers use the symbols of level.ts. read-draft.ts reads drafts, write-
 * tmx.ts writes them, and check-draft.ts turns one into a level.
 */

import { type Cell, EMPTY, ENEMY_KINDS, ICE, type TankLevel } from "../level.ts";

/** Its sides are within MAP_SIDE, its layers fit them, and its cells lie inside it. */
export interface MapDraft extends Omit<TankLevel, "eagle" | "playerSpawns"> {
  eagles: Cell[];
  /** Player 1 has the first in reading order, whatever their order here. */
  playerSpawns: Cell[];
}

/** For a map of the usual size that names no kind of enemy. */
export const DEFAULT_MIX: Readonly<TankLevel["mix"]> = {
  basic: 10,
  fast: 4,
  power: 4,
  armoured: 2,
};

/** From this number of cells, a map gets twice the usual mix. */
const LARGE_FROM = 40 * 40;

export function defaultMix(width: number, height: number): TankLevel["mix"] {
  const times = width * height >= LARGE_FROM ? 2 : 1;
  const mix = { ...DEFAULT_MIX };
  for (const kind of ENEMY_KINDS) mix[kind] *= times;
  return mix;
}

export function blankDraft(width: number, height: number): MapDraft {
  const layer = () => new Array<string>(height).fill(EMPTY.repeat(width));
  return {
    name: "",
    biome: "meadow",
    width,
    height,
    ground: layer(),
    walls: layer(),
    trees: layer(),
    eagles: [],
    playerSpawns: [],
    enemySpawns: [],
    mix: defaultMix(width, height),
  };
}

/** A bare field of the usual size, with the eagle and the spawns in their usual places. */
export function defaultDraft(name: string): MapDraft {
  return {
    ...blankDraft(13, 13),
    name,
    eagles: [[6, 12]],
    playerSpawns: [
      [4, 12],
      [8, 12],
    ],
    enemySpawns: [
      [0, 0],
      [6, 0],
      [12, 0],
    ],
  };
}

export function draftOf({ eagle, ...rest }: TankLevel): MapDraft {
  return { ...rest, eagles: [eagle] };
}

/** The symbol in the walls layer for a sum of QUARTER values. */
export function brickSymbol(quarters: number): string {
  return quarters === 0 ? EMPTY : quarters.toString(16);
}

/** Row by row from the top left, without repeats. */
export function inReadingOrder(cells: readonly Cell[]): Cell[] {
  const distinct = new Map(cells.map((cell) => [String(cell), cell]));
  return [...distinct.values()].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Empties these cells of a layer. Ice stays, since it stops nobody. */
export function clearCells(layer: readonly string[], cells: readonly Cell[]): string[] {
  const rows = [...layer];
  for (const [column, row] of cells) {
    const line = rows[row] ?? "";
    if (line[column] !== ICE) rows[row] = line.slice(0, column) + EMPTY + line.slice(column + 1);
  }
  return rows;
}
