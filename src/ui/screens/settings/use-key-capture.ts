import { useLayoutEffect } from "preact/hooks";

/**
 * While `isActive`, gives `onKey` the keys that are pressed. It calls `onCancel` as soon as the
 * player turns to anything but the button that matches `button`.
 */
export function useKeyCapture(
  isActive: boolean,
  button: string,
  onKey: (event: KeyboardEvent) => void,
  onCancel: () => void,
): void {
  useLayoutEffect(() => {
    if (!isActive) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };

    function onKeyDown(event: KeyboardEvent): void {
      const isModifier = ["Control", "Alt", "AltGraph", "Meta"].includes(event.key);
      const isShortcut = !isModifier && (event.ctrlKey || event.altKey || event.metaKey);
      // A key with no code comes from an on-screen keyboard.
      const isPassedOn = isShortcut || event.key === "Tab" || (!event.code && event.isTrusted);
      if (!isPassedOn) event.preventDefault();
      if (isPassedOn || event.key === "Escape") onCancel();
      else if (!event.repeat) onKey(event);
    }
    function cancelIfElsewhere({ target }: Event): void {
      if (!(target instanceof Element && target.closest(button))) onCancel();
    }

    addEventListener("keydown", onKeyDown, options);
    // Releasing Space would press the focused button, which ends the capture.
    addEventListener("keyup", (event) => event.preventDefault(), options);
    addEventListener("click", cancelIfElsewhere, options);
    addEventListener("focusin", cancelIfElsewhere, options);
    addEventListener("input", onCancel, options);
    addEventListener("blur", onCancel, { signal: listening.signal });
    return () => listening.abort();
  });
}
