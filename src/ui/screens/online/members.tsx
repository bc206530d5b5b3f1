/** A room's people, as every one of its screens names and marks them. */

import icons from "../../../../generated/icons/online.json";
import { isAbsent } from "../../../main/online/describe-room.ts";
import type { Connection, MemberView, RoomView } from "../../../main/online/room-view.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { isolated } from "../../../shared/text/formats.ts";
import { playerName } from "../../../shared/text/seat-names.ts";
import { Icon } from "../../parts/icon.tsx";

export function nameOfMember({ name, seats: [seat], isHost }: MemberView): string {
  const { host, guest } = onlineText.seats;
  return name.trim() || (seat !== undefined ? playerName(seat) : isHost ? host : guest);
}

/** For use inside a sentence. */
export function mention(member: MemberView | undefined): string {
  return member ? isolated(nameOfMember(member)) : onlineText.seats.guest;
}

export function hostOf({ members }: RoomView): MemberView | undefined {
  return members.find(({ isHost }) => isHost);
}

export function wantsSeat({ seats, role }: MemberView): boolean {
  return seats.length === 0 && role !== "screen";
}

/** Whether some device shows the game. While this one reconnects, it cannot tell who is absent. */
export function hasScreen({ members, isConnected }: RoomView): boolean {
  return members.some((one) => one.role !== "controller" && !(isConnected && isAbsent(one)));
}

export function ConnectionMark({ connection }: { connection: Connection }) {
  const label = onlineText.connections[connection];
  return (
    <span class={`connection ${connection}`} role="img" aria-label={label} title={label}>
      <Icon name={icons[connection]} />
    </span>
  );
}
