/** Every reason for which a file is refused as a level. Cells count from 0, as Tiled shows them. */

import type { TiledProblem } from "../../../../shared/tiled/problems.ts";
import type { GroundProblem } from "../../../../shared/tiled/read-ground.ts";

export type LevelProblem =
  | { code: "tile-size"; width: number; height: number; wanted: number }
  | GroundProblem
  | { code: "start-count"; found: number }
  | { code: "headroom-missing"; column: number; row: number }
  | { code: "door-missing" }
  | { code: "star-count"; found: number; wanted: number }
  | { code: "thing-unknown"; id: number; type: string; types: readonly string[] }
  | { code: "thing-invalid"; id: number; type: string; property: string }
  | { code: "thing-turned"; id: number }
  | { code: "board-still"; id: number }
  | { code: "things-excess"; list: string; found: number; max: number }
  | { code: "level-size"; width: number; height: number; maxWidth: number; maxHeight: number }
  | { code: "setting-invalid"; property: string };

export type WoodsMapProblem = TiledProblem | LevelProblem;
