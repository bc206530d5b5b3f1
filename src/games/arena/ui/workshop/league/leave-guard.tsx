import { useLayoutEffect, useState } from "preact/hooks";
import { Confirm } from "../../../../../ui/parts/confirm.tsx";
import { goUp, guardBack } from "../../../../../ui/routing/router.ts";
import { workshopText } from "../../../text/index.ts";

/** While it is on the page, Back and Escape ask before they leave. */
export function LeaveGuard() {
  const words = workshopText.league;
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || event.defaultPrevented || event.repeat) return;
      // Otherwise the same key press would close the dialog that it opens.
      event.preventDefault();
      setAsking(true);
    };
    addEventListener("keydown", onKey);
    const lift = guardBack(() => {
      setAsking(true);
      return true;
    });
    return () => {
      removeEventListener("keydown", onKey);
      lift();
    };
  }, []);
  if (!isAsking) return null;
  return (
    <Confirm
      title={words.leaveTitle}
      note={words.leaveNote}
      action={words.leave}
      onCancel={() => setAsking(false)}
      onConfirm={() => goUp()}
    />
  );
}
