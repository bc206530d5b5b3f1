import { onlineText } from "../../../../shared/text/catalogue.ts";
import { listed } from "../../../../shared/text/formats.ts";
import { Handheld } from "../../../parts/figurines.tsx";
import { hasLeft, mentionSeat, type RoundScope } from "./round-scope.ts";

/** Names the round's players who have left the room. `outcome` says what follows from that. */
export function Departures({ outcome, ...scope }: RoundScope & { outcome?: string }) {
  const seats = [...scope.round.round.owners.keys()].filter((seat) => hasLeft(scope, seat));
  if (seats.length === 0) return null;
  return (
    <p class="departures" role="status">
      <Handheld seat={seats[0]} mood="asleep" />
      <span>
        <strong>
          {onlineText.round.left(listed(seats.map((seat) => mentionSeat(scope, seat))))}
        </strong>{" "}
        {outcome}
      </span>
    </p>
  );
}
