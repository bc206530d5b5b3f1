/** Looks games up by id, so that the engine imports none of them directly. */

import type { GameInfo } from "../shared/game-info.ts";
import type { BaseSetup } from "../shared/round.ts";
import * as listed from "./index.ts";

export type GameId = keyof typeof listed;

export const GAMES: Record<GameId, GameInfo> = listed;
/** In the order of the home screen. */
export const GAME_IDS = (Object.keys(GAMES) as GameId[]).sort(
  (a, b) => GAMES[a].order - GAMES[b].order,
);

export function isGameId(name: string): name is GameId {
  return Object.hasOwn(GAMES, name);
}

/** A stored round may be of a game that this version lacks. */
export function infoOf(game: string): GameInfo | undefined {
  return isGameId(game) ? GAMES[game] : undefined;
}

/** How many ticks of this round are shown each second, at normal speed. */
export function tickRate({ game, setup }: { game: string; setup: BaseSetup }): number {
  const info = infoOf(game);
  return (info?.ticksPerSecond ?? 60) * (info?.pace?.(setup) ?? 1);
}
