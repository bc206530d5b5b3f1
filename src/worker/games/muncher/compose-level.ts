/** The levels that have no Tiled file. Each depends on its number alone, so it is everyone's. */

import { DAILY, ORCHARD } from "../../../shared/games/muncher/info.ts";
import { type MuncherLevel, ORCHARD_FIELD, THEMES } from "../../../shared/games/muncher/level.ts";
import { hashText } from "../../../shared/hash.ts";
import type { LevelChoice } from "../../../shared/round.ts";
import { generateMaze } from "./generator/generate-maze.ts";

export function composeLevel({ level, mode }: LevelChoice): MuncherLevel {
  if (mode === ORCHARD) return ORCHARD_FIELD;
  return {
    name: "",
    theme: THEMES[(level - 1) % THEMES.length] ?? THEMES[0],
    ground: generateMaze(hashText(`${mode === DAILY ? "day" : "maze"} ${level}`)),
  };
}
