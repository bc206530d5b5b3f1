import "../../../parts/page-foot.css";
import { useRef } from "preact/hooks";
import type { Room } from "../../../../main/online/room.ts";
import type { RoomView } from "../../../../main/online/room-view.ts";
import { hashData } from "../../../../shared/hash.ts";
import { onlineText } from "../../../../shared/text/catalogue.ts";
import { Button } from "../../../parts/button.tsx";
import { Warning } from "../../../parts/failure.tsx";
import { SignPicture } from "../../../parts/figurines.tsx";
import { describeWait } from "../describe-wait.ts";

/**
 * A typed nickname or another input device has the round set up again. Start stays enabled through
 * that, or it would lose taps and the focus. A press then starts the round once it is ready.
 */
function useCanStart({ canStart, choice, seats, planFailure }: RoomView): boolean {
  const holders = seats.map((seat) => (seat.kind === "person" ? seat.member.id : seat.kind));
  const key = hashData([choice, holders]);
  const readyKey = useRef<number>(null);
  if (canStart) readyKey.current = key;
  else if (planFailure || readyKey.current !== key) readyKey.current = null;
  return readyKey.current === key;
}

/** What the room is waiting for, and the host's Start. */
export function LobbyFoot({ room, view }: { room: Room; view: RoomView }) {
  const canStart = useCanStart(view) && !view.isStarting;
  const { isHost, isConnected, planFailure } = view;
  return (
    <div class="page-foot">
      {planFailure ? (
        <Warning cause={planFailure} />
      ) : (
        <p class="lobby-wait" role="status">
          <SignPicture sign={!isConnected ? "cloud" : isHost && canStart ? "go" : "wait"} />
          {describeWait({ ...view, canStart })}
        </p>
      )}
      {isHost && (
        <Button
          once
          look="primary large"
          icon="play"
          control="start-round"
          disabled={!canStart || !isConnected}
          onPress={() => room.start()}
        >
          {onlineText.hosting.start}
        </Button>
      )}
    </div>
  );
}
