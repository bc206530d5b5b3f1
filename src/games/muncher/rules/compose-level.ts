/** The levels with no Tiled file. Each is seeded by its number, so all players get the same. */

import { hashText } from "../../../shared/hash.ts";
import type { LevelChoice } from "../../../shared/round.ts";
import { DAILY, ORCHARD } from "../info.ts";
import { type MuncherLevel, ORCHARD_FIELD, THEMES } from "../model/level.ts";
import { generateMaze } from "./generator/generate-maze.ts";

export function composeLevel({ level, mode }: LevelChoice): MuncherLevel {
  if (mode === ORCHARD) return ORCHARD_FIELD;
  return {
    name: "",
    theme: THEMES[(level - 1) % THEMES.length] ?? THEMES[0],
    ground: generateMaze(hashText(`${mode === DAILY ? "day" : "maze"} ${level}`)),
  };
}
