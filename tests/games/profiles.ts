/** What the tests that every game shares need to know of each: its tests/games/<id>/profile.ts. */

import { GAME_IDS, GAMES, type GameId } from "../../src/games/registry.ts";
import type { ActionList } from "../../src/shared/actions.ts";

export interface TestProfile {
  /** The address of a round that someone steers, and that lasts while they do next to nothing. */
  quietRound: string;
  /**
   * A round for two that soon ends: its address's query, the keys that the host holds, and the
   * controls that the guest taps. One that lasts over 20 seconds is a long test.
   */
  shortRound: { query: string; keys?: string[]; taps?: string[]; isLong?: boolean };
  /** Levels to watch. `restless` matches the sprites, if any, that flash or drift about for show. */
  motion: { level: number; restless?: RegExp; shakes?: boolean }[];
  /** The most that its built sounds may weigh. */
  audioBytes: number;
  /** Each tick's lists, in a game that is played by pointing and so has no buttons to mash. */
  randomInput?(setup: never, ticks: number, seed: number): ActionList[][];
}

export function allowsPair(game: GameId): boolean {
  return Object.values(GAMES[game].modes).some(({ players }) => players.max > 1);
}

export const PROFILES = {} as Record<GameId, TestProfile>;
for (const id of GAME_IDS) PROFILES[id] = (await import(`./${id}/profile.ts`)).default;
