/** Every reason for which a file is refused as a tank map. Cells count from 0, as Tiled shows them. */

import type { TiledProblem } from "../../../tiled/problems.ts";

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

export type TankMapProblem =
  | TiledProblem
  | PieceProblem
  | { code: "layer-missing"; layer: string }
  | { code: "player-spawn-count"; found: number }
  | { code: "enemy-spawn-missing" }
  | { code: "enemy-spawn-excess"; found: number; max: number }
  | { code: "eagle-count"; found: number }
  | { code: "spawn-on-eagle"; column: number; row: number }
  | { code: "biome-unknown"; biome: string; biomes: readonly string[] }
  | { code: "mix-invalid"; property: string; value: string }
  | { code: "mix-total"; total: number; max: number };
