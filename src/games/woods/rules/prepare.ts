import type { Fields } from "../../../shared/formats/format.ts";
import type { RoundRequest } from "../../../shared/round.ts";
import type { WoodsLevel } from "../model/level.ts";
import type { Attempt, WoodsSetup } from "../model/setup.ts";
import { alphabetFor } from "./alphabets.ts";
import { firstAttempt } from "./attempts.ts";
import { tuningFor } from "./tuning.ts";

export const RULES_VERSION = 2;

export function prepare(request: RoundRequest<WoodsLevel>): WoodsSetup {
  const { level, players, difficulty, map, devices = [], isOnline } = request;
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    map,
    tuning: tuningFor(map, difficulty, players, isOnline),
    alphabet: alphabetFor(map.phase, difficulty, devices),
    attempt: firstAttempt(),
  };
}

/** Attempts recorded under version 1 lack these fields. */
export function upgradeSetup(setup: Fields): Fields {
  const { attempt } = setup;
  if (typeof attempt !== "object" || attempt === null) return setup;
  return { ...setup, attempt: { knockedOut: [], isRetry: false, ...attempt } };
}

/** A retry is a new round, so it uses the current rules version. */
export function changesFor(attempt: Attempt): Partial<WoodsSetup> {
  return { rules: RULES_VERSION, attempt };
}
