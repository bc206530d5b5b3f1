/** A round is one play of one level. These types describe its setup and its result. */

import * as v from "valibot";
import { integer } from "./formats/schemas.ts";
import type { Standing } from "./standings.ts";

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The input device, for a game whose setup depends on it. */
export type Device = "keyboard" | "touch" | "pad";

export const MAX_PLAYERS = 4;
export const MAX_NICKNAME_LENGTH = 16;
export const MAX_BOTS = 10;
/** Of one bot's code. */
export const MAX_SOURCE_BYTES = 256_000;
export const MAX_LEVEL = 999_999;
export const MAX_SEED = 0xffff_ffff;

/** What the setup of every game holds. Each game adds its level and its tuning. */
export const baseSetupEntries = {
  /** The version of the game's logic under which the round is played. */
  rules: integer(1, 9999),
  level: integer(1, MAX_LEVEL),
  players: integer(1, MAX_PLAYERS),
  /** The number of bots. Their action lists follow the players'. */
  bots: v.optional(integer(0, MAX_BOTS)),
  difficulty: v.picklist(DIFFICULTIES),
  mode: v.optional(v.pipe(v.string(), v.maxLength(24))),
};

/** Where bots play, there need be nobody else. */
export const playerCountWithBots = integer(0, MAX_PLAYERS);

export type BaseSetup = v.InferOutput<v.ObjectSchema<typeof baseSetupEntries, undefined>>;

/** How many action lists a tick takes. */
export function inputCount({ players, bots = 0 }: BaseSetup): number {
  return players + bots;
}

type Seats = readonly { computer: boolean }[];

/** The seats that are not the computer's. */
export function peopleOf(seats: Seats): number[] {
  return seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
}

/** The action lists that an autopilot fills: the computer's seats, and the bots' if it drives them. */
export function autopilotSeats(
  { setup, seats }: { setup: BaseSetup; seats: Seats },
  drivesBots: boolean,
): number[] {
  const all = Array.from({ length: inputCount(setup) }, (_, seat) => seat);
  return all.filter((seat) => seats[seat]?.computer ?? drivesBots);
}

/** Bots among themselves, with no goal set: whoever watches neither wins nor loses. */
export function isExhibition({ players, mode }: BaseSetup): boolean {
  return players === 0 && mode !== undefined;
}

/** Which level, in a game whose modes may each have their own. */
export type LevelChoice = Pick<BaseSetup, "level" | "mode">;

export interface MedalRecord extends LevelChoice {
  medals: readonly string[];
}

/** What a player asks for. The game turns it into a whole setup. */
export interface RoundRequest<Level = unknown> extends Omit<BaseSetup, "rules" | "bots"> {
  map: Level;
  /** In a game that has bots: the name of each player, and then of each bot. */
  names?: readonly string[];
  /** Parallel to `names`: a bot's own appearance, if it has one. */
  identities?: readonly (string | undefined)[];
  /** The player's choices among the game's own settings. */
  options?: Record<string, string>;
  /** The player's records in this game, for options that must be earned. The command line has none. */
  records?: readonly MedalRecord[];
  /** From the result of the level before. */
  carry?: unknown;
  /** What each person plays with. */
  devices?: readonly Device[];
  /** The people are at different devices, so each sees the others' actions late. */
  isOnline?: boolean;
}

/** Where a round stands, for telling it from others in a list. */
export const statusSchema = v.object({
  /** Each player's, or one that they share. They include what was carried in. */
  scores: v.array(v.number()),
  lives: v.optional(v.array(v.number())),
  /** In a round that started from a checkpoint: how far into the level, in seconds or as a count. */
  checkpoint: v.optional(v.number()),
  /** In a finished match: the names of those who came first. */
  winners: v.optional(v.array(v.string())),
  botNames: v.optional(v.array(v.string())),
});

export type RoundStatus = v.InferOutput<typeof statusSchema>;

/** The changes to a setup that start its level again. */
export interface RestartPoints {
  start: object;
  /** The latest one reached, if any. */
  checkpoint: object | null;
}

export const OUTCOMES = ["won", "lost"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export type Stats = Record<string, number>;

export interface RoundResult<Details = unknown> {
  /** A contest that is played to its end is "won", whoever came first. */
  outcome: Outcome;
  /** Scored in this round alone: by all players together, or by the winner of a contest. */
  score: number;
  /** One for each seat, in seat order. */
  standings: Standing[];
  medals: string[];
  /** For the next level's request. */
  carry?: unknown;
  /** Figures for the level's record, by name. It keeps the lowest that any win has had. */
  lowest?: Stats;
  /** As `lowest`, but it keeps the highest. */
  highest?: Stats;
  /** The record adds these up over all rounds. */
  totals?: Stats;
  /** How a retry's setup differs, and whether it starts part of the way through the level. */
  retry?: { changes: object; isPartWay: boolean };
  details: Details;
}
