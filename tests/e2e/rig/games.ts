/** A round of each game that someone steers, and that lasts while they do next to nothing. */

import type { GameId } from "../../../src/games/registry.ts";

export const ROUNDS: Record<GameId, string> = {
  tanks: "#/tanks/play?level=1&seed=7&difficulty=easy",
  woods: "#/woods/play?level=1&seed=7&difficulty=easy",
  towers: "#/towers/play?level=1&seed=7&difficulty=easy",
  arena: "#/arena/play?mode=drive&bots=sentry&seed=7",
  muncher: "#/muncher/play?level=1&seed=7&difficulty=easy",
};

/** Bots alone, under the debugger. */
export const MATCH = "#/arena/play?bots=hunter,dice&seed=7";
