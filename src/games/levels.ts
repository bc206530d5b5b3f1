/** Which level is played for what was asked, and where its file is. */

import { type BaseSetup, type LevelChoice, MAX_LEVEL } from "../shared/round.ts";
import { dailyLevel, difficultiesOf, hasOneLevel, isCampaign, modeOf } from "./modes.ts";
import { GAMES, type GameId } from "./registry.ts";

type Choice = Pick<BaseSetup, "level" | "mode" | "difficulty">;
type Request = Choice & { players?: number };

/** The numbered levels of a mode or, if it has none, of the game's usual one. */
export function numberedLevels(game: GameId, mode?: string) {
  const { levels } = modeOf(game, mode);
  return levels.kind === "numbered" ? levels : GAMES[game].modes.usual.levels;
}

export function lastLevel(game: GameId, mode?: string): number {
  const { count, isUnending } = numberedLevels(game, mode);
  return isUnending ? MAX_LEVEL : count;
}

/** Whether a win leads on to the next level, and the last one ends the game. */
export function isRun(game: GameId, mode?: string): boolean {
  return isCampaign(game, mode) && !numberedLevels(game, mode).needsWin;
}

/** For a contest, whose levels come round again. */
export function levelAfter(game: GameId, { level, mode }: LevelChoice): number {
  return (level % numberedLevels(game, mode).count) + 1;
}

/** The level asked for or, where there is no such level, one picked by the seed. */
export function existingLevel(game: GameId, { level, mode }: LevelChoice, seed: number): number {
  const exists = Number.isInteger(level) && level >= 1 && level <= lastLevel(game, mode);
  return exists ? level : 1 + (seed % numberedLevels(game, mode).count);
}

/** The difficulty asked for, if the mode has it. */
export function existingDifficulty(game: GameId, asked: Omit<Request, "level">) {
  const { mode, players = 1, difficulty } = asked;
  return difficultiesOf(game, { mode, players }).includes(difficulty) ? difficulty : "normal";
}

/** Resolves a request to the level and difficulty that exist at `time`. */
export function resolveChoice(game: GameId, asked: Request, seed: number, time: number): Choice {
  const { mode, difficulty } = asked;
  if (!hasOneLevel(game, mode))
    return { level: existingLevel(game, asked, seed), mode, difficulty };
  const level = modeOf(game, mode).levels.kind === "daily" ? dailyLevel(time) : 1;
  return { level, mode, difficulty: existingDifficulty(game, asked) };
}

/** Undefined for a level that the rules compose. */
export function levelFile(game: GameId, { level, mode }: LevelChoice): string | undefined {
  if (hasOneLevel(game, mode)) return undefined;
  const { filePrefix } = numberedLevels(game, mode);
  const isFile = filePrefix !== undefined || level <= GAMES[game].levelFiles;
  return isFile ? levelPath(game, level, filePrefix) : undefined;
}

export function levelPath(game: GameId, level: number, prefix = ""): string {
  return `/assets/games/${game}/maps/${prefix}${String(level).padStart(2, "0")}.tmx`;
}

/** Where in generated/levels the build writes the level that it reads from a Tiled file. */
export function compiledName(file: string): string {
  return file.replace(/^\/assets\/games\/(\w+)\/maps\/(.+)\.tmx$/, "$1/$2.json");
}
