import { useRef, useState } from "preact/hooks";
import { DOUBLE_TAP_TIME } from "../navigation/double-taps.ts";

/**
 * Stops a button from starting one action twice. `role` identifies its current action, so a button
 * that turns from Start into Cancel is not blocked by the running Start.
 */
export function usePressLock(role: unknown) {
  // Refs, because a second press can arrive before the next render.
  const lockedUntil = useRef(0);
  const running = useRef<{ role: unknown }>(null);
  const [isCooling, setCooling] = useState(false);
  const [, rerender] = useState({});
  const isBusy = () => running.current !== null && running.current.role === role;

  /** `time` is the event's own, so a page that stalls between two presses still sees them as a pair. */
  async function press(action: () => unknown, time: number, once: boolean): Promise<void> {
    if (time < lockedUntil.current || isBusy()) return;
    const result = action();
    if (!once && !(result instanceof Promise)) return;
    const task = { role };
    running.current = task;
    lockedUntil.current = time + DOUBLE_TAP_TIME;
    setCooling(true);
    setTimeout(() => setCooling(false), DOUBLE_TAP_TIME);
    try {
      await result;
    } finally {
      if (running.current === task) running.current = null;
      rerender({});
    }
  }

  return { isLocked: isCooling || isBusy(), isBusy: isBusy(), press };
}
