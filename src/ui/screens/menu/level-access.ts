/** Which levels are open, and which one Play starts. */

import { findProgress } from "../../../main/storage/shelves.ts";
import type { Challenge, Progress } from "../../../shared/formats/progress.ts";
import type { Settings } from "../../../shared/formats/settings.ts";
import { GAMES, type GameId } from "../../../shared/games/registry.ts";

export function levelsOf(game: GameId): number[] {
  return Array.from({ length: GAMES[game].levels }, (_, index) => index + 1);
}

/** A level with the difficulty and mode that are chosen in the menu. */
export function chosenChallenge(game: GameId, settings: Settings, level: number): Challenge {
  const mode = GAMES[game].modes?.find((one) => one === settings.gameOptions[game]?.mode);
  return { game, mode, difficulty: settings.difficulty, level };
}

export function isReached(game: GameId, progress: readonly Progress[], level: number): boolean {
  if (!GAMES[game].locksLevels || level === 1) return true;
  return progress.some((one) => one.game === game && one.won && one.level >= level - 1);
}

export function nextLevel(game: GameId, settings: Settings, progress: readonly Progress[]): number {
  const isWon = (level: number) =>
    findProgress(progress, chosenChallenge(game, settings, level))?.won;
  return levelsOf(game).find((level) => !isWon(level)) ?? 1;
}
