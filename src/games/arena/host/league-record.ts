/** The latest league's entrants and results, stored as a user file. */

import * as v from "valibot";
import type { UserFileEdit } from "../../../main/storage/user-files.ts";
import { dateSchema, idSchema, integer, text } from "../../../shared/formats/schemas.ts";
import { MAX_USER_FILE_NAME_LENGTH } from "../../../shared/formats/user-file.ts";
import { hashText } from "../../../shared/hash.ts";
import { MAX_SEED } from "../../../shared/round.ts";
import type { PlayedFixture } from "./league.ts";

export const LEAGUE = "league";
export const MAX_ENTRANTS = 12;

const side = integer(0, MAX_ENTRANTS - 1);
const count = integer(0, 100_000);

const standingSchema = v.object({
  tank: integer(0, 1),
  place: integer(1, 2),
  kills: count,
  deaths: count,
  isDisqualified: v.boolean(),
});

const entrantSchema = v.object({
  id: idSchema,
  name: text(MAX_USER_FILE_NAME_LENGTH),
  /** Of the source code, to detect later edits. */
  hash: v.number(),
});

const recordSchema = v.pipe(
  v.object({
    playedAt: dateSchema,
    entrants: v.pipe(v.array(entrantSchema), v.maxLength(MAX_ENTRANTS)),
    played: v.array(
      v.object({
        sides: v.tuple([side, side]),
        seed: integer(0, MAX_SEED),
        standings: v.pipe(v.array(standingSchema), v.length(2)),
      }),
    ),
  }),
  v.check(({ entrants, played }) =>
    played.every(({ sides }) => Math.max(...sides) < entrants.length),
  ),
);

type LeagueEntrant = v.InferOutput<typeof entrantSchema>;

export interface LeagueRecord {
  playedAt: number;
  entrants: readonly LeagueEntrant[];
  played: readonly PlayedFixture[];
}

interface Bot {
  id: string;
  name: string;
  source: string;
}

export function entrantOf({ id, name, source }: Bot): LeagueEntrant {
  return { id, name, hash: hashText(source) };
}

/** Whether an entrant's bot was edited or deleted after the league. */
export function changeOf(entrant: LeagueEntrant, bots: readonly Bot[]) {
  const bot = bots.find(({ id }) => id === entrant.id);
  if (!bot) return "deleted";
  return hashText(bot.source) === entrant.hash ? undefined : "changed";
}

export function writeLeague(record: LeagueRecord): UserFileEdit {
  return { id: LEAGUE, kind: LEAGUE, name: "", text: JSON.stringify(record) };
}

/** An unreadable record is ignored, since the league can be played again. */
export function readLeague(written = ""): LeagueRecord | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), recordSchema), written);
  return read.success ? read.output : undefined;
}
