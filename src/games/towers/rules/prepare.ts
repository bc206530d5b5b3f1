import * as v from "valibot";
import type { RoundRequest } from "../../../shared/round.ts";
import { ENDLESS, TRIAL } from "../info.ts";
import { opensAct } from "../model/campaign.ts";
import { HEARTS } from "../model/checkpoint.ts";
import type { TowerLevel } from "../model/level.ts";
import { coveredRanks } from "../model/medals.ts";
import { priceOfRanks, readRanks, writeRanks } from "../model/perks.ts";
import { carrySchema, type TowerSetup } from "../model/setup.ts";
import { trialOf } from "../model/trials.ts";
import { withPerks } from "./tuning/perks.ts";
import { withTrial } from "./tuning/trials.ts";
import { tuningFor } from "./tuning/tuning.ts";

export const RULES_VERSION = 2;

export function prepare(request: RoundRequest<TowerLevel>): TowerSetup {
  const { level, players, difficulty, mode, map, carry, options, records } = request;
  const ranks = records ? coveredRanks(options?.perks, records) : readRanks(options?.perks);
  const trial = mode === TRIAL ? trialOf(level) : undefined;
  const tuning = withPerks(tuningFor(request), ranks);
  const fresh = { hearts: trial?.rule === "one-heart" ? 1 : HEARTS, score: 0 };
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    ...((mode === ENDLESS || trial) && { mode }),
    map,
    tuning: trial ? withTrial(tuning, trial) : tuning,
    carry: !trial && !opensAct(level) && v.is(carrySchema, carry) ? carry : fresh,
    ...(priceOfRanks(ranks) > 0 && { perks: writeRanks(ranks) }),
  };
}
