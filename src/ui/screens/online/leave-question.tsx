import { useLayoutEffect } from "preact/hooks";
import type { Room } from "../../../main/online/room.ts";
import { onlineText } from "../../../shared/text/catalogue.ts";
import { Confirm } from "../../parts/confirm.tsx";
import { goUp, guardBack } from "../../routing/router.ts";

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
    goUp();
  };
  return <Confirm {...onlineText.leave} onConfirm={leave} onCancel={onCancel} />;
}
