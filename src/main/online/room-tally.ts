import type { Seat } from "../../shared/formats/replay.ts";
import type { RoomState } from "../../shared/online/room-messages.ts";
import type { Standing } from "../../shared/standings.ts";
import { withRound } from "../../shared/tally.ts";

export interface FinishedRound {
  id: string;
  seats: readonly Seat[];
  standings: readonly Standing[];
}

/** Counts the room's current round, once. Points follow each person at a device, by any name. */
export function withRoundTallied(state: RoomState, finished: FinishedRound): RoomState {
  const { round, tally, talliedRound } = state;
  if (round?.id !== finished.id || talliedRound === finished.id) return state;
  const entrants = finished.seats.map((holder, seat) => {
    const device = round.owners[seat];
    const person = round.owners.slice(0, seat).filter((owner) => owner === device).length;
    return { key: device ? `${device} ${person}` : `computer ${seat}`, holder };
  });
  return {
    ...state,
    tally: withRound(tally, entrants, finished.standings),
    talliedRound: round.id,
  };
}
