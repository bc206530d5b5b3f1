/** Every reason for which a file is refused as a tank map. Cells count from 0, as Tiled shows them. */

import type { TiledProblem } from "../../../tiled/problems.ts";
import type { Cell } from "../level.ts";

/** How many things in a layer share a fault, and where the first of them is. */
export interface Misplaced {
  layer: string;
  count: number;
  column: number;
  row: number;
}

export type PieceProblem =
  | ({ code: "tile-unknown"; tile: number; last: number } & Misplaced)
  | ({ code: "outside-map" } & Misplaced)
  | ({ code: "wall-without-tile" } & Misplaced);

/** What keeps a draft from being played. */
export type DraftProblem =
  | { code: "player-spawn-count"; found: number; cells: Cell[] }
  | { code: "enemy-spawn-missing" }
  | { code: "enemy-spawn-excess"; found: number; max: number; cells: Cell[] }
  | { code: "eagle-count"; found: number; cells: Cell[] }
  | { code: "spawn-on-eagle"; column: number; row: number }
  | { code: "mix-total"; total: number; max: number };

export type LevelProblem =
  | PieceProblem
  | DraftProblem
  | { code: "layer-missing"; layer: string }
  | { code: "biome-unknown"; biome: string; biomes: readonly string[] }
  | { code: "mix-invalid"; property: string; value: string; max: number };

export type TankMapProblem = TiledProblem | LevelProblem;

/** The cells to mark for a draft's problem; none if it has no place. */
export function cellsOfProblem(problem: DraftProblem): Cell[] {
  if ("cells" in problem) return problem.cells;
  return "column" in problem ? [[problem.column, problem.row]] : [];
}
