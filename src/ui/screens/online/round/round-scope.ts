import type { OnlineRound } from "../../../../main/online/online-round.ts";
import type { Room } from "../../../../main/online/room.ts";
import type { MemberView, RoomView } from "../../../../main/online/room-view.ts";
import { isolated } from "../../../../shared/text/formats.ts";
import { nameOf } from "../../../parts/round-summary.ts";

/** What every part of an online round's screen is given. */
export interface RoundScope {
  room: Room;
  view: RoomView;
  round: OnlineRound;
}

/** The lobby's seats may change hands during a round, and the round's do not. */
export function ownerOf({ round, view }: RoundScope, seat: number): MemberView | undefined {
  return view.members.find(({ id }) => id === round.round.owners[seat]);
}

export function mentionSeat({ round }: RoundScope, seat: number): string {
  return isolated(nameOf(round.runner.config.seats[seat], seat));
}

/** Whether the person who had this seat is no longer in the room. */
export function hasLeft(scope: RoundScope, seat: number): boolean {
  return Boolean(scope.round.round.owners[seat]) && !ownerOf(scope, seat);
}
