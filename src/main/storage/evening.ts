/**
 * The evening's tally on this device. It is worked out from the stored rounds, so a reload or a
 * second tab can neither lose a round nor count it twice.
 */

import { isContest } from "../../games/modes.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { BaseSetup, Outcome } from "../../shared/round.ts";
import { EMPTY_TALLY, entrantsOf, type Tally, withRound } from "../../shared/tally.ts";
import { IMPORTED, type Listing } from "./listing.ts";
import { scoreCounts } from "./records.ts";

/** Milliseconds without a round after which the next one begins another evening. */
export const EVENING_GAP = 6 * 60 * 60 * 1000;

/** A level that the players lost together counts for nobody. */
export function countsForTally(
  { game, setup, practice }: Pick<RoundConfig, "game" | "practice"> & { setup: BaseSetup },
  outcome: Outcome,
): boolean {
  if (setup.players < 2 || practice) return false;
  return isContest(game, setup) || scoreCounts({ game, mode: setup.mode, won: outcome === "won" });
}

/** The rounds of several players that ended here since `from` and the last long gap, oldest first. */
export function eveningRounds(rounds: readonly Listing[], from: number, now: number): Listing[] {
  const together = rounds.filter(
    ({ id, standings = [], slot, savedAt }) =>
      !id.startsWith(IMPORTED) && standings.length > 1 && slot === undefined && savedAt > from,
  );
  together.sort((a, b) => a.savedAt - b.savedAt);
  const lastBeforeGap = together.findLastIndex(
    ({ savedAt }, index) => (together[index + 1]?.savedAt ?? now) - savedAt > EVENING_GAP,
  );
  return together.slice(lastBeforeGap + 1);
}

export function tallyOf(rounds: readonly Listing[]): Tally {
  return rounds
    .filter((round) => round.result && countsForTally(round, round.result.outcome))
    .reduce((tally, { seats, standings = [] }) => {
      return withRound(tally, entrantsOf(seats), standings);
    }, EMPTY_TALLY);
}
