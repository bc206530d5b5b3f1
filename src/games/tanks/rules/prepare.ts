import * as v from "valibot";
import type { RoundRequest } from "../../../shared/round.ts";
import { CUSTOM, FRIENDLY_FIRE, tanksInfo } from "../info.ts";
import type { TankLevel } from "../model/level.ts";
import { carrySchema, type TankSetup } from "../model/setup.ts";
import { fitToParty } from "./fit-to-party.ts";
import { tuningFor } from "./tuning.ts";

export const RULES_VERSION = 1;

export function prepare(request: RoundRequest<TankLevel>): TankSetup {
  const { level, players, difficulty, mode, map, options, carry } = request;
  const tuning = fitToParty(tuningFor(difficulty), map, players);
  const carried = v.is(carrySchema, carry) ? carry : [];
  const chosen = FRIENDLY_FIRE.find((choice) => choice === options?.friendlyFire);
  const easy = difficulty === "easy";
  return {
    rules: RULES_VERSION,
    level,
    players,
    difficulty,
    ...(mode === CUSTOM && { mode }),
    map,
    tuning,
    friendlyFire: easy ? "off" : (chosen ?? tanksInfo.options.friendlyFire.initial),
    playersHurtEagle: !easy,
    carry: Array.from(
      { length: players },
      (_, player) => carried[player] ?? { lives: tuning.lives, tier: 1, score: 0 },
    ),
  };
}
