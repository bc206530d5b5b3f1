/** Points over several rounds and games: one for each player that you finish ahead of. */

import * as v from "valibot";
import { type Seat, seatSchema } from "./formats/replay.ts";
import { integer, text } from "./formats/schemas.ts";
import { MAX_PLAYERS } from "./round.ts";
import type { Standing } from "./standings.ts";

/** Beyond this many, those who have not played for longest are dropped. */
export const MAX_TALLY_ROWS = 16;

const count = integer(0, Number.MAX_SAFE_INTEGER);

const rowSchema = v.object({
  /** Tells the same player from round to round. */
  key: text(48),
  /** The seat of their latest round, and its holder. */
  seat: integer(0, MAX_PLAYERS - 1),
  holder: seatSchema,
  points: count,
  wins: count,
});

export const tallySchema = v.object({
  rounds: count,
  /** The seats of the latest round come first, in order. */
  rows: v.pipe(v.array(rowSchema), v.maxLength(MAX_TALLY_ROWS)),
});

export type Tally = v.InferOutput<typeof tallySchema>;
export type TallyRow = Tally["rows"][number];

export interface Entrant {
  key: string;
  /** Whose points they take over if they have none yet. */
  formerKey?: string;
  holder: Seat;
}

export const EMPTY_TALLY: Tally = { rounds: 0, rows: [] };

/** `entrants` and `standings` are by seat. */
export function withRound(
  { rounds, rows }: Tally,
  entrants: readonly Entrant[],
  standings: readonly Standing[],
): Tally {
  const rowOf = (key?: string) => rows.find((row) => row.key === key);
  const earlier = entrants.map(({ key, formerKey }) => rowOf(key) ?? rowOf(formerKey));
  const played = entrants.map(({ key, holder }, seat) => {
    const { points = 0, wins = 0 } = earlier[seat] ?? {};
    const own = standings[seat]?.place ?? 0;
    const beaten = standings.filter(({ place }) => place > own).length;
    const hasWon = beaten > 0 && standings.every(({ place }) => place >= own);
    return { key, seat, holder, points: points + beaten, wins: wins + Number(hasWon) };
  });
  const others = rows.filter((row) => !earlier.includes(row));
  return { rounds: rounds + 1, rows: [...played, ...others].slice(0, MAX_TALLY_ROWS) };
}
