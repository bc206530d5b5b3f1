/** Every reason for which a file is refused as a level. Cells count from 0, as Tiled shows them. */

import type { TiledProblem } from "../../../../shared/tiled/problems.ts";
import type { GroundProblem } from "../../../../shared/tiled/read-ground.ts";

export type LevelProblem =
  | GroundProblem
  | { code: "entrance-missing" }
  | { code: "end-missing" }
  | { code: "road-broken" }
  | { code: "wave-count"; found: number; max: number }
  | { code: "group-count"; wave: number; found: number; max: number }
  | { code: "group-unreadable"; wave: number; text: string }
  | { code: "enemy-unknown"; wave: number; kind: string }
  | { code: "group-range"; wave: number; text: string }
  | { code: "setting-invalid"; property: string };

export type TowerMapProblem = TiledProblem | LevelProblem;
