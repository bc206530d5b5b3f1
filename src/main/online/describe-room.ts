/** The members and seats of a lobby, as its screens show them. */

import type { Presence, RoomState } from "../../shared/online/room-messages.ts";
import { seatsOf, standing } from "./lobby.ts";
import { connectionOf } from "./peers.ts";
import type { MemberView, SeatView } from "./room-view.ts";

export interface Viewpoint {
  self: string;
  host: string;
  /** Undefined for a device that is not being heard. */
  presenceOf(device: string): Presence | undefined;
}

export function describeLobby(state: RoomState, { self, host, presenceOf }: Viewpoint) {
  const members = state.members.map(({ id, names, role }): MemberView => {
    const presence = presenceOf(id);
    return {
      id,
      name: names[0] ?? "",
      role,
      seats: seatsOf(state, id),
      isSelf: id === self,
      isHost: id === host,
      connection: connectionOf(presence),
      roundTrip: presence?.roundTrip ?? null,
      hasLoaded: state.next !== null && presence?.loaded === state.next.id,
    };
  });
  const seats = state.seats.map((seat): SeatView => {
    if (seat === "computer") return { kind: "computer" };
    const index = state.members.findIndex(({ id }) => id === seat?.device);
    const member = members[index];
    if (!seat || !member) return { kind: "empty" };
    return { kind: "person", name: state.members[index]?.names[seat.person] ?? "", member };
  });
  // A seated device orders the input, so a round cannot begin without one.
  const hasPlayer = members.some(({ seats, hasLoaded }) => seats.length > 0 && hasLoaded);
  const isInLine = (member: MemberView) =>
    !isAbsent(member) && standing(state).some(({ device }) => device === member.id);
  const nextInLine = members.find(isInLine) ?? null;
  return { members, seats, nextInLine, canStart: hasPlayer && seats.every(isReady) };
}

/** A device that is locked or away holds nobody up: it catches up when it is back. */
function isReady(seat: SeatView): boolean {
  if (seat.kind !== "person") return seat.kind === "computer";
  return seat.member.hasLoaded || isAbsent(seat.member);
}

export function isAbsent({ connection }: MemberView): boolean {
  return connection === "lost" || connection === "away";
}
