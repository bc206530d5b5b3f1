import * as v from "valibot";
import type { RoundRequest } from "../../../shared/round.ts";
import { DAILY, HUNT, ORCHARD } from "../info.ts";
import type { MuncherLevel } from "../model/level.ts";
import { carrySchema, type MuncherSetup } from "../model/setup.ts";
import { thinChillies } from "./hunt/thin-chillies.ts";
import { huntTuningFor } from "./hunt/tuning.ts";
import { DAILY_PACE, RACE_COUNTDOWN, tuningFor } from "./tuning.ts";

export const RULES_VERSION = 1;

export function prepare(request: RoundRequest<MuncherLevel>): MuncherSetup {
  const { level, players, difficulty, map, carry } = request;
  const mode = [ORCHARD, DAILY, HUNT].find((known) => known === request.mode);
  const isHunt = mode === HUNT;
  const tuning = isHunt
    ? huntTuningFor(players)
    : tuningFor(difficulty, mode === DAILY ? DAILY_PACE : level, players);
  const carried = !isHunt && v.is(carrySchema, carry) ? carry : [];
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    ...(mode && { mode }),
    map: isHunt ? thinChillies(map) : map,
    tuning: mode === ORCHARD && players > 1 ? { ...tuning, raceCountdown: RACE_COUNTDOWN } : tuning,
    // A newcomer starts afresh, and the share of one who has left is dropped.
    carry: Array.from(
      { length: players },
      (_, player) => carried[player] ?? { lives: tuning.lives, score: 0 },
    ),
  };
}
