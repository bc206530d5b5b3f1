import { useLayoutEffect } from "preact/hooks";
import type { Room } from "../../../main/online/room.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { addressesAbove } from "../../routing/addresses.ts";
import { goUp, guardBack, visit } from "../../routing/router.ts";

/** The history entry beneath may be another room, if this one was opened by a link. */
export function leaveRoomScreen(): void {
  goUp(addressesAbove(visit.value.route).at(-1));
}

/** Back stays on this screen, and calls `ask`. */
export function useBackQuestion(ask: () => void): void {
  useLayoutEffect(
    () =>
      guardBack(() => {
        ask();
        return true;
      }),
    [],
  );
}

export function LeaveQuestion({ room, onCancel }: { room: Room; onCancel(): void }) {
  const leave = () => {
    room.leave();
    leaveRoomScreen();
  };
  return <Confirm {...onlineText.leave} onConfirm={leave} onCancel={onCancel} />;
}
