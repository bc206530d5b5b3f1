import { isAbsent } from "../../../main/online/describe-room.ts";
import type { RoomView } from "../../../main/online/room-view.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { listed } from "../../../shared/text/formats.ts";
import { hostOf, mention, wantsSeat } from "./members.tsx";

/** What stands between the room and its next round. */
export function describeWait(view: RoomView): string {
  const words = onlineText.status;
  const { isHost, seats, members } = view;
  const host = hostOf(view);
  if (!view.isConnected) return words.reconnecting;
  if (!isHost && (!host || isAbsent(host))) return words.hostGone;
  if (seats.some(({ kind }) => kind === "empty"))
    return isHost ? words.emptySeat : words.anotherPlayer;
  if (!seats.some(({ kind }) => kind === "person"))
    return isHost ? words.nobodySeated : words.anotherPlayer;
  if (!isHost && members.some((member) => member.isSelf && wantsSeat(member))) return words.inLine;
  if (view.canStart) {
    if (!isHost) return words.hostToStart({ name: mention(host) });
    const away = members.find((member) => member.seats.length > 0 && isAbsent(member));
    return away ? words.away({ name: mention(away) }) : words.ready;
  }
  const loading = members.filter(
    (member) => member.seats.length > 0 && !member.hasLoaded && !member.isSelf && !isAbsent(member),
  );
  return view.next && loading.length > 0
    ? words.loading(listed(loading.map(mention)))
    : words.preparing;
}
