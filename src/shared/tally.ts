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

/** The tally with these players first, in their seats, as they are now called. */
export function withSeating({ rounds, rows }: Tally, entrants: readonly Entrant[]): Tally {
  const rowOf = (key?: string) => rows.find((row) => row.key === key);
  const earlier = entrants.map(({ key, formerKey }) => rowOf(key) ?? rowOf(formerKey));
  const seated = entrants.map(({ key, holder }, seat) => {
    const { points = 0, wins = 0 } = earlier[seat] ?? {};
    return { key, seat, holder, points, wins };
  });
  const others = rows.filter((row) => !earlier.includes(row));
  return { rounds, rows: [...seated, ...others].slice(0, MAX_TALLY_ROWS) };
}

/** `entrants` and `standings` are by seat. */
export function withRound(
  tally: Tally,
  entrants: readonly Entrant[],
  standings: readonly Standing[],
): Tally {
  const rows = withSeating(tally, entrants).rows.map((row, seat) => {
    const own = standings[seat]?.place;
    if (own === undefined) return row;
    const beaten = standings.filter(({ place }) => place > own).length;
    const hasWon = beaten > 0 && standings.every(({ place }) => place >= own);
    return { ...row, points: row.points + beaten, wins: row.wins + Number(hasWon) };
  });
  return { rounds: tally.rounds + 1, rows };
}

/** Points follow a name. Someone who takes one keeps what they had won without it. */
export function entrantsOf(seats: readonly Seat[]): Entrant[] {
  const names = seats.map(({ name, computer }) => (computer ? null : name.trim().toLowerCase()));
  return seats.map((holder, seat) => {
    const name = names[seat];
    const alike = names.slice(0, seat).filter((other) => other === name).length;
    if (holder.computer) return { key: `computer ${alike}`, holder };
    const unnamed = `profile ${holder.profile ?? seat}`;
    return name
      ? { key: `name ${alike} ${name}`, formerKey: unnamed, holder }
      : { key: unnamed, holder };
  });
}
