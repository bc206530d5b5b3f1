/** A round of each game that someone steers, and that lasts while they do next to nothing. */

import { PROFILES } from "../../games/profiles.ts";

export const ROUNDS = Object.fromEntries(
  Object.entries(PROFILES).map(([game, { quietRound }]) => [game, quietRound]),
);

/** Bots alone, under the debugger. */
export const MATCH = "#/arena/play?bots=hunter,dice&seed=7";
