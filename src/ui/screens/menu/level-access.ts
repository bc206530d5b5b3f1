/** Which levels are listed, and which one Play starts. */

import {
  existingDifficulty,
  levelAfter,
  numberedLevels,
  resolveChoice,
} from "../../../games/levels.ts";
import { hasOneLevel, isForPeople, modeOf, otherModes } from "../../../games/modes.ts";
import type { GameId } from "../../../games/registry.ts";
import type { Listing } from "../../../main/storage/listing.ts";
import { isReached } from "../../../main/storage/records.ts";
import { findProgress, type LevelKey, type Progress } from "../../../shared/formats/progress.ts";
import type { Settings } from "../../../shared/formats/settings.ts";
import { peopleIn } from "../../../shared/party.ts";
import type { Difficulty } from "../../../shared/round.ts";

/** In a game with unending levels, winning the last listed level adds another. */
export function levelsOf(game: GameId, progress: readonly Progress[], mode?: string): number[] {
  const isWon = (level: number) =>
    progress.some((one) => one.game === game && !one.mode && one.won && one.level === level);
  const { count, isUnending } = numberedLevels(game, mode);
  let length = count;
  while (isUnending && isWon(length)) length++;
  return Array.from({ length }, (_, index) => index + 1);
}

/** The listed levels that can be chosen. */
export function openLevels(game: GameId, progress: readonly Progress[], mode?: string): number[] {
  return levelsOf(game, progress, mode).filter((level) => isReached(game, progress, level, mode));
}

export function chosenMode(game: GameId, settings: Settings): string | undefined {
  return otherModes(game).find((one) => one === settings.gameOptions[game]?.mode);
}

function chosenDifficulty(game: GameId, settings: Settings): Difficulty {
  return existingDifficulty(game, { difficulty: settings.difficulty });
}

/** Each number of people has its own records. Where bots play, the choice of players does not apply. */
function chosenTeam(game: GameId, settings: Settings): number | undefined {
  const people = peopleIn(settings.party);
  return people > 1 && isForPeople(game) ? people : undefined;
}

/** A numbered level, with the players, the difficulty and the campaign that are chosen in the menu. */
export function chosenLevel(game: GameId, settings: Settings, level: number): LevelKey {
  const mode = chosenMode(game, settings);
  const difficulty = chosenDifficulty(game, settings);
  const team = chosenTeam(game, settings);
  return { game, mode: hasOneLevel(game, mode) ? undefined : mode, difficulty, level, team };
}

/** Whether none of the chosen mode's levels is open yet. */
export function isModeLocked(game: GameId, settings: Settings, progress: readonly Progress[]) {
  return openLevels(game, progress, chosenMode(game, settings)).length === 0;
}

/**
 * The chosen mode's only level, the first that has not been won, or a contest's next in turn. Until
 * one of the mode's levels is open, the usual mode stands in.
 */
export function nextLevelToPlay(
  game: GameId,
  settings: Settings,
  { progress, rounds }: { progress: readonly Progress[]; rounds: readonly Listing[] },
): LevelKey {
  const isWon = (level: number) => findProgress(progress, chosenLevel(game, settings, level))?.won;
  const mode = isModeLocked(game, settings, progress) ? undefined : chosenMode(game, settings);
  const open = openLevels(game, progress, mode);
  const latest = rounds.find(
    (one) => one.game === game && one.setup.mode === mode && one.shelf === "played" && one.result,
  );
  const level = modeOf(game, mode).contest
    ? levelAfter(game, { mode, level: latest?.setup.level ?? 0 })
    : (open.find((each) => !isWon(each)) ?? open[0] ?? 1);
  const difficulty = chosenDifficulty(game, settings);
  const asked = { level, mode, difficulty, players: settings.party.length };
  return { game, ...resolveChoice(game, asked, 0, Date.now()), team: chosenTeam(game, settings) };
}
