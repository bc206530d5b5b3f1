/** Every reason for which a file is refused as a tank map. Cells count from 0, as Tiled shows them. */

import type { MoreProblems, TiledProblem } from "../../../../shared/tiled/problems.ts";
import type { Cell } from "../level.ts";
import type { Marker } from "./tile-meanings.ts";

/** How many things in a layer share a fault, and where the first of them is. */
export interface Occurrences {
  layer: string;
  count: number;
  column: number;
  row: number;
}

export type PieceProblem =
  | ({ code: "tile-unknown"; tile: number; last: number } & Occurrences)
  | ({ code: "outside-map" } & Occurrences)
  | ({ code: "wall-without-tile" } & Occurrences)
  | ({ code: "object-slanted"; degrees: number } & Occurrences)
  | ({ code: "marker-stretched"; marker: Marker; columns: number; rows: number } & Occurrences);

export type PieceWarning =
  | ({ code: "tile-decoration"; tileset: string } & Occurrences)
  | ({ code: "shape-ignored" } & Occurrences)
  | ({ code: "size-rounded"; columns: number; rows: number } & Occurrences);

/** What was guessed at or left out in a file. It keeps no map from being played. */
export type FileWarning =
  | PieceWarning
  | { code: "tileset-missing"; file: string }
  | { code: "name-misspelt"; of: "layer" | "property" | "class"; typed: string; read: string }
  | { code: "property-ignored"; property: string; known: readonly string[] }
  | { code: "property-misplaced"; property: string; layer: string }
  | MoreProblems;

/** The problems and warnings collected while a map is read. */
export interface ReadReport {
  readonly problems: TankMapProblem[];
  readonly warnings: FileWarning[];
}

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
  | { code: "property-repeated"; first: string; second: string }
  | { code: "objects-too-large"; limit: number }
  | { code: "mix-invalid"; property: string; value: string; max: number };

export type TankMapProblem = TiledProblem | LevelProblem;

/** The cells to mark for a draft's problem; none if it has no place. */
export function cellsOfProblem(problem: DraftProblem): Cell[] {
  if ("cells" in problem) return problem.cells;
  return "column" in problem ? [[problem.column, problem.row]] : [];
}
