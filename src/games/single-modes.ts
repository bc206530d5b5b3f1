/** Modes that are one level rather than a campaign. They keep records like any other. */

import type { SingleMode } from "../shared/game-info.ts";
import type { BaseSetup } from "../shared/round.ts";
import { existingLevel, GAMES, type GameId, isFreeMode, isGameId } from "./registry.ts";

const DAY = 24 * 60 * 60 * 1000;

type Choice = Pick<BaseSetup, "level" | "mode" | "difficulty">;

export function singleMode(game: string, mode = ""): SingleMode | undefined {
  const modes = (isGameId(game) && GAMES[game].singleModes) || {};
  return Object.hasOwn(modes, mode) ? modes[mode] : undefined;
}

export function isRace(game: string, { mode, players }: Pick<BaseSetup, "mode" | "players">) {
  return players > 1 && singleMode(game, mode)?.isRace === true;
}

/** Whether the mode has numbered levels that follow one another. */
export function isCampaign(game: string, mode?: string): boolean {
  return !isFreeMode(game, mode) && !singleMode(game, mode);
}

/** A daily level's number counts days from 1970 in UTC, so all the world has the same one at once. */
export function dailyLevel(time: number): number {
  return Math.max(Math.floor(time / DAY), 1);
}

export function startOfDailyLevel(level: number): number {
  return level * DAY;
}

/** What is really played, at this time, for what was asked. */
export function settleChoice(game: GameId, asked: Choice, seed: number, time: number): Choice {
  const { level, mode, difficulty } = asked;
  const single = singleMode(game, mode);
  if (!single) return { level: existingLevel(game, level, seed), mode, difficulty };
  return {
    level: single.isDaily ? dailyLevel(time) : 1,
    mode,
    difficulty: single.isUngraded ? "normal" : difficulty,
  };
}
