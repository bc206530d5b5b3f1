import * as v from "valibot";
import type { RoundRequest } from "../../../shared/round.ts";
import { ENDLESS } from "../info.ts";
import type { TowerLevel } from "../model/level.ts";
import { carrySchema, HEARTS, type TowerSetup } from "../model/setup.ts";
import { tuningFor } from "./tuning.ts";

export const RULES_VERSION = 1;

export function prepare(request: RoundRequest<TowerLevel>): TowerSetup {
  const { level, players, difficulty, mode, map, carry } = request;
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    ...(mode === ENDLESS && { mode }),
    map,
    tuning: tuningFor(difficulty, players),
    carry: v.is(carrySchema, carry) ? carry : { hearts: HEARTS, score: 0 },
  };
}
