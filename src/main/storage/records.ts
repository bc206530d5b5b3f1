/** Decides which rounds set records, under which key, and which levels they unlock. */

import { lastLevel, numberedLevels } from "../../games/levels.ts";
import { isCampaign, isContest, modeOf } from "../../games/modes.ts";
import { type GameId, infoOf } from "../../games/registry.ts";
import { combineStats, mergeProgress } from "../../shared/formats/merge-progress.ts";
import { type LevelKey, type Progress, progressId } from "../../shared/formats/progress.ts";
import type { Seat } from "../../shared/formats/replay.ts";
import type { BaseSetup, LevelChoice, RoundResult, RoundStatus } from "../../shared/round.ts";
import type { Listing } from "./listing.ts";
import { RECORDS } from "./tables.ts";
import type { Transaction } from "./transaction.ts";

interface RecordSubject {
  game: string;
  setup: BaseSetup;
  seats: readonly Seat[];
  practice: boolean;
  status?: RoundStatus;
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

/** A level that was won only from an unranked checkpoint has a record with no score. */
export function bestScore(record: Progress): number | undefined {
  return scoreCounts(record) && !(record.won && record.score === 0) ? record.score : undefined;
}

/** Undefined for a round that does set records. "unranked" is a mode that has none. */
export function whyNoRecord({ game, setup, seats, practice, status }: RecordSubject) {
  if (modeOf(game, setup.mode).records === "none" || isContest(game, setup)) return "unranked";
  if (practice) return "practice";
  if (seats.some(({ computer }) => computer)) return "computer";
  const isPartWay = status?.checkpoint !== undefined;
  return isPartWay && infoOf(game)?.unrankedCheckpoints ? "checkpoint" : undefined;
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
  const noRecord = whyNoRecord(config);
  const levelKey = levelKeyOf(config);
  const won = result.outcome === "won";
  // The bare win opens the next level.
  if (noRecord === "checkpoint" && won)
    await addProgress(transaction, { ...levelKey, won, score: 0, medals: [] });
  if (noRecord) return { isBest: false };
  const earlier = await transaction.find(RECORDS, progressId(levelKey));
  const counts = scoreCounts({ ...levelKey, won });
  await addProgress(transaction, {
    ...levelKey,
    won,
    score: counts ? result.score : 0,
    medals: result.medals,
    lowest: won ? result.lowest : undefined,
    highest: won ? result.highest : undefined,
    totals: combineStats((a, b) => a + b, earlier?.totals, result.totals),
  });
  const previousBest = earlier && bestScore(earlier);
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

/** Where levels are locked, a win by anyone, at any difficulty, opens them. */
export function isReached(
  game: GameId,
  progress: readonly Progress[],
  level: number,
  mode?: string,
): boolean {
  const { isLocked, needsWin } = numberedLevels(game, mode);
  const wins = progress.filter((one) => one.game === game && one.won && !one.mode);
  if (needsWin) return wins.some((one) => one.level === level);
  return !isLocked || level === 1 || wins.some((one) => one.level >= level - 1);
}

/** Whether a win leads to another level. A run goes on even where it sets no record. */
export function hasNextLevel(
  game: GameId,
  progress: readonly Progress[],
  { level, mode }: LevelChoice,
): boolean {
  if (!isCampaign(game, mode) || level >= lastLevel(game, mode)) return false;
  return !numberedLevels(game, mode).needsWin || isReached(game, progress, level + 1, mode);
}
