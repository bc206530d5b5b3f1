import { useRef } from "preact/hooks";

/** Milliseconds. Fire is mashed faster than this, and nobody reads a result and answers sooner. */
const QUIET_MILLISECONDS = 450;

/**
 * For buttons that appear under a key that may still be being mashed. Returns a capturing click
 * handler that swallows presses of a key or a pad until there has been a pause in them.
 */
export function useMashGuard(): (event: MouseEvent) => void {
  const lastPress = useRef(performance.now());
  return (event) => {
    if (event.detail > 0) return;
    if (event.timeStamp - lastPress.current < QUIET_MILLISECONDS) event.stopPropagation();
    lastPress.current = event.timeStamp;
  };
}
