import type { LevelChoice, RoundRequest } from "../../../shared/round.ts";
import { DRIVE, MATCH } from "../info.ts";
import { lessonLevel } from "../model/lessons.ts";
import { type ArenaLevel, matchLevel } from "../model/level.ts";
import { assignLooks } from "../model/looks.ts";
import { type ArenaSetup, MAX_BOT_NAME_LENGTH } from "../model/setup.ts";
import { TUNING } from "./tuning.ts";

export const RULES_VERSION = 1;

/** Twenty ticks a second, so that steering feels direct. */
const DRIVING_PACE = 4;
/** Ninety seconds at that pace. */
const DRIVING_TICKS = 1800;

export function composeLevel({ level, mode }: LevelChoice): ArenaLevel {
  if (mode === DRIVE) return matchLevel(DRIVING_TICKS);
  return mode === MATCH ? matchLevel() : lessonLevel(level);
}

/** Without `names` there are no bots, and the players have the field to themselves. */
export function prepare(request: RoundRequest<ArenaLevel>): ArenaSetup {
  const { level, players, difficulty, mode, map, options } = request;
  const names = request.names ?? Array.from({ length: players }, () => "");
  return {
    rules: RULES_VERSION,
    level,
    players,
    bots: names.length - players,
    difficulty,
    ...(mode && { mode }),
    names: names.map((name) => name.slice(0, MAX_BOT_NAME_LENGTH)),
    looks: assignLooks(
      players,
      names.map((_, tank) => request.identities?.[tank]),
    ),
    pace: mode === DRIVE ? Number(options?.pace) || DRIVING_PACE : 1,
    map,
    tuning: TUNING,
  };
}
