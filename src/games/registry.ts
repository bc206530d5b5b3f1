import type { GameInfo } from "../shared/game-info.ts";
import { type BaseSetup, type LevelChoice, MAX_LEVEL } from "../shared/round.ts";
import { arenaInfo } from "./arena/info.ts";
import { muncherInfo } from "./muncher/info.ts";
import { tanksInfo } from "./tanks/info.ts";
import { towersInfo } from "./towers/info.ts";
import { woodsInfo } from "./woods/info.ts";

const INFO = {
  tanks: tanksInfo,
  woods: woodsInfo,
  towers: towersInfo,
  arena: arenaInfo,
  muncher: muncherInfo,
};

export type GameId = keyof typeof INFO;

/** Every game, in the order of the home screen. */
export const GAMES: Record<GameId, GameInfo> = INFO;
export const GAME_IDS = Object.keys(GAMES) as GameId[];

export function isGameId(name: string): name is GameId {
  return Object.hasOwn(GAMES, name);
}

/** How many ticks of this round are shown each second, at normal speed. */
export function tickRate({ game, setup }: { game: string; setup: BaseSetup }): number {
  const info = isGameId(game) ? GAMES[game] : undefined;
  return (info?.ticksPerSecond ?? 60) * (info?.pace?.(setup) ?? 1);
}

export function isFreeMode(game: string, mode = ""): boolean {
  return isGameId(game) && (GAMES[game].freeModes?.includes(mode) ?? false);
}

export function lastLevel(game: GameId): number {
  return GAMES[game].isUnending ? MAX_LEVEL : GAMES[game].levels;
}

/** The level asked for or, where there is no such level, one picked by the seed. */
export function existingLevel(game: GameId, level: number, seed: number): number {
  const exists = Number.isInteger(level) && level >= 1 && level <= lastLevel(game);
  return exists ? level : 1 + (seed % GAMES[game].levels);
}

/** Undefined for a level that is composed. */
export function levelFile(game: GameId, choice: LevelChoice): string | undefined {
  return GAMES[game].isComposed?.(choice) ? undefined : levelPath(game, choice.level);
}

export function levelPath(game: GameId, level: number): string {
  return `/assets/games/${game}/maps/${String(level).padStart(2, "0")}.tmx`;
}
