/** Queries on a game's table of modes. */

import { BOTS_ONLY, type Mode } from "../shared/game-info.ts";
import { type BaseSetup, DIFFICULTIES } from "../shared/round.ts";
import { GAMES, type GameId, isGameId } from "./registry.ts";

const DAY = 24 * 60 * 60 * 1000;

/** For a stored round of a game that this version lacks. */
const UNKNOWN: Mode = {
  players: BOTS_ONLY,
  levels: { kind: "custom" },
  difficulties: [],
  records: "none",
  medals: [],
};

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
  return hasLevels(game, mode) && !modeOf(game, mode).contest;
}

/** Whether the mode has numbered levels to choose among. */
export function hasLevels(game: string, mode?: string): boolean {
  return modeOf(game, mode).levels.kind === "numbered";
}

export function isForPeople(game: string, mode?: string): boolean {
  return modeOf(game, mode).players.max > 0;
}

export function modesForPeople(game: GameId): string[] {
  return Object.keys(GAMES[game].modes).filter((mode) => isForPeople(game, mode));
}

export function isContest(game: string, { mode, players }: Pick<BaseSetup, "mode" | "players">) {
  return players > 1 && modeOf(game, mode).contest !== undefined;
}

/** A contest has all three, since they are the computer's strengths. */
export function difficultiesOf(game: string, setup: Pick<BaseSetup, "mode" | "players">) {
  return isContest(game, setup) ? DIFFICULTIES : modeOf(game, setup.mode).difficulties;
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
