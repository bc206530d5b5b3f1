/** A round is one level of one game. These are the terms on which it starts and ends. */

import * as v from "valibot";
import { integer } from "./formats/schemas.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What the players hold, for a game whose setup depends on it. */
export type Device = "keyboard" | "touch" | "pad";

/** The mode whose rounds cannot be won, only lasted out. */
export const ENDLESS = "endless";

export const MAX_PLAYERS = 2;
export const MAX_SEED = 0xffff_ffff;

/** What the setup of every game holds. Each game adds its level and its tuning. */
export const baseSetupEntries = {
  /** The version of the game's logic under which the round is played. */
  rules: integer(1, 9999),
  level: integer(1, 999_999),
  players: integer(1, MAX_PLAYERS),
  difficulty: v.picklist(DIFFICULTIES),
  mode: v.optional(v.pipe(v.string(), v.maxLength(24))),
};

export type BaseSetup = v.InferOutput<v.ObjectSchema<typeof baseSetupEntries, undefined>>;

/** What a player asks for. The game turns it into a whole setup. */
export interface RoundRequest<Level = unknown> extends Omit<BaseSetup, "rules"> {
  map: Level;
  /** The player's choices among the game's own settings. */
  options?: Record<string, string>;
  /** From the result of the level before. */
  carry?: unknown;
  device?: Device;
}

export const OUTCOMES = ["won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface RoundResult<Details = unknown> {
  outcome: Outcome;
  /** Scored in this round alone, by all players together. */
  score: number;
  medals: string[];
  /** For the next level's request. */
  carry?: unknown;
  /** In games that keep best times and count deaths. The deaths are this round's alone. */
  seconds?: number;
  deaths?: number;
  /** How a retry's setup differs, and whether it starts part of the way through the level. */
  retry?: { changes: object; isPartWay: boolean };
  details: Details;
}
