/** Queries on a game's table of modes. */

import type { Mode } from "../shared/game-info.ts";
import { type BaseSetup, type LevelChoice, MAX_LEVEL } from "../shared/round.ts";
import { GAMES, type GameId, isGameId } from "./registry.ts";

const DAY = 24 * 60 * 60 * 1000;

/** For a stored round of a game that this version lacks. */
const UNKNOWN: Mode = {
  players: [],
  levels: { kind: "custom" },
  difficulties: [],
  records: "none",
  medals: [],
};

type Choice = Pick<BaseSetup, "level" | "mode" | "difficulty">;

/** A name that the game does not know stands for its usual mode. */
export function modeOf(game: string, name = "usual"): Mode {
  if (!isGameId(game)) return UNKNOWN;
  const { modes } = GAMES[game];
  return (Object.hasOwn(modes, name) && modes[name]) || modes.usual;
}

/** The modes that the menu and the command line offer, other than the usual one. */
export function otherModes(game: GameId): string[] {
  const isOffered = (name: string) => modeOf(game, name).levels.kind !== "custom";
  return Object.keys(GAMES[game].modes).filter((name) => name !== "usual" && isOffered(name));
}

/** Whether the mode has numbered levels that follow one another. */
export function isCampaign(game: string, mode?: string): boolean {
  return modeOf(game, mode).levels.kind === "numbered";
}

export function isRace(game: string, { mode, players }: Pick<BaseSetup, "mode" | "players">) {
  return players > 1 && modeOf(game, mode).isRace === true;
}

/** The numbered levels of a mode or, if it has none, of the game's usual one. */
export function numberedLevels(game: GameId, mode?: string) {
  const { levels } = modeOf(game, mode);
  return levels.kind === "numbered" ? levels : GAMES[game].modes.usual.levels;
}

export function lastLevel(game: GameId, mode?: string): number {
  const { count, isUnending } = numberedLevels(game, mode);
  return isUnending ? MAX_LEVEL : count;
}

/** The level asked for or, where there is no such level, one picked by the seed. */
export function existingLevel(game: GameId, { level, mode }: LevelChoice, seed: number): number {
  const exists = Number.isInteger(level) && level >= 1 && level <= lastLevel(game, mode);
  return exists ? level : 1 + (seed % numberedLevels(game, mode).count);
}

/** A daily level's number counts days from 1970 in UTC, so all the world has the same one at once. */
export function dailyLevel(time: number): number {
  return Math.max(Math.floor(time / DAY), 1);
}

export function startOfDailyLevel(level: number): number {
  return level * DAY;
}

/** Whether the mode has one level at a time, so that there is none to choose. */
export function hasOneLevel(game: string, mode?: string): boolean {
  return ["single", "daily"].includes(modeOf(game, mode).levels.kind);
}

/** The difficulty asked for, if the mode has it. */
export function existingDifficulty(game: GameId, { mode, difficulty }: Omit<Choice, "level">) {
  return modeOf(game, mode).difficulties.includes(difficulty) ? difficulty : "normal";
}

/** Resolves a request to the level and difficulty that exist at `time`. */
export function resolveChoice(game: GameId, asked: Choice, seed: number, time: number): Choice {
  const { mode, difficulty } = asked;
  if (!hasOneLevel(game, mode))
    return { level: existingLevel(game, asked, seed), mode, difficulty };
  const level = modeOf(game, mode).levels.kind === "daily" ? dailyLevel(time) : 1;
  return { level, mode, difficulty: existingDifficulty(game, asked) };
}

/** Undefined for a level that the rules compose. */
export function levelFile(game: GameId, { level, mode }: LevelChoice): string | undefined {
  return hasOneLevel(game, mode) || level > GAMES[game].levelFiles
    ? undefined
    : levelPath(game, level);
}

export function levelPath(game: GameId, level: number): string {
  return `/assets/games/${game}/maps/${String(level).padStart(2, "0")}.tmx`;
}
