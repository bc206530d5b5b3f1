import { prepareRound } from "../../../../main/round/prepare-round.ts";
import type { Seat } from "../../../../shared/formats/replay.ts";
import { readRanks, writeRanks } from "../../model/perks.ts";
import type { TowerSetup } from "../../model/setup.ts";
import { currentPurse, GAME } from "./purse.ts";

/** Ranks that were bought or taken back after a result apply to the retry and to the next level. */
export async function renewSetup(setup: TowerSetup, seats: Seat[]) {
  if (writeRanks(readRanks(setup.perks)) === writeRanks(currentPurse().ranks)) return undefined;
  const { level, mode, difficulty, map, carry, checkpoint } = setup;
  const renewed = await prepareRound(GAME, { level, mode, difficulty, map, carry, seats });
  return { ...(renewed.setup as TowerSetup), checkpoint };
}
