/** Decides which rounds set records, under which key, and which levels they unlock. */

import { numberedLevels } from "../../games/levels.ts";
import { isContest, modeOf } from "../../games/modes.ts";
import type { GameId } from "../../games/registry.ts";
import { combineStats, mergeProgress } from "../../shared/formats/merge-progress.ts";
import { type LevelKey, type Progress, progressId } from "../../shared/formats/progress.ts";
import type { Seat } from "../../shared/formats/replay.ts";
import type { BaseSetup, RoundResult } from "../../shared/round.ts";
import type { Listing } from "./listing.ts";
import { RECORDS } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

interface RecordSubject {
  game: string;
  setup: BaseSetup;
  seats: readonly Seat[];
  practice: boolean;
}

export function levelKeyOf({
  game,
  setup: { mode, difficulty, level, players },
}: RecordSubject): LevelKey {
  return { game, mode, difficulty, level, team: players > 1 ? players : undefined };
}

/** Only a win's score is a best, except in a mode that cannot be won. */
export function scoreCounts({ game, mode, won }: Pick<Progress, "game" | "mode" | "won">): boolean {
  return won || modeOf(game, mode).records === "every-round";
}

/** Undefined for a round that does set records. "unranked" is a mode that has none. */
export function whyNoRecord({ game, setup, seats, practice }: RecordSubject) {
  if (modeOf(game, setup.mode).records === "none" || isContest(game, setup)) return "unranked";
  if (practice) return "practice";
  return seats.some(({ computer }) => computer) ? "computer" : undefined;
}

export async function addProgress(transaction: Transaction, record: Progress): Promise<void> {
  const earlier = await transaction.find(RECORDS, progressId(record));
  await transaction.put(RECORDS, mergeProgress(earlier, record));
}

/** Returns the previous best score, and whether this round beat it. */
export async function recordResult(
  transaction: Transaction,
  config: RecordSubject,
  result: RoundResult,
) {
  if (whyNoRecord(config)) return { isBest: false };
  const levelKey = levelKeyOf(config);
  const earlier = await transaction.find(RECORDS, progressId(levelKey));
  const won = result.outcome === "won";
  const counts = scoreCounts({ ...levelKey, won });
  await addProgress(transaction, {
    ...levelKey,
    won,
    score: counts ? result.score : 0,
    medals: result.medals,
    lowest: won ? result.lowest : undefined,
    totals: combineStats((a, b) => a + b, earlier?.totals, result.totals),
  });
  const previousBest = earlier && scoreCounts(earlier) ? earlier.score : undefined;
  return { previousBest, isBest: counts && result.score > (previousBest ?? -1) };
}

/** The player's own highest-scoring win, or endless round, of each level, difficulty and team. */
export function bestRounds(rounds: readonly Listing[]): Listing[] {
  const best = new Map<string, Listing>();
  for (const round of rounds) {
    const { result, setup, shelf } = round;
    if (shelf !== "played" || !result || whyNoRecord(round)) continue;
    if (!scoreCounts({ game: round.game, won: result.outcome === "won", mode: setup.mode }))
      continue;
    const key = progressId(levelKeyOf(round));
    if (result.score >= (best.get(key)?.result?.score ?? 0)) best.set(key, round);
  }
  return [...best.values()];
}

/** In a game that locks its levels, a win by anyone, at any difficulty, opens the next. */
export function isReached(game: GameId, progress: readonly Progress[], level: number): boolean {
  if (!numberedLevels(game).isLocked || level === 1) return true;
  return progress.some((one) => one.game === game && one.won && one.level >= level - 1);
}
