/**
 * A replay is the one record of a round: its whole setup, its seed, what each player did, and
 * checkpoints that prove a re-run saw the same game. docs/formats.md describes each field.
 */

import * as v from "valibot";
import {
  baseSetupEntries,
  DIFFICULTIES,
  MAX_BOTS,
  MAX_NICKNAME_LENGTH,
  MAX_PLAYERS,
  MAX_SEED,
  OUTCOMES,
  playerCountWithBots,
} from "../round.ts";
import type { FileFormat } from "./file.ts";
import { gameIdSchema, integer, scoreSchema, text } from "./schemas.ts";

/** Six hours at 60 ticks a second. */
export const MAX_TICKS = 6 * 60 * 60 * 60;
export const CHECKPOINT_SECONDS = 2;
export const MAX_ACTIONS_PER_TICK = 16;

const commandSchema = v.pipe(
  v.tupleWithRest([text(24)], integer(-32_768, 32_767)),
  v.maxLength(8),
  v.readonly(),
);

export const actionListSchema = v.pipe(
  v.array(v.union([text(24), commandSchema])),
  v.maxLength(MAX_ACTIONS_PER_TICK),
  v.readonly(),
);

const trackSchema = v.object({
  /** Each different action list, once. */
  lists: v.array(actionListSchema),
  /** Pairs of numbers as digits: an index into `lists`, then for how many ticks it held. */
  runs: v.string(),
});

/** Everything that was pressed in a round. */
export const inputEntries = {
  ticks: integer(0, MAX_TICKS),
  /** The players', and then the bots'. */
  tracks: v.pipe(v.array(trackSchema), v.maxLength(MAX_PLAYERS + MAX_BOTS)),
};

export const seatSchema = v.object({
  name: text(MAX_NICKNAME_LENGTH),
  computer: v.boolean(),
  /** Of a computer in a contest, where it differs from the round's difficulty. */
  strength: v.optional(v.picklist(DIFFICULTIES)),
  /** Tells a person who has no name from round to round, where the seat's own number does not. */
  profile: v.optional(integer(0, MAX_PLAYERS - 1)),
});

const replaySchema = v.object({
  game: gameIdSchema,
  /** The rest of the setup is for the game to validate. */
  setup: v.looseObject({ ...baseSetupEntries, players: playerCountWithBots }),
  seed: integer(0, MAX_SEED),
  seats: v.pipe(v.array(seatSchema), v.maxLength(MAX_PLAYERS)),
  /** Taken over from another replay, so it sets no record. */
  practice: v.boolean(),
  ...inputEntries,
  /** Digests as digits: one every two seconds, then one of the last tick. */
  checkpoints: v.string(),
  /** Null while the round is unfinished. */
  result: v.nullable(v.object({ outcome: v.picklist(OUTCOMES), score: scoreSchema })),
});

export type Replay = v.InferOutput<typeof replaySchema>;
export type Track = v.InferOutput<typeof trackSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
export type RoundInput = Pick<Replay, "ticks" | "tracks">;

/** Everything that is fixed before the first tick. */
export type RoundConfig = Pick<Replay, "game" | "setup" | "seed" | "seats" | "practice">;

export const REPLAY: FileFormat<Replay> = {
  name: "replay",
  // Version 2 only allows more: four seats, with strengths and profiles.
  migrations: [(fields) => fields],
  schema: replaySchema,
  // Holds the worst case: four players whose actions change on each of MAX_TICKS, at 3 bytes a change.
  maxBytes: 16_000_000,
};
