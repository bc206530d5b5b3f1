import icons from "../../../../../generated/icons/online.json";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { listed } from "../../../../shared/text/formats.ts";
import { useObservable } from "../../../hooks/use-observable.ts";
import { Icon } from "../../../parts/icon.tsx";
import { Bubble } from "../emotes.tsx";
import { ConnectionMark } from "../members.tsx";
import { hasLeft, mentionSeat, ownerOf, type RoundScope } from "./round-scope.ts";

/** Over a seat's panel: its connection, whether the computer minds it, and its picture messages. */
export function SeatMarks({ seat, ...scope }: RoundScope & { seat: number }) {
  const { room, round } = scope;
  const isMinded = useObservable(round.status).minded.includes(seat);
  const member = ownerOf(scope, seat);
  return (
    <div class={round.runner.localSeats.includes(seat) ? "seat-marks own" : "seat-marks"}>
      <span class="marks">
        {member && <ConnectionMark connection={member.connection} />}
        {hasLeft(scope, seat) && (
          <span
            class="connection lost"
            role="img"
            aria-label={onlineText.round.left(listed([mentionSeat(scope, seat)]))}
          >
            <Icon name={icons.leave} />
          </span>
        )}
        {isMinded && (
          <span role="img" aria-label={onlineText.round.minded({ name: mentionSeat(scope, seat) })}>
            <Icon name="robot" />
          </span>
        )}
      </span>
      {member && round.round.owners.indexOf(member.id) === seat && <Bubble {...{ room, member }} />}
    </div>
  );
}
