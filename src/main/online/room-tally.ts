/** A room's tally. Points follow each person at a device, by any name. */

import type { Seat } from "../../shared/formats/replay.ts";
import type { RoomState } from "../../shared/online/room-messages.ts";
import type { Standing } from "../../shared/standings.ts";
import {
  type Entrant,
  entrantsOf,
  type Tally,
  withRound,
  withSeating,
} from "../../shared/tally.ts";
import { deviceIn, holdersOf } from "./lobby.ts";

export interface FinishedRound {
  id: string;
  seats: readonly Seat[];
  standings: readonly Standing[];
}

/** Someone who had points under their name before the room opened takes them over. */
function entrantsAt(seats: readonly Seat[], owners: readonly (string | null)[]): Entrant[] {
  return entrantsOf(seats).map((entrant, seat) => {
    const device = owners[seat];
    if (!device) return entrant;
    const person = owners.slice(0, seat).filter((owner) => owner === device).length;
    return { ...entrant, key: `${device} ${person}`, formerKey: entrant.key };
  });
}

/** Counts the room's current round, once. */
export function withRoundTallied(
  state: RoomState,
  { id, seats, standings }: FinishedRound,
): RoomState {
  const { round, tally, talliedRound } = state;
  if (round?.id !== id || talliedRound === id) return state;
  const entrants = entrantsAt(seats, round.owners);
  return { ...state, tally: withRound(tally, entrants, standings), talliedRound: id };
}

/** In a full lobby, under the names and in the seats that the players have now. */
export function tallyToShow(state: RoomState): Tally {
  if (state.round || state.seats.includes(null)) return state.tally;
  return withSeating(state.tally, entrantsAt(holdersOf(state), state.seats.map(deviceIn)));
}
